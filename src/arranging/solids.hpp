// Finding the cells that can be built with.
#pragma once

#include <functional>
#include <optional>

#include "engine/grid/shapes.hpp"
#include "engine/materials/material_table.hpp"

namespace talus {

[[nodiscard]] inline bool is_solid_matter(const MaterialTable& materials, MaterialId material) {
  return is_matter(material) && materials[material].fixed() && !materials[material].cascades;
}

// Of the cells within `reach` of `middle`, which may lie outside the world.
[[nodiscard]] std::optional<Point> nearest_cell(Point middle, int reach, const std::function<bool(Point)>& is_wanted);

}  // namespace talus
