// The constants of the bodies, and the small formulas that all their parts use.
#pragma once

#include "engine/bodies/body_state.hpp"
#include "engine/grid/one_cell.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/particles/geometry.hpp"

namespace talus::bodies {

using physics::dot;
using physics::length;
using physics::limited;
using physics::perpendicular;
using physics::square;
using physics::unit_or;

inline constexpr float kGravity = liquids::kGravity;
inline constexpr int kStepPeriod = 2;  // in ticks
inline constexpr float kStepSeconds = static_cast<float>(kStepPeriod) / kTicksPerSecond;
inline constexpr float kRadiansPerDegree = 0.017453292F;
inline constexpr float kMostImpulse = 1e20F;

// These are false for what is not a number.
inline bool within(float value, float most) { return std::abs(value) <= most; }
inline bool within(Vector2 value, float most) { return within(value.x, most) && within(value.y, most); }

inline float cross(Vector2 a, Vector2 b) { return a.x * b.y - a.y * b.x; }

inline int floor_of(float value) {
  const int whole = static_cast<int>(value);
  return whole - (value < static_cast<float>(whole) ? 1 : 0);
}
inline Point cell_at(Vector2 place) { return {floor_of(place.x), floor_of(place.y)}; }
inline Vector2 middle_of(Point cell) { return {static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F}; }

// From a place to the middle of the farthest cell.
inline float radius_about(const Bitmap& cells, Vector2 center) {
  float farthest = 0;
  cells.for_each_span([&](const Span& span) {
    for (const int x : {std::countr_zero(span.cells), 63 - std::countl_zero(span.cells)}) {
      farthest = std::max(farthest, square(middle_of({span.column * 64 + x, span.y}) - center));
    }
  });
  return std::sqrt(farthest);
}

inline Vector2 velocity_at(const Body& body, Vector2 place) {
  return body.velocity + perpendicular(place - body.pose.position) * body.spin;
}

// No cell of it is faster.
inline float rim_speed(const Body& body) { return length(body.velocity) + std::abs(body.spin) * body.radius; }

// The mass that a push at a place, along a unit vector, seems to meet.
inline float mass_along(const Body& body, Vector2 place, Vector2 way) {
  return 1 / (1 / body.mass + square(cross(place - body.pose.position, way)) / body.inertia);
}

inline float fastest_spin(const Body& body) {
  return std::min(kTopSpin * kRadiansPerDegree, kTopBodySpeed / std::max(body.radius, 1.0F));
}

inline void set_motion(Body& body, Vector2 velocity, float spin) {
  body.velocity = limited(velocity, kTopBodySpeed);
  body.spin = std::clamp(spin, -fastest_spin(body), fastest_spin(body));
}

inline void push(Body& body, Vector2 place, Vector2 impulse) {
  set_motion(body, body.velocity + impulse * (1 / body.mass),
             body.spin + cross(place - body.pose.position, impulse) / body.inertia);
}

// The cells within `reach` of a box once `map` has taken its corners elsewhere.
template <typename Map>
Rectangle mapped(const Rectangle& box, float reach, const Map& map) {
  const auto corner = [&](int x, int y) { return map(Vector2{static_cast<float>(x), static_cast<float>(y)}); };
  Vector2 least = corner(box.left, box.top);
  Vector2 most = least;
  for (const Vector2 place :
       {corner(box.right, box.top), corner(box.left, box.bottom), corner(box.right, box.bottom)}) {
    least = {std::min(least.x, place.x), std::min(least.y, place.y)};
    most = {std::max(most.x, place.x), std::max(most.y, place.y)};
  }
  return physics::cells_around(least, most, reach);
}

inline Rectangle bounds_of(const Body& body, float reach) {
  return mapped(body.cells.box, reach, [&](Vector2 own) { return body.pose.to_world(own); });
}

// Its cells stay until its pose is this far from them, or a body that hardly moves would shimmer.
inline constexpr float kLag = 0.3F;

// A body that is nearly upright is put upright, or its edges would show a step.
inline Pose tidied(const Body& body) {
  Pose pose = body.pose;
  const auto sign = [](float value) { return value < 0 ? -1.0F : 1.0F; };
  if (std::abs(pose.turn.y) * body.radius < kLag) pose.turn = {sign(pose.turn.x), 0};
  if (std::abs(pose.turn.x) * body.radius < kLag) pose.turn = {0, sign(pose.turn.y)};
  return pose;
}

inline float lag_of(const Body& body, const Pose& pose) {
  const float turned = length(pose.turn - body.stamped.turn) * body.radius;
  return length(body.stamped.to_world(pose.center) - pose.position) + turned;
}

inline constexpr int kStillSteps = 60;  // after which a body may sleep

inline constexpr int kFarthestStray = 12;

// Around its cells in the grid. It may reach outside the world.
inline Rectangle stamped_bounds(const Body& body) {
  Rectangle box = Stamp(body.stamped).around(body.cells.box);
  for (const Stray& stray : body.strays) {
    if (stray.place) box = box.joined_with(just(*stray.place));
  }
  return box;
}

// Which of its own cells is at a place that it has in the grid.
inline Point own_cell_at(const Body& body, Point place) {
  const Point own = Stamp(body.stamped).to_own(place);
  const auto first = std::partition_point(body.strays.begin(), body.strays.end(),
                                          [&](const Stray& one) { return one.own.y < own.y - 2 * kFarthestStray; });
  for (auto stray = first; stray != body.strays.end() && stray->own.y <= own.y + 2 * kFarthestStray; ++stray) {
    if (stray->place == place) return stray->own;
  }
  return own;
}

// How readily a cell gives way. One that is displaced takes the place of one of a lower rank.
enum class Rank : std::uint8_t { kAir, kGas, kLiquid, kPowder, kSolid };

inline Rank rank_of(MaterialId id, const Behaviour& behaviour) {
  if (behaviour.fixed()) return Rank::kSolid;
  if (id == kAir) return Rank::kAir;
  if (behaviour.roams()) return Rank::kPowder;
  if (!behaviour.falls || behaviour.heading < 0) return Rank::kGas;
  return behaviour.fluid ? Rank::kLiquid : Rank::kPowder;
}

// Calls visit(end) for each end of a joint, and for the hand's grip.
template <typename State, typename Visit>
void for_each_end(State& state, const Visit& visit) {
  for (auto& joint : state.joints) {
    visit(joint.first);
    visit(joint.second);
  }
  if (state.hand) visit(state.hand->grip);
}

}  // namespace talus::bodies
