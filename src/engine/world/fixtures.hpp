// What stands in a world besides its cells. spawners.cpp, currents.cpp, block.cpp and actors.cpp make them act.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/grid/cell.hpp"
#include "engine/grid/rectangle.hpp"
#include "engine/particles/vector2.hpp"
#include "engine/world/sky.hpp"

namespace talus {

class Hasher;

// The ticks in which a spawner or a current works: by default, all. No member is negative.
struct Timing {
  int start = 0;
  int duration = 0;  // 0: it never stops
  int period = 0;    // from one start to the next; 0: it starts only once

  [[nodiscard]] bool includes(std::uint64_t tick) const {
    if (tick < static_cast<std::uint64_t>(start)) return false;
    const std::uint64_t since = period > 0 ? (tick - start) % period : tick - start;
    return duration == 0 || since < static_cast<std::uint64_t>(duration);
  }
  [[nodiscard]] bool over_by(std::uint64_t tick) const {
    return period == 0 && duration > 0 && tick >= static_cast<std::uint64_t>(start) + duration;
  }

  bool operator==(const Timing&) const = default;
};

// At the start of each tick, each Air cell of the area may become the material. With a velocity it is a nozzle: every
// liquid with inertia in the area, new or not, is held at that.
struct Spawner {
  static constexpr int kCertain = 1'000'000;

  Rectangle area;
  MaterialId material = kAir;
  int chance = kCertain;  // for each cell, out of kCertain
  Timing timing{};
  int across = 0;  // in cells a second; at most liquids::kTopSpeed either way
  int down = 0;

  [[nodiscard]] bool has_velocity() const { return across != 0 || down != 0; }

  bool operator==(const Spawner&) const = default;
};

// A wind, a jet or a stream. After the spawners, each cell of the area that can fall or rise may hop: it goes straight
// towards its goal through fluids lighter than itself, and trades places with the last one that it reaches. A liquid
// with inertia does not hop, but is dragged towards the speed that the hops would give.
struct Current {
  static constexpr int kLongestHop = 16;

  Rectangle area;
  int across = 0;    // the goal, in cells to the right; at most kLongestHop either way
  int down = 0;      // likewise
  int spread = 0;    // each of the two is off by up to so many cells, at random; at most kLongestHop
  int chance = 100;  // a percentage
  Timing timing{};

  bool operator==(const Current&) const = default;
};

// The air in its area is held at a velocity.
struct Fan {
  Rectangle area;
  int across = 0;  // in cells a second; at most kTopWind either way
  int down = 0;
  Timing timing{};

  bool operator==(const Fan&) const = default;
};

using ActorId = std::uint32_t;

// A game's character: an upright box that moves at its own velocity until something stops it. Its cells are kInActor,
// so nothing else moves it or reacts with it.
struct Actor {
  static constexpr int kLongestSide = 128;
  static constexpr int kTopSpeed = 960;
  static constexpr int kMostGravity = 10'000;
  static constexpr float kLeastDensity = 0.01F;
  static constexpr float kMostDensity = 100;
  static constexpr int kMostStrength = 1'000'000;

  ActorId id = 0;  // its maker's choice, but not 0
  Rectangle area;
  Vector2 lead{};      // from its top left cell to its exact place; at most 1 either way
  Vector2 velocity{};  // in cells a second
  float gravity = 0;   // in cells a second squared
  float density = 1;   // in g/cm³
  float strength = 0;  // the mass of the heaviest body that it can slide along level ground
  int step = 0;        // the highest that it climbs, in cells; at most its height
  int plough = 0;      // the deepest powder that it pushes aside; likewise

  bool operator==(const Actor&) const = default;
};
inline constexpr int kMostActors = 256;

[[nodiscard]] inline bool meets_any(std::span<const Actor> actors, const Rectangle& cells) {
  return std::any_of(actors.begin(), actors.end(), [&](const Actor& actor) { return actor.area.meets(cells); });
}

// Words that are drawn over a world. Nothing touches them.
struct Sign {
  static constexpr int kLongestText = 400;  // in bytes
  static constexpr int kLargest = 8;

  int x = 0;  // the cell that it points at
  int y = 0;
  std::string text;  // UTF-8
  int size = 1;      // from 1 to kLargest

  bool operator==(const Sign&) const = default;
};
inline constexpr int kMostSigns = 256;

// What becomes of whatever reaches an edge of the world: it stops, it leaves, or it comes in at the opposite edge.
enum class Edge : std::uint8_t { kWall, kOpen, kLoop };

// An edge loops only if the opposite one does.
struct Edges {
  Edge left = Edge::kWall;
  Edge top = Edge::kWall;
  Edge right = Edge::kWall;
  Edge bottom = Edge::kWall;

  bool operator==(const Edges&) const = default;
};

struct Fixtures {
  std::vector<Spawner> spawners;
  // A rectangle that a player can drag. Its cells are kInBlock, so nothing moves it or reacts with it.
  std::optional<Rectangle> block;
  std::vector<Current> currents{};
  std::vector<Fan> fans{};
  int wind = 0;  // through the whole world, in cells a second to the right; at most kTopWind either way
  Sky sky{};
  std::vector<Sign> signs{};
  Edges edges{};
  std::vector<Actor> actors{};  // by id

  [[nodiscard]] const Actor* actor(ActorId id) const;  // null if there is none

  // Throws std::invalid_argument, naming the fixture, unless all suit a world with so many materials.
  void check(const Rectangle& world, int material_count) const;
  void add_to(Hasher& hasher) const;

  bool operator==(const Fixtures&) const = default;
};

// The content of a .talus file's FIXT section, as docs/file-formats.md gives it.
[[nodiscard]] std::string pack(const Fixtures& fixtures);
// Throws std::invalid_argument if the bytes are cut short or run over. check() judges the values.
[[nodiscard]] Fixtures unpack_fixtures(std::string_view bytes);

}  // namespace talus
