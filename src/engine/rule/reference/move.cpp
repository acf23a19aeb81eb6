// The move phase: cells swap with lighter fluids one row away, then stacks fall into air, then cells land.
//
// Every question about a cell is answered from the grid as it stood when the phase began, and a cell moves at most
// once.
#include <cstddef>
#include <vector>

#include "engine/rule/reference/reference.hpp"

namespace talus::reference {
namespace {

// One flag for each place in the world, and for the ring of places around it.
class Flags {
 public:
  explicit Flags(const Grid& grid)
      : stride_(grid.width() + 2), flags_(static_cast<std::size_t>(stride_) * (grid.height() + 2)) {}

  [[nodiscard]] bool operator()(int x, int y) const { return flags_[index(x, y)] != 0; }
  void set(int x, int y) { flags_[index(x, y)] = 1; }

 private:
  [[nodiscard]] std::size_t index(int x, int y) const { return static_cast<std::size_t>(y + 1) * stride_ + x + 1; }

  int stride_;
  std::vector<std::uint8_t> flags_;
};

class Mover {
 public:
  explicit Mover(const Tick& tick)
      : tick_(tick),
        grid_(tick.grid),
        before_(tick.grid),
        held_(before_),
        moved_(before_),
        lifted_(before_),
        fell_(before_) {}

  void run() {
    find_held();
    const int first = first_swap_parity(tick_.dice);
    for (const int parity : {first, 1 - first}) {
      for (int y = parity; y + 1 < grid_.height(); y += 2) {
        const int side = first_side(tick_.dice.row(Purpose::kCoins, y));
        for (const int across : {side, -side, 0}) swap_rows(y, across);
      }
    }
    fall();
    land();
  }

 private:
  [[nodiscard]] const Behaviour& of(int x, int y) const { return tick_.materials[before_.at(x, y).material]; }
  [[nodiscard]] bool air(int x, int y) const { return before_.at(x, y).material == kAir; }
  [[nodiscard]] std::uint8_t coins(int x, int y) const { return tick_.dice.row(Purpose::kCoins, y).byte(x); }
  [[nodiscard]] bool scatters(int x, int y) const {
    return tick_.dice.row(Purpose::kScatter, y).percent(x) < of(x, y).scatter;
  }

  // A stuck cell does not slide in this tick, and nothing trades places with a stuck fluid. It shares its roll with
  // scatter, so a thick liquid falls as a rope.
  [[nodiscard]] bool stuck(int x, int y) const {
    return tick_.dice.row(Purpose::kScatter, y).percent(x) < 100 - of(x, y).mobility;
  }
  [[nodiscard]] bool thick(int x, int y) const { return of(x, y).fluid && stuck(x, y); }

  // Whether the cell falls (heading 1) or rises (heading -1), given the room.
  [[nodiscard]] bool heads(int x, int y, int heading) const {
    return of(x, y).falls && of(x, y).heading == heading && !held_(x, y);
  }

  // Whether the cell could trade places with the one straight ahead of it.
  [[nodiscard]] bool presses(int x, int y, int heading) const {
    return heads(x, y, heading) && of(x, y).displaces(of(x, y + heading));
  }

  [[nodiscard]] bool loose(int x, int y, int heading) const {
    return heads(x, y, heading) && before_.at(x, y).airborne();
  }

  // Gas inside or just beneath a falling stack is swept along. If it rose through, the stack would stall in streaks.
  [[nodiscard]] bool swept(int x, int y) const {
    return heads(x, y, -1) && loose(x, y - 1, 1) && presses(x, y - 1, 1) && (air(x, y + 1) || loose(x, y + 1, 1));
  }

  // For the same reason, gas keeps out of the air that a stack is about to fall into.
  [[nodiscard]] bool spoken_for(int x, int y) const { return air(x, y) && loose(x, y - 1, 1); }

  [[nodiscard]] bool column_swaps(int x, int upper) const {
    return (presses(x, upper, 1) || presses(x, upper + 1, -1)) && !swept(x, upper + 1);
  }

  // Whether what lies ahead of the cell gives it something to rest on.
  [[nodiscard]] bool has_footing(int x, int y, int heading) const {
    const int next = y + heading;
    return !air(x, next) && !loose(x, next, heading) && !(heading > 0 && swept(x, next));
  }

  // A cell in flight veers if it scatters, but never into the path of another; one at rest slides down a slope.
  [[nodiscard]] bool goes_diagonally(int x, int y, int across, int heading) const {
    const Behaviour& cell = of(x, y);
    if (cell.heading != heading || held_(x, y) || !cell.displaces(of(x + across, y + heading))) return false;
    const bool leans = ((coins(x, y) & kLeansRight) != 0) == (across > 0);
    const bool in_flight = presses(x, y, heading) || (loose(x, y, heading) && !has_footing(x, y, heading));
    if (in_flight) return leans && scatters(x, y) && !column_swaps(x + across, heading > 0 ? y : y - 1);
    const bool walled = of(x + across, y).stands() && of(x, y + heading).stands();  // a thin diagonal wall holds
    return cell.cascades && !walled && !stuck(x, y) && (leans || scatters(x, y));
  }

  void find_held() {
    for (int y = 0; y < grid_.height(); ++y) {
      for (int x = 0; x < grid_.width(); ++x) {
        if (of(x, y).inertia && before_.at(x, y).airborne()) held_.set(x, y);
        if (!of(x, y).anchors) continue;
        const std::uint32_t around = of(x - 1, y).tags | of(x + 1, y).tags | of(x, y - 1).tags | of(x, y + 1).tags;
        if ((of(x, y).anchor_tag & around) != 0) held_.set(x, y);
      }
    }
  }

  // Swaps (x, y) with (x + across, y + 1). With one offset at a time, these pairs are disjoint.
  void swap_rows(int y, int across) {
    for (int x = 0; x < grid_.width(); ++x) {
      const int lower = x + across;
      if (before_.at(x, y).material == before_.at(lower, y + 1).material) continue;
      if (lower < 0 || lower >= grid_.width() || moved_(x, y) || moved_(lower, y + 1) || spoken_for(x, y)) continue;
      // Straight into air is left to fall(). Elsewhere three tries in four succeed, or layers would sink in stripes.
      const bool swaps = across == 0 ? column_swaps(x, y) && !air(x, y + 1) && (coins(x, y) & kSinkCoins) != 0
                                     : goes_diagonally(x, y, across, 1) || goes_diagonally(lower, y + 1, -across, -1);
      // What is itself falling is not lifted, or a liquid would climb every stream that it fell with.
      if (!swaps || thick(x, y) || thick(lower, y + 1) || loose(lower, y + 1, 1)) continue;
      grid_.set(x, y, before_.at(lower, y + 1));
      grid_.set(lower, y + 1, before_.at(x, y));
      if (heads(lower, y + 1, 1)) lifted_.set(x, y);
      moved_.set(x, y);
      moved_.set(lower, y + 1);
    }
  }

  // A grain that scatters catches on resting grains beside it. The gap then stops and wanders sideways as it climbs,
  // so an hourglass drains as a funnel.
  [[nodiscard]] bool catches(int x, int y) const {
    const auto grain = [&](int at) { return heads(at, y, 1) && !of(at, y).fluid; };
    const auto resting = [&](int at) { return grain(at) && !before_.at(at, y).airborne(); };
    return grain(x) && (resting(x - 1) || resting(x + 1)) && scatters(x, y);
  }

  // Each column alone: a cell over air drops into it, and the stack above follows.
  void fall() {
    for (int y = grid_.height() - 2; y >= 0; --y) {
      for (int x = 0; x < grid_.width(); ++x) {
        if (!(heads(x, y, 1) || swept(x, y)) || moved_(x, y) || grid_.at(x, y + 1).material != kAir) continue;
        if (fell_(x, y + 1) && (stack_parts(x, y, tick_.dice.tick()) || catches(x, y))) continue;
        grid_.set(x, y + 1, before_.at(x, y));
        grid_.set(x, y, {});
        fell_.set(x, y);
      }
    }
  }

  // It takes a footing that the cell will not sink into. Rain is no ceiling to a gas.
  [[nodiscard]] bool comes_to_rest(int x, int y, int heading) const {
    return has_footing(x, y, heading) && !(heading > 0 ? presses(x, y, 1) : loose(x, y - 1, 1));
  }

  // A cell that has moved, or hangs from an anchor, is airborne, unless it was only lifted. One that stayed and comes
  // to rest lands, and if it is one that falls, so does the stack above it.
  void land() {
    Flags landed(before_);
    for (int y = grid_.height() - 1; y >= 0; --y) {
      for (int x = 0; x < grid_.width(); ++x) {
        Cell cell = grid_.at(x, y);
        const Behaviour& behaviour = tick_.materials[cell.material];
        bool airborne = behaviour.falls && !lifted_(x, y);
        if (airborne && !moved_(x, y) && !fell_(x, y - 1) && !held_(x, y)) {
          const bool follows = behaviour.heading > 0 && landed(x, y + 1) && !stack_parts(x, y, tick_.dice.tick());
          const bool lands = cell.airborne() && (follows || comes_to_rest(x, y, behaviour.heading));
          if (lands && behaviour.heading > 0) landed.set(x, y);
          airborne = cell.airborne() && !lands;
        }
        cell.grain = static_cast<std::uint8_t>(cell.shade() | (airborne ? kAirborne : 0));
        grid_.set(x, y, cell);
      }
    }
  }

  const Tick& tick_;
  Grid& grid_;
  const Grid before_;
  Flags held_;    // by an anchor, or because engine/liquids moves it
  Flags moved_;   // in a swap
  Flags lifted_;  // the cell that is here now was a fluid at rest, until something sank through it
  Flags fell_;    // the cell that was here is now one row lower
};

}  // namespace

void move(const Tick& tick) { Mover(tick).run(); }

}  // namespace talus::reference
