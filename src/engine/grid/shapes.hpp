// The shapes that can be painted. They may reach outside the world. All arithmetic is in integers, so a shape covers
// the same cells on every machine.
#pragma once

#include <cstdint>
#include <functional>
#include <variant>
#include <vector>

#include "engine/grid/rectangle.hpp"

namespace talus {

// Coordinates and radii beyond this are pulled in to it, which keeps the arithmetic from overflowing.
inline constexpr int kMaxCoordinate = 1 << 20;

struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
};

[[nodiscard]] inline Rectangle shifted(const Rectangle& area, Point by) {
  return {area.left + by.x, area.top + by.y, area.right + by.x, area.bottom + by.y};
}

// Row by row, from the left.
constexpr bool in_row_order(Point first, Point second) {
  return first.y != second.y ? first.y < second.y : first.x < second.x;
}

enum class BrushTip : std::uint8_t { kRound, kSquare };

// Every cell that a brush touches on its way from one cell to another, with no gaps. Radius 0 is one cell wide.
// Its cells are joined by their sides at any slope, because flames and heat do not pass a corner.
struct Stroke {
  Point from;
  Point to;
  int radius = 0;
  BrushTip tip = BrushTip::kRound;

  bool operator==(const Stroke&) const = default;
};

// The cells whose centres lie inside the outline, by the even-odd rule. Corner (x, y) is the top left of cell (x, y).
struct Polygon {
  std::vector<Point> corners;

  bool operator==(const Polygon&) const = default;
};

using Shape = std::variant<Rectangle, Stroke, Polygon>;

// Calls visit(y, left, right) for each stretch of cells, left <= x < right, of the shape within clip; no cell twice.
void for_each_span(const Shape& shape, const Rectangle& clip, const std::function<void(int, int, int)>& visit);

}  // namespace talus
