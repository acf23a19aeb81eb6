#include "render/cpu/light/lit_texels.hpp"

#include <cstdint>

#include "render/cpu/light/shading_numbers.hpp"

namespace talus {

void LitTexels::update(const World& world, const Framing& framing, const PictureOptions& options,
                       const Palette& palette, const std::vector<Rectangle>& stale, bool running, Damage& unlit) {
  const Rectangle& held = framing.held;
  level_ = framing.level;
  halo_ = halo_of(options);
  clear_ = options.clear;
  swatches_.move_to(held);
  covers_.move_to(held);
  Damage changed(held);
  // Texels that are newly held are stale too. Clear air needs no backdrop.
  const Sky& sky = world.fixtures().sky;
  const bool same_backdrop = backdrop_.suits(sky, world.bounds(), level_, options.dithered_air);
  backdrop_.update(sky, world.bounds(), level_, clear_ == Clearness::kAllAir ? Rectangle{} : held,
                   options.dithered_air);
  if (!same_backdrop) {
    changed.add(held);
    running = false;  // all is drawn anyway, and it may be another world
  }
  if (bands_left_ > 0 && !running) take_light(held, false, changed);
  if (bands_left_ == 0) relit_ = light_.update(world, palette, options);
  take_light(held, running, changed);
  for (const Rectangle& part : stale) {
    color_texels(world.state(), palette, level_, part, swatches_, &covers_);
    changed.add(part);
    unlit.add(part.grown(2));  // edges
  }
  for (const Rectangle& part : changed.rectangles()) {
    unlit.add(part);
    unlit.add(mist_.update(stage(), part));
  }
}

void LitTexels::take_light(const Rectangle& held, bool running, Damage& changed) {
  constexpr std::int64_t kMostAtOnce = 300'000;  // texels
  std::int64_t count = 0;
  for (const Rectangle& cells : relit_) {
    const Rectangle part = coarsened(cells, level_).clipped_to(held);
    count += part.empty() ? 0 : std::int64_t{part.width()} * part.height();
  }
  Rectangle band = held;
  if (running && (bands_left_ > 0 || count > kMostAtOnce)) {
    bands_left_ = (bands_left_ + kLightFrames - 1) % kLightFrames;
    band.top = held.top + held.height() * bands_left_ / kLightFrames;
    band.bottom = held.top + held.height() * (bands_left_ + 1) / kLightFrames;
  } else {
    bands_left_ = 0;
  }
  for (const Rectangle& cells : relit_) changed.add(coarsened(cells, level_).clipped_to(band));
}

Plane<Pixel> lit_tile(const WorldState& state, const Palette& palette, const LightMap& light, const Rectangle& tile,
                      const PictureOptions& options) {
  const Rectangle world = state.grid.bounds();
  const Rectangle held = refined(coarsened(tile.grown(kShadingReach), kMistLevel), kMistLevel).clipped_to(world);
  Plane<Swatch> swatches(held);
  Plane<Cover> covers(held);
  color_texels(state, palette, 0, held, swatches, &covers);
  BackdropTexels backdrop;
  backdrop.update(state.fixtures.sky, world, 0, tile, options.dithered_air);
  const LightStage stage{swatches, covers, backdrop.texels(), light, 0, halo_of(options)};
  Mist mist;
  mist.update(stage, held);
  Plane<Pixel> lit(tile);
  shade_texels(stage, mist, tile, lit);
  return lit;
}

}  // namespace talus
