#pragma once

#include <vector>

#include "engine/materials/agent_table.hpp"
#include "engine/world/world_state.hpp"

namespace talus {

// The creatures in an area, row by row. World::creatures() is faster.
[[nodiscard]] inline std::vector<Point> creatures_in(const WorldState& state, const Rectangle& area) {
  std::vector<Point> found;
  std::array<bool, 256> creature{};
  for (int id = 0; id < state.materials->count(); ++id) {
    creature[id] = is_creature(state.materials->definition(static_cast<MaterialId>(id)));
  }
  const Rectangle inside = area.clipped_to(state.grid.bounds());
  for (int y = inside.top; (state.materials->agency() & kRoams) != 0 && y < inside.bottom; ++y) {
    const MaterialId* row = state.grid.material_row(y);
    for (int x = inside.left; x < inside.right; ++x) {
      if (creature[row[x]]) found.push_back({x, y});
    }
  }
  return found;
}

}  // namespace talus
