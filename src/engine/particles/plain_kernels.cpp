#include "engine/particles/particle_kernels.hpp"

namespace talus::physics {
namespace {

void find_pairs_plainly(const Paths& paths, const Bins& bins, std::uint32_t begin, std::uint32_t end, PairList& pairs) {
  for (std::uint32_t first = begin; first < end; ++first) {
    const std::size_t most = pairs.count + Bins::kMostPairsEach;
    for (const Bins::Run run : {bins.beside(first), bins.below(first)}) {
      for (std::uint32_t second = run.begin; second < run.end && pairs.count < most; ++second) {
        if (paths.meet(first, second)) pairs.add(first, second);
      }
    }
  }
}

void attract_plainly(const Attraction& attraction) {
  for (std::size_t index = 0; index < attraction.count; ++index) {
    Vector2 sum;
    for (std::size_t other = 0; other < attraction.attractor_count; ++other) {
      const auto [x, y, strength, blur] = attraction.attractors[other];
      const Vector2 towards{x - attraction.x[index], y - attraction.y[index]};
      const float softened = square(towards) + blur;
      sum = sum + towards * (strength / (softened * std::sqrt(softened)));
    }
    attraction.velocity_x[index] += sum.x;
    attraction.velocity_y[index] += sum.y;
  }
}

}  // namespace

ParticleKernels plain_kernels() { return {find_pairs_plainly, attract_plainly}; }

}  // namespace talus::physics
