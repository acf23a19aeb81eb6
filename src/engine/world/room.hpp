// Where loose cells go when the block or an actor takes their place.
#pragma once

#include <cstddef>
#include <vector>

#include "engine/world/world_state.hpp"

namespace talus {

inline constexpr int kFarthestThrow = 400;  // steps from a rectangle to the air that takes a grain

struct RoomSearch {
  bool ahead = false;  // it starts only from the sides that lead, and keeps out of the place that has been left
  int reach = kFarthestThrow;
  bool in_fluids = false;     // a liquid or a gas counts as room
  bool lowest_first = false;  // it starts from the foot of the outline, and not from its top
  bool in_doorways = true;    // the Air where a door is open counts as room
};

// The nearest `wanted` cells that will be air once a rectangle has left `from` for `to`, or fewer if there are not so
// many. The search spreads from its outline, upwards first, through anything that is not fixed.
[[nodiscard]] std::vector<Point> nearest_room(const WorldState& state, const Rectangle& from, const Rectangle& to,
                                              std::size_t wanted, const RoomSearch& search = {});

}  // namespace talus
