// What liquids and powders do to a body.
#pragma once

#include "engine/bodies/step_parts.hpp"
#include "engine/bodies/yard.hpp"

namespace talus::bodies {

// Slows the body and stirs the liquid, adds the contacts with the powder that holds it up, and returns the rest.
[[nodiscard]] Burden immerse(const Yard& yard, Body& body, const Rectangle& reach, std::vector<Contact>& contacts);

// The lift and the sideways push of the liquids around a body, and the weight of those that it holds. It sticks by one
// row of cells.
[[nodiscard]] Burden buoyancy_of(const Yard& yard, const Body& body);

}  // namespace talus::bodies
