#pragma once

#include <cstdint>
#include <talus/talus.hpp>

namespace dig {

// Adds what there is to find in a tile: trees, mines, pools, boulders, vents or a gem. Each lies wholly within it.
void add_sights(talus::World& region, TalusPoint tile, std::uint32_t seed);

}  // namespace dig
