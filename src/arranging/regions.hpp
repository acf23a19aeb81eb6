// An endless world, of which one part is in play: see include/talus/regions.h.
#pragma once

#include "arranging/resized_world.hpp"
#include "engine/world/world.hpp"

namespace talus {

// As resized() to bounds of the same size that lie `by` further on. If that is whole chunks, the air is kept too.
[[nodiscard]] ResizedWorld scrolled(const WorldState& state, Point by);

// Replaces all that lies in an area with a region of that size, which must lie within the world. Its flying grains
// land. Throws std::invalid_argument, and changes nothing, if a limit of the world would be passed, or it would have
// more than so many spawners, currents or fans, or some cell would find no room.
void put_region(World& world, const WorldState& region, Point top_left, std::size_t most_fixtures);

}  // namespace talus
