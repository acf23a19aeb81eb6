// Worlds with particles, and sums over them.
#pragma once

#include <algorithm>
#include <cmath>

#include "engine/particles/events.hpp"
#include "engine/particles/geometry.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/sandbox.hpp"

namespace talus {

// No gravity and no spawning.
inline ParticleSettings calm() { return {.gravity = 0, .spawn_mode = SpawnMode::kOff}; }

inline World with_settings(World world, const ParticleSettings& settings) {
  world.apply(SetParticleSettings{settings});
  return world;
}

inline World open_space(int width, int height, const ParticleSettings& settings = calm()) {
  return with_settings(World({std::make_shared<const MaterialTable>(sandbox_set()), Grid(width, height), 1}), settings);
}

inline const ParticleState& state_of(const World& world) { return *world.state().particles; }
inline const Particles& discs_of(const World& world) { return state_of(world).particles; }
inline int population_of(const World& world) { return static_cast<int>(discs_of(world).size()); }

// Ids count from 1, in the order of birth.
inline std::size_t index_of(const World& world, std::uint32_t id) {
  const std::vector<ParticleTraits>& traits = discs_of(world).traits;
  return std::find_if(traits.begin(), traits.end(), [id](const ParticleTraits& one) { return one.id == id; }) -
         traits.begin();
}
inline Vector2 place_of(const World& world, std::uint32_t id) { return discs_of(world).position(index_of(world, id)); }
inline Vector2 velocity_of(const World& world, std::uint32_t id) {
  return discs_of(world).velocity(index_of(world, id));
}

inline int count_right_of(const World& world, float line) {
  return static_cast<int>(
      std::count_if(discs_of(world).x.begin(), discs_of(world).x.end(), [line](float x) { return x > line; }));
}

struct ParticleSums {
  double mass = 0;
  double momentum_x = 0;
  double momentum_y = 0;
  double energy = 0;  // of motion and of height
};

inline ParticleSums sums_of(const World& world) {
  const Particles& all = discs_of(world);
  ParticleSums sums;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const double mass = physics::square(all.radius[index]);
    const double height = world.grid().height() - double{all.y[index]};
    sums.mass += mass;
    sums.momentum_x += mass * all.velocity_x[index];
    sums.momentum_y += mass * all.velocity_y[index];
    sums.energy += mass * (physics::square(all.velocity(index)) / 2 + state_of(world).settings.gravity * height);
  }
  return sums;
}

}  // namespace talus
