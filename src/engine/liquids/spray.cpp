// Cells outside the nodes have no pressure. One that leans on a node goes with it, one on a wall runs downhill, and
// the rest fly.
#include <array>
#include <cmath>
#include <cstdlib>
#include <optional>

#include "engine/grid/shapes.hpp"
#include "engine/liquids/solve.hpp"

namespace talus::liquids {
namespace {

constexpr int kFall = (velocity_of(kGravity) * kSolvePeriod + kTicksPerSecond / 2) / kTicksPerSecond;
constexpr int kReach = kBlock;        // through mobile cells, to what holds one up
constexpr int kFarthestDownhill = 7;  // along a wall, to a drop

class Drop {
 public:
  Drop(const Solve& solve, int x, int y) : solve_(solve), masks_(solve.masks), x_(x), y_(y), cell_(solve.grid, x, y) {}

  // What holds it up, if anything, lies `below` cells down. Returns whether it is held up.
  bool steer(int calm, int below, bool flies) {
    across_ = limited(cell_.across());
    down_ = limited(cell_.down());
    bool supported = false;
    if (const std::optional<Point> node = flies && !thick() ? std::nullopt : node_near(below)) {
      supported = follow(*node);
    } else if (masks_.wall(x_, y_ + below)) {
      run_downhill(below);
      supported = true;
    } else {
      down_ += kFall;
      if (!flies && masks_.open(x_ - 1, y_) && masks_.open(x_ + 1, y_)) fray();
    }
    rebound();

    // A cell that is jammed gains speed and goes nowhere, which must not keep its region awake.
    const int speed = std::max(std::abs(across_), std::abs(down_));
    const int foam = std::max((cell_.stir() >> kFoamShift) - (solve_.fades() ? 1 : 0), thick() ? 0 : foam_at(speed));
    const int free_across = masks_.open(x_ + (across_ > 0 ? 1 : -1), y_) ? std::abs(across_) : 0;
    const int free_down = masks_.open(x_, y_ + (down_ > 0 ? 1 : -1)) ? std::abs(down_) : 0;
    if ((cell_.stir() & kShifted) != 0) calm = std::min(calm, calm_at(std::max(free_across, free_down) - 2 * kJitter));
    const bool borne = supported && speed < kMostBorne && !flies &&
                       (masks_.wall(x_, y_ + 1) || (calm >= kCalmToBear && !masks_.wall(x_, y_ + below)));
    cell_.set_motion(limited(across_), limited(down_), calm | (borne ? kBorne : 0) | foam << kFoamShift);
    return supported;
  }

 private:
  [[nodiscard]] bool thick() const { return solve_.materials[cell_.material()].mobility <= kThick; }
  [[nodiscard]] std::uint32_t roll() const { return solve_.dice.row(Purpose::kSpray, y_).roll(x_); }

  [[nodiscard]] std::optional<Point> node_near(int below) const {
    if (masks_.mobile(x_, y_ + below) && solve_.in_node(x_, y_ + below)) return Point{x_, y_ + below};
    for (const Point way : {Point{-1, 0}, Point{1, 0}, Point{0, -1}}) {
      for (Point at{x_ + way.x, y_ + way.y}; std::abs(at.x - x_) + y_ - at.y < kReach && masks_.mobile(at.x, at.y);
           at = {at.x + way.x, at.y + way.y}) {
        if (solve_.in_node(at.x, at.y)) return at;
      }
    }
    return std::nullopt;
  }

  bool follow(Point node) {
    const auto of_node = [&](Blocks::Plane plane) { return solve_.blocks.at_cell(plane, node.x, node.y); };
    const auto pushed = [&](int velocity, Blocks::Plane push) {
      return static_cast<int>(std::clamp<float>(kKeptQuarters * velocity / 4.0F + of_node(push), -kFastest, kFastest));
    };
    across_ = pushed(across_, Blocks::kPushAcross);
    down_ = pushed(down_, Blocks::kPushDown);
    return of_node(Blocks::kSupport) > kLeastSupport;
  }

  // How strongly the floor's slope draws it to one side.
  [[nodiscard]] int pull_towards(int side, int floor) const {
    for (int ahead = 1; ahead <= kFarthestDownhill && !masks_.wall(x_ + side * ahead, floor - 1); ++ahead) {
      if (!masks_.wall(x_ + side * ahead, floor)) return kFall / (ahead + 1);
    }
    return 0;
  }

  // What lands hard splashes.
  void run_downhill(int below) {
    const int mobility = solve_.materials[cell_.material()].mobility;
    const int pull = pull_towards(1, y_ + below) - pull_towards(-1, y_ + below);
    if (down_ > 3 * kFall) {
      const std::uint32_t luck = roll();
      const int side = pull != 0 ? (pull > 0 ? 1 : -1) : (luck & 1) != 0 ? 1 : -1;
      across_ += side * down_ * (16 + talus::below(luck, 48)) / 128 * mobility / 100 * mobility / 100;
      down_ = -down_ * talus::below(luck << 8, 40) / 128 * mobility / 100 * mobility / 100;
    } else {
      down_ = std::min(down_ + kFall, pull != 0 ? 2 * kFall : 0);
    }
    across_ = (across_ + pull) * (250 * mobility / (mobility + (100 - mobility) / 8)) / 256;
  }

  // A thread one cell wide would stand up as a needle. A thick one hangs together.
  void fray() {
    if (!thick()) across_ += talus::below(roll(), 2 * kFall + 1) - kFall;
  }

  void rebound() {
    if (across_ != 0 && masks_.wall(x_ + (across_ > 0 ? 1 : -1), y_)) {
      down_ -= std::abs(across_) * talus::below(roll(), 64) / 128;
      across_ = -across_ / 8;
    }
    if (down_ < 0 && (y_ == 0 || masks_.wall(x_, y_ - 1))) down_ = 0;
  }

  const Solve& solve_;
  const Masks& masks_;
  int x_;
  int y_;
  CellBytes cell_;
  int across_ = 0;
  int down_ = 0;
};

// In any one row of the strip.
std::uint64_t cells_of_nodes(const Blocks& blocks, Strip strip) {
  const float* densities = blocks.planes.at(Blocks::kDensity, strip.column * kBlocksInWord, strip.row);
  std::uint64_t cells = 0;
  for (int x = 0; x < kBlocksInWord; ++x) cells |= static_cast<std::uint64_t>(densities[x] > 0) << kBlock * x;
  return cells * 15;
}

}  // namespace

void steer_spray(const Solve& solve, Strip strip, std::uint64_t nodes, int calm) {
  // The cells outside the nodes, in the strip's rows and in those that they can reach.
  std::array<std::uint64_t, kBlock + kReach - 1> strays{};
  const auto find_strays = [&](int first, int end, std::uint64_t in_nodes) {
    std::uint64_t any = 0;
    for (int row = first; row < end; ++row) {
      const Word& word = solve.masks.at(strip.column, strip.top() + row);
      any |= strays[row] = word.mobile() & ~(word.room & in_nodes);
    }
    return any != 0;
  };
  if (!find_strays(0, kBlock, nodes)) return;
  find_strays(kBlock, strays.size(), cells_of_nodes(solve.blocks, {strip.column, strip.row + 1}));

  for (int row = 0; row < kBlock; ++row) {
    const int y = strip.top() + row;
    std::array<std::uint64_t, kReach> chained{strays[row]};  // with so many more right under them
    std::uint64_t flying = 0;
    for (int below = 1; below <= kReach; ++below) {
      flying |= chained[below - 1] & solve.masks.at(strip.column, y + below).open;
      if (below < kReach) chained[below] = chained[below - 1] & strays[row + below];
    }
    std::uint64_t supported = 0;
    for_each_cell(strays[row], 0, [&](int bit) {
      int below = 0;
      for (const std::uint64_t cells : chained) below += static_cast<int>(cells >> bit & 1);
      const bool held = Drop(solve, strip.left() + bit, y).steer(calm, below, (flying >> bit & 1) != 0);
      supported |= static_cast<std::uint64_t>(held) << bit;
    });
    solve.masks.at(strip.column, y).supported |= supported;
  }
}

}  // namespace talus::liquids
