#include "engine/particles/particle_state.hpp"

#include <algorithm>
#include <cmath>

#include "engine/limits.hpp"

namespace talus {

int base_population(const ParticleSettings& settings, int width, int height) {
  constexpr int kCellsEach = 375'000;
  if (settings.particles > 0) return settings.particles;
  if (settings.min_particles > 0) return settings.min_particles;
  return std::max(2, (width * height + kCellsEach / 2) / kCellsEach);
}

// A base population beyond the usual cap is its own cap.
int population_cap(const ParticleSettings& settings, int width, int height) {
  const double room = static_cast<double>(width) * height / (16 * settings.particle_size * settings.particle_size);
  return std::max(static_cast<int>(std::clamp(room, 1000.0, 12000.0)), base_population(settings, width, height));
}

int birth_rate(const ParticleState& state) {
  int rate = 0;
  for (const ParticleMemory::Births& births : state.memory.births) rate += births.count;
  return rate;
}

// While the factor climbs evenly by the clock, its square climbs evenly by the ticks.
double time_scale(const ParticleState& state, std::uint64_t tick, double speed) {
  constexpr double kSlowest = 0.1;
  constexpr double kRampSeconds = 0.4;
  const std::optional<std::uint64_t>& start = state.memory.exploded_at;
  if (!state.settings.bullet_time || !start || tick < *start || !(speed > 0)) return 1;
  const double past_hold = static_cast<double>(tick - *start) / (kTicksPerSecond * speed) - kSlowest;
  if (past_hold <= 0) return kSlowest;
  return std::min(1.0, std::sqrt(kSlowest * kSlowest + 2 * (1 - kSlowest) / kRampSeconds * past_hold));
}

}  // namespace talus
