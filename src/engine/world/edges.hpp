// The four edges of a world, for all that can pass one: crossings.cpp takes the cells over, and the air, the creatures,
// the bodies and the particles each see to their own.
#pragma once

#include <array>
#include <string_view>

#include "engine/grid/shapes.hpp"
#include "engine/world/fixtures.hpp"

namespace talus {

inline constexpr std::array<std::string_view, 3> kEdgeNames{"wall", "open", "loop"};

struct WorldSide {
  std::string_view name;
  Edge Edges::*edge;
  Edge Edges::*opposite;
  Point out;

  // The cells of a world within so many of it.
  [[nodiscard]] Rectangle band(const Rectangle& world, int depth) const {
    return Rectangle{out.x > 0 ? world.right - depth : 0, out.y > 0 ? world.bottom - depth : 0,
                     out.x < 0 ? depth : world.right, out.y < 0 ? depth : world.bottom}
        .clipped_to(world);
  }
};

inline constexpr std::array<WorldSide, 4> kWorldSides{{{"left", &Edges::left, &Edges::right, {-1, 0}},
                                                       {"top", &Edges::top, &Edges::bottom, {0, -1}},
                                                       {"right", &Edges::right, &Edges::left, {1, 0}},
                                                       {"bottom", &Edges::bottom, &Edges::top, {0, 1}}}};

// Changes one edge, and the opposite one if it must: both loop, or neither does.
[[nodiscard]] inline Edges with_edge(Edges edges, const WorldSide& side, Edge edge) {
  edges.*side.edge = edge;
  if (edge == Edge::kLoop || edges.*side.opposite == Edge::kLoop) edges.*side.opposite = edge;
  return edges;
}

// What lies between a world and a place outside it. At a corner a wall counts first, and then an open edge.
[[nodiscard]] inline Edge edge_towards(const Edges& edges, const Rectangle& world, Point place) {
  const Edge across = place.x < 0 ? edges.left : place.x >= world.right ? edges.right : Edge::kLoop;
  const Edge down = place.y < 0 ? edges.top : place.y >= world.bottom ? edges.bottom : Edge::kLoop;
  return across < down ? across : down;
}

// Where a place just outside a world that loops comes in.
[[nodiscard]] inline Point wrapped(Point place, const Rectangle& world) {
  return {(place.x + world.right) % world.right, (place.y + world.bottom) % world.bottom};
}

}  // namespace talus
