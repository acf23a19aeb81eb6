// The few places on a body's edge through which it meets the world.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/bodies/mechanics.hpp"
#include "engine/grid/flood.hpp"

namespace talus::bodies {

// The cells of a word that lie in the middle of no straight line of three. Every convex corner is among them.
template <typename Cells>
[[nodiscard]] std::uint64_t corners_in(const Cells& cells, int column, int y, std::uint64_t among) {
  among &= ~(cells.word(column, y - 1) & cells.word(column, y + 1));
  for (int down = 0; down < 3 && among != 0; ++down) {
    const int step = down == 2 ? -1 : down;
    among &= ~(bits_from(cells, column * 64 - 1, y - step) & bits_from(cells, column * 64 + 1, y + step));
  }
  return among;
}

// From a cell towards its neighbours. It is no longer than 1.
template <typename Cells>
[[nodiscard]] Vector2 inwards_from(const Cells& cells, Point cell) {
  Vector2 sum;
  for_each_neighbour(cells, cell, [&](Point other) { sum = sum + (middle_of(other) - middle_of(cell)); });
  return unit_or(sum, {});
}

// Names a cell, in or beside the world.
constexpr std::uint32_t key_of(int x, int y) { return (x & 0xffffU) | static_cast<std::uint32_t>(y) << 16; }

// All of it is in the body's own coordinates, and follows from which cells it has.
struct Outline {
  struct Corner {
    Vector2 at;
    Vector2 inwards;
    std::uint32_t key = 0;
  };
  struct Face {
    Vector2 at;  // the middle of the cell
    Vector2 outwards;
  };
  struct Circle {
    Vector2 center;
    float radius = 0;
  };

  explicit Outline(const Bitmap& cells);

  // Calls visit(corner) for those in an area.
  template <typename Visit>
  void for_each_corner(const Rectangle& area, const Visit& visit) const {
    auto corner = std::partition_point(corners.begin(), corners.end(),
                                       [&](const Corner& one) { return one.at.y < static_cast<float>(area.top); });
    for (; corner != corners.end() && corner->at.y < static_cast<float>(area.bottom); ++corner) {
      if (corner->at.x >= static_cast<float>(area.left) && corner->at.x < static_cast<float>(area.right))
        visit(*corner);
    }
  }

  // Whether the circle's corners meet a place, so that it need not be tested against the cells.
  [[nodiscard]] bool at_rim(Vector2 place) const {
    return rim && square(place - rim->center) > square(rim->radius - 2);
  }

  std::vector<Corner> corners;  // from the top
  std::optional<Circle> rim;    // of a wheel. Its corners lie on this, a cell apart, or it would roll as a polygon
  std::vector<Face> faces;      // a sample of them
  float face_width = 1;         // how many each stands for
  bool hollow = false;          // it has a cavity, in which it could carry a load
};

}  // namespace talus::bodies
