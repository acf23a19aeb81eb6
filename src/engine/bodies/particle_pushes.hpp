// How particles and bodies push each other. A particle bounces off a body's cells as off any others.
#pragma once

#include "engine/bodies/yard.hpp"
#include "engine/particles/particles.hpp"
#include "engine/particles/strikes.hpp"

namespace talus::bodies {

// Both return whether anything was pushed.
bool take_strikes(const Yard& yard, const std::vector<physics::CellStrike>& strikes);
bool bat_particles(const Yard& yard, Particles& particles);

}  // namespace talus::bodies
