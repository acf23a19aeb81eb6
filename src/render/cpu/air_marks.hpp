// The look of fans and of the flow view's arrows, as the marks of particle_look.hpp. `moment` is in ticks.
#pragma once

#include <vector>

#include "render/cpu/framing.hpp"
#include "render/cpu/particle_look.hpp"

namespace talus {

// `size` is that of ornaments: 1 in a world of the usual size.
void add_fan_marks(const WorldState& state, double moment, float size, std::vector<Mark>& marks);

// All that reach the placement's canvas. They lie about as far apart on the screen at any zoom.
void add_wind_marks(const WorldState& state, double moment, const Placement& placement, std::vector<Mark>& marks);

}  // namespace talus
