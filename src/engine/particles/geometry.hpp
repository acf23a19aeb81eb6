// Plane geometry from the four operations and the square root alone, so that it is the same on every machine.
#pragma once

#include <algorithm>
#include <cmath>

#include "engine/grid/rectangle.hpp"
#include "engine/limits.hpp"
#include "engine/particles/vector2.hpp"

namespace talus::physics {

inline constexpr float kTickSeconds = 1.0F / kTicksPerSecond;

inline float dot(Vector2 a, Vector2 b) { return a.x * b.x + a.y * b.y; }
inline float square(float value) { return value * value; }
inline float square(Vector2 a) { return dot(a, a); }
inline float length(Vector2 a) { return std::sqrt(square(a)); }
inline Vector2 perpendicular(Vector2 a) { return {-a.y, a.x}; }

inline Vector2 unit_or(Vector2 a, Vector2 otherwise) {
  const float size = length(a);
  return size > 1e-6F ? Vector2{a.x / size, a.y / size} : otherwise;
}

inline Vector2 limited(Vector2 a, float most) { return square(a) > square(most) ? a * (most / length(a)) : a; }

// The sine of so many whole turns, to within 4e-6.
inline float sine(float turns) {
  constexpr float kRounder = 12582912;  // 1.5 * 2^23: a sum with it keeps no fraction
  const float near = turns - ((turns + kRounder) - kRounder);
  const float x = std::max(std::min(near, 0.5F - near), -0.5F - near) * 6.2831853F;
  const float xx = x * x;
  return x * (1 + xx * (-1.0F / 6 + xx * (1.0F / 120 + xx * (-1.0F / 5040 + xx * (1.0F / 362880)))));
}

// The share of `travel` after which a point, `apart` from the origin and outside this radius, first comes within it.
// Above 1 if it does not.
inline float first_touch(Vector2 apart, Vector2 travel, float radius) {
  const float closing = -dot(apart, travel);
  const float gap = square(apart) - square(radius);
  const float discriminant = square(closing) - square(travel) * gap;
  return closing > 0 && discriminant > 0 ? gap / (closing + std::sqrt(discriminant)) : 2;
}

// The cells within `reach` of the box that has these corners. They may lie outside the world.
inline Rectangle cells_around(Vector2 a, Vector2 b, float reach) {
  const auto cell = [](float at) { return static_cast<int>(at) - (at < 0 ? 1 : 0); };
  return {cell(std::min(a.x, b.x) - reach), cell(std::min(a.y, b.y) - reach), cell(std::max(a.x, b.x) + reach) + 1,
          cell(std::max(a.y, b.y) + reach) + 1};
}

// The nearest place where a disc lies within a world of this size; along a side too short for it, the middle.
inline Vector2 confined(Vector2 position, float radius, Vector2 size) {
  const auto along = [radius](float at, float side) {
    const float margin = std::min(radius, side / 2);
    return std::min(std::max(at, margin), side - margin);
  };
  return {along(position.x, size.x), along(position.y, size.y)};
}

// False for a place that is not a number.
inline bool lies_in(Vector2 place, int width, int height) {
  return place.x >= 0 && place.x <= static_cast<float>(width) && place.y >= 0 && place.y <= static_cast<float>(height);
}

struct Segment {
  Vector2 from;
  Vector2 to;

  bool operator==(const Segment&) const = default;

  [[nodiscard]] Vector2 nearest_to(Vector2 place) const {
    const Vector2 along = to - from;
    const float size = square(along);
    return size > 0 ? from + along * std::clamp(dot(place - from, along) / size, 0.0F, 1.0F) : from;
  }

  // Its sign tells the side of the line.
  [[nodiscard]] double side_of(Vector2 place) const {
    return (double{to.x} - from.x) * (double{place.y} - from.y) - (double{to.y} - from.y) * (double{place.x} - from.x);
  }

  // Whether a path reaches this segment from either side. Its ends count, so nothing slips through a joint.
  [[nodiscard]] bool blocks(const Segment& path) const {
    const double start = side_of(path.from);
    return start != 0 && start * side_of(path.to) <= 0 && path.side_of(from) * path.side_of(to) <= 0;
  }
};

// Calls visit(x, y) for the cells of `bounds` along a segment within them, each beside the last, for as long as it
// returns true. Returns whether it came to the end.
template <typename Visit>
bool trace(const Segment& line, const Rectangle& bounds, const Visit& visit) {
  int x = std::min(static_cast<int>(line.from.x), bounds.right - 1);
  int y = std::min(static_cast<int>(line.from.y), bounds.bottom - 1);
  const int last_x = std::min(static_cast<int>(line.to.x), bounds.right - 1);
  const int last_y = std::min(static_cast<int>(line.to.y), bounds.bottom - 1);
  const int step_x = last_x < x ? -1 : 1;
  const int step_y = last_y < y ? -1 : 1;
  while (visit(x, y)) {
    if (x == last_x && y == last_y) return true;
    const Vector2 corner{static_cast<float>(std::max(x, x + step_x)), static_cast<float>(std::max(y, y + step_y))};
    if (y == last_y || (x != last_x && line.side_of(corner) * step_x * step_y > 0)) {
      x += step_x;
    } else {
      y += step_y;
    }
  }
  return false;
}

}  // namespace talus::physics
