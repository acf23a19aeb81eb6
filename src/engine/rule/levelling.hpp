// The levelling phase: a connected body of calm liquid moves cells from its highest surfaces to its lowest. It keeps no
// state, and every move lowers the world's weight, so it ends. Every path calls this; they differ in how they find the
// runs, and in which bodies they examine.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/grid/shapes.hpp"
#include "engine/rule/rule.hpp"

namespace talus {

inline constexpr int kLevelPeriod = 4;  // in ticks
constexpr bool levels_now(const Dice& dice) { return dice.tick() % kLevelPeriod == 0; }

// From the top of a body, a column finds its surface through this much more of its own liquid, and of lighter ones.
inline constexpr int kMostOwnAbove = 8;
inline constexpr int kMostLighterAbove = 128;
inline constexpr int kLevelReach = kMostOwnAbove + kMostLighterAbove + 1;

inline constexpr int kMostTransfers = 256;  // in one body at a time

// Whether a cell at the end of a run of resting liquid keeps it from flowing that way.
inline bool holds_in(const Tick& tick, Cell end, MaterialId liquid) {
  return !end.airborne() && !tick.materials[liquid].displaces(tick.materials[end.material]);
}

// A stretch of one resting liquid in a row, left <= x < right, that is held in at both ends. Runs of one liquid that
// touch from row to row are a body.
struct HeldRun {
  HeldRun(int from, int to, MaterialId material) : left(from), right(to), liquid(material) {}

  // A mixture has a run for every few cells, so these are small.
  std::uint16_t left;
  std::uint16_t right;
  MaterialId liquid;
  std::uint8_t visit = 0;  // the Leveller's own
};

using HeldRuns = std::vector<std::vector<HeldRun>>;  // by row, left to right

class Leveller {
 public:
  // Plans the transfers of each body that has a run in these rows, unless it has been examined since finish().
  void examine(const Tick& tick, HeldRuns& runs, int top, int bottom);

  // A cell of each examined body that is not level, whether or not the dice let it move.
  [[nodiscard]] const std::vector<Point>& unlevel() const { return unlevel_; }

  // Makes the planned transfers, and reports the cells that change.
  void finish(const Tick& tick, const std::function<void(const Rectangle&)>& changed);

 private:
  // Some neighbouring columns of a body that are alike up to their surface.
  struct Surface {
    int left = 0;
    int right = 0;
    int base = 0;            // the row of the body's run
    int own_top = 0;         // of the last cell of the body's liquid
    int top = 0;             // of the last cell of any liquid
    int weight = 0;          // the sum of the densities above own_top
    MaterialId last = kAir;  // the liquid at the top
  };
  struct Column {
    int x = 0;
    int base = 0;
    int own_top = 0;
    int top = 0;
    int depth = 0;  // how far down its surface would be if it were all of the body's liquid, times that density
  };
  struct Transfer {
    Column from;
    Column to;
  };
  struct Reached {
    int y = 0;
    const HeldRun* run = nullptr;
  };

  void flood(const Tick& tick, HeldRuns& runs, int y, HeldRun& seed);
  void add_surfaces(const Tick& tick, const Surface& surface);  // under one material that does not pool
  void climb(const Tick& tick, MaterialId liquid, const Surface& start);
  void plan(const Tick& tick, MaterialId liquid);

  std::uint8_t visit_ = 1;
  bool visits_repeat_ = false;  // the count has started again, so the runs' marks must be wiped
  std::vector<Reached> reached_;
  std::vector<Surface> climbing_;
  std::vector<Surface> givers_;
  std::vector<Surface> takers_;
  std::vector<Transfer> transfers_;
  std::vector<Point> unlevel_;
};

}  // namespace talus
