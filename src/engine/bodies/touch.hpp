// Where a cell of one thing touches the cells of another.
//
// A set of cells counts as the lines that join the middles of neighbours, and touches a point that comes within one
// cell of those. So flat and diagonal faces are smooth, and a wall one cell thick is two thick to the point.
#pragma once

#include <array>

#include "engine/bodies/mechanics.hpp"

namespace talus::bodies {

struct Touch {
  Vector2 normal;  // towards the point
  float gap = 0;   // below 0 if they overlap
};

// A surface can push a corner only back towards its own body. If that had to hold for one that it has gone through, the
// two would be hooked together.
struct Touches {
  explicit Touches(Vector2 towards_body) : inwards(towards_body) {}

  Vector2 inwards;
  std::array<Touch, 4> list;
  int count = 0;

  // Of two that face nearly the same way, it keeps the nearer.
  void add(const Touch& touch);
  [[nodiscard]] bool faces(Vector2 normal) const;
};

// Eight rows of eight cells. The point lies among the middles of the four in the centre.
struct Window {
  std::uint64_t cells = 0;
  Vector2 point;  // from the middle of the first cell
};

// Adds each surface whose gap, once the point has travelled, would be below `margin`.
void find_surfaces(const Window& window, Vector2 travel, float margin, Touches& touches);

// It is left empty if no cell is within two of the place.
template <typename Cells>
[[nodiscard]] Window window_at(const Cells& cells, Vector2 place) {
  const Point base = cell_at(place - Vector2{0.5F, 0.5F});
  const int left = base.x - 3;
  const auto row = [&](int index) {
    const int y = base.y - 3 + index;
    const std::uint64_t bits = (left & 63) <= 56 ? cells.word(left >> 6, y) >> (left & 63) : bits_from(cells, left, y);
    return (bits & 255) << 8 * index;
  };
  const std::uint64_t middle = row(2) | row(3) | row(4) | row(5);
  if ((middle & 0x3c3c3c3c3c3c3c3c) == 0) return {};
  return {middle | row(0) | row(1) | row(6) | row(7), place - middle_of({left, base.y - 3})};
}

// The shortest way out for a point that is buried.
template <typename Cells>
void find_way_out(const Cells& cells, Vector2 place, Touches& touches) {
  constexpr std::array<Point, 4> kWays{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
  const Point start = cell_at(place);
  for (int depth = 1; depth <= 16; ++depth) {
    for (const Point way : kWays) {
      const Point free{start.x + way.x * depth, start.y + way.y * depth};
      const Vector2 normal{static_cast<float>(way.x), static_cast<float>(way.y)};
      if (cells.has(free.x, free.y) || dot(normal, touches.inwards) < 0.4F * square(touches.inwards)) continue;
      return touches.add({normal, dot(place - middle_of(free), normal)});
    }
  }
}

// What a point touches, and the first thing that it would run into on its way.
template <typename Cells>
[[nodiscard]] Touches touches_of(const Cells& cells, Vector2 place, Vector2 inwards, Vector2 travel) {
  constexpr float kMargin = 0.2F;
  constexpr float kStride = 0.75F;
  Touches touches(inwards);
  const bool fast = square(travel) > square(kStride);
  if (const Window window = window_at(cells, place); window.cells != 0) {
    find_surfaces(window, fast ? Vector2{} : travel, kMargin, touches);
    const Point cell = cell_at(place);
    if (touches.count == 0 && cells.has(cell.x, cell.y)) find_way_out(cells, place, touches);
  }
  const int steps = fast ? static_cast<int>(length(travel) / kStride) + 1 : 0;
  for (int step = 1; step <= steps; ++step) {
    const Vector2 gone = travel * (static_cast<float>(step) / static_cast<float>(steps));
    const Window window = window_at(cells, place + gone);
    if (window.cells == 0) continue;
    Touches ahead(inwards);
    find_surfaces(window, {}, -0.02F, ahead);
    const int known = touches.count;
    for (int index = 0; index < ahead.count; ++index) {
      const auto [normal, gap] = ahead.list[index];
      if (dot(normal, travel) < 0 && !touches.faces(normal)) touches.add({normal, gap - dot(normal, gone)});
    }
    if (touches.count > known) break;
  }
  return touches;
}

// Whether a point that is outside the cells enters one on its way to another place.
template <typename Cells>
[[nodiscard]] bool enters(const Cells& cells, Vector2 from, Vector2 to) {
  Point at = cell_at(from);
  const Point last = cell_at(to);
  if (at == last || cells.has(at.x, at.y)) return false;
  const Point step{last.x < at.x ? -1 : 1, last.y < at.y ? -1 : 1};
  while (at != last) {
    const Vector2 corner{static_cast<float>(std::max(at.x, at.x + step.x)),
                         static_cast<float>(std::max(at.y, at.y + step.y))};
    const bool across =
        at.y == last.y || (at.x != last.x && cross(to - from, corner - from) * static_cast<float>(step.x * step.y) > 0);
    at = across ? Point{at.x + step.x, at.y} : Point{at.x, at.y + step.y};
    if (cells.has(at.x, at.y)) return true;
  }
  return false;
}

}  // namespace talus::bodies
