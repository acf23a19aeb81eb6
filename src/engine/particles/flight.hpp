// How particles move through one substep, against the world's edges, its walls and its cells.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/particles/obstacles.hpp"
#include "engine/particles/pair_grid.hpp"
#include "engine/particles/strikes.hpp"

namespace talus::physics {

// What some particles struck.
struct Strikes {
  std::vector<WallStrike> walls;
  std::vector<CellStrike> cells;
  std::vector<std::uint32_t> at_gates;  // the indices of particles that have yet to be steered
};

struct Substep {
  const Arena& arena;
  const Obstacles& obstacles;
  float seconds;
};

// Moves one batch, and writes where it was to `starts`. Threads may do different batches at once, as a particle at a
// gate is only listed.
void fly(const Substep& substep, Starts& starts, std::size_t begin, std::size_t end, Strikes& strikes);

// Bends the free flight of a particle from `start` to where it is now. Returns false, and changes nothing, if it
// meets a gate without having its turn: gates count, so particles come to them one at a time.
bool steer(const Substep& substep, std::size_t index, Vector2 start, bool has_turn, Strikes& strikes);

}  // namespace talus::physics
