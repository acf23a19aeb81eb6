// Takes cells over the edges that are open or that loop, before the rule, for which every edge is a wall.
#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "engine/grid/one_cell.hpp"
#include "engine/life/creature_cell.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/materials/agent_table.hpp"
#include "engine/rule/dice.hpp"
#include "engine/world/edges.hpp"
#include "engine/world/edits.hpp"

namespace talus {
namespace {

constexpr int kLinesInReport = 16;

// One edge, as lines of cells that run in from it. Depth 0 is the rim.
class Brink {
 public:
  Brink(const WorldState& state, const WorldSide& side)
      : state_(state),
        grid_(state.grid),
        materials_(*state.materials),
        out_(side.out),
        loops_(state.fixtures.edges.*side.edge == Edge::kLoop),
        length_(out_.x != 0 ? grid_.width() : grid_.height()) {}

  [[nodiscard]] int lines() const { return out_.x != 0 ? grid_.height() : grid_.width(); }
  [[nodiscard]] bool loops() const { return loops_; }
  [[nodiscard]] Point near(int line, int depth) const { return on_line(line, ascends() ? length_ - 1 - depth : depth); }
  [[nodiscard]] Point far(int line, int depth) const { return near(line, length_ - 1 - depth); }
  [[nodiscard]] MaterialId material(Point place) const { return grid_.material_row(place.y)[place.x]; }
  [[nodiscard]] const Behaviour& behaviour(Point place) const { return materials_[material(place)]; }
  [[nodiscard]] int outwards(int across, int down) const { return across * out_.x + down * out_.y; }

  // Whether the cell on the rim goes over, by its weight, a current or its own will. With `ever`, whether it could
  // in some later tick.
  [[nodiscard]] bool topples(int line, bool ever) const {
    const Point place = near(line, 0);
    if (material(place) == kAir) return false;
    const Behaviour& mover = behaviour(place);
    if (mover.roams()) return wanders_off(line);
    if (!mover.falls || anchored(place) || (loops_ && !mover.displaces(behaviour(far(line, 0))))) return false;
    if (out_.y == mover.heading || (!mover.inertia && carried_out(place, ever))) return true;
    if (out_.y != 0 || !spills(line)) return false;
    const RowDice dice = Dice(state_.seed, state_.tick).row(Purpose::kMobility, place.y);
    return mover.mobility > 0 && (ever || below(dice.roll(place.x + kMaxSide), 100) < mover.mobility);
  }

  // A moving liquid leaves, and comes in, this far inside. The outermost blocks then hold none when the pressure is
  // solved, so it meets a free surface there and not a wall.
  [[nodiscard]] int margin(bool own) const {
    return liquids::kBlock + (ascends() == own ? length_ % liquids::kBlock : 0);
  }
  [[nodiscard]] int deepest() const { return std::min(liquids::kLongestStep, length_); }

  // The deepest Air, to a depth, that no solid or powder hides from the opposite edge.
  [[nodiscard]] std::optional<Point> inlet(int line, int most_depth) const {
    std::optional<Point> air;
    for (int depth = 0; depth <= std::min(most_depth, length_ - 1); ++depth) {
      const Point place = far(line, depth);
      if (material(place) == kAir) air = place;
      if (material(place) != kAir && !behaviour(place).fluid) break;
    }
    return air;
  }

  // A cell that has come in by its weight. It must not go straight back.
  [[nodiscard]] Cell arrived(Cell cell) const {
    if (materials_[cell.material].falls) cell.grain |= kAirborne;
    if (cell.stir != 0 && out_.x != 0)
      cell.velocity.x = liquids::limited(out_.x * std::max(outwards(cell.velocity.x, 0), liquids::kSlow));
    return liquids::shifted(cell);
  }

 private:
  [[nodiscard]] bool ascends() const { return out_.x + out_.y > 0; }
  [[nodiscard]] Point on_line(int line, int along) const {
    return out_.x != 0 ? Point{along, line} : Point{line, along};
  }

  [[nodiscard]] bool anchored(Point place) const {
    const auto tags = [&](int across, int down) { return behaviour({place.x + across, place.y + down}).tags; };
    const Behaviour& mover = behaviour(place);
    return mover.anchors && ((tags(-1, 0) | tags(1, 0) | tags(0, -1) | tags(0, 1)) & mover.anchor_tag) != 0;
  }

  [[nodiscard]] bool carried_out(Point place, bool ever) const {
    return std::any_of(state_.fixtures.currents.begin(), state_.fixtures.currents.end(), [&](const Current& current) {
      return current.area.contains(place.x, place.y) && current.chance > 0 &&
             outwards(current.across, current.down) > 0 &&
             (ever ? !current.timing.over_by(state_.tick) : current.timing.includes(state_.tick));
    });
  }

  // Over a side. As in the rule, it goes round a loop only where that lets something fall, so pools and heaps stop.
  [[nodiscard]] bool spills(int line) const {
    const auto [x, y] = near(line, 0);
    const Cell cell = grid_.at(x, y);
    const Behaviour& mover = materials_[cell.material];
    const bool free = cell.stir != 0 ? !loops_ || outwards(cell.velocity.x, 0) >= 0 : !cell.airborne();
    if (!free || !(mover.cascades || mover.flows)) return false;
    return !loops_ || mover.displaces(behaviour({far(line, 0).x, y + mover.heading})) ||
           (mover.flows && material({x, y - mover.heading}) == cell.material);
  }

  [[nodiscard]] bool wanders_off(int line) const {
    const Point place = near(line, 0);
    const Cell creature = grid_.at(place.x, place.y);
    const Point step = life::kHeadings[life::heading_of(creature)];
    const bool falls = out_.y > 0 && materials_.agents().habits(creature.material).gait != Gait::kFly;
    if (!falls && outwards(step.x, step.y) <= 0) return false;
    const MaterialId beyond = material(far(line, 0));
    if (!loops_ || beyond == kAir || materials_[beyond].gaseous) return true;
    return materials_.agents().regards(creature.material)[beyond].enters && !materials_[beyond].stands();
  }

  const WorldState& state_;
  const Grid& grid_;
  const MaterialTable& materials_;
  Point out_;
  bool loops_;
  int length_;  // of a line
};

// One tick of one edge.
class Ferry {
 public:
  Ferry(WorldState& state, const WorldSide& side) : grid_(state.grid), brink_(state, side) {}

  void run(const ChangeListener& changed) {
    for (int first = 0; first < brink_.lines(); first += kLinesInReport) {
      for (int line = first; line < std::min(first + kLinesInReport, brink_.lines()); ++line) {
        if (grid_.has_motion()) take_flow(line);
        if (!brink_.topples(line, false)) continue;
        const Point place = brink_.near(line, 0);
        take(place, brink_.far(line, 0), brink_.arrived(grid_.at(place.x, place.y)));
      }
      for (Rectangle* cells : {&left_, &entered_}) {
        if (!cells->empty()) changed(std::exchange(*cells, {}));
      }
    }
  }

 private:
  // What moves with a liquid, and is in the margin or would pass the edge in its next move.
  void take_flow(int line) {
    for (int depth = 0; depth < brink_.deepest(); ++depth) {
      const Point place = brink_.near(line, depth);
      if (brink_.material(place) == kAir) continue;
      const Cell cell = grid_.at(place.x, place.y);
      const Behaviour& mover = brink_.behaviour(place);
      if (!mover.fluid && (cell.stir == 0 || !mover.falls)) return;
      const int speed = brink_.outwards(cell.velocity.x, cell.velocity.y);
      if (cell.stir == 0 || speed <= (brink_.loops() ? liquids::kSlow : 0)) continue;
      const int step = (liquids::limited(speed) * liquids::kMovePeriod + kVelocityUnit - 1) / kVelocityUnit;
      const int reach = std::max(brink_.margin(true), step);
      if (depth >= reach) continue;
      const auto goal = brink_.loops() ? brink_.inlet(line, brink_.margin(false) + reach - 1 - depth) : place;
      if (goal) take(place, *goal, liquids::shifted(cell));
    }
  }

  void take(Point from, Point to, Cell cell) {
    left_ = left_.joined_with(just(from));
    if (!brink_.loops()) return grid_.set(from.x, from.y, {});
    Cell displaced = liquids::shifted(grid_.at(to.x, to.y));
    if (brink_.behaviour(to).falls) displaced.grain |= kAirborne;
    grid_.set(from.x, from.y, displaced);
    grid_.set(to.x, to.y, cell);
    entered_ = entered_.joined_with(just(to));
  }

  Grid& grid_;
  Brink brink_;
  Rectangle left_;
  Rectangle entered_;
};

}  // namespace

void run_crossings(WorldState& state, const ChangeListener& changed) {
  for (const WorldSide& side : kWorldSides) {
    if (state.fixtures.edges.*side.edge != Edge::kWall) Ferry(state, side).run(changed);
  }
}

// A liquid that moves keeps the world awake by itself.
bool could_cross(const WorldState& state) {
  for (const WorldSide& side : kWorldSides) {
    if (state.fixtures.edges.*side.edge == Edge::kWall) continue;
    const Brink brink(state, side);
    for (int line = 0; line < brink.lines(); ++line) {
      if (brink.topples(line, true)) return true;
    }
  }
  return false;
}

}  // namespace talus
