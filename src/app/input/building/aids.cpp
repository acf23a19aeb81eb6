#include "app/input/building/aids.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "arranging/piece.hpp"

namespace talus {
namespace {

constexpr float kClosestGridLines = 7;  // in pixels

int multiple_below(int value, int step) { return value - (value % step + step) % step; }

// In half cells, so that a mirror can stand between two cells or in the middle of one.
Point doubled_axes(const Aids& aids, const Rectangle& world) {
  const auto doubled = [](float share, int side) { return static_cast<int>(std::lround(2.0 * share * side)); };
  return {doubled(aids.axes.x, world.width()), doubled(aids.axes.y, world.height())};
}

}  // namespace

Shape Reflection::true_image(const Stroke& image, const Rectangle& world) const {
  if (sign == Point{1, 1} || image.from.x == image.to.x || image.from.y == image.to.y) return image;
  const Reflection& mirror = *this;
  const auto corner = [&](int x, int y) { return mirror({x - (sign.x < 0 ? 1 : 0), y - (sign.y < 0 ? 1 : 0)}); };
  const Point one = corner(world.left, world.top);
  const Point other = corner(world.right, world.bottom);
  const Rectangle clip{std::min(one.x, other.x), std::min(one.y, other.y), std::max(one.x, other.x),
                       std::max(one.y, other.y)};
  Polygon outline;  // down one side, and up the other
  std::vector<Point> other_side;
  for_each_span(Stroke{mirror(image.from), mirror(image.to), image.radius, image.tip}, clip,
                [&](int y, int left, int right) {
                  outline.corners.insert(outline.corners.end(), {corner(left, y), corner(left, y + 1)});
                  other_side.insert(other_side.end(), {corner(right, y), corner(right, y + 1)});
                });
  outline.corners.insert(outline.corners.end(), other_side.rbegin(), other_side.rend());
  return outline.corners.empty() ? Shape(Rectangle{}) : Shape(std::move(outline));
}

std::vector<Reflection> Aids::reflections(const Rectangle& world) const {
  std::vector<Reflection> all(1);
  if (!mirroring) return all;
  const Point twice = doubled_axes(*this, world);
  if (mirrors != Mirrors::kDown) all.push_back({{-1, 1}, {twice.x - 1, 0}});
  if (mirrors != Mirrors::kAcross) all.push_back({{1, -1}, {0, twice.y - 1}});
  if (mirrors == Mirrors::kBoth) all.push_back({{-1, -1}, {twice.x - 1, twice.y - 1}});
  return all;
}

std::vector<Guide> Aids::mirror_lines(const Rectangle& world) const {
  std::vector<Guide> lines;
  const Vector2 middle = corner_at(doubled_axes(*this, world)) * 0.5F;
  const Vector2 end = corner_at({world.right, world.bottom});
  if (mirroring && mirrors != Mirrors::kDown) lines.push_back({{middle.x, 0}, {middle.x, end.y}});
  if (mirroring && mirrors != Mirrors::kAcross) lines.push_back({{0, middle.y}, {end.x, middle.y}});
  return lines;
}

// From afar, only every second line is shown, or every fourth.
std::vector<Guide> Aids::grid_lines(const Rectangle& visible, float pixels_in_cell) const {
  std::vector<Guide> lines;
  if (!snapping || visible.empty()) return lines;
  int step = spacing;
  while (static_cast<float>(step) * pixels_in_cell < kClosestGridLines && step < kMaxCoordinate) step *= 2;
  for (int x = multiple_below(visible.left, step) + step; x < visible.right; x += step)
    lines.push_back({corner_at({x, visible.top}), corner_at({x, visible.bottom})});
  for (int y = multiple_below(visible.top, step) + step; y < visible.bottom; y += step)
    lines.push_back({corner_at({visible.left, y}), corner_at({visible.right, y})});
  return lines;
}

Point Aids::on_grid(Point cell) const {
  if (!snapping) return cell;
  return {multiple_below(cell.x + spacing / 2, spacing), multiple_below(cell.y + spacing / 2, spacing)};
}

Rectangle Aids::on_grid(const Rectangle& area) const {
  if (!snapping) return area;
  return {multiple_below(area.left, spacing), multiple_below(area.top, spacing), -multiple_below(-area.right, spacing),
          -multiple_below(-area.bottom, spacing)};
}

}  // namespace talus
