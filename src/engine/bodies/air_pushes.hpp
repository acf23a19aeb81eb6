// What the air's pressure does to bodies and to walls.
#pragma once

#include "engine/air/air_stepper.hpp"
#include "engine/bodies/structures.hpp"

namespace talus::bodies {

// For one step of the bodies. Returns whether any was pushed.
bool take_pressure(const Yard& yard, const air::AirStepper& air);

// The share of its speed that a body keeps in a step. Only one that is very light for its size loses any.
[[nodiscard]] float kept_in_air(const Yard& yard, const Body& body);

// Breaks the worst few. Returns whether any broke.
bool burst_walls(const Yard& yard, Structures& structures, const std::vector<air::Burst>& bursts);

}  // namespace talus::bodies
