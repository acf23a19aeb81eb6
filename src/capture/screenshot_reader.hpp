#pragma once

#include <optional>

#include "engine/materials/material_table.hpp"
#include "picture/plane.hpp"

namespace talus {

// The cells of which this is a picture, if it is one that Talus drew at a pixel to a cell, with no glow or the usual
// glow. By colour alone a halo would come back as earth, and smoke as stone.
[[nodiscard]] std::optional<Plane<Cell>> cells_of_screenshot(const Plane<Pixel>& picture,
                                                             const MaterialTable& materials);

}  // namespace talus
