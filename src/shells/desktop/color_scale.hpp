// A view's scale, for its legend and for sliders.
#pragma once

#include "render/cpu/legend.hpp"
#include "shells/desktop/paint.hpp"

namespace talus {

// Along the box's longer side: upwards, or rightwards.
void paint_scale(const ColorScale& scale, const ui::Box& box);

}  // namespace talus
