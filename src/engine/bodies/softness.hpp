#pragma once

#include "engine/bodies/mechanics.hpp"

namespace talus::bodies {

inline constexpr int kSubsteps = 4;
inline constexpr float kSubstepSeconds = kStepSeconds / kSubsteps;

// A constraint as a damped spring that is solved implicitly, after Erin Catto's soft step. The default is rigid, and
// mends no error.
struct Softness {
  float rate = 0;  // at which it mends an error
  float share = 1;
  float leak = 0;

  static constexpr Softness spring(float hertz, float damping) {
    const float omega = 6.2831853F * hertz;
    const float stiffness = kSubstepSeconds * omega * (2 * damping + kSubstepSeconds * omega);
    return {omega / (2 * damping + kSubstepSeconds * omega), stiffness / (1 + stiffness), 1 / (1 + stiffness)};
  }

  // For a constraint that only pushes, and has a gap or an overlap: its new impulse. `speed` widens the gap.
  [[nodiscard]] float pushed(float impulse, float mass, float speed, float gap) const {
    constexpr float kFastestMending = 60;
    const float change = gap > 0 ? mass * (speed + gap / kSubstepSeconds)
                                 : mass * share * (speed + std::max(rate * gap, -kFastestMending)) + leak * impulse;
    return std::max(impulse - change, 0.0F);
  }
};

}  // namespace talus::bodies
