// What can be done to a world's air.
#pragma once

#include "engine/grid/shapes.hpp"

namespace talus {

inline constexpr int kTopWind = 480;      // in cells a second
inline constexpr int kMostPressure = 64;  // in atmospheres above the sky's. The least is -1

// Sets the air in a shape moving, in cells a second to the right and down. A speed is held to kTopWind.
struct Blow {
  Shape shape;
  int across = 0;
  int down = 0;
};

// Adds to the pressure of the air in a shape, or takes from it, in hundredths of an atmosphere.
struct Pump {
  Shape shape;
  int hundredths = 0;
};

}  // namespace talus
