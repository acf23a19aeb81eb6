#pragma once

#include "engine/materials/material.hpp"
#include "render/cpu/plane.hpp"

namespace talus {

// A heap, a pool, a plume or a slab of the material, in grains of `fineness` pixels a side. A creature is its figure,
// and a part of a machine bears a symbol. The fourth byte is the opacity.
[[nodiscard]] Plane<Pixel> swatch_picture(const Material& material, int columns, int rows, int fineness);

// Whether that has anything finer than its grains.
[[nodiscard]] bool has_fine_swatch(const Material& material);

}  // namespace talus
