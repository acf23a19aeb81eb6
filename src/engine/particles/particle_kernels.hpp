// The two loops that take most of the particles' time. Each has a plain statement, and a form for each instruction set
// that matches it bit for bit: a lane does what the plain loop does, and no sum runs across lanes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/particles/geometry.hpp"
#include "engine/world/step_options.hpp"

namespace talus::physics {

// Each particle's straight path through one substep.
struct Paths {
  const float* start_x;
  const float* start_y;
  const float* x;
  const float* y;
  const float* radius;
  std::uint32_t count;
  float margin;

  [[nodiscard]] Vector2 start(std::size_t index) const { return {start_x[index], start_y[index]}; }
  [[nodiscard]] Vector2 end(std::size_t index) const { return {x[index], y[index]}; }
  [[nodiscard]] Vector2 middle(std::size_t index) const { return (start(index) + end(index)) * 0.5F; }

  // Whether two particles come within the margin of touching. The time of their nearest approach is left
  // multiplied by `travel`, which spares a division.
  [[nodiscard]] bool meet(std::size_t first, std::size_t second) const {
    const Vector2 apart = start(second) - start(first);
    const Vector2 back = apart - (end(second) - end(first));
    const float gap = square(apart) - square(radius[second] + (radius[first] + margin));
    const float closing = dot(apart, back);
    const float travel = square(back) + kTiny;
    const float time = std::min(std::max(closing, 0.0F), travel);
    return gap * travel < time * (closing + closing - time);
  }

  static constexpr float kTiny = 1e-12F;
};

// Particles in the order of their bins, which lie row by row with an empty one at each end of a row.
struct Bins {
  static constexpr std::uint32_t kLarge = 1U << 31;  // in a key: the particle may reach beyond the next bin

  // These bound the work in a heap that is too small to count as a crowd.
  static constexpr std::uint32_t kLongestRun = 1024;
  static constexpr std::uint32_t kMostPairsEach = 64;

  const std::uint32_t* keys;    // each particle's bin
  const std::uint32_t* starts;  // each bin's first particle
  std::uint32_t stride;

  struct Run {
    std::uint32_t begin;
    std::uint32_t end;
  };
  // The later particles of this bin and the next; and those of the three bins below.
  [[nodiscard]] Run beside(std::uint32_t index) const { return run(index + 1, (keys[index] & ~kLarge) + 2); }
  [[nodiscard]] Run below(std::uint32_t index) const {
    const std::uint32_t bin = (keys[index] & ~kLarge) + stride;
    return run(starts[bin - 1], bin + 2);
  }
  [[nodiscard]] Run run(std::uint32_t begin, std::uint32_t end_bin) const {
    return {begin, std::min(starts[end_bin], begin + kLongestRun)};
  }
};

// Pairs of particles, the lower index first. The vectors are longer than `count`.
struct PairList {
  std::vector<std::uint32_t> firsts;
  std::vector<std::uint32_t> seconds;
  std::size_t count = 0;

  void make_room(std::size_t more) {
    if (count + more <= firsts.size()) return;
    firsts.resize(count + count / 2 + more);
    seconds.resize(firsts.size());
  }
  void add(std::uint32_t first, std::uint32_t second) {
    make_room(1);
    firsts[count] = first;
    seconds[count++] = second;
  }
};

struct Attractor {
  float x;
  float y;
  float strength;
  float blur;  // the square of its softening
};

// Each velocity gains the sum, in order, of strength * d / (d^2 + blur)^1.5.
struct Attraction {
  const Attractor* attractors;
  std::size_t attractor_count;

  const float* x;
  const float* y;
  float* velocity_x;
  float* velocity_y;
  std::size_t count;
};

struct ParticleKernels {
  // Adds, in order, the pairs that meet among each particle from `begin` to `end` and its two runs.
  void (*find_pairs)(const Paths& paths, const Bins& bins, std::uint32_t begin, std::uint32_t end, PairList& pairs);
  void (*attract)(const Attraction& attraction);
};

[[nodiscard]] ParticleKernels plain_kernels();
[[nodiscard]] ParticleKernels particle_kernels_for(const StepOptions& options);

}  // namespace talus::physics
