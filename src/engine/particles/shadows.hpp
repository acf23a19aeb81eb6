#pragma once

#include <array>
#include <cstdint>

#include "engine/particles/arena.hpp"

namespace talus::physics {

// shielded() for many cells round one blast, as far as `reach`. No fixed cell may change while it is in use.
//
// A line from the middle of one cell to that of another meets one cell at each count of steps. So once it has been
// asked a few times about a quadrant, it finds in each direction the fewest steps to a shield, and follows a line only
// from there on.
class Shadows {
 public:
  Shadows(const Arena& arena, Vector2 center, float reach);

  [[nodiscard]] bool hide(int x, int y);

 private:
  static constexpr int kDirections = 256;  // in a quadrant
  static constexpr int kPatience = 8;

  struct Quadrant {
    int patience = kPatience;  // the lines to be traced before its survey
    std::array<int, kDirections + 1> clear;
  };

  void survey(Point way, Quadrant& quadrant);
  [[nodiscard]] bool hide_by_tracing(int x, int y, Quadrant& quadrant);

  const Arena& arena_;
  Vector2 center_;
  Point middle_;
  Rectangle cells_;
  const MaterialId* materials_ = nullptr;  // at the middle; null before the first survey
  std::array<bool, 256> shields_{};
  std::array<Quadrant, 4> quadrants_;
};

}  // namespace talus::physics
