// How current reaches a fan or a motor, neither of which is made of cells.
#pragma once

#include <cstdint>
#include <functional>

#include "engine/grid/grid.hpp"
#include "engine/grid/shapes.hpp"
#include "engine/materials/material_table.hpp"
#include "engine/world/fixtures.hpp"

namespace talus::circuits {

inline constexpr int kMotorWiring = 8;  // cells around the circle that its first body sweeps

enum class Drive : std::uint8_t { kUnwired, kDead, kLive };

// By the cell that `drives` and lies nearest to the middle of an area, which may reach outside the world. With `round`,
// only the circle within the area counts.
[[nodiscard]] Drive drive_in(const Grid& grid, const MaterialTable& materials, const Rectangle& area, bool round);

// Whether a wire leads to a fan's area, and is dead. `fetch` is null unless cells may be out of date.
[[nodiscard]] bool is_cut_off(const Fan& fan, const Grid& grid, const MaterialTable& materials,
                              const std::function<void(const Rectangle&)>& fetch);

}  // namespace talus::circuits
