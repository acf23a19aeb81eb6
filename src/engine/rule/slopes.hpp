// How a heap of powder spreads along a row, beyond the slides of the move phase. Every path calls this.
#pragma once

#include "engine/rule/rule.hpp"

namespace talus {

// A heap slumps where powder rests this far behind and above one of its faces: a slope of 47 degrees. The height is
// odd, so that the row does not flow at the same time.
inline constexpr int kCliffBack = 14;
inline constexpr int kCliffHeight = 15;

struct Spreading {
  bool possible = false;  // some roll of the dice would have moved a cell
  int left = 0;           // the cells that changed, left <= x < right
  int right = 0;
};

// Acts for the cell at (x, y), if it is a resting grain with a lighter fluid at its `side`. It writes only that
// grain's own stretch of powder and the fluid ahead, so all the faces of a row that look one way may act at once.
Spreading spread_powder(const Tick& tick, int x, int y, int side);

}  // namespace talus
