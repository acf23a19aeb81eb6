// How bodies pass the edges that are open or that loop. Those that are joined go together.
#pragma once

#include "engine/bodies/yard.hpp"

namespace talus::bodies {

// Before a step. Removes the bodies that have fallen clear of an open edge; until then, their cells beyond it wait
// outside the grid. Those that are about to strike a loop go to the opposite edge, whole, if no solid is in their
// place.
void take_bodies_over_edges(const Yard& yard);

}  // namespace talus::bodies
