#include "engine/bodies/magnet_pulls.hpp"

#include <map>

namespace talus::bodies {
namespace {

constexpr float kStrongestPull = 5;  // times a cell's weight, beside the magnet; it falls to 0 at its reach
constexpr float kLeastPull = 0.2F;   // the share of its weight that wakes a body, and keeps it awake

struct Attraction {
  Vector2 force;
  float torque = 0;
};

// By the body that pulls, or kNoBody. The torques are about the pulled one.
std::map<BodyId, Attraction> attractions_of(const Yard& yard, const Body& body, const circuits::Magnet& magnet) {
  std::map<BodyId, Attraction> sums;
  yard.terrain.need(stamped_bounds(body));
  body.for_each_cell([&](Point /*own*/, Point place) {
    const Behaviour& cell = yard.behaviour(place);
    const std::optional<Point> steps = (cell.tags & magnet.tag) != 0 ? magnet.way_from(place) : std::nullopt;
    if (!steps) return;
    const BodyId carrier = yard.terrain.owner({place.x + steps->x, place.y + steps->y});
    if (carrier == body.id) return;
    const Vector2 way{static_cast<float>(steps->x), static_cast<float>(steps->y)};
    const float share = 1 - length(way) / static_cast<float>(magnet.reach);
    const Vector2 force = unit_or(way, {}) * (share * kStrongestPull * cell.mass * kGravity);
    Attraction& sum = sums[carrier];
    sum = {sum.force + force, sum.torque + cross(middle_of(place) - body.pose.position, force)};
  });
  return sums;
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
    for (Body& body : yard.state.bodies) {
      if (!bounds_of(body, 1).meets(magnet.area())) continue;
      for (const auto& [id, attraction] : attractions_of(yard, body, magnet)) {
        any |= pull(yard, body, attraction);
        if (id == kNoBody) continue;
        Body& carrier = yard.roster[id];
        const float torque = attraction.torque + cross(body.pose.position - carrier.pose.position, attraction.force);
        any |= pull(yard, carrier, {attraction.force * -1, -torque});
      }
    }
  }
  return any;
}

}  // namespace talus::bodies
