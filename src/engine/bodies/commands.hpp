// What can be done to a world's bodies. Places are in cells, velocities in cells a second to the right and down, and
// spins in degrees a second clockwise. A command that finds nothing to act on changes nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "engine/grid/cell.hpp"
#include "engine/grid/shapes.hpp"
#include "engine/particles/vector2.hpp"

namespace talus {

// An id is not given out again until 65,535 others have been.
using BodyId = std::uint16_t;
inline constexpr BodyId kNoBody = 0;

inline constexpr int kMaxBodies = 8192;       // past this, the smallest turn to debris
inline constexpr int kMaxJoints = 4096;       // past this, a new one is refused
inline constexpr int kLeastBody = 12;         // in cells; a smaller piece is a crumb, and turns to debris
inline constexpr int kLargestBody = 1 << 18;  // a larger piece counts as ground
inline constexpr int kTopBodySpeed = 960;
inline constexpr int kTopSpin = 3600;
inline constexpr int kMostTorque = 100;
inline constexpr int kLongestRope = 65536;

// Frees the solids with a strength that lie in the shapes, from the ground or from other bodies. Each connected piece
// becomes a body, unless it is larger than kLargestBody.
struct Loosen {
  std::vector<Shape> shapes;
  std::optional<MaterialId> only{};
  Vector2 velocity{};
  float spin = 0;
};

// Frees the whole piece of solid that has a cell. If that has a hold on the ground, then with `tear` it frees as much
// of it as is of the cell's material.
struct LoosenPiece {
  Point at;
  bool tear = true;
};

// The bodies that a shape touches stay where they are, as though painted there.
struct Pin {
  Shape shape;
};

struct SetMotion {
  BodyId body = kNoBody;
  Vector2 velocity{};
  float spin = 0;
};

// Grab takes hold of the body at a place, or within a few cells of it, and Pull draws that hold towards a place. The
// body keeps its speed when it is let go. That happens by itself after so many ticks, so that a world which is saved or
// rewound during a hold is not held for ever: pull in every frame.
struct Grab {
  Vector2 at;
};
struct Pull {
  Vector2 to;
  int ticks = 240;
};
struct LetGo {};

struct Motor {
  float speed = 0;   // of the first body against the second; with 0 it is a brake
  float torque = 2;  // 1 could hold the weight of both bodies at the first one's rim

  bool operator==(const Motor&) const = default;
};

// Each end of a joint holds a cell of a body, or a cell that is fixed in the world, and lets go if that is destroyed.
// Where there is neither, it holds the place itself. One end at least must find a body, and not the same as the other.

// The bodies turn about the pivot, and do not collide with each other. The first end takes the body at its place or
// within a few cells of it. Without a second, it is hinged to the world.
struct AddHinge {
  Vector2 pivot;
  Point first;
  std::optional<Point> second{};
  std::optional<Motor> motor{};
};

// A rope has no weight, and nothing collides with it. It is never shorter than the distance between its ends.
struct AddRope {
  Point first;
  Point second;
  float length = 0;
};

// Removes the hinges whose pivot lies within a radius, and the ropes whose straight line passes there.
struct Unjoin {
  Vector2 at;
  float radius = 0;
};

using BodyCommand = std::variant<Loosen, LoosenPiece, Pin, SetMotion, Grab, Pull, LetGo, AddHinge, AddRope, Unjoin>;

// The bodies of a Clipping, in its own cells: each body as a rectangle for each of its runs, and then the joints.
using BodyRecipe = std::vector<BodyCommand>;

}  // namespace talus
