#include "engine/particles/sample.hpp"

#include "engine/particles/geometry.hpp"
#include "engine/rule/dice.hpp"

namespace talus::physics {

Sample sample_of(const Particles& particles) {
  const int stride = static_cast<int>(particles.size() / 512) + 1;
  const int count = static_cast<int>(particles.size()) / stride;
  Sample sample{particles.position(0), particles.position(0)};
  for (int number = 0; number < count; ++number) {
    const std::size_t index = number * stride + below(mix(number), stride);
    const Vector2 place = particles.position(index);
    sample.least = {std::min(sample.least.x, place.x), std::min(sample.least.y, place.y)};
    sample.most = {std::max(sample.most.x, place.x), std::max(sample.most.y, place.y)};
    sample.mean_radius += particles.radius[index];
    sample.most_radius = std::max(sample.most_radius, particles.radius[index]);
    sample.speed += square(particles.velocity(index));
    sample.most_speed = std::max(sample.most_speed, square(particles.velocity(index)));
  }
  sample.mean_radius /= static_cast<float>(count);
  sample.speed = std::sqrt(sample.speed / static_cast<float>(count));
  sample.most_speed = std::sqrt(sample.most_speed);
  return sample;
}

int substeps_for(const Sample& sample) {
  const float diameters = std::max(sample.speed, sample.most_speed / 4) * kTickSeconds / (2 * sample.mean_radius);
  return std::min(static_cast<int>(diameters) + 1, kMostSubsteps);
}

}  // namespace talus::physics
