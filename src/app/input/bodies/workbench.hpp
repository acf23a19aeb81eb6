#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "arranging/solids.hpp"
#include "engine/history/history.hpp"

namespace talus {

// Says why a tool did nothing, or less than was meant.
using Explain = std::function<void(std::string)>;

// What the tools for bodies work with: it finds what the pointer means, and frees it or explains why not.
struct Workbench {
  History& history;
  const Explain& explain;
  int reach = 0;  // by how many cells the pointer may miss

  [[nodiscard]] const World& world() const { return history.world(); }
  [[nodiscard]] MaterialId material_at(Point cell) const;  // kAir outside the world
  [[nodiscard]] bool is_solid(Point cell) const { return is_solid_matter(world().materials(), material_at(cell)); }
  // Whether a press at one cell and a release at the other are a click.
  [[nodiscard]] bool is_click(Point start, Point end) const;

  // The nearest cell of a body, within reach.
  [[nodiscard]] std::optional<Point> body_near(Point cell) const;
  // The cell itself if it is solid, or else the nearest of a body, or else the nearest solid.
  [[nodiscard]] std::optional<Point> solid_near(Point cell) const;

  // The body that has a cell, after loosening its piece if need be and if that can be done: see LoosenPiece.
  [[nodiscard]] BodyId try_to_free(Point cell, bool tear) const;
  // The same, and where it returns kNoBody it has explained why.
  [[nodiscard]] BodyId free(Point cell, bool tear) const;
  void free(std::vector<Shape> shapes) const;
};

}  // namespace talus
