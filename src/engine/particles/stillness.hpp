// The stopped state.
#pragma once

#include "engine/particles/arena.hpp"

namespace talus::physics {

// At the end of a tick: stops the particles if they have lain still for a second, and nothing is there to stir them.
void stop_if_still(const Arena& arena);

// Lets stopped particles go on, if the cells around them are no longer as they were.
void wake_if_undermined(const Arena& arena);

}  // namespace talus::physics
