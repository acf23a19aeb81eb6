// How particles pass the edges that are open or that loop.
#pragma once

#include "engine/particles/arena.hpp"

namespace talus::physics {

// Takes over each that would strike such an edge in this tick. Where the far side of a loop is shut, it bounces.
void take_particles_over_edges(const Arena& arena);

}  // namespace talus::physics
