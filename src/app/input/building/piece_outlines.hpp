#pragma once

#include <vector>

#include "arranging/piece.hpp"
#include "arranging/transform.hpp"

namespace talus {

// Lines, each through its places.
using Outlines = std::vector<std::vector<Vector2>>;

// What a piece's cells do not show, as it would be placed: its walls, ropes and fixtures, and a mark for each well,
// emitter and sign.
[[nodiscard]] Outlines outlines_of(const Piece& piece, const Transform& transform, Point top_left);

}  // namespace talus
