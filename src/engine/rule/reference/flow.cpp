// The flow phase: liquids move along rows, and only where that lets something fall, so pools truly stop.
//
// A run is a stretch of one liquid in a row; its front is the end cell that faces a gap, a stretch of one lighter
// fluid. A front trades cells of its own run for cells of its own gap. Cells that have changed in this tick belong to
// neither, so the fronts of one pass write disjoint cells and may act in any order.
#include <algorithm>
#include <vector>

#include "engine/rule/reference/reference.hpp"
#include "engine/rule/spreading.hpp"

namespace talus::reference {
namespace {

class Front {
 public:
  Front(const Tick& tick, int x, int y, int side)
      : tick_(tick),
        x_(x),
        y_(y),
        side_(side),
        liquid_(at(0).material),
        gap_(at(1).material),
        heading_(tick.materials[liquid_].heading) {}

  // Resting cells with liquid on top are pushed out into the gap. If there are none, the front cell runs to a drop.
  void act() const {
    const int reach = flow_reach(heading_);
    int run = 0;
    while (run < reach && holds(at(-run), liquid_)) ++run;
    int first_at_rest = 0;
    while (first_at_rest < run && at(-first_at_rest).airborne()) ++first_at_rest;
    if (first_at_rest >= std::min(run, kCurtain)) return;

    std::vector<int> givers;  // by their distance behind the front
    for (int back = 0; back < run; ++back) {
      if (!at(-back).airborne() && holds(at(-back, -heading_), liquid_)) givers.push_back(back);
    }
    if (givers.empty()) {
      run_to_drop();
    } else {
      push(givers);
    }
  }

 private:
  [[nodiscard]] Cell at(int ahead, int down = 0) const { return tick_.grid.at(x_ + ahead * side_, y_ + down); }
  [[nodiscard]] static bool holds(Cell cell, MaterialId material) {
    return cell.material == material && !cell.changed();
  }
  [[nodiscard]] bool open_below(int ahead) const {
    const Cell below = at(ahead, heading_);
    return holds(below, kAir) || holds(below, gap_);
  }

  [[nodiscard]] bool open_above(int ahead) const { return at(ahead, -heading_).material == gap_; }

  void run_to_drop() const {
    if (at(0).airborne() || open_below(0) || at(0, heading_).changed()) return;
    for (int ahead = 1; ahead <= flow_reach(heading_) && holds(at(ahead), gap_); ++ahead) {
      if (open_below(ahead)) return trade(0, ahead);
    }
  }

  // The front advances over firm ground, and sometimes one cell beyond. Building any faster on what is itself
  // falling would grow fins on a waterfall.
  [[nodiscard]] int room(const RowDice& dice) const {
    int firm = 0;
    while (firm < kMostPushed && holds(at(firm + 1), gap_)) {
      if (open_below(firm + 1) || at(firm + 1, heading_).airborne()) {
        const bool juts = (open_below(0) && open_below(-1)) || (at(0).airborne() && open_above(0) && open_above(-1));
        return firm + (!juts && overhangs(dice, x_, side_) ? 1 : 0);
      }
      ++firm;
    }
    return firm;
  }

  // One giver from each slice of them, so that the holes they leave are spread out.
  void push(const std::vector<int>& givers) const {
    const RowDice dice = tick_.dice.row(Purpose::kFlow, y_);
    const int total = static_cast<int>(givers.size());
    const int count = std::min({room(dice), 1 + total / kCellsPerPush, most_pushed(tick_.materials[liquid_].mobility)});
    for (int slice = 0; slice < count; ++slice) {
      const int size = total / count;
      trade(-givers[slice * size + below(push_roll(dice, x_, side_, slice), size)], slice + 1);
    }
  }

  void trade(int from, int to) const {
    Cell leaving = at(from);
    Cell arriving = at(to);
    leaving.grain |= kChanged;
    arriving.grain |= kChanged;
    tick_.grid.set(x_ + to * side_, y_, leaving);
    tick_.grid.set(x_ + from * side_, y_, arriving);
  }

  const Tick& tick_;
  int x_;
  int y_;
  int side_;
  MaterialId liquid_;
  MaterialId gap_;
  int heading_;
};

void flow_pass(const Tick& tick, int y, int side, bool into_air) {
  const RowDice dice = tick.dice.row(Purpose::kFlow, y);
  for (int x = 0; x < tick.grid.width(); ++x) {
    const Cell cell = tick.grid.at(x, y);
    const Behaviour& behaviour = tick.materials[cell.material];
    if (!behaviour.flows || cell.changed()) continue;
    const Cell gap = tick.grid.at(x + side, y);
    if (gap.changed() || !behaviour.displaces(tick.materials[gap.material])) continue;
    if (into_air != (gap.material == kAir)) continue;
    // A gap of liquid may be the run of another front, and the two must not act together.
    if (!into_air && (!may_push_fluids(dice, cell.material) || may_push_fluids(dice, gap.material))) continue;
    if (gives_way(tick.dice, x, y, side, mobility_of_front(tick, x, y, side))) Front(tick, x, y, side).act();
  }
}

}  // namespace

// A row reads the rows above and below it, so even and odd rows take turns.
void flow(const Tick& tick) {
  const int first = first_flow_parity(tick.dice);
  for (const int parity : {first, 1 - first}) {
    for (int y = parity; y < tick.grid.height(); y += 2) {
      const int side = first_side(tick.dice.row(Purpose::kFlow, y));
      for (const bool into_air : {true, false}) {
        flow_pass(tick, y, side, into_air);
        flow_pass(tick, y, -side, into_air);
      }
      for (const int facing : {side, -side}) {
        for (int x = 0; x < tick.grid.width(); ++x) spread_powder(tick, x, y, facing);
      }
      for (const int facing : {side, -side}) {
        for (int x = 0; x < tick.grid.width(); ++x) splash(tick, x, y, facing);
      }
    }
  }
}

}  // namespace talus::reference
