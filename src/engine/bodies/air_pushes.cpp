#include "engine/bodies/air_pushes.hpp"

#include "engine/air/constants.hpp"
#include "engine/bodies/fracture.hpp"

namespace talus::bodies {
namespace {

constexpr float kAtmosphere = air::kHeadOfWater * kGravity;  // as a force on one cell

// This air is slow, and so must be heavy to have that pressure. A wind of it would be like a flood, so the small
// pressures of a wind count for less.
constexpr float kWindShare = 0.15F;

constexpr float kRousing = 0.25F;  // the share of its weight that wakes a body
constexpr int kRousingPeriod = 8;
constexpr float kFastestBlown = 700;
constexpr int kMostBursts = 3;
constexpr int kBurstRadius = 5;

struct Load {
  Vector2 force;
  float torque = 0;
};

// Where a face has no air, it has the mean of the rest, or pressure would pin a body to the floor.
Load load_on(const Yard& yard, const Body& body, const air::AirStepper& air) {
  const Outline& outline = yard.roster.outline(body);
  Load pressed;
  Load bare;  // what one unit on each of those faces would do
  float sum = 0;
  float faces = 0;
  for (const auto& [own, outwards] : outline.faces) {
    const Vector2 place = body.pose.to_world(own);
    const Vector2 normal = body.pose.turned(outwards);
    std::optional<float> pressure = air.pressure_at(cell_at(place + normal * 1.5F));
    if (!pressure && yard.rank(cell_at(place + normal * 2)) <= Rank::kGas)
      pressure = air.pressure_at(cell_at(place + normal * 4));
    if (!pressure) continue;
    const float felt = *pressure * std::clamp(std::abs(*pressure), kWindShare, 1.0F);
    const float arm = cross(place - body.pose.position, normal);
    pressed = {pressed.force - normal * felt, pressed.torque - arm * felt};
    bare = {bare.force - normal, bare.torque - arm};
    sum += felt;
    ++faces;
  }
  if (faces == 0) return {};
  const float scale = kAtmosphere * outline.face_width;
  return {(pressed.force - bare.force * (sum / faces)) * scale, (pressed.torque - bare.torque * (sum / faces)) * scale};
}

}  // namespace

bool take_pressure(const Yard& yard, const air::AirStepper& air) {
  bool any = false;
  for (Body& body : yard.state.bodies) {
    if (body.asleep() && (yard.dice.tick() / kStepPeriod + body.id) % kRousingPeriod != 0) continue;
    if (!air.awake().touches(bounds_of(body, 4))) continue;
    yard.terrain.need(bounds_of(body, 6));
    const auto [force, torque] = load_on(yard, body, air);
    if (force == Vector2{} && torque == 0) continue;
    if (body.asleep()) {
      if (length(force) < kRousing * body.mass * kGravity) continue;
      yard.roster.wake(body.id);
    }
    const float room = std::max(kFastestBlown - dot(body.velocity, unit_or(force, {})), 0.0F);
    const Vector2 gained = limited(force * (kStepSeconds / body.mass), room / 4);
    set_motion(body, body.velocity + gained, body.spin + std::clamp(torque * kStepSeconds / body.inertia, -1.0F, 1.0F));
    any = true;
  }
  return any;
}

float kept_in_air(const Yard& yard, const Body& body) {
  constexpr float kResistance = 1;  // the mass that each cell of its edge stops in a second
  constexpr float kIgnored = 0.7F;
  if (!yard.materials.any_air()) return 1;
  const Outline& outline = yard.roster.outline(body);
  const float rate = kResistance * static_cast<float>(outline.faces.size()) * outline.face_width / body.mass;
  return 1 / (1 + std::max(rate - kIgnored, 0.0F) * kStepSeconds);
}

// A body that holds nothing in is pushed instead.
bool burst_walls(const Yard& yard, Structures& structures, const std::vector<air::Burst>& bursts) {
  int count = 0;
  for (const auto& [cell, outwards, excess] : bursts) {
    const Rectangle area = just(cell).grown(kBurstRadius).clipped_to(yard.grid.bounds());
    yard.terrain.need(area);
    const BodyId owner = yard.terrain.owner(cell);
    const Behaviour& wall = yard.behaviour(cell);
    if (wall.strength == 0 || (owner != kNoBody && !yard.roster.outline(yard.roster[owner]).hollow)) continue;
    const Vector2 way{static_cast<float>(outwards.x), static_cast<float>(outwards.y)};
    Fracture fracture{Bitmap(area), middle_of(cell) - way * (2 * kBurstRadius), 8, 250, cell};
    for (int y = area.top; y < area.bottom; ++y) {
      for (int x = area.left; x < area.right; ++x) {
        const int strength = yard.behaviour({x, y}).strength;
        if (strength > 0 && strength <= wall.strength && yard.terrain.owner({x, y}) == owner) fracture.cells.add(x, y);
      }
    }
    const MaterialId material = yard.terrain.material(cell);
    const float mass = wall.mass * static_cast<float>(fracture.cells.count());
    const int broken = shatter(yard, structures, fracture);
    yard.report({middle_of(cell), fracture.speed, mass, owner, kNoBody, material, kAir, broken});
    if (++count == kMostBursts) break;
  }
  return count > 0;
}

}  // namespace talus::bodies
