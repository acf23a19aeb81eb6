#pragma once

#include "engine/grid/grid.hpp"
#include "engine/materials/material_table.hpp"
#include "engine/particles/particle_state.hpp"

namespace talus::physics {

// Throws std::invalid_argument, naming the thing, for any value that no tick or command could have left.
void check_particles(const ParticleState& state, const Grid& grid, const MaterialTable& materials);

}  // namespace talus::physics
