// A gas that went to the place that a long run has left would cross a lake in one tick. So it goes round a short run,
// is pushed ahead of a long one, or else slips behind the run's first cell, and the run backs up into some Air.
#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "engine/liquids/repack.hpp"

namespace talus::liquids {
namespace {

constexpr int kShortRun = 2 * kLongestStep;
constexpr int kFarthestPush = 256;

// Places count from where the gas was, in the direction in which the run came.
class GasLine {
 public:
  GasLine(Grid& grid, const Tables& tables, const DisplacedGas& gas)
      : grid_(grid),
        tables_(tables),
        origin_(gas.taken),
        way_{std::clamp(gas.taken.x - gas.left.x, -1, 1), std::clamp(gas.taken.y - gas.left.y, -1, 1)},
        left_(-std::abs(gas.taken.x - gas.left.x) - std::abs(gas.taken.y - gas.left.y)),
        cells_(grid.material_row(origin_.y) + origin_.x),
        along_(way_.y * grid.stride() + way_.x),
        stirs_(cells_ + Grid::kStirPlane * grid.plane_stride()) {}

  Rectangle put(Cell gas) {
    if (-left_ <= kShortRun && material_at(left_) == kAir) return set(left_, gas);
    if (const std::optional<int> ahead = air_ahead()) return set(*ahead, gas);

    // Within a stretch of one material, it is enough to take the cell from one end to the other.
    const int start = passable(-1) ? -1 : 0;
    const int air = nearest_air(start);
    const int way = air < start ? -1 : 1;
    int gap = air;
    for (int at = air - way; at != start - way; at -= way) {
      if (material_at(at) != (at == start ? gas.material : material_at(at - way))) copy(at, std::exchange(gap, at));
    }
    set(gap, gas);
    return spanning(std::min(start, air), std::max(start, air));
  }

 private:
  [[nodiscard]] Point place(int at) const { return {origin_.x + at * way_.x, origin_.y + at * way_.y}; }
  [[nodiscard]] MaterialId material_at(int at) const { return cells_[at * along_]; }
  [[nodiscard]] bool open(int at) const { return tables_.kinds[material_at(at)] == kOpen; }
  [[nodiscard]] bool passable(int at) const {
    return open(at) || ((tables_.kinds[material_at(at)] & kLoose) != 0 && stirs_[at * along_] != 0);
  }

  [[nodiscard]] Rectangle spanning(int first, int last) const {
    const auto [left, right] = std::minmax({place(first).x, place(last).x});
    const auto [top, bottom] = std::minmax({place(first).y, place(last).y});
    return {left, top, right + 1, bottom + 1};
  }

  void copy(int from, int to) {
    const std::uint8_t* const source = cells_ + from * along_;
    std::uint8_t* const goal = cells_ + to * along_;
    const std::ptrdiff_t next = grid_.plane_stride();
    for_each_plane(grid_.has_tint() ? kTravellingPlanes : kTravellingPlanes & ~kTintPlanes,
                   [=](int plane) { goal[plane * next] = source[plane * next]; });
  }

  Rectangle set(int at, Cell cell) {
    grid_.set(place(at).x, place(at).y, cell);
    return spanning(at, at);
  }

  [[nodiscard]] std::optional<int> air_ahead() const {
    for (int at = 1; at <= kFarthestPush && (at <= kLongestStep ? passable(at) : open(at)); ++at) {
      if (material_at(at) == kAir) return at;
    }
    return std::nullopt;
  }

  // There is some between the walls, since each gas has a place that the line has left.
  [[nodiscard]] int nearest_air(int start) const {
    bool behind = true;
    bool ahead = true;
    for (int away = 0;; ++away) {
      behind = behind && passable(start - away);
      if (behind && material_at(start - away) == kAir) return start - away;
      ahead = ahead && passable(start + away);
      if (ahead && material_at(start + away) == kAir) return start + away;
      TALUS_ASSERT(behind || ahead);
    }
  }

  Grid& grid_;
  const Tables& tables_;
  Point origin_;
  Point way_;
  int left_;
  MaterialId* cells_;
  std::ptrdiff_t along_;
  const std::uint8_t* stirs_;
};

}  // namespace

Rectangle put_back(Grid& grid, const Tables& tables, const DisplacedGas& gas) {
  return GasLine(grid, tables, gas).put(gas.cell);
}

}  // namespace talus::liquids
