#pragma once

#include <vector>

#include "render/cpu/damage.hpp"
#include "render/cpu/framing.hpp"
#include "render/cpu/light/backdrop.hpp"
#include "render/cpu/light/shading.hpp"
#include "render/cpu/texels.hpp"

namespace talus {

// Lights the texels in view on the CPU, frame after frame. The options must be the same each time.
class LitTexels {
 public:
  // Colours the stale texels, and adds to `unlit` all that may look different now.
  void update(const World& world, const Framing& framing, const PictureOptions& options, const Palette& palette,
              const std::vector<Rectangle>& stale, Damage& unlit);
  void shade(const Rectangle& part, Plane<Pixel>& lit) const { shade_texels(stage(), mist_, part, lit); }

 private:
  [[nodiscard]] LightStage stage() const { return {swatches_, covers_, backdrop_.texels(), light_, level_, halo_}; }

  Plane<Swatch> swatches_;
  Plane<Cover> covers_;
  BackdropTexels backdrop_;
  LightMap light_;
  Mist mist_;
  int level_ = 0;
  float halo_ = 0;
};

// Lights one tile of a world, at a texel to a cell.
[[nodiscard]] Plane<Pixel> lit_tile(const WorldState& state, const Palette& palette, const LightMap& light,
                                    const Rectangle& tile, const PictureOptions& options);

}  // namespace talus
