#pragma once

#include "render/cpu/light/light_stage.hpp"
#include "render/cpu/light/mist.hpp"

namespace talus {

// Puts a part of the texels before their backdrop, in the light, and under the mist.
void shade_texels(const LightStage& stage, const Mist& mist, const Rectangle& part, Plane<Pixel>& lit);

}  // namespace talus
