#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/grid/shapes.hpp"

namespace talus {
struct Workplace;
}

namespace talus::circuits {

// A live part that `attracts`.
struct Magnet {
  Rectangle box;
  Point cell;  // one of its own
  std::uint32_t tag = 0;
  int reach = 0;

  // From a cell to the nearest of the box; or, from within, to its middle.
  [[nodiscard]] Point way_from(Point place) const {
    if (box.contains(place.x, place.y)) {
      return {(box.left + box.right) / 2 - place.x, (box.top + box.bottom) / 2 - place.y};
    }
    return {std::clamp(place.x, box.left, box.right - 1) - place.x,
            std::clamp(place.y, box.top, box.bottom - 1) - place.y};
  }
};

// Moves the loose cells within its reach towards it. Call it after the rule, which has let them fall by one.
void attract_cells(const Workplace& place, const Magnet& magnet);

}  // namespace talus::circuits
