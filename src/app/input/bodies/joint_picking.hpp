// Finds and removes joints by where they are drawn, which for a slack rope is not the line between its ends.
#pragma once

#include <cstddef>
#include <vector>

#include "engine/history/history.hpp"

namespace talus {

// The indices of those that a rectangle or a stroke touches.
[[nodiscard]] std::vector<std::size_t> joints_under(const BodyState& state, const Shape& shape);

// Returns whether there were any.
bool remove_joints_under(History& history, const Shape& shape);

}  // namespace talus
