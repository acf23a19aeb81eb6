// What pulls on every particle from afar, besides plain gravity.
#pragma once

#include "engine/particles/arena.hpp"
#include "engine/particles/crew.hpp"
#include "engine/particles/particle_kernels.hpp"

namespace talus::physics {

// The pinned wells and the held one.
void pull_to_wells(const Arena& arena, const ParticleKernels& kernels, const Crew& crew, float seconds);

// Draws each velocity towards that of the current at its place.
void carry_with_flow(const Arena& arena, const Crew& crew, float seconds);

}  // namespace talus::physics
