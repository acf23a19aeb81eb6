#include "render/gl/world_view.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "render/cpu/air_look.hpp"
#include "render/cpu/lighting.hpp"

namespace talus {
namespace {

// The shader's name for each plane. The usual view needs only the first.
constexpr std::array<std::pair<const char*, int>, 5> kMotionUniforms{{{"stirs", Grid::kStirPlane},
                                                                      {"low_xs", Grid::kVelocityPlane},
                                                                      {"high_xs", Grid::kVelocityPlane + 1},
                                                                      {"low_ys", Grid::kVelocityPlane + 2},
                                                                      {"high_ys", Grid::kVelocityPlane + 3}}};

Size extent_of(const Rectangle& area) { return {area.width(), area.height()}; }

// As measured from the top left corner of `frame`.
Rectangle within(const Rectangle& frame, const Rectangle& part) {
  return {part.left - frame.left, part.top - frame.top, part.right - frame.left, part.bottom - frame.top};
}

// A call to the driver costs as much as many thousands of texels, so many parts go up as a few bands.
std::vector<Rectangle> in_few_bands(const std::vector<Rectangle>& parts, const Rectangle& held) {
  constexpr int kBands = 4;
  if (parts.size() <= kBands) return parts;
  std::vector<Rectangle> bands(kBands);
  for (int band = 0; band < kBands; ++band) {
    const int top = held.top + held.height() * band / kBands;
    const Rectangle whole{held.left, top, held.right, held.top + held.height() * (band + 1) / kBands};
    for (const Rectangle& part : parts) bands[band] = bands[band].joined_with(part.clipped_to(whole));
  }
  std::erase_if(bands, [](const Rectangle& band) { return band.empty(); });
  return bands;
}

}  // namespace

WorldView::Textures::Textures(Size held)
    : materials({held.width + 2, held.height + 2}, gl::kBytes),
      lives(materials.size(), gl::kBytes),
      grains(materials.size(), gl::kBytes),
      low_heats(materials.size(), gl::kBytes),
      high_heats(materials.size(), gl::kBytes),
      swatches(held, gl::kColors),
      covers(held, gl::kColors),
      lit(held, gl::kColors) {
  swatches.add(covers);
  while (glow.size() < kBloomWeights.size()) {
    held = {(held.width + 1) / 2, (held.height + 1) / 2};
    glow.emplace_back(held, gl::kLight);
  }
}

WorldView::WorldView()
    : palette_({Palette::kSide, 2 * Palette::kSide}, gl::kColors), looks_({Palette::kSide, 3}, gl::kColors) {
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest_texture_);
  const Textures trial({1, 1});  // a driver that cannot draw into these fails here, while the CPU can still take over
}

void WorldView::update(const World& world, const Placement& placement, const PictureOptions& options) {
  framing_ = Framing::of(world.bounds(), placement, options.glows(), largest_texture_ - 2);
  const Rectangle& held = framing_.held;
  const bool in_place = bind_cells_ != nullptr && bind_cells_(world);
  if (std::exchange(in_place_, in_place) != in_place) forget();
  const TexelWatch::Changes changes = watch_.look(world, framing_, options);
  if (changes.new_palette) {
    constexpr int kSide = Palette::kSide;
    const Palette& palette = watch_.palette();
    palette_.upload({0, 0, kSide, kSide}, palette.swatches().data(), kSide);
    if (options.lit()) palette_.upload({0, kSide, kSide, 2 * kSide}, palette.covers().data(), kSide);
    looks_.upload({0, 0, kSide, 1}, palette.looks().data(), kSide);
    looks_.upload({0, 1, kSide, 2}, palette.lookups().data(), kSide);
    looks_.upload({0, 2, kSide, 3}, palette.heat().ranges().data(), kSide);
    tints_.upload(palette.heat().tints().data());
    if (options.flow_view && !wheel_) {
      wheel_.emplace(Size{FlowWheel::kSide, FlowWheel::kSide}, gl::kColors).upload(FlowWheel::swatches().data());
    }
  }
  if (held.empty()) return;
  const bool relit = options.lit() && lit_view_.follow(world, framing_, options, watch_.palette(),
                                                       in_place ? &cell_declarations_ : nullptr);
  if (!relit && changes.stale.empty() && !changes.moved && options == options_) return;
  options_ = options;
  if (!textures_ || textures_->lit.texture().size() != extent_of(held)) textures_.emplace(extent_of(held));

  color_stale(world, changes);
  if (options.lit()) {
    lit_view_.shade(textures_->swatches.texture(), textures_->covers, framing_, options, textures_->lit);
  } else if (options.glows()) {
    spread_glow();
    light();
  }
}

void WorldView::color_stale(const World& world, const TexelWatch::Changes& changes) {
  const std::vector<Rectangle> to_upload =
      changes.moved ? std::vector{framing_.held} : in_few_bands(changes.stale, framing_.held);
  const Rectangle distant = framing_.level == 0 || in_place_ ? Rectangle{} : framing_.held;
  distant_.swatches.move_to(distant);
  distant_.covers.move_to(distant);
  if (in_place_) {
    color_in_place(world, to_upload);
  } else if (framing_.level == 0) {
    color_cells(world, to_upload);
  } else {
    for (const Rectangle& part : changes.stale) color_on_cpu(world.state(), part, distant_);
    for (const Rectangle& part : to_upload) upload_texels(distant_, part);
  }
}

void WorldView::color_cells(const World& world, const std::vector<Rectangle>& stale) {
  const Grid& grid = world.state_within(framing_.held.grown(1)).grid;
  const int stride = static_cast<int>(grid.stride());
  Rectangle all;
  for (const Rectangle& part : stale) {
    const Rectangle cells = part.grown(1);
    const Rectangle place = within(framing_.held.grown(1), cells);
    textures_->materials.upload(place, grid.material_row(cells.top) + cells.left, stride);
    textures_->lives.upload(place, grid.life_row(cells.top) + cells.left, stride);
    textures_->grains.upload(place, grid.grain_row(cells.top) + cells.left, stride);
    uploaded_texels_ += std::int64_t{cells.width()} * cells.height();
    all = all.joined_with(part);
  }
  if (all.empty()) return;
  upload_heat(grid, stale);
  upload_motion(grid, stale);
  upload_tints(grid, stale);

  cell_program_.use();
  upload_air(world, cell_program_, {framing_.held.left - 1, framing_.held.top - 1});
  cell_program_.set("materials", 0, textures_->materials);
  cell_program_.set("lives", 1, textures_->lives);
  cell_program_.set("grains", 2, textures_->grains);
  cell_program_.set("low_heats", 5, textures_->low_heats);
  cell_program_.set("high_heats", 6, textures_->high_heats);
  cell_program_.set("heated", heated_ ? 1 : 0);
  const std::vector<gl::Texture>& motion = textures_->motion;
  for (std::size_t index = 0; index < kMotionUniforms.size(); ++index) {
    // A sampler that goes unread must still have a texture of its type.
    cell_program_.set(kMotionUniforms[index].first, 10 + static_cast<int>(index),
                      index < motion.size() ? motion[index] : textures_->materials);
  }
  const std::optional<TintTexture>& cell_tints = textures_->cell_tints;
  cell_program_.set("cell_tints", 8, cell_tints ? cell_tints->texture() : palette_);
  cell_program_.set("recolored", cell_tints ? 1 : 0);
  cell_program_.set("stirred", motion.empty() ? 0 : 1);
  color_part(cell_program_, all);
  color_block(world, all);
}

void WorldView::color_in_place(const World& world, const std::vector<Rectangle>& stale) {
  Rectangle all;
  for (const Rectangle& part : stale) all = all.joined_with(part);
  if (all.empty()) return;
  if (!in_place_program_) {
    const std::string fragment = texels_in_place_shader(cell_declarations_);
    in_place_program_.emplace(ShaderSource{cell_shader().vertex, fragment.c_str()}, kStorageVersion);
  }
  in_place_program_->use();
  upload_air(world, *in_place_program_, {});
  in_place_program_->set("recolored", options_.view() == Coloring::kUsual ? 1 : 0);
  in_place_program_->set("lit", options_.lit() ? 1 : 0);
  in_place_program_->set("level", static_cast<float>(framing_.level));
  color_part(*in_place_program_, all);
  color_block(world, all);
}

// The program is in use, and has its cells.
void WorldView::color_part(const gl::Program& program, const Rectangle& part) const {
  textures_->swatches.draw_into();
  glViewport(part.left - framing_.held.left, part.top - framing_.held.top, part.width(), part.height());
  program.set("swatches", 3, palette_);
  program.set("looks", 4, looks_);
  program.set("tints", 7, tints_);
  program.set("wheel", 9, wheel_ ? *wheel_ : palette_);
  program.set("flow_view", options_.flow_view ? 1 : 0);
  program.set("corner", framing_.held.left, framing_.held.top);
  gl::cover_target(no_vertices_);
}

void WorldView::color_block(const World& world, const Rectangle& part) {
  if (!world.fixtures().block) return;
  const Rectangle block = coarsened(*world.fixtures().block, framing_.level).clipped_to(part);
  if (block.empty()) return;
  ColoredTexels texels{Plane<Swatch>(block), Plane<Cover>(block)};
  color_on_cpu(world.state_within(refined(block, framing_.level).grown(1)), block, texels);
  upload_texels(texels, block);
}

void WorldView::color_on_cpu(const WorldState& state, const Rectangle& part, ColoredTexels& texels) const {
  color_texels(state, watch_.palette(), framing_.level, part, texels.swatches,
               options_.lit() ? &texels.covers : nullptr);
}

void WorldView::upload_air(const World& world, const gl::Program& program, Point first) {
  const AirLight light(*world.air(), world.bounds(), options_.view(), framing_.level, framing_.held);
  if (!light.dark()) gl::upload_plane(light.colors(), air_);
  const Rectangle cells = refined(light.colors().area(), light.level());
  program.set("air", 15, air_ ? *air_ : palette_);
  program.set("air_side", light.dark() ? 0 : 1 << light.level());
  program.set("air_start", cells.left - first.x, cells.top - first.y);
}

void WorldView::upload_heat(const Grid& grid, const std::vector<Rectangle>& stale) {
  const Rectangle& held = framing_.held;
  const auto upload = [&](const Rectangle& part) {
    const Rectangle place = within(held.grown(1), part);
    const int stride = static_cast<int>(grid.stride());
    textures_->low_heats.upload(place, grid.row(Grid::kHeatPlane, part.top) + part.left, stride);
    textures_->high_heats.upload(place, grid.row(Grid::kHeatPlane + 1, part.top) + part.left, stride);
  };
  if (heated_ && stale.front() != held) {
    for (const Rectangle& part : stale) upload(part);
    return;
  }
  heated_ =
      !std::all_of(stale.begin(), stale.end(), [&](const Rectangle& part) { return grid.at_room_temperature(part); });
  if (heated_) upload(held);
}

void WorldView::upload_motion(const Grid& grid, const std::vector<Rectangle>& stale) {
  std::vector<gl::Texture>& motion = textures_->motion;
  const std::size_t wanted = !grid.has_motion() ? 0 : options_.flow_view ? kMotionUniforms.size() : 1;
  while (motion.size() > wanted) motion.pop_back();
  for (std::size_t index = 0; index < wanted; ++index) {
    const bool fresh = index == motion.size();
    if (fresh) motion.emplace_back(textures_->materials.size(), gl::kBytes);
    for (const Rectangle& part : fresh ? std::vector{framing_.held} : stale) {
      const Rectangle cells = part.grown(1);
      motion[index].upload(within(framing_.held.grown(1), cells),
                           grid.row(kMotionUniforms[index].second, cells.top) + cells.left,
                           static_cast<int>(grid.stride()));
    }
  }
}

void WorldView::upload_tints(const Grid& grid, const std::vector<Rectangle>& stale) {
  std::optional<TintTexture>& tints = textures_->cell_tints;
  if (!grid.has_tint() || options_.view() != Coloring::kUsual) {
    tints.reset();
  } else if (!tints || tints->cells() != framing_.held.grown(1)) {
    tints.emplace(grid, framing_.held.grown(1));
  } else {
    for (const Rectangle& part : stale) tints->update(grid, part.grown(1));
  }
}

void WorldView::upload_texels(const ColoredTexels& texels, const Rectangle& part) {
  const Rectangle place = within(framing_.held, part);
  const int stride = texels.swatches.area().width();
  textures_->swatches.texture().upload(place, texels.swatches.at(part.left, part.top), stride);
  if (options_.lit()) textures_->covers.upload(place, texels.covers.at(part.left, part.top), stride);
  uploaded_texels_ += std::int64_t{part.width()} * part.height();
}

void WorldView::spread_glow() const {
  const std::vector<float> weights = bloom_weights(framing_.level, options_.bloom_strength);
  const std::vector<gl::Target>& glow = textures_->glow;
  halve_program_.use();
  for (std::size_t index = 0; index < weights.size(); ++index) {
    glow[index].draw_into();
    halve_program_.set("finer", 0, (index == 0 ? textures_->swatches : glow[index - 1]).texture());
    halve_program_.set("from_swatches", index == 0 ? 1 : 0);
    gl::cover_target(no_vertices_);
  }

  // Each halving gains the next coarser one, weighed against itself. light() gives the first its own weight.
  double_program_.use();
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE);
  for (std::size_t index = weights.size() - 1; index > 0; --index) {
    glow[index - 1].draw_into();
    double_program_.set("coarser", 0, glow[index].texture());
    double_program_.set("weight", weights[index] / weights[index - 1]);
    gl::cover_target(no_vertices_);
  }
  glDisable(GL_BLEND);
}

void WorldView::light() const {
  textures_->lit.draw_into();
  light_program_.use();
  light_program_.set("swatches", 0, textures_->swatches.texture());
  light_program_.set("glow", 1, textures_->glow[0].texture());
  light_program_.set("weight", bloom_weights(framing_.level, options_.bloom_strength)[0]);
  light_program_.set("corner", framing_.held.left, framing_.held.top);
  light_program_.set("dithered", options_.dithered_air ? 1 : 0);
  light_program_.set("tone_mapping", options_.tone_mapping ? 1 : 0);
  gl::cover_target(no_vertices_);
}

void WorldView::draw(Size window) const {
  const Rectangle& shown = framing_.shown;
  if (shown.empty()) return;
  glViewport(shown.left, window.height - shown.bottom, shown.width(), shown.height());
  present_program_.use();
  present_program_.set("texels", 0,
                       (options_.lit() || options_.glows() ? textures_->lit : textures_->swatches).texture());
  present_program_.set("first_pixel", shown.left, window.height - shown.top);
  present_program_.set("pixels", shown.width(), shown.height());
  present_program_.set("start", framing_.left, framing_.top);
  present_program_.set("pace", framing_.step);
  present_program_.set("footprint", framing_.footprint);
  present_program_.set("vignette", options_.vignette ? kVignette : 0);
  gl::cover_target(no_vertices_);
}

}  // namespace talus
