// What the stages of one step hand to each other.
#pragma once

#include <vector>

#include "engine/bodies/mechanics.hpp"

namespace talus::bodies {

// What liquids and powders do to a body, besides slowing it.
struct Burden {
  Vector2 force;
  float torque = 0;
  float mass = 0;  // that moves with it

  float waterline = 0;  // its length

  // A surface of whole cells has no one height at which a body floats. So a slow one sticks, up to these.
  float sticking_force = 0;
  float sticking_torque = 0;
};

// A body that is awake, as the solver moves it.
struct Mover {
  Vector2 velocity;
  float spin = 0;
  float lightness = 0;   // the inverse of its mass
  float nimbleness = 0;  // and of its inertia
  Vector2 shift;         // since the step began
  Vector2 turn{1, 0};

  BodyId id = kNoBody;
  Rectangle reach;  // all that it could touch in this step
  Burden burden;

  [[nodiscard]] Vector2 velocity_at(Vector2 arm) const { return velocity + perpendicular(arm) * spin; }
  [[nodiscard]] Vector2 turned(Vector2 arm) const { return arm * turn.x + perpendicular(arm) * turn.y; }
  void push(Vector2 arm, Vector2 impulse) {
    velocity = velocity + impulse * lightness;
    spin += cross(arm, impulse) * nimbleness;
  }
};

// The first Mover stands for the world, and nothing moves it.
inline constexpr int kWorld = 0;

struct Contact {
  int first = 0;  // these are indices of Movers. The first body keeps the Press
  int second = kWorld;
  std::uint64_t key = 0;
  Vector2 place;
  Vector2 normal;  // along which it pushes the first
  float gap = 0;
  bool soft = false;  // with a powder

  // The solver finds these.
  float closing = 0;  // the speed, before the step
  float impulse = 0;  // over the whole step

  [[nodiscard]] bool same_pair_as(const Contact& other) const { return first == other.first && second == other.second; }
};

// What touched: a corner of the first or of the second, or a face of the first.
enum class Feature : std::uint8_t { kFirstCorner, kSecondCorner, kFace };

inline std::uint64_t press_key(BodyId other, Feature feature, std::uint32_t cell, Vector2 own_normal) {
  const bool level = std::abs(own_normal.x) > std::abs(own_normal.y);
  const int side = (level ? 2 : 0) + ((level ? own_normal.x : own_normal.y) < 0 ? 1 : 0);
  return std::uint64_t{other} << 48 | static_cast<std::uint64_t>(feature) << 40 | std::uint64_t{cell} << 8 |
         static_cast<std::uint64_t>(side);
}

inline Feature feature_of(std::uint64_t key) { return static_cast<Feature>(key >> 40 & 255); }

struct Step {
  std::vector<Mover> movers;
  std::vector<int> mover_of = std::vector<int>(1 << 16);  // by id; kWorld unless it is awake
  std::vector<Contact> contacts;                          // those of one pair lie together
  std::vector<std::uint32_t> hinged;                      // the pairs that do not collide, in order

  [[nodiscard]] static std::uint32_t pair_of(BodyId one, BodyId other) {
    return std::uint32_t{std::min(one, other)} << 16 | std::max(one, other);
  }
  [[nodiscard]] bool are_hinged(BodyId one, BodyId other) const {
    return std::binary_search(hinged.begin(), hinged.end(), pair_of(one, other));
  }
};

}  // namespace talus::bodies
