// Every change to a world, other than a tick, is one of these plain values.
#pragma once

#include <cstdint>
#include <memory>
#include <variant>

#include "engine/grid/shapes.hpp"
#include "engine/materials/material_table.hpp"

namespace talus {

enum class PaintOver : std::uint8_t { kAirOnly, kEverything };

// To erase, paint kAir over everything.
struct Paint {
  Shape shape;
  MaterialId material = kAir;
  PaintOver over = PaintOver::kAirOnly;
  int coverage = 100;  // the percentage of the shape's cells, chosen by the world's dice
};

// Empties the grid. The tick goes on counting.
struct Clear {};

// Cells keep their material by name; those whose name has gone become Air.
struct SetMaterials {
  std::shared_ptr<const MaterialTable> materials;
};

using Command = std::variant<Paint, Clear, SetMaterials>;

}  // namespace talus
