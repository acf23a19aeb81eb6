#pragma once

#include "engine/bodies/commands.hpp"

namespace talus {

// What the player has chosen for the bodies and joints to come.
struct BodyOptions {
  static constexpr Motor kUsualMotor{.speed = 90, .torque = 2};

  bool loose = false;  // the solids that a stroke paints become bodies at its release
  Motor motor = kUsualMotor;
  int slack_percent = 0;  // by which a rope is longer than the way between its ends
};

}  // namespace talus
