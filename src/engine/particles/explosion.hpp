// The ring that thins a population.
#pragma once

#include "engine/particles/arena.hpp"
#include "engine/particles/events.hpp"

namespace talus::physics {

// Dooms all but the base population, or all but `spared` if that is more. There must be no ring yet.
void start_ring(const Arena& arena, Vector2 center, int spared);

// Starts a ring if births have come too fast, or the population has been at its cap too long.
void explode_if_due(const Arena& arena);

// One tick of the ring, if there is one.
void spread_ring(const Arena& arena, ParticleEvents& events);

}  // namespace talus::physics
