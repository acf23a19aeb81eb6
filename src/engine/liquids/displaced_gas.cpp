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

  template <PlaneSet kPlanes>
  static void copy(const std::uint8_t* source, std::uint8_t* goal, std::ptrdiff_t next) {
#pragma GCC unroll 16
    for (int plane = 0; plane < Grid::kPlanes; ++plane) {
      if (has_plane(kPlanes, plane)) goal[plane * next] = source[plane * next];
    }
  }
  void copy(int from, int to) {
    copy<kTravellingPlanes & ~kTintPlanes>(cells_ + from * along_, cells_ + to * along_, grid_.plane_stride());
    if (grid_.has_tint()) copy<kTintPlanes>(cells_ + from * along_, cells_ + to * along_, grid_.plane_stride());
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

  // The first place from `at` up to `end` that is Air or cannot be passed. In froth, no other branch could be foreseen.
  [[nodiscard]] int first_stop(int at, int end, int way) const {
    for (; at != end; at += way) {
      const MaterialId material = material_at(at);
      const int kinds = kOpen | (stirs_[at * along_] != 0 ? kLoose : 0);
      if ((static_cast<int>(material != kAir) & static_cast<int>((tables_.kinds[material] & kinds) != 0)) == 0) break;
    }
    return at;
  }

  // There is some between the walls, since each gas has a place that the line has left.
  [[nodiscard]] int nearest_air(int start) const {
    int behind = start;
    int ahead = start;
    for (int reach = kShortRun;; reach *= 2) {
      behind = first_stop(behind, start - reach, -1);
      const bool found = behind != start - reach && material_at(behind) == kAir;
      const int end = found ? std::max(2 * start - behind, ahead) : start + reach;
      ahead = first_stop(ahead, end, 1);
      if (ahead != end && material_at(ahead) == kAir) return ahead;
      if (found) return behind;
      TALUS_ASSERT(behind == start - reach || ahead == end);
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
