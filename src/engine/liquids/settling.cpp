// Trades between neighbours, for what is finer than a block. The bit planes, which no trade updates, say where to
// look, and the cells themselves decide.
#include <cmath>
#include <cstdlib>
#include <utility>

#include "engine/grid/shapes.hpp"
#include "engine/liquids/solve.hpp"

namespace talus::liquids {
namespace {

constexpr int kLeastToErode = velocity_of(20);  // for a grain twice as dense as the liquid
// With so much more speed, every grain on the bed is lifted in a solve, and this percentage of those that are carried.
// With more they would rise faster than they sink, and gather at the surface.
constexpr int kFullLift = velocity_of(30);
constexpr int kMostLifted = 55;
constexpr int kHighestLift = 8;  // in one solve, in which the rule sinks a grain by about 2.5
constexpr int kLeastSlide = 32;  // the mobility with which even the thickest liquid sheds a ripple
constexpr float kLeastToTurn = velocity_of(10);
constexpr int kHighestRaft = 16;

class Settler {
 public:
  Settler(const Solve& solve, const Rectangle& chunk)
      : solve_(solve),
        grid_(solve.grid),
        tables_(solve.tables),
        materials_(grid_.material_row(0)),
        stride_(grid_.stride()),
        changed_(chunk) {}

  [[nodiscard]] const Rectangle& changed() const { return changed_; }

  void settle_row(int column, int y) {
    const Word* word = &solve_.masks.at(column, y);
    const Word* below = word + solve_.masks.stride();
    const Word* above = word - solve_.masks.stride();
    if ((word->liquid | word->powder) == 0) return;
    dice_ = solve_.dice.row(Purpose::kSediment, y);
    const std::uint64_t wetted =
        above->liquid | below->liquid | on_left(word, &Word::liquid) | on_right(word, &Word::liquid);
    for_each_cell(word->powder & word->stirred & ~wetted, column, [&](int x) { release(x, y); });
    for_each_cell(word->powder & wetted, column, [&](int x) { carry(x, y); });

    if (tables_.any_drain) {
      const std::uint64_t exposed =
          above->open | below->open | on_left(word, &Word::open) | on_right(word, &Word::open);
      for_each_cell(word->liquid & exposed, column, [&](int x) { drain(x, y); });
    }

    const std::uint64_t held_up = word->liquid & word->supported;
    for_each_cell((word->liquid & word->layered & ~below->open) | (held_up & below->open), column,
                  [&](int x) { sink(x, y); });
    const std::uint64_t left = on_left(word, &Word::open) & on_left(below, &Word::open);
    const std::uint64_t right = on_right(word, &Word::open) & on_right(below, &Word::open);
    const std::uint64_t by_wall = word->liquid & ~(on_left(word, &Word::room) & on_right(word, &Word::room));
    const std::uint64_t under_layer = held_up & above->layered & above->mobile();
    for_each_cell((((held_up | by_wall) & (left | right)) | under_layer) & ~below->open, column,
                  [&](int x) { slide(x, y); });
    const std::uint64_t by_air = above->open | on_left(word, &Word::open) | on_right(word, &Word::open);
    for_each_cell(by_wall & by_air & ~((above->open | above->mobile()) & (below->open | below->mobile())), column,
                  [&](int x) { turn_corner(x, y); });
    if (!tables_.any_thick) return;
    for_each_cell(word->liquid & (on_left(word, &Word::open) | on_right(word, &Word::open)), column,
                  [&](int x) { cling(x, y); });
  }

 private:
  [[nodiscard]] MaterialId material_at(int x, int y) const { return materials_[y * stride_ + x]; }
  [[nodiscard]] std::uint8_t kind_at(int x, int y) const { return tables_.kinds[material_at(x, y)]; }
  [[nodiscard]] int density_at(int x, int y) const { return tables_.density[material_at(x, y)]; }
  [[nodiscard]] bool gives_way(int x, int y, std::uint32_t roll, int least = 0) const {
    return below(roll, 128) < std::max(solve_.materials[material_at(x, y)].mobility, least);
  }

  void note(int x, int y) {
    changed_ = {std::min(changed_.left, x), std::min(changed_.top, y), std::max(changed_.right, x + 1),
                std::max(changed_.bottom, y + 1)};
  }

  // A drain's own reaction takes one cell from a line at each move, and leaves a gap. This takes the rest of what flows
  // into it.
  void drain(int x, int y) {
    for (const Point way : {Point{0, 1}, Point{-1, 0}, Point{1, 0}, Point{0, -1}}) {
      const int gap = material_at(x + way.x, y + way.y) == kAir ? 2 : 1;
      if (kind_at(x + gap * way.x, y + gap * way.y) != kDrain) continue;
      const Velocity velocity = grid_.at(x, y).velocity;
      const int cells = limited(way.x * velocity.x + way.y * velocity.y) * kSolvePeriod / kVelocityUnit;
      for (int back = 0; back < cells && kind_at(x - back * way.x, y - back * way.y) == kLiquid; ++back) {
        grid_.set(x - back * way.x, y - back * way.y, {});
        note(x - back * way.x, y - back * way.y);
      }
    }
  }

  // A liquid and another cell trade places. The flow stays as it was.
  void trade(Point from, Point to) {
    const CellBytes left(grid_, from.x, from.y);
    const CellBytes taken(grid_, to.x, to.y);
    const int across = left.across();
    const int down = left.down();
    const int stir = shifted(Cell{.stir = left.stir()}).stir;
    const std::uint8_t kind = tables_.kinds[taken.material()];
    const auto swap = [&](int plane) { std::swap(left[plane], taken[plane]); };
    for_each_plane(kTravellingPlanes & ~kMotionPlanes & ~kTintPlanes, swap);
    if (grid_.has_tint()) for_each_plane(kTintPlanes, swap);
    if (kind == kPowder) left.grain() |= kAirborne;
    if ((kind & kLoose) != 0) {
      left.set_motion(across, down, stir);
    } else {
      left.set_motion(taken.across(), taken.down(), taken.stir());
    }
    taken.set_motion(across, down, stir);
    note(from.x, from.y);
    note(to.x, to.y);
  }

  void sink(int x, int y) {
    if (density_at(x, y + 1) >= density_at(x, y) || kind_at(x, y) != kLiquid) return;
    const Behaviour& lower = solve_.materials[material_at(x, y + 1)];
    if (!lower.fluid && !lower.heaps) return;
    const std::uint32_t roll = dice_.roll(x);
    if (material_at(x, y + 1) == kAir && (roll & 3) != 0) return;  // the pressure closes most of these
    if (gives_way(x, y, roll) && (!lower.pools() || gives_way(x, y + 1, roll))) trade({x, y}, {x, y + 1});
  }

  // This keeps a surface smooth, and the underside of a layer or a raft.
  void slide(int x, int y) {
    // As bits, since no branch on these could be foreseen.
    const auto yields = [&, own = density_at(x, y)](int at, int row) {
      const int lighter = density_at(at, row) < own ? kLoose : 0;
      return (kind_at(at, row) & (kOpen | lighter)) != 0 ? 1 : 0;
    };
    const int left = yields(x - 1, y) & yields(x - 1, y + 1);
    const int right = yields(x + 1, y) & yields(x + 1, y + 1);
    if ((left | right) == 0 || kind_at(x, y) != kLiquid) return;
    const std::uint32_t roll = dice_.roll(x);
    const int side = left == right ? 2 * static_cast<int>(roll & 1) - 1 : right - left;
    if (gives_way(x, y, roll, kLeastSlide)) trade({x, y}, {x + side, y + 1});
  }

  // A block is too coarse to give the cell in the bend of a thin pipe a velocity that leads out of it.
  void turn_corner(int x, int y) {
    if (kind_at(x, y) != kLiquid || !solve_.in_node(x, y) || !gives_way(x, y, dice_.roll(x))) return;
    const float across = solve_.blocks.at_cell(Blocks::kAcross, x, y);
    const int side = across > 0 ? 1 : -1;
    if (std::abs(across) > kLeastToTurn && kind_at(x + side, y) == kOpen) return trade({x, y}, {x + side, y});
    if (solve_.blocks.at_cell(Blocks::kDown, x, y) < -kLeastToTurn && kind_at(x, y - 1) == kOpen)
      trade({x, y}, {x, y - 1});
  }

  // A thick liquid's cell steps aside to where it has more of its kind around it, which keeps a thread whole.
  void cling(int x, int y) {
    const MaterialId liquid = material_at(x, y);
    if (kind_at(x, y) != kLiquid || solve_.materials[liquid].mobility > kThick) return;
    const auto in_column = [&](int at) {
      return static_cast<int>(material_at(at, y - 1) == liquid) + static_cast<int>(material_at(at, y) == liquid) +
             static_cast<int>(material_at(at, y + 1) == liquid);
    };
    const int first = (dice_.roll(x) & 1) != 0 ? 1 : -1;
    for (const int side : {first, -first}) {
      if (kind_at(x + side, y) != kOpen || in_column(x + 2 * side) <= in_column(x - side)) continue;
      return trade({x, y}, {x + side, y});
    }
  }

  void release(int x, int y) {
    if (kind_at(x, y) == kPowder && !afloat(x, y)) grid_.set_motion(x, y, {});
  }

  // Whether a grain is part of a raft: a heap that stands on a denser liquid.
  [[nodiscard]] bool afloat(int x, int y) const {
    if (!tables_.any_raft) return false;
    int bottom = y;
    while (bottom < y + kHighestRaft && kind_at(x, bottom + 1) == kPowder) ++bottom;
    return kind_at(x, bottom + 1) == kLiquid && density_at(x, bottom + 1) > density_at(x, bottom);
  }

  // A raft and a grain that is sinking go with the flow. Fast liquid lifts a grain, from the bed too.
  void carry(int x, int y) {
    if (kind_at(x, y) != kPowder) return;
    if (afloat(x, y)) {
      const Cell liquid = shifted(grid_.at(x, y + 1));
      for (int up = 0; up < kHighestRaft && kind_at(x, y - up) == kPowder; ++up) {
        if (grid_.at(x, y - up).stir == 0) grid_.set_motion(x, y - up, liquid);
        note(x, y - up);
      }
      return;
    }
    const CellBytes grain(grid_, x, y);
    const bool airborne = (grain.grain() & kAirborne) != 0;
    if (!airborne) {
      grain.set_motion(0, 0, 0);
    } else if (grain.stir() == 0) {
      const bool plunges = kind_at(x, y + 1) == kLiquid && kind_at(x, y - 1) != kLiquid;
      grain.set_motion(0, plunges ? kVelocityUnit / 2 : 0, kCalmest);
    }
    if (kind_at(x, y - 1) != kLiquid) return;

    const CellBytes flow(grid_, x, y - 1);
    const int speed = std::abs(flow.across()) + std::abs(flow.down()) / 2;
    const int least = kLeastToErode * density_at(x, y) / (2 * density_at(x, y - 1));
    if (speed <= least) return;
    const std::uint32_t roll = mix(dice_.roll(x));
    if (below(roll, kFullLift) * 100 >= std::min(speed - least, kFullLift) * (airborne ? kMostLifted : 100)) return;
    const int height = 1 + below(roll << 16, kHighestLift);
    int top = y - 1;
    for (int row = top; row >= y - height && (material_at(x, row) == kAir || (kind_at(x, row) & kLoose) != 0); --row) {
      if (material_at(x, row) == kAir && material_at(x, row + 1) == kAir) break;
      if (material_at(x, row) == material_at(x, y - 1)) top = row;
    }
    trade({x, top}, {x, y});
  }

  const Solve& solve_;
  Grid& grid_;
  const Tables& tables_;
  const MaterialId* materials_;
  std::ptrdiff_t stride_;
  RowDice dice_;
  Rectangle changed_;
};

}  // namespace

Rectangle settle(const Solve& solve, int column, int row) {
  Settler settler(solve, chunk_cells(column, row, solve.grid.bounds()));
  for (int y = row * kChunkHeight; y < (row + 1) * kChunkHeight; ++y) settler.settle_row(column, y);
  return settler.changed();
}

}  // namespace talus::liquids
