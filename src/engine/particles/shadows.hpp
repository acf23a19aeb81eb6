#pragma once

#include <array>
#include <cstdint>

#include "engine/particles/arena.hpp"

namespace talus::physics {

// shielded() for many cells round one blast, as far as `reach`. No fixed cell may change while it is in use.
//
// A line from the middle of one cell to that of another meets one cell at each count of steps. So once it has been
// asked often, it finds in each direction the fewest steps to a shield, and follows a line only from there on.
class Shadows {
 public:
  Shadows(const Arena& arena, Vector2 center, float reach);

  [[nodiscard]] bool hide(int x, int y);

 private:
  static constexpr int kDirections = 256;  // in a quadrant
  using Quadrant = std::array<int, kDirections + 1>;

  void survey(Point way, Quadrant& clear) const;

  const Arena& arena_;
  Vector2 center_;
  Point middle_;
  Rectangle cells_;
  int patience_;  // the lines to be traced before the survey, or negative if there can be none
  std::array<bool, 256> shields_{};
  std::array<Quadrant, 4> clear_;
};

}  // namespace talus::physics
