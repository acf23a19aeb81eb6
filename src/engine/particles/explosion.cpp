#include "engine/particles/explosion.hpp"

#include "engine/rule/dice.hpp"

namespace talus::physics {
namespace {

constexpr int kCrowdedTicks = 3 * kTicksPerSecond;

// The mean place of the last second's births.
Vector2 hot_spot(const Arena& arena) {
  const int rate = birth_rate(arena.state);
  if (rate == 0 || arena.state.settings.spawn_mode != SpawnMode::kCollision) return arena.size() * 0.5F;
  Vector2 sum;
  for (const ParticleMemory::Births& births : arena.state.memory.births) {
    sum = sum + births.position * (static_cast<float>(births.count) / static_cast<float>(rate));
  }
  return confined(sum, 0, arena.size());
}

}  // namespace

void start_ring(const Arena& arena, Vector2 center, int spared) {
  ParticleState& state = arena.state;
  int left = arena.population();
  spared = std::max(spared, arena.base());
  for (ParticleTraits& traits : state.particles.traits) {
    traits.doomed = below(arena.roll(), left--) >= spared;
    if (!traits.doomed) --spared;
  }
  state.ring = Ring{center};
  state.memory.exploded_at = arena.tick;
  state.memory.births.clear();
  state.memory.contacts.clear();
  state.memory.crowded_ticks = 0;
}

void explode_if_due(const Arena& arena) {
  ParticleState& state = arena.state;
  const ParticleSettings& settings = state.settings;
  const bool armed = !state.ring && settings.explosion_threshold > 0 && settings.spawn_mode != SpawnMode::kOff;
  const bool crowded = armed && arena.population() >= arena.cap() && arena.population() > arena.base();
  state.memory.crowded_ticks = crowded ? state.memory.crowded_ticks + 1 : 0;
  if (armed && (birth_rate(state) > settings.explosion_threshold || state.memory.crowded_ticks >= kCrowdedTicks)) {
    start_ring(arena, hot_spot(arena), arena.population() / 100);
  }
}

void spread_ring(const Arena& arena, ParticleEvents& events) {
  if (!arena.state.ring) return;
  Ring& ring = *arena.state.ring;
  if (ring.radius == 0) events.explosion = ring.center;
  ring.radius += Ring::kSpeed * kTickSeconds;

  const Particles& particles = arena.state.particles;
  arena.remove_if([&](std::size_t index) {
    return particles.traits[index].doomed && square(particles.position(index) - ring.center) <= square(ring.radius);
  });
  const Vector2 beyond = arena.size() - ring.center;
  const float farthest = length({std::max(ring.center.x, beyond.x), std::max(ring.center.y, beyond.y)});
  if (ring.radius > farthest + Ring::kThickness) arena.state.ring.reset();
}

}  // namespace talus::physics
