#pragma once

#include <vector>

#include "engine/world/world.hpp"

namespace talus {

// The sides between a body's cells and all others, joined into runs. Each is a rectangle with no width or no height.
// A body with very many has the four sides of its box instead.
[[nodiscard]] std::vector<Rectangle> outline_of(const World& world, BodyId id);

}  // namespace talus
