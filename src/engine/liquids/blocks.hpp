// The flow on blocks of kBlock by kBlock cells. It holds only within a solve: all that lasts is in the cells.
#pragma once

#include <cstdint>

#include "engine/grid/float_planes.hpp"
#include "engine/liquids/masks.hpp"
#include "engine/liquids/motion.hpp"

namespace talus::liquids {

inline constexpr int kBlocksInWord = kChunkWidth / kBlock;
inline constexpr int kBlockRowsInChunk = kChunkHeight / kBlock;

// A cell keeps this many quarters of its difference from the flow around it. With less, whirls die; with more, cells
// jostle and open holes.
inline constexpr int kKeptQuarters = 3;

inline constexpr float kLeastSupport = 0.4F;  // with less, a block is falling

struct Blocks {
  enum Plane : std::uint8_t {
    // These are read across faces, so they are 0 between solves.
    kFill,     // the share of its height that is liquid
    kDensity,  // the mean of its cells, or 0 unless it is a node: full enough to have a pressure
    kViscosity,
    kWestCells,  // how many mobile cells are in each half, and the sum of their velocities through that face
    kEastCells,
    kNorthCells,
    kSouthCells,
    kWestSum,
    kEastSum,
    kNorthSum,
    kSouthSum,
    kAcross,  // the new flow at its centre
    kDown,
    kSpin,         // how fast a viscous block turns
    kShearAcross,  // what viscosity adds to it
    kShearDown,
    kHoles,   // its open cells
    kVented,  // 1 once it is known to be part of no cavity

    kWestGap,  // of how many cells each face is open
    kEastGap,
    kNorthGap,
    kSouthGap,
    kPushAcross,  // what a cell at its centre gains beyond what it keeps
    kPushDown,
    kSpreadAcross,  // and how much more for each cell further that way
    kSpreadDown,
    kShifts,   // how many of its cells are kShifted
    kSupport,  // the share of its weight that is held up
    kPlanes
  };
  static constexpr int kSharedPlanes = kWestGap;

  explicit Blocks(const Rectangle& world)
      : planes(kPlanes, chunk_columns(world.right) * kBlocksInWord, chunk_rows(world.bottom) * kBlockRowsInChunk) {}

  // Of the block that holds a cell.
  [[nodiscard]] float at_cell(Plane plane, int x, int y) const { return *planes.at(plane, x >> 2, y >> 2); }

  FloatPlanes planes;
};
static_assert(kBlock == 4);

// A strip is one row of blocks in one chunk: `row` counts blocks, and `column` chunks.
struct Strip {
  int column = 0;
  int row = 0;

  [[nodiscard]] int left() const { return column * kChunkWidth; }
  [[nodiscard]] int top() const { return row * kBlock; }
};

// Sets Word::room. Where walls divide a block, only its main part has a share in the flow, so pressure does not cross a
// thin wall.
void find_room(Masks& masks, Strip strip);

// Corrects kFill in the blocks that hold wall, open cells and liquid all three.
void mend_fills(const Masks& masks, Blocks& blocks, Strip strip);

// The top of the world lets liquid fall away from it, and stops any that rises.
void shut_sky(Blocks& blocks, Strip strip);

// Counts as full each small pocket that starts in the strip, is sealed, and lies beside fast liquid. The flow has torn
// it open, as behind a bend; if it were a free surface it would grow, and break a siphon.
void fill_cavities(const Grid& grid, const Tables& tables, Blocks& blocks, Strip strip);

}  // namespace talus::liquids
