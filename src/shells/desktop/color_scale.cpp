#include "shells/desktop/color_scale.hpp"

#include <algorithm>
#include <cmath>

namespace talus {
namespace {

ImU32 ink_at(const ColorScale& scale, int stop) {
  const Color color = scale.stops[stop].color;
  return ImGui::GetColorU32(IM_COL32(color.red, color.green, color.blue, 255));
}

}  // namespace

void paint_scale(const ColorScale& scale, const ui::Box& box) {
  const int spans = static_cast<int>(scale.stops.size()) - 1;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const auto x = [&](int stop) { return std::round(box.low.x + box.width() * stop / spans); };
  const auto y = [&](int stop) { return std::round(box.high.y - box.height() * stop / spans); };
  for (int stop = 0; stop < spans; ++stop) {
    const ImU32 lower = ink_at(scale, stop);
    const ImU32 higher = ink_at(scale, stop + 1);
    if (box.height() > box.width()) {
      draw.AddRectFilledMultiColor({box.low.x, y(stop + 1)}, {box.high.x, y(stop)}, higher, higher, lower, lower);
    } else {
      draw.AddRectFilledMultiColor({x(stop), box.low.y}, {x(stop + 1), box.high.y}, lower, higher, higher, lower);
    }
  }
}

}  // namespace talus
