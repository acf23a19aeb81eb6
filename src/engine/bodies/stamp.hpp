#pragma once

#include <cstdint>
#include <vector>

#include "engine/grid/bitmap.hpp"
#include "engine/particles/vector2.hpp"

namespace talus {

// Where a body is. Its own cells have the coordinates that they had in the world when it first came loose.
struct Pose {
  Vector2 center;      // of its mass, among its own cells
  Vector2 position;    // of that, in the world
  Vector2 turn{1, 0};  // the cosine and the sine of its angle, clockwise

  [[nodiscard]] Vector2 turned(Vector2 way) const {
    return {turn.x * way.x - turn.y * way.y, turn.y * way.x + turn.x * way.y};
  }
  [[nodiscard]] Vector2 unturned(Vector2 way) const {
    return {turn.x * way.x + turn.y * way.y, turn.x * way.y - turn.y * way.x};
  }
  [[nodiscard]] Vector2 to_world(Vector2 own) const { return position + turned(own - center); }
  [[nodiscard]] Vector2 to_own(Vector2 place) const { return center + unturned(place - position); }

  bool operator==(const Pose&) const = default;
};

// A pose as a map of cells to cells: quarter turns, and then three shears. Each of those is one to one, so a body has
// no holes and keeps its count at any angle.
class Stamp {
 public:
  explicit Stamp(const Pose& pose);

  [[nodiscard, gnu::always_inline]] Point to_world(int own_x, int own_y) const {
    const int across = own_x - pivot_.x;
    const int down = own_y - pivot_.y;
    int y = quarter_.y * across + quarter_.x * down;
    const int x = quarter_.x * across - quarter_.y * down + shear(slant_, y, kHalf);
    y += shear(rise_, x, fraction_.y);
    return {origin_.x + x + shear(slant_, y, fraction_.x), origin_.y + y};
  }
  [[nodiscard]] Point to_own(Point place) const;

  // Around every place that these own cells go to.
  [[nodiscard]] Rectangle around(const Rectangle& own) const;

  // For each cell in turn, y * stride + x of its place. A place above or below the world is pulled in to the row just
  // outside it. `tables` is room to work in.
  void list_offsets(const Bitmap& cells, const Rectangle& world, int stride, std::vector<int>& tables,
                    int* offsets) const;

  // If this is true, both give every cell the same place.
  [[nodiscard]] bool same_as(const Stamp& other) const {
    const bool upright = slant_ == 0 && rise_ == 0 && other.slant_ == 0 && other.rise_ == 0;
    return upright && quarter_ == other.quarter_ && to_world(0, 0) == other.to_world(0, 0);
  }

 private:
  static constexpr int kShift = 16;
  static constexpr int kHalf = 1 << (kShift - 1);

  [[gnu::always_inline]] static int shear(std::int64_t slope, int along, int offset) {
    return static_cast<int>((slope * along + offset) >> kShift);
  }

  Point pivot_;    // among the body's own cells
  Point quarter_;  // the cosine and the sine of the quarter turns
  int slant_ = 0;  // these and the fraction are in parts of 1 << kShift
  int rise_ = 0;
  Point fraction_;
  Point origin_;
};

}  // namespace talus
