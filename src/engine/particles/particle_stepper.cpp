#include "engine/particles/particle_stepper.hpp"

#include "engine/particles/explosion.hpp"
#include "engine/particles/grains.hpp"

namespace talus::physics {

bool at_rest(const ParticleState& state) { return state.particles.empty() && state.grains.empty() && !state.ring; }

struct ParticleStepper::Parts {};

ParticleStepper::ParticleStepper(const Rectangle& /*bounds*/, const StepOptions& /*options*/) {}
ParticleStepper::~ParticleStepper() = default;

void ParticleStepper::notice(const Rectangle& /*cells*/) {}
void ParticleStepper::notice(const ChunkSet& /*chunks*/) {}
void ParticleStepper::notice_walls() {}

bool ParticleStepper::step(const Arena& arena, ParticleEvents& events) {
  if (at_rest(arena.state)) return false;
  Particles& particles = arena.state.particles;
  particles.previous_x = particles.x;
  particles.previous_y = particles.y;
  for (std::size_t index = 0; index < particles.size(); ++index) {
    particles.velocity_y[index] += static_cast<float>(arena.state.settings.gravity) * kTickSeconds;
    const Vector2 free = particles.position(index) + particles.velocity(index) * kTickSeconds;
    particles.set_position(index, confined(free, particles.radius[index], arena.size()));
    if (particles.x[index] != free.x) particles.velocity_x[index] *= -1;
    if (particles.y[index] != free.y) particles.velocity_y[index] *= -1;
  }
  fly_grains(arena);
  spread_ring(arena, events);
  return true;
}

}  // namespace talus::physics
