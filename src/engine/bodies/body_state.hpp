// A world's rigid bodies. docs/bodies.md explains them.
//
// A body's cells lie in the grid, where the rule treats them as any others. The body holds only which they are.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/bodies/commands.hpp"
#include "engine/bodies/stamp.hpp"
#include "engine/grid/bitmap.hpp"

namespace talus {

class Grid;
class MaterialTable;

// A cell whose place another solid has. It lies at a free place near by, or with none waits outside the grid.
struct Stray {
  Point own;
  std::optional<Point> place;
  Cell waiting;  // while it has no place
};

// What a contact pushed with in the last step, from which the next one starts.
struct Press {
  std::uint64_t key = 0;  // the other body, and the cell that touched
  float normal = 0;
  float tangent = 0;
  float lift = 0;  // added to its overlap. It grows until there is none, so a stack does not sag
};

// What lay around a body when it fell asleep.
struct Surroundings {
  std::uint32_t firm = 0;  // a hash of the places of all that could hold it up
  std::int32_t loose = 0;  // how much else there was
};

struct Body {
  BodyId id = kNoBody;
  Bitmap cells;
  int area = 0;  // their count
  float mass = 0;
  float inertia = 0;
  float radius = 0;  // from the centre of mass to the farthest cell

  Pose pose;
  Vector2 velocity;  // in cells a second
  float spin = 0;    // in radians a second, clockwise

  Pose stamped;                // the pose at which its cells were last put in the grid
  std::vector<Stray> strays;   // row by row, as the cells go
  std::vector<Press> presses;  // by key

  bool altered = false;  // cells have changed since it was weighed
  bool cracked = false;  // and it may be in pieces
  bool wet = false;      // it touched a liquid or a powder in the last step

  std::uint16_t lull = 0;  // the steps for which it has been slow in a liquid

  std::uint8_t still = 0;     // the steps for which it has hardly moved
  BodyId island = kNoBody;    // it is asleep, with all the bodies that have this same number
  Surroundings surroundings;  // while it is awake, these bits hold its drift: see sleep.cpp

  [[nodiscard]] bool asleep() const { return island != kNoBody; }

  // Where one of its cells is in the grid, or would be if it were not waiting.
  [[nodiscard]] Point place_of(Point own) const;

  // Calls visit(own, place) for each of its cells that is in the grid.
  template <typename Visit>
  void for_each_cell(const Visit& visit) const {
    const Stamp stamp(stamped);
    auto stray = strays.begin();
    cells.for_each([&](int x, int y) {
      if (stray == strays.end() || stray->own != Point{x, y}) return visit(Point{x, y}, stamp.to_world(x, y));
      if (stray->place) visit(stray->own, *stray->place);
      ++stray;
    });
  }
};

// One end of a joint. With a body, these are among its own cells, and otherwise in the world.
struct JointEnd {
  BodyId body = kNoBody;
  Vector2 anchor;
  std::optional<Point> cell;  // that it holds
};

struct Joint {
  JointEnd first;
  JointEnd second;
  std::optional<float> length;  // of a rope; a hinge has none
  std::optional<Motor> motor;

  Vector2 impulse;  // as for a Press
  float drive = 0;

  [[nodiscard]] bool is_rope() const { return length.has_value(); }
};

// A player's hold on a body.
struct Hand {
  JointEnd grip;
  Vector2 goal;
  int ticks = 0;  // until it lets go
  Vector2 impulse;
};

struct BodyState {
  std::vector<Body> bodies{};
  std::vector<Joint> joints{};
  std::optional<Hand> hand{};
  BodyId last_id = kNoBody;

  [[nodiscard]] const Body* find(BodyId id) const;  // null if there is none; it looks through them all
};

// The places in the world of both ends of a joint, or of the hand's grip and its goal.
struct Link {
  Vector2 from;
  Vector2 to;
};
[[nodiscard]] std::vector<Link> links_of_joints(const BodyState& state);  // in the joints' order
[[nodiscard]] std::optional<Link> link_of_hand(const BodyState& state);

// How many cells wait outside the grid, by material: adds to `counts`.
void count_waiting_cells(const BodyState& state, std::vector<std::int64_t>& counts);

// The bodies that lie in an area, as far as they do, and the joints that have both ends there.
[[nodiscard]] BodyRecipe recipe_of(const BodyState& state, const Rectangle& area);
[[nodiscard]] BodyCommand shifted(BodyCommand command, Point by);  // a part of such a recipe

inline constexpr std::uint64_t kMostPackedBodyBytes = std::uint64_t{1} << 30;

// These two throw std::invalid_argument, with the cause, for what no tick or command could have left.
[[nodiscard]] BodyState unpack_bodies(std::string_view bytes);
void check_bodies(const BodyState& state, const Grid& grid, const MaterialTable& materials);

[[nodiscard]] std::string pack(const BodyState& state);

}  // namespace talus
