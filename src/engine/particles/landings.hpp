// Grains and drops that land on a wall play it.
#pragma once

#include <vector>

#include "engine/grid/shapes.hpp"
#include "engine/particles/arena.hpp"
#include "engine/particles/events.hpp"

namespace talus::physics {

// Rings a few of the walls that cells are falling on, while wall chimes are on. `struck` holds the cells of walls that
// flying grains have just come down on. Returns whether any rang. It changes nothing but their rung_at.
bool ring_under_cells(const Arena& arena, const std::vector<Point>& struck, ParticleEvents& events);

}  // namespace talus::physics
