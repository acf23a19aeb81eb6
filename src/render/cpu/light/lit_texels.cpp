#include "render/cpu/light/lit_texels.hpp"

#include "render/cpu/light/shading_numbers.hpp"

namespace talus {

void LitTexels::update(const World& world, const Framing& framing, const PictureOptions& options,
                       const Palette& palette, const std::vector<Rectangle>& stale, Damage& unlit) {
  const Rectangle& held = framing.held;
  level_ = framing.level;
  halo_ = halo_of(options);
  swatches_.move_to(held);
  covers_.move_to(held);
  Damage changed(held);
  if (backdrop_.update(world.fixtures().sky, world.bounds(), level_, held, options.dithered_air)) changed.add(held);
  for (const Rectangle& cells : light_.update(world, palette, options)) changed.add(coarsened(cells, level_));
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
