// Currents, which carry loose cells along.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "engine/grid/row_scan.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/rule/dice.hpp"
#include "engine/world/edits.hpp"

namespace talus {
namespace {

// Whether the kScanCells cells from (x, y) on are all Air, or buried in their own material. None of them can hop.
bool idle(const Grid& grid, int x, int y) {
  const std::uint64_t word = eight_at(grid.material_row(y) + x);
  for (int row = y - 1; row <= y + 1 && word != 0; ++row) {
    const MaterialId* cells = grid.material_row(row) + x;
    if (eight_at(cells - 1) != word || eight_at(cells) != word || eight_at(cells + 1) != word) return false;
  }
  return true;
}

// The last place that the cell at `from` reaches on its way to `from + hop`.
Point end_of_hop(const WorldState& state, Point from, Point hop) {
  const auto behaviour = [&](int x, int y) -> const Behaviour& {
    return (*state.materials)[state.grid.material_row(y)[x]];
  };
  const Behaviour& mover = behaviour(from.x, from.y);
  const int steps = std::max(std::abs(hop.x), std::abs(hop.y));
  Point at = from;
  for (int step = 1; step <= steps; ++step) {
    const Point next{from.x + hop.x * step / steps, from.y + hop.y * step / steps};
    if (!mover.displaces(behaviour(next.x, next.y))) break;
    if (behaviour(at.x, next.y).fixed() && behaviour(next.x, at.y).fixed()) break;  // a thin diagonal wall holds
    at = next;
  }
  return at;
}

// One tick of one current. The cells furthest downstream go first, so that those behind can follow them.
class Carrier {
 public:
  Carrier(WorldState& state, const Current& current) : state_(state), grid_(state.grid), current_(current) {
    for (int id = 0; id < state.materials->count(); ++id) {
      const Behaviour& behaviour = (*state.materials)[static_cast<MaterialId>(id)];
      loose_[id] = behaviour.falls;
      hops_[id] = behaviour.falls && !behaviour.inertia;
    }
  }

  // Returns a rectangle around the cells that changed, which is empty if none did.
  Rectangle run(std::uint32_t serial) {
    const Dice dice(state_.seed, state_.tick);
    const Rectangle& area = current_.area;
    for (int row = 0; row < area.height(); ++row) {
      const int y = current_.down > 0 ? area.bottom - 1 - row : area.top + row;
      carry_row(y, {mix(dice.row(Purpose::kSpawn, y).key - serial)});
    }
    for (int y = changed_.top; y < changed_.bottom; ++y) {
      std::uint8_t* grains = grid_.grain_row(y);
      std::for_each(grains + changed_.left, grains + changed_.right, [](std::uint8_t& grain) { grain &= ~kChanged; });
    }
    return changed_;
  }

 private:
  void carry_row(int y, RowDice dice) {
    const Rectangle& area = current_.area;
    const MaterialId* row = grid_.material_row(y);
    const bool from_right = current_.across > 0;
    for (int first = 0; first < area.width(); first += kScanCells) {
      if (idle(grid_, from_right ? area.right - first - kScanCells : area.left + first, y)) continue;
      // Few of the cells hop, and no branch on which could be foreseen.
      std::array<int, kScanCells> chosen;
      int count = 0;
      for (int column = first; column < std::min(first + kScanCells, area.width()); ++column) {
        const int x = from_right ? area.right - 1 - column : area.left + column;
        chosen[count] = x;
        count += static_cast<int>(hops_[row[x]]) & static_cast<int>(below(dice.roll(x), 100) < current_.chance);
      }
      for (int index = 0; index < count; ++index) {
        if (hops_[row[chosen[index]]]) carry({chosen[index], y}, dice.roll(chosen[index]));
      }
    }
  }

  // Both cells of a trade are marked kChanged until the current is done, so that neither hops after it.
  void carry(Point from, std::uint32_t roll) {
    if ((grid_.grain_row(from.y)[from.x] & kChanged) != 0) return;
    const auto stray = [&](std::uint32_t bits) { return below(bits, 2 * current_.spread + 1) - current_.spread; };
    const std::uint32_t strays = mix(roll);
    const Point to = end_of_hop(state_, from, {current_.across + stray(strays), current_.down + stray(strays << 16)});
    if (to == from) return;
    std::uint8_t* const one = grid_.material_row(from.y) + from.x;
    std::uint8_t* const other = grid_.material_row(to.y) + to.x;
    const std::ptrdiff_t next = grid_.plane_stride();
    for_each_plane(planes_, [=](int plane) { std::swap(one[plane * next], other[plane * next]); });
    mark(to);
    mark(from);
  }

  void mark(Point place) {
    const MaterialId material = grid_.material_row(place.y)[place.x];
    TALUS_ASSERT(!(*state_.materials)[material].fixed());
    grid_.grain_row(place.y)[place.x] |= loose_[material] ? kChanged | kAirborne : 0;
    changed_ = {std::min(changed_.left, place.x), std::min(changed_.top, place.y),
                std::max(changed_.right, place.x + 1), std::max(changed_.bottom, place.y + 1)};
  }

  WorldState& state_;
  Grid& grid_;
  const Current& current_;
  PlaneSet planes_ = kTravellingPlanes & ~grid_.idle_planes();
  std::array<bool, 256> loose_{};
  std::array<bool, 256> hops_{};
  Rectangle changed_{grid_.width(), grid_.height(), 0, 0};
};

bool drags(const Current& current) { return current.chance > 0 && (current.across != 0 || current.down != 0); }

// Once in each solve. Returns whether the area holds any liquid with inertia.
bool drag_liquids(WorldState& state, const Current& current) {
  constexpr int kShare = 32;  // of 256
  if (!state.materials->any_inertia() || !drags(current) || state.tick % liquids::kSolvePeriod != 0) return false;
  const auto velocity = [&](int hop) { return hop * kVelocityUnit * current.chance / 100; };
  return liquids::drag_within(state.grid, *state.materials, current.area, velocity(current.across),
                              velocity(current.down), kShare);
}

bool can_be_carried(const WorldState& state, const Current& current, int x, int y) {
  const Behaviour& mover = (*state.materials)[state.grid.material_row(y)[x]];
  if (mover.inertia) return drags(current);
  for (int row = y - 1; row <= y + 1 && mover.falls; ++row) {
    for (int column = x - 1; column <= x + 1; ++column) {
      if (mover.displaces((*state.materials)[state.grid.material_row(row)[column]])) return true;
    }
  }
  return false;
}

}  // namespace

void run_currents(WorldState& state, const ChangeListener& changed) {
  std::uint32_t serial = 0;  // so that currents roll apart; they count down the keys, and spawners up
  for (const Current& current : state.fixtures.currents) {
    ++serial;
    if (!current.timing.includes(state.tick)) continue;
    const Rectangle cells = Carrier(state, current).run(serial);
    if (!cells.empty()) changed(cells);
    if (drag_liquids(state, current)) changed(current.area);
  }
}

bool could_carry(const WorldState& state) {
  for (const Current& current : state.fixtures.currents) {
    if (current.chance == 0 || current.timing.over_by(state.tick)) continue;
    for (int y = current.area.top; y < current.area.bottom; ++y) {
      for (int x = current.area.left; x < current.area.right; ++x) {
        if (can_be_carried(state, current, x, y)) return true;
      }
    }
  }
  return false;
}

}  // namespace talus
