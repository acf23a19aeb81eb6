// A part that `opens`. While a cell of it has made way, its material is in the field "door" of its place.
#pragma once

#include "engine/agents/room_finder.hpp"
#include "engine/circuits/network.hpp"

namespace talus::circuits {

void open_door(const Workplace& place, const Network& network, const Part& door);

// It waits for what is fixed, such as a body, and pushes loose cells out to the nearest Air. That costs a search, so
// it does so only if `pushes`. Returns whether loose cells are in the way that it has not tried to push.
bool close_door(const Workplace& place, const Network& network, const Part& door, RoomFinder& rooms, bool pushes);

}  // namespace talus::circuits
