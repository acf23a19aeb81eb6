// Gestures that work others through the mirrors and the grid.
#pragma once

#include <functional>
#include <memory>

#include "app/input/gestures.hpp"

namespace talus {

// Begins a gesture at a cell. It gives null for a tool whose work is done at the press.
using GestureMaker = std::function<std::unique_ptr<Gesture>(Point)>;

// One for each reflection.
[[nodiscard]] GestureMaker mirrored(GestureMaker make, std::vector<Reflection> reflections);
// It sees only the grid's crossings.
[[nodiscard]] GestureMaker from_crossing_to_crossing(GestureMaker make, const Aids& aids);
// For one that drags out a box, and changes nothing until it is finished: the box is of whole squares. With
// `needs_drag`, a click stays a click.
[[nodiscard]] GestureMaker by_squares(GestureMaker make, const Aids& aids, bool needs_drag);

}  // namespace talus
