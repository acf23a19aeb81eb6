#include "render/cpu/painter.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "engine/particles/particle_state.hpp"
#include "render/cpu/damage.hpp"
#include "render/cpu/legend.hpp"

namespace talus {
namespace {

Rectangle around_emitters(const Plane<Swatch>& swatches) {
  const Rectangle& area = swatches.area();
  Rectangle found;
  for (int y = area.top; y < area.bottom; ++y) {
    int left = area.left;
    int right = area.right;
    while (left < right && swatches.at(left, y)->emission == 0) ++left;
    while (left < right && swatches.at(right - 1, y)->emission == 0) --right;
    found = found.joined_with({left, y, right, y + 1});
  }
  return found;
}

}  // namespace

void light_part(const Plane<Swatch>& swatches, std::optional<Bloom>& bloom, const Rectangle& part,
                const PictureOptions& options, Plane<Pixel>& lit) {
  if (part.empty()) return;
  for (int y = part.top; y < part.bottom; ++y) {
    std::memcpy(static_cast<void*>(lit.at(part.left, y)), swatches.at(part.left, y), sizeof(Pixel) * part.width());
    const Rectangle row = bloom ? bloom->reach().clipped_to({part.left, y, part.right, y + 1}) : Rectangle{};
    if (row.empty()) continue;
    light_texels(swatches.at(row.left, y), bloom->row(row.left, row.right, y), row.width(), row.left, y, options,
                 lit.at(row.left, y));
  }
}

Point Painter::scroll(const Framing& framing, const PictureOptions& options, Plane<Pixel>& pixels) {
  const Rectangle& shown = framing.shown;
  const double across = framing.origin_x - framing_.origin_x;
  const double down = framing.origin_y - framing_.origin_y;
  const bool fixed_to_canvas = options.vignette || mirrors_ || !legend_.area().empty();
  if (framing == framing_ || fixed_to_canvas || options != options_ || shown != framing_.shown ||
      framing.level != framing_.level || framing.exact_step != framing_.exact_step ||
      std::abs(across) >= shown.width() || std::abs(down) >= shown.height()) {
    return {};
  }
  const Point by{static_cast<int>(across), static_cast<int>(down)};
  kept_ = shifted(shown, by).clipped_to(shown);
  pixels.scroll(shown, by);
  if (particles_) {
    cells_.scroll(shown, by);
    particles_->scroll(placement_of(framing), by);
  }
  return by;
}

std::vector<Rectangle> Painter::paint(const World& world, const Framing& framing, const PictureOptions& options,
                                      Plane<Pixel>& pixels, float between, bool running) {
  running_ = running;
  if (framing.shown != framing_.shown || options != options_) legend_ = legend_of(options, framing.shown);
  std::vector<Rectangle> drawn = paint_world(world, framing, options, pixels, between);
  kept_.reset();
  pixels.copy_from(legend_, legend_.area());
  if (!legend_.area().empty() && !drawn.empty()) drawn.push_back(legend_.area());
  return drawn;
}

std::vector<Rectangle> Painter::paint_world(const World& world, const Framing& framing, const PictureOptions& options,
                                            Plane<Pixel>& pixels, float between) {
  const ParticleBox& box = world.particles();
  const std::vector<Point> creatures = world.creatures();
  const bool layered = has_marks_or_discs(world.state_within({}), creatures, options.view());
  const bool reframed = (framing != framing_ && !kept_) || options != options_ || layered != particles_.has_value() ||
                        box->settings.kaleidoscope != mirrors_;
  mirrors_ = box->settings.kaleidoscope;
  if (!layered) {
    particles_.reset();
    cells_ = {};
    return paint_cells(world, framing, options, reframed, pixels);
  }

  if (reframed) {
    Placement placement = placement_of(framing);
    if (mirrors_) placement.canvas = first_quarter(framing.shown);
    particles_.emplace(placement, options.glows());
    cells_.move_to(framing.shown);
  }
  const std::vector<Rectangle> changed = paint_cells(world, framing, options, reframed, cells_);
  std::vector<Rectangle> drawn =
      particles_->paint(world.state(), creatures, watch_.palette(), between, cells_, changed, pixels);
  if (mirrors_) mirror_quarter(framing.shown, drawn, pixels);
  return drawn;
}

std::vector<Rectangle> Painter::paint_cells(const World& world, const Framing& framing, const PictureOptions& options,
                                            bool reframed, Plane<Pixel>& pixels) {
  if (options != options_) watch_ = {};
  const TexelWatch::Changes changes = watch_.look(world, framing, options);
  const Rectangle was_seen = reframed ? Rectangle{} : resampler_.texels_of(framing.shown);
  if (reframed && lit_.area() != framing.held) lit_ = {};
  lit_.move_to(framing.held);
  if (reframed || kept_) resampler_ = Resampler(framing, options.vignette);

  const Rectangle seen = resampler_.texels_of(framing.shown);
  Damage unlit(seen);
  for (const Rectangle& part : parts_beyond(was_seen.clipped_to(seen), seen)) unlit.add(part);
  if (options.lit()) {
    if (!light_ || options != options_) light_.emplace();
    light_->update(world, framing, options, watch_.palette(), changes.stale, running_, unlit);
  } else {
    light_.reset();
    color_flat(world, framing, options, changes, unlit);
  }
  framing_ = framing;
  options_ = options;

  Damage undrawn(framing.shown);
  for (const Rectangle& part : parts_beyond(kept_.value_or(framing.shown), framing.shown)) undrawn.add(part);
  for (const Rectangle& part : unlit.rectangles()) {
    light_ ? light_->shade(part, lit_) : light_part(swatches_, bloom_, part, options, lit_);
    undrawn.add(resampler_.pixels_of(part));
  }
  std::vector<Rectangle> drawn = undrawn.rectangles();
  for (const Rectangle& part : drawn) resampler_.draw(lit_, part, pixels);
  return drawn;
}

void Painter::color_flat(const World& world, const Framing& framing, const PictureOptions& options,
                         const TexelWatch::Changes& changes, Damage& unlit) {
  swatches_.move_to(framing.held);
  Rectangle emitters;
  for (const Rectangle& part : changes.stale) {
    emitters = emitters.joined_with(color_texels(world.state(), watch_.palette(), framing.level, part, swatches_));
    unlit.add(part);
  }
  if (changes.moved) {
    bloom_.reset();
    if (options.glows()) {
      bloom_.emplace(framing.held, bloom_weights(framing.level, options.bloom_strength));
      emitters = around_emitters(swatches_);
    }
  }
  if (bloom_) unlit.add(bloom_->update(swatches_, emitters));
}

}  // namespace talus
