// What becomes of one cell that dies or reacts. Every path calls these; they differ in how they find the cells.
#pragma once

#include "engine/rule/rule.hpp"

namespace talus {

// Replaces a cell whose lifespan has run out. Returns whether it changed.
bool die(const Tick& tick, int x, int y);

struct ReactionResult {
  bool changed = false;   // the cell or one of its four neighbours
  bool possible = false;  // some roll of the dice would have changed one
};

// Runs a cell's reactions against its four neighbours. A cell that has changed in this tick takes no part.
ReactionResult react(const Tick& tick, int x, int y);

}  // namespace talus
