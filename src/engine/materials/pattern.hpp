// A pattern is laid into the shades of cells as they are painted, so it goes wherever they go.
#pragma once

#include "engine/materials/material.hpp"

namespace talus {

// The shade, from 0 to kShadeMask, that a material with a pattern takes at a place. It is the same in every world.
[[nodiscard]] int patterned_shade(const Material& material, int x, int y);

}  // namespace talus
