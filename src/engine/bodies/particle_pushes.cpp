#include "engine/bodies/particle_pushes.hpp"

#include <array>
#include <numbers>

#include "engine/particles/settings.hpp"

namespace talus::bodies {
namespace {

constexpr float kRebound = 1.5F;  // the change of speed, for the closing speed
constexpr float kLeastBat = 20;

// A particle weighs as much as the water that would fill it.
float mass_of(float radius) { return std::numbers::pi_v<float> * square(radius); }

// Pushes the body against the normal, and returns the impulse.
float collide(const Yard& yard, BodyId id, Vector2 place, Vector2 normal, float closing, float radius) {
  yard.roster.wake(id);
  Body& body = yard.roster[id];
  const float impulse = kRebound * closing / (1 / mass_of(radius) + 1 / mass_along(body, place, normal));
  push(body, place, normal * -impulse);
  return impulse;
}

}  // namespace

bool take_strikes(const Yard& yard, const std::vector<physics::CellStrike>& strikes) {
  bool any = false;
  for (const physics::CellStrike& strike : strikes) {
    BodyId id = yard.terrain.owner(cell_at(strike.position - strike.normal * 0.5F));
    if (id == kNoBody) id = yard.terrain.owner(cell_at(strike.position - strike.normal * 1.5F));
    if (id == kNoBody || yard.terrain.rank(strike.material) != Rank::kSolid) continue;
    const float closing = strike.energy + dot(velocity_at(yard.roster[id], strike.position), strike.normal);
    if (closing <= 0) continue;
    collide(yard, id, strike.position, strike.normal, closing, strike.radius);
    any = true;
  }
  return any;
}

// A body that comes on faster than a particle leaves strikes it.
bool bat_particles(const Yard& yard, Particles& particles) {
  constexpr float kSlant = 0.70710678F;
  constexpr std::array<Vector2, 8> kWays{
      {{1, 0}, {kSlant, kSlant}, {0, 1}, {-kSlant, kSlant}, {-1, 0}, {-kSlant, -kSlant}, {0, -1}, {kSlant, -kSlant}}};
  ChunkSet fast(yard.grid.bounds());
  for (const Body& body : yard.state.bodies) {
    if (rim_speed(body) > kLeastBat && bounds_of(body, 2).meets(yard.grid.bounds())) fast.add(bounds_of(body, 2));
  }
  if (fast.empty()) return false;

  bool any = false;
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const Vector2 center = particles.position(index);
    const float radius = particles.radius[index];
    if (!fast.touches(physics::cells_around(center, center, radius))) continue;
    BodyId id = kNoBody;
    Vector2 towards;
    for (const Vector2 way : kWays) {
      const BodyId there = yard.terrain.owner(cell_at(center + way * (radius + 1)));
      if (there == kNoBody || (id != kNoBody && there != id)) continue;
      id = there;
      towards = towards + way;
    }
    if (id == kNoBody) continue;
    const Vector2 normal = unit_or(towards * -1, unit_or(yard.roster[id].velocity, {0, -1}));
    const Vector2 place = center - normal * radius;
    const float coming = dot(velocity_at(yard.roster[id], place), normal);
    const float closing = coming - std::max(dot(particles.velocity(index), normal), 0.0F);
    if (closing < kLeastBat) continue;
    const float gained = collide(yard, id, place, normal, closing, radius) / mass_of(radius);
    particles.set_velocity(index, limited(particles.velocity(index) + normal * gained, kMaxParticleSpeed));
    any = true;
  }
  return any;
}

}  // namespace talus::bodies
