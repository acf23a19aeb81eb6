#pragma once

#include "engine/rule/dice.hpp"
#include "engine/world/world_state.hpp"

namespace talus {

// The planes that may hold any byte, and that moving leaves as they are. A new field is among them.
inline constexpr PlaneSet kMarkedPlanes = planes_where([](const CellField& field) {
  return field.name != "material" && field.name != "grain" && field.name != "heat" && field.name != "door";
});

// Fills those planes with noise, wherever there is matter.
inline WorldState marked(WorldState state) {
  for_each_plane(kMarkedPlanes, [&grid = state.grid](int plane) {
    for (int y = 0; y < grid.height(); ++y) {
      for (int x = 0; x < grid.width(); ++x) {
        if (is_matter(grid.material_row(y)[x])) grid.row(plane, y)[x] = mix(x + (y << 16) + (plane << 27)) % 255 + 1;
      }
    }
  });
  return state;
}

}  // namespace talus
