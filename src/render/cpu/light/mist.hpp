#pragma once

#include "render/cpu/light/light_stage.hpp"

namespace talus {

// Gases and the halos of what glows, gathered in squares of the texels in view. Blurred, they lie over everything.
class Mist {
 public:
  // Takes in a part of the texels, and returns those whose mist may now differ.
  Rectangle update(const LightStage& stage, const Rectangle& part);

  // The squares that reach these texels, blurred, with their colour multiplied by their opacity. It is empty if all
  // are clear.
  [[nodiscard]] Plane<Light> over(const Rectangle& part) const;

 private:
  Plane<Light> gathered_;
};

}  // namespace talus
