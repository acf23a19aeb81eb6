#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

#include "engine/grid/shapes.hpp"
#include "platform/invariant.hpp"

namespace talus {

// Red, green, blue and a fourth byte, in that order in memory.
struct alignas(4) Pixel {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;
};

// The squares of side 2^level that an area touches.
inline Rectangle coarsened(const Rectangle& area, int level) {
  const int round_up = (1 << level) - 1;
  return {area.left >> level, area.top >> level, (area.right + round_up) >> level, (area.bottom + round_up) >> level};
}

// The area that those squares cover.
inline Rectangle refined(const Rectangle& area, int level) {
  const int side = 1 << level;
  return {area.left * side, area.top * side, area.right * side, area.bottom * side};
}

// Rectangles, some of them empty, that cover what lies in `area` but not in `kept`, which is a part of it or empty.
inline std::array<Rectangle, 4> parts_beyond(const Rectangle& kept, const Rectangle& area) {
  if (kept.empty()) return {area};
  return {{{area.left, area.top, area.right, kept.top},
           {area.left, kept.bottom, area.right, area.bottom},
           {area.left, kept.top, kept.left, kept.bottom},
           {kept.right, kept.top, area.right, kept.bottom}}};
}

// A value for each place of a rectangle, which need not begin at (0, 0).
template <typename Value>
class Plane {
 public:
  Plane() = default;
  explicit Plane(const Rectangle& area)
      : area_(area), values_(area.empty() ? 0 : static_cast<std::size_t>(area.width()) * area.height()) {}

  [[nodiscard]] const Rectangle& area() const { return area_; }

  // The rest of the row follows.
  [[nodiscard]] Value* at(int x, int y) { return values_.data() + offset(x, y); }
  [[nodiscard]] const Value* at(int x, int y) const { return values_.data() + offset(x, y); }

  // Both planes must hold all of `part`.
  void copy_from(const Plane& other, const Rectangle& part) {
    if (part.empty()) return;
    TALUS_ASSERT(part.clipped_to(area_) == part && part.clipped_to(other.area_) == part);
    for (int y = part.top; y < part.bottom; ++y) std::copy_n(other.at(part.left, y), part.width(), at(part.left, y));
  }

  // Places that both areas have keep their values.
  void move_to(const Rectangle& area) {
    if (area == area_) return;
    Plane moved(area);
    moved.copy_from(*this, area.clipped_to(area_));
    *this = std::move(moved);
  }

  // Moves the values within a part of it. Places that nothing moves to keep what they had.
  void scroll(const Rectangle& part, Point by) {
    const Rectangle to = shifted(part, by).clipped_to(part);
    for (int row = 0; !to.empty() && row < to.height(); ++row) {
      const int y = by.y > 0 ? to.bottom - 1 - row : to.top + row;
      std::memmove(static_cast<void*>(at(to.left, y)), at(to.left - by.x, y - by.y), to.width() * sizeof(Value));
    }
  }

 private:
  [[nodiscard]] std::ptrdiff_t offset(int x, int y) const {
    return static_cast<std::ptrdiff_t>(y - area_.top) * area_.width() + (x - area_.left);
  }

  Rectangle area_;
  std::vector<Value> values_;
};

}  // namespace talus
