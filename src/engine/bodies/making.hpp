// How bodies begin, lose cells, split and end.
#pragma once

#include "engine/bodies/yard.hpp"

namespace talus::bodies {

// Makes a body of a connected piece of fixed solid, and returns it; but a crumb turns to debris. Far past
// kMaxBodies, this and mend() crumble the smallest.
BodyId loosen(const Yard& yard, Bitmap piece);

// The cell at this place is its body's no longer. mend() must follow, though not at once.
void strike_off(const Yard& yard, Point place);

// The same for the cells that wait outside the grid, and that a change of materials has left no longer solid.
void drop_unsound_waiting_cells(const Yard& yard, BodyId id);

// Splits a body that is in pieces, and weighs each. One that has gone is passed over.
void mend(const Yard& yard, BodyId id);

// Turns a cell that no body has into debris. The caller reports the change.
void turn_to_debris(const Yard& yard, Point place, Vector2 velocity);

// Both end the body. Its cells turn to debris, or stay as fixed ones.
void crumble(const Yard& yard, BodyId id);
void pin(const Yard& yard, BodyId id);

// The end as it would be if its cell were fixed where it is.
[[nodiscard]] JointEnd in_world(const Yard& yard, const JointEnd& end);

// Crumbles the smallest bodies, until there are no more than kMaxBodies.
void keep_to_limit(const Yard& yard);

}  // namespace talus::bodies
