#include "render/gl/lit_view.hpp"

#include <cmath>

#include "render/cpu/light/shading_numbers.hpp"

namespace talus {
namespace {

void fit_target(std::optional<gl::Target>& target, const Rectangle& area, gl::Format format) {
  const Size size{area.width(), area.height()};
  if (!target || target->texture().size() != size) target.emplace(size, format);
}

}  // namespace

bool LitView::follow(const World& world, const Framing& framing, const PictureOptions& options, const Palette& palette,
                     const std::string* cells) {
  LightMap::Sampler sampler;
  if (cells != nullptr) {
    sampler = [&](int level, Plane<LightSample>& samples) { sample_in_place(*cells, level, samples); };
  }
  const bool relit = !light_.update(world, palette, options, sampler).empty();
  if (relit) {
    gl::upload_plane(light_.on_matter(), on_matter_);
    gl::upload_plane(light_.behind(), behind_);
  }
  const bool redrawn =
      backdrop_texels_.update(world.fixtures().sky, world.bounds(), framing.level, framing.held, options.dithered_air);
  if (redrawn) gl::upload_plane(backdrop_texels_.texels(), backdrop_);
  return relit || redrawn;
}

void LitView::sample_in_place(const std::string& cells, int level, Plane<LightSample>& samples) {
  if (!sample_program_) {
    const std::string fragment = light_samples_shader(cells);
    sample_program_.emplace(ShaderSource{kCoverTarget, fragment.c_str()}, kStorageVersion);
  }
  const Rectangle texels{0, 0, 2 * samples.area().width(), samples.area().height()};
  fit_target(samples_, texels, gl::kColors);
  samples_->draw_into();
  sample_program_->use();
  sample_program_->set("level", static_cast<float>(level));
  gl::cover_target(no_vertices_);
  glReadPixels(0, 0, texels.width(), texels.height(), GL_RGBA, GL_UNSIGNED_BYTE, samples.at(0, 0));
}

void LitView::shade(const gl::Texture& swatches, const gl::Texture& covers, const Framing& framing,
                    const PictureOptions& options, const gl::Target& lit) {
  fit_target(gathered_, coarsened(framing.held, kMistLevel), gl::kLight);
  fit_target(mist_, coarsened(framing.held, kMistLevel), gl::kLight);
  const auto use = [&](const gl::Program& program, const gl::Target& target) {
    target.draw_into();
    program.use();
    program.set("swatches", 0, swatches);
    program.set("covers", 1, covers);
    program.set("on_matter", 2, *on_matter_);
    program.set("corner", framing.held.left, framing.held.top);
    program.set("nodes_in_texel", std::ldexp(1.0F, framing.level - light_.level()));
  };

  use(gather_program_, *gathered_);
  gather_program_.set("halo", halo_of(options));
  gl::cover_target(no_vertices_);

  use(blur_program_, *mist_);
  blur_program_.set("gathered", 3, gathered_->texture());
  gl::cover_target(no_vertices_);

  use(shade_program_, lit);
  shade_program_.set("mist", 3, mist_->texture());
  shade_program_.set("behind", 4, *behind_);
  shade_program_.set("backdrop", 5, *backdrop_);
  gl::cover_target(no_vertices_);
}

}  // namespace talus
