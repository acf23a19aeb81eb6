#include "engine/bodies/magnet_pulls.hpp"

namespace talus::bodies {
namespace {

constexpr float kStrongestPull = 5;  // times a cell's weight, beside the magnet; it falls to 0 at its reach
constexpr float kLeastPull = 0.2F;   // the share of its weight that wakes a body, and keeps it awake

struct Attraction {
  Vector2 force;
  float torque = 0;
};

Attraction attraction_of(const Yard& yard, const Body& body, const circuits::Magnet& magnet) {
  Attraction sum;
  yard.terrain.need(stamped_bounds(body));
  body.for_each_cell([&](Point /*own*/, Point place) {
    const Behaviour& cell = yard.behaviour(place);
    if ((cell.tags & magnet.tag) == 0) return;
    const Point steps = magnet.way_from(place);
    const Vector2 way{static_cast<float>(steps.x), static_cast<float>(steps.y)};
    const float share = 1 - length(way) / static_cast<float>(magnet.reach);
    if (share <= 0) return;
    const Vector2 force = unit_or(way, {}) * (share * kStrongestPull * cell.mass * kGravity);
    sum = {sum.force + force, sum.torque + cross(middle_of(place) - body.pose.position, force)};
  });
  return sum;
}

// One that slept while it hung would stay there when the current stopped.
bool pull(const Yard& yard, Body& body, const Attraction& attraction) {
  const bool strong = length(attraction.force) >= kLeastPull * body.mass * kGravity;
  if (attraction.force == Vector2{} || (body.asleep() && !strong)) return false;
  yard.roster.wake(body.id);
  if (strong) body.still = 0;
  set_motion(body, body.velocity + attraction.force * (kStepSeconds / body.mass),
             body.spin + attraction.torque * kStepSeconds / body.inertia);
  return true;
}

}  // namespace

bool take_pulls(const Yard& yard, const std::vector<circuits::Magnet>& magnets) {
  bool any = false;
  for (const circuits::Magnet& magnet : magnets) {
    const BodyId own = yard.terrain.owner(magnet.cell);
    for (Body& body : yard.state.bodies) {
      if (body.id == own || !bounds_of(body, 1).meets(magnet.box.grown(magnet.reach))) continue;
      const Attraction attraction = attraction_of(yard, body, magnet);
      any |= pull(yard, body, attraction);
      if (own == kNoBody) continue;
      Body& carrier = yard.roster[own];
      const float torque = attraction.torque + cross(body.pose.position - carrier.pose.position, attraction.force);
      any |= pull(yard, carrier, {attraction.force * -1, -torque});
    }
  }
  return any;
}

}  // namespace talus::bodies
