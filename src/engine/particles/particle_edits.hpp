#pragma once

#include "engine/particles/arena.hpp"
#include "engine/particles/commands.hpp"

namespace talus::physics {

// Returns whether the state may have changed. Throws as commands.hpp says.
bool perform(const ParticleCommand& command, const Arena& arena);

}  // namespace talus::physics
