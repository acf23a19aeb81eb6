// What a page has room for.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "app/session/links/link_request.hpp"

namespace talus::web {

// The most that the page asks of the module's 2 GB, and what its history may take of that.
inline constexpr std::uint64_t kPageMemory = std::uint64_t{1536} << 20;
inline constexpr HistoryOptions kPageHistory{.budget = std::size_t{128} << 20};

// A cell for each of the page's pixels, but no more cells than the usual world has.
[[nodiscard]] inline Size size_to_fill(Size room) {
  const double width = std::clamp(room.width, 160, kMaxSide);
  const double height = std::clamp(room.height, 160, kMaxSide);
  const double scale = std::min(1.0, std::sqrt(kDefaultWidth * kDefaultHeight / (width * height)));
  return {static_cast<int>(std::lround(width * scale)), static_cast<int>(std::lround(height * scale))};
}

[[nodiscard]] inline LinkRoom link_room(Size room) { return {size_to_fill(room), kPageMemory, kPageHistory}; }

}  // namespace talus::web
