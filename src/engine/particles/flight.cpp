#include "engine/particles/flight.hpp"

#include <array>

namespace talus::physics {

void fly(const Substep& substep, Starts& starts, std::size_t begin, std::size_t end, Strikes& strikes) {
  Particles& particles = substep.arena.state.particles;
  const bool first = starts.x.empty();
  float* start_x = (first ? particles.previous_x : starts.x).data() + begin;
  float* start_y = (first ? particles.previous_y : starts.y).data() + begin;
  float* x = &particles.x[begin];
  float* y = &particles.y[begin];
  float* velocity_x = &particles.velocity_x[begin];
  float* velocity_y = &particles.velocity_y[begin];
  const float* radius = &particles.radius[begin];
  const std::size_t count = end - begin;

  int too_fast = 0;
  for (std::size_t index = 0; index < count; ++index) {
    too_fast += square({velocity_x[index], velocity_y[index]}) > square(kMaxParticleSpeed) ? 1 : 0;
  }
  for (std::size_t index = 0; too_fast > 0 && index < count; ++index) {
    const Vector2 velocity = limited({velocity_x[index], velocity_y[index]}, kMaxParticleSpeed);
    velocity_x[index] = velocity.x;
    velocity_y[index] = velocity.y;
  }

  // The mean of the speeds before and after gives the exact parabola, which keeps energy.
  const float seconds = substep.seconds;
  const float gain = static_cast<float>(substep.arena.state.settings.gravity) * seconds;
  const Vector2 size = substep.arena.size();
  std::array<float, kBatch> clearance;
  for (std::size_t index = 0; index < count; ++index) {
    const Vector2 from{x[index], y[index]};
    const Vector2 to = from + Vector2{velocity_x[index], velocity_y[index] + gain / 2} * seconds;
    start_x[index] = from.x;
    start_y[index] = from.y;
    x[index] = to.x;
    y[index] = to.y;
    velocity_y[index] += gain;
    // NOLINTNEXTLINE(modernize-min-max-use-initializer-list): a list would keep the loop from being vectorized
    clearance[index] = std::min(std::min(to.x, size.x - to.x), std::min(to.y, size.y - to.y)) - radius[index];
  }

  const Obstacles& obstacles = substep.obstacles;
  const bool any = obstacles.any();
  for (std::size_t index = 0; index < count; ++index) {
    if (clearance[index] >= 0 && !any) continue;
    const Vector2 start{start_x[index], start_y[index]};
    if (clearance[index] >= 0 && obstacles.near(cells_around(start, {x[index], y[index]}, radius[index] + 1)) == 0)
      continue;
    if (!steer(substep, begin + index, start, false, strikes)) strikes.at_gates.push_back(begin + index);
  }
}

}  // namespace talus::physics
