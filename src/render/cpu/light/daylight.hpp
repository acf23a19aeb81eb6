#pragma once

#include "engine/world/sky.hpp"
#include "render/cpu/lighting.hpp"

namespace talus {

// The colours of a sky at its hour.
struct Daylight {
  Light zenith{};
  Light horizon{};
  Light cloud{};  // where the sun strikes one

  // What falls on matter. The three add up to a little over white at noon.
  Light sun{};
  Light sky{};
  Light least{};  // reaches everywhere, so that a player can always see

  float night = 0;  // from 0 to 1

  float slant = 0;       // how far a ray of the sun or the moon goes to the right for each step down
  float elevation = 0;   // of either, from 0 to 1
  Light wall{};          // the colour behind air that is shut off from the sky
  bool indoors = false;  // then all air is
};

[[nodiscard]] Daylight daylight_of(const Sky& sky);

}  // namespace talus
