// The land of a backdrop: ranges, one before another. Places are in heights of the world, from its top left.
#pragma once

#include <cstdint>
#include <span>

#include "engine/world/sky.hpp"

namespace talus {

enum class Relief : std::uint8_t { kRolling, kPeaks, kFirs, kDunes, kTowers, kIslands, kWater };

struct Range {
  Relief relief;
  float foot;  // its crest lies up to `rise` above this
  float rise;
  float length;  // of one hill, tree or house
  std::uint32_t color;
  float haze;  // the share of the horizon's colour in it
};

// From the farthest to the nearest.
[[nodiscard]] std::span<const Range> ranges_of(Backdrop backdrop);

[[nodiscard]] float crest_of(const Range& range, float across);

}  // namespace talus
