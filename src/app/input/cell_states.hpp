// What the readout says of a part of a machine or a creature.
#pragma once

#include <string>
#include <vector>

#include "engine/world/world.hpp"

namespace talus {

// Phrases such as "closed", "live" and "makes Water". The cell must lie in the world.
[[nodiscard]] std::vector<std::string> states_at(const World& world, Point cell);

// The cell of the nearest creature whose figure covers this one, or else this one.
[[nodiscard]] Point creature_over(const World& world, Point cell);

}  // namespace talus
