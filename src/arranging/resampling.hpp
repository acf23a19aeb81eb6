// Which cell of a clipping each cell of its transformed copy comes from.
#pragma once

#include <vector>

#include "arranging/transform.hpp"
#include "engine/world/command.hpp"

namespace talus {

// For each cell of the mapping's box, row by row, an index into the clipping's cells.
using Origins = std::vector<int>;
inline constexpr int kNoOrigin = -1;

// The nearest cell, with two exceptions. Solids that shared a side stay joined by sides, however thin they are, so
// that a wire still conducts and a tank still holds. And a creature is never doubled.
[[nodiscard]] Origins origins_of(const Clipping& clipping, const Mapping& mapping);

// Without the bodies. Liquids come to a stop.
[[nodiscard]] Clipping resampled(const Clipping& clipping, const Mapping& mapping, const Origins& origins);

}  // namespace talus
