#pragma once

#include "engine/air/air_state.hpp"
#include "engine/materials/material_table.hpp"
#include "engine/particles/particle_state.hpp"

namespace talus::air {

// One tick of wind on the particles and the flying grains. Still air does nothing to them. Returns whether it has
// pushed a particle hard enough to end their rest.
bool blow_on(ParticleState& state, const AirState& air, const Rectangle& world, const MaterialTable& materials);

}  // namespace talus::air
