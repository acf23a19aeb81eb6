// What commands do to the bodies.
#pragma once

#include "engine/bodies/structures.hpp"

namespace talus::bodies {

// Throws std::invalid_argument for a value that is out of range.
void check(const BodyCommand& command, const MaterialTable& materials);

// Returns whether anything has changed.
bool perform(const BodyCommand& command, const Yard& yard, Structures& structures);

// Makes the bodies and joints of a clipping that has been pasted at a corner, as far as they fit.
bool build(const BodyRecipe& recipe, Point corner, const Yard& yard, Structures& structures);

// Call this once bodies have begun, lost cells or ended. It keeps to kMaxBodies, and ends the joints that hold nothing.
void tidy_up(const Yard& yard);

// Follows an edit to these cells: a body loses those that are no longer solid, and is weighed again. No fixed cell
// comes loose. Returns whether a body had any.
bool follow_edit(const Yard& yard, const std::vector<Rectangle>& edited);

}  // namespace talus::bodies
