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
  static constexpr int kLightFrames = 4;

  // Colours the stale texels, and adds to `unlit` all that may look different now. While `running`, a light that
  // changes over much of the view takes kLightFrames calls to spread, a band at a time.
  void update(const World& world, const Framing& framing, const PictureOptions& options, const Palette& palette,
              const std::vector<Rectangle>& stale, bool running, Damage& unlit);
  void shade(const Rectangle& part, Plane<Pixel>& lit) const { shade_texels(stage(), mist_, part, lit); }

 private:
  void take_light(const Rectangle& held, bool running, Damage& changed);
  [[nodiscard]] LightStage stage() const {
    return {swatches_, covers_, backdrop_.texels(), light_, level_, halo_, clear_};
  }

  Plane<Swatch> swatches_;
  Plane<Cover> covers_;
  BackdropTexels backdrop_;
  LightMap light_;
  Mist mist_;
  std::vector<Rectangle> relit_;  // the cells whose light last changed
  int bands_left_ = 0;            // of those, still to be shown
  int level_ = 0;
  float halo_ = 0;
  Clearness clear_ = Clearness::kNone;
};

// Lights one tile of a world, at a texel to a cell.
[[nodiscard]] Plane<Pixel> lit_tile(const WorldState& state, const Palette& palette, const LightMap& light,
                                    const Rectangle& tile, const PictureOptions& options);

}  // namespace talus
