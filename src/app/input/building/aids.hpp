// Mirrors and a grid, which help a hand to paint.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/grid/shapes.hpp"
#include "engine/particles/vector2.hpp"

namespace talus {

// Where a cell appears in a mirror, or in two.
struct Reflection {
  Point sign{1, 1};
  Point offset{};

  [[nodiscard]] Point operator()(Point cell) const { return {offset.x + sign.x * cell.x, offset.y + sign.y * cell.y}; }

  // A slanting stroke breaks its ties one way, so one between two images of cells is not quite the image of that
  // between the cells. This is, as far as it lies in the world.
  [[nodiscard]] Shape true_image(const Stroke& image, const Rectangle& world) const;
};

// A line over the world, in cells.
struct Guide {
  Vector2 from;
  Vector2 to;
};

struct Aids {
  enum class Mirrors : std::uint8_t { kAcross, kDown, kBoth };

  bool mirroring = false;
  Mirrors mirrors = Mirrors::kAcross;
  Vector2 axes{0.5F, 0.5F};  // where the mirrors stand, as shares of the world's width and height

  bool snapping = false;
  int spacing = 8;  // of the grid, in cells

  bool cards_open = true;  // they fold away as painting begins

  // The first leaves a cell where it is.
  [[nodiscard]] std::vector<Reflection> reflections(const Rectangle& world) const;
  [[nodiscard]] std::vector<Guide> mirror_lines(const Rectangle& world) const;
  [[nodiscard]] std::vector<Guide> grid_lines(const Rectangle& visible, float pixels_in_cell) const;

  // Without snapping, these change nothing.
  [[nodiscard]] Point on_grid(Point cell) const;                 // the nearest crossing
  [[nodiscard]] Rectangle on_grid(const Rectangle& area) const;  // the squares that it touches
};

}  // namespace talus
