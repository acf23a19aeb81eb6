#include "engine/bodies/outline.hpp"

#include <array>

namespace talus::bodies {
namespace {

constexpr std::array<Point, 4> kSides{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
constexpr int kMostFaces = 256;
constexpr int kLeastWheel = 9;  // across. In less, a square would pass for one

std::uint64_t exposed(const Bitmap& cells, const Span& span, Point side) {
  return span.cells & ~bits_from(cells, span.column * 64 + side.x, span.y + side.y);
}

int points_around(float radius) { return 4 * static_cast<int>(1.6F * radius + 1); }

Vector2 on_circle(Vector2 center, float radius, int index, int count) {
  const float turns = static_cast<float>(index) / static_cast<float>(count);
  return center + Vector2{physics::sine(turns + 0.25F), physics::sine(turns)} * radius;
}

std::optional<Outline::Circle> rim_of(const Bitmap& cells, const std::vector<Outline::Corner>& corners) {
  const Rectangle& box = cells.box;
  if (box.width() < kLeastWheel || std::abs(box.width() - box.height()) > 1) return std::nullopt;
  const Vector2 center{static_cast<float>(box.left + box.right) / 2, static_cast<float>(box.top + box.bottom) / 2};
  float radius = 0;
  for (const Outline::Corner& corner : corners) radius = std::max(radius, length(corner.at - center));
  const int count = points_around(radius);
  for (int index = 0; index < count; ++index) {
    const Point cell = cell_at(on_circle(center, radius - 1, index, count));
    if (!cells.has(cell.x, cell.y)) return std::nullopt;
  }
  return Outline::Circle{center, radius - 0.25F};
}

void round_off(Outline& outline) {
  std::erase_if(outline.corners, [&](const Outline::Corner& corner) { return outline.at_rim(corner.at); });
  const int count = points_around(outline.rim->radius);
  for (int index = 0; index < count; ++index) {
    const Vector2 outwards = on_circle({}, 1, index, count);
    outline.corners.push_back({outline.rim->center + outwards * outline.rim->radius, outwards * -1, key_of(index, -2)});
  }
  std::stable_sort(
      outline.corners.begin(), outline.corners.end(),
      [](const Outline::Corner& first, const Outline::Corner& second) { return first.at.y < second.at.y; });
}

}  // namespace

Outline::Outline(const Bitmap& cells) {
  int perimeter = 0;
  cells.for_each_span([&](const Span& span) {
    for_each_bit(corners_in(cells, span.column, span.y, span.cells), span.column * 64, [&](int x) {
      corners.push_back({middle_of({x, span.y}), inwards_from(cells, {x, span.y}), key_of(x, span.y)});
    });
    perimeter += 2 * (std::popcount(exposed(cells, span, kSides[0])) + std::popcount(exposed(cells, span, kSides[2])));
  });
  rim = rim_of(cells, corners);
  if (rim) round_off(*this);

  // Without a cavity, the edge is as long as that of the box.
  hollow = perimeter > 2 * (cells.box.width() + cells.box.height()) + 8;

  const int stride = perimeter <= 32 ? 1 : 2 + perimeter / kMostFaces;
  face_width = static_cast<float>(stride);
  for (const Point side : kSides) {
    int passed = stride / 2;
    cells.for_each_span([&](const Span& span) {
      for_each_bit(exposed(cells, span, side), span.column * 64, [&](int x) {
        if (++passed < stride) return;
        passed = 0;
        faces.push_back({middle_of({x, span.y}), {static_cast<float>(side.x), static_cast<float>(side.y)}});
      });
    });
  }
}

}  // namespace talus::bodies
