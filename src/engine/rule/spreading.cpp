// Gives shared/spreading.h a place in the grid, as row.glsl does on a GPU.
#include "engine/rule/spreading.hpp"

#include "engine/rule/dialect.hpp"

namespace talus {
namespace shared::spreading {

// The part of a cell that these rules read.
struct Cell {
  MaterialId material;
  std::uint8_t grain;
};

struct Spot {
  TickRef tick;
  int x;
  int y;
  int side;
  Spreading& done;
};
using SpotRef = const Spot&;

constexpr Purpose kForSlump = Purpose::kSlump, kForSplash = Purpose::kSplash;

inline bool heaps(SpotRef spot, Cell cell) { return spot.tick.materials[cell.material].heaps; }
inline bool pools(SpotRef spot, Cell cell) { return spot.tick.materials[cell.material].pools(); }
inline bool displaces(SpotRef spot, Cell cell, Cell other) {
  return spot.tick.materials[cell.material].displaces(spot.tick.materials[other.material]);
}

inline Cell at(SpotRef spot, int ahead, int down = 0) {
  const int x = spot.x + ahead * spot.side;
  return {spot.tick.grid.material_row(spot.y + down)[x], spot.tick.grid.grain_row(spot.y + down)[x]};
}
inline void keep_awake(SpotRef spot) { spot.done.possible = true; }

inline void trade(SpotRef spot, int rear, int front) {
  TALUS_ASSERT(spot.done.possible && !changed(at(spot, rear)));
  const int first = spot.x + rear * spot.side;
  const int second = spot.x + front * spot.side;
  Grid& grid = spot.tick.grid;
  std::uint8_t* const row = grid.material_row(spot.y);
  const std::ptrdiff_t apart = grid.plane_stride();
  grid.grain_row(spot.y)[first] |= kChanged;
  grid.grain_row(spot.y)[second] |= kChanged;
  for_each_plane(kTravellingPlanes & ~grid.idle_planes(),
                 [=](int plane) { std::swap(row[plane * apart + first], row[plane * apart + second]); });
  spot.done.left = min({spot.done.left, first, second});
  spot.done.right = max({spot.done.right, first + 1, second + 1});
}

#include "engine/rule/shared/spreading.h"

}  // namespace shared::spreading

[[gnu::flatten]] Spreading spread_powder(const Tick& tick, int x, int y, int side) {
  Spreading done{false, x, x};
  shared::spreading::spread_powder({tick, x, y, side, done});
  return done;
}

[[gnu::flatten]] Spreading splash(const Tick& tick, int x, int y, int side) {
  Spreading done{false, x, x};
  shared::spreading::splash({tick, x, y, side, done});
  return done;
}

}  // namespace talus
