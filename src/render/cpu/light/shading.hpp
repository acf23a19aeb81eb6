// Puts texels before their backdrop, in the light.
#pragma once

#include "render/cpu/light/cover.hpp"
#include "render/cpu/light/light_map.hpp"
#include "render/cpu/plane.hpp"
#include "render/cpu/swatch.hpp"

namespace talus {

// What the texels in view are made of. The planes have the same area.
struct LightStage {
  const Plane<Swatch>& swatches;
  const Plane<Cover>& covers;
  const Plane<Pixel>& backdrop;
  const LightMap& light;
  int level;   // of the texels
  float halo;  // from halo_of()
};

// The mist of the texels in view, before it is blurred.
class Mist {
 public:
  // Takes in a part of the texels, and returns those whose mist may now differ.
  Rectangle update(const LightStage& stage, const Rectangle& part);

  // As it is drawn, with its colour multiplied by its opacity. It is empty if none reaches these texels.
  [[nodiscard]] Plane<Light> over(const Rectangle& part) const;

 private:
  Plane<Light> gathered_;
};

void shade_texels(const LightStage& stage, const Mist& mist, const Rectangle& part, Plane<Pixel>& lit);

}  // namespace talus
