#pragma once

#include "render/cpu/light/cover.hpp"
#include "render/cpu/light/light_map.hpp"
#include "render/cpu/plane.hpp"
#include "render/cpu/swatch.hpp"

namespace talus {

// What the texels in view are made of.
struct LightStage {
  const Plane<Swatch>& swatches;
  const Plane<Cover>& covers;    // of the same area
  const Plane<Pixel>& backdrop;  // of at least those that are shaded
  const LightMap& light;
  int level;                           // of the texels
  float halo;                          // from halo_of()
  Clearness clear = Clearness::kNone;  // with kAllAir there is no backdrop
};

}  // namespace talus
