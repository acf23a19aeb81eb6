#include "engine/particles/stillness.hpp"

#include "engine/particles/terrain.hpp"
#include "engine/rule/dice.hpp"

namespace talus::physics {
namespace {

constexpr float kLeastMotion = 1;  // cells a second
constexpr float kMostTremble = 10;

// A heap trembles without getting anywhere: its particles are pushed about against their velocities, and gravity
// makes them hop. Neither counts as motion.
bool any_moves(const ParticleState& state) {
  const Particles& particles = state.particles;
  const float hop = std::min(0.04F * static_cast<float>(std::abs(state.settings.gravity)), kMostTremble);
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const Vector2 previous{particles.previous_x[index], particles.previous_y[index]};
    const Vector2 moved = (particles.position(index) - previous) * kTicksPerSecond;
    const bool pushed = square(moved - particles.velocity(index)) > 0.1F * square(moved);
    const float least = pushed ? kMostTremble : kLeastMotion;
    if (std::abs(moved.x) >= least || std::abs(moved.y) >= std::max(least, hop)) return true;
  }
  return false;
}

std::uint64_t digest_of_surroundings(const Arena& arena) {
  const Terrain terrain(arena);
  const Particles& particles = arena.state.particles;
  std::uint64_t digest = 0;
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const Vector2 center = particles.position(index);
    const Rectangle cells =
        cells_around(center, center, particles.radius[index] + 0.5F).clipped_to(arena.grid.bounds());
    for (int y = cells.top; y < cells.bottom; ++y) {
      for (int x = cells.left; x < cells.right; ++x) {
        if (terrain.at(x, y) != Ground::kOpen) digest += mix(mix(y * kMaxSide + x) + arena.grid.material_row(y)[x]);
      }
    }
  }
  return digest;
}

}  // namespace

void stop_if_still(const Arena& arena) {
  ParticleState& state = arena.state;
  Particles& particles = state.particles;
  const bool stirred = state.settings.flow || state.settings.self_gravity || state.held_well || state.ring ||
                       !state.scene.wells.empty() || !state.scene.emitters.empty();
  if (stirred || particles.empty() || any_moves(state)) {
    state.memory.still_ticks = 0;
  } else if (++state.memory.still_ticks >= kTicksPerSecond) {
    state.stopped = true;
    state.memory.surroundings = digest_of_surroundings(arena);
    state.memory.contacts.clear();
    particles.velocity_x.assign(particles.size(), 0);
    particles.velocity_y.assign(particles.size(), 0);
    particles.previous_x = particles.x;
    particles.previous_y = particles.y;
  }
}

void wake_if_undermined(const Arena& arena) {
  if (arena.state.stopped && digest_of_surroundings(arena) != arena.state.memory.surroundings) arena.disturb();
}

}  // namespace talus::physics
