// The heat view's scale, for its legend and for sliders. A share runs from 0 at its cold end to 1 at its hot end.
#pragma once

#include "desktop/paint.hpp"

namespace talus {

[[nodiscard]] float share_of_heat_scale(int degrees);
// Rounded more coarsely where the scale is steeper.
[[nodiscard]] int degrees_on_heat_scale(float share);

// Along the box's longer side: upwards, or rightwards.
void paint_heat_scale(const ui::Box& box);

}  // namespace talus
