// What commands do to the bodies.
#pragma once

#include "engine/bodies/structures.hpp"

namespace talus::bodies {

// Throws std::invalid_argument for a value that is out of range.
void check(const BodyCommand& command, const MaterialTable& materials);

// Returns whether anything has changed.
bool perform(const BodyCommand& command, const Yard& yard, Structures& structures);

// Follows an edit to these cells: a body loses those that are no longer solid, and is weighed again. No fixed cell
// comes loose. Returns whether a body had any.
bool follow_edit(const Yard& yard, const std::vector<Rectangle>& edited);

}  // namespace talus::bodies
