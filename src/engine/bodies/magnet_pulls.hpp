#pragma once

#include <vector>

#include "engine/bodies/yard.hpp"
#include "engine/circuits/magnets.hpp"

namespace talus::bodies {

// Pulls each body by its cells that a magnet attracts, and the magnet's own body back. Returns whether any was.
bool take_pulls(const Yard& yard, const std::vector<circuits::Magnet>& magnets);

}  // namespace talus::bodies
