#pragma once

#include <algorithm>
#include <cmath>

#include "engine/grid/shapes.hpp"

namespace talus {

// The pointer's velocity, as a mean over real time in which each moment counts less as it ages. So it depends neither
// on the frame rate nor on how often the pointer is reported.
class Pace {
 public:
  static constexpr double kUsualFrame = 1.0 / 60;

  void follow(Point from, Point to, double seconds) {
    const double share = -std::expm1(-seconds / kMemory);
    across_ += ((to.x - from.x) / seconds - across_) * share;
    down_ += ((to.y - from.y) / seconds - down_) * share;
    weight_ += (1 - weight_) * share;
  }

  // Whether it is faster than so many cells a real second.
  [[nodiscard]] bool above(double least) const { return std::hypot(across_, down_) > least * weight_; }

  // In cells a second of a world that runs at `speed`: what keeps up with the pointer on the screen, or else `most`.
  [[nodiscard]] Point in_world(double speed, int most) const {
    const double divisor = std::max(weight_ * speed, std::hypot(across_, down_) / most);
    return {static_cast<int>(std::lround(across_ / divisor)), static_cast<int>(std::lround(down_ / divisor))};
  }

 private:
  static constexpr double kMemory = 0.05;  // in seconds

  double across_ = 0;  // in cells a real second, times weight_
  double down_ = 0;
  double weight_ = 0;  // of the time since the press, from 0 to 1
};

}  // namespace talus
