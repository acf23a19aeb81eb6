// The arrows that show a player which edges are open, and which loop.
#pragma once

#include <vector>

#include "app/input/camera.hpp"
#include "engine/particles/vector2.hpp"
#include "engine/world/world.hpp"

namespace talus {

struct EdgeMarks {
  Edge edge = Edge::kOpen;
  std::vector<std::vector<Vector2>> lines;  // in cells
};

// For each edge that is not a wall: arrows that point out, as far as they are in view. A loop's are double, and have a
// line along them. `density` is the pixels in one of a screen's usual size.
[[nodiscard]] std::vector<EdgeMarks> edge_marks(const World& world, const Camera& camera, float density);

}  // namespace talus
