#pragma once

#include "engine/particles/particles.hpp"

namespace talus::physics {

// What a sample of the particles is like. It only tunes a tick: whatever it says, no contact is missed.
struct Sample {
  Vector2 least;  // the corners of a box around them
  Vector2 most;
  float mean_radius = 0;
  float most_radius = 0;
  float speed = 0;  // the root of the mean square
  float most_speed = 0;
};

// There must be a particle.
[[nodiscard]] Sample sample_of(const Particles& particles);

inline constexpr int kMostSubsteps = 8;

// So many that in each a typical particle travels at most its diameter, and the fastest at most four.
[[nodiscard]] int substeps_for(const Sample& sample);

}  // namespace talus::physics
