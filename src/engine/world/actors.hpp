// How actors move through the cells. docs/games.md explains it.
#pragma once

#include "engine/world/edits.hpp"

namespace talus {

// What lies against an actor.
struct ActorSurroundings {
  std::optional<Point> ground;  // a cell that holds it up: the nearest to its middle
  bool blocked_left = false;    // these three by a fixed cell, or by more powder than it ploughs
  bool blocked_right = false;
  bool blocked_above = false;
  int depth = 0;             // how many of its rows have liquid beside them
  MaterialId liquid = kAir;  // beside the lowest of those
  Vector2 flow;              // the mean velocity of that liquid
  int load = 0;              // the grains that are piled on it, up to kHighestLoad in each column
};
inline constexpr int kHighestLoad = 64;

[[nodiscard]] ActorSurroundings surroundings_of(const WorldState& state, const Actor& actor);

// The cells that a tick may read or change for it.
[[nodiscard]] Rectangle reach_of(const Actor& actor);

struct ActorHost {
  WorldState& state;
  ChangeListener changed;
  std::function<Vector2(Point)> velocity_at;  // of the body that has a cell; 0 for any other
  // Speeds up any body that has the cell towards `speed` along a unit vector, by at most this impulse.
  std::function<void(Point, Vector2 way, float speed, float impulse)> shove;
};

// One tick.
void step_actor(const ActorHost& host, Actor& actor);
[[nodiscard]] bool could_move(const WorldState& state, const Actor& actor);

// Makes the cells of all actors kInActor, whatever they were.
void stamp_actors(WorldState& state);

}  // namespace talus
