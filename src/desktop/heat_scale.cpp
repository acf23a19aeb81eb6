#include "desktop/heat_scale.hpp"

#include <algorithm>
#include <cmath>

#include "picture/heat_look.hpp"

namespace talus {
namespace {

constexpr int kScaleSpans = static_cast<int>(kHeatScale.size()) - 1;

ImU32 ink_at(int degrees) {
  const Color color = heat_view_color(degrees);
  return ImGui::GetColorU32(IM_COL32(color.red, color.green, color.blue, 255));
}

}  // namespace

float share_of_heat_scale(int degrees) {
  int span = 0;
  while (span + 1 < kScaleSpans && degrees > kHeatScale[span + 1]) ++span;
  return (span + static_cast<float>(degrees - kHeatScale[span]) / (kHeatScale[span + 1] - kHeatScale[span])) /
         kScaleSpans;
}

int degrees_on_heat_scale(float share) {
  const int span = std::clamp(static_cast<int>(share * kScaleSpans), 0, kScaleSpans - 1);
  const int length = kHeatScale[span + 1] - kHeatScale[span];
  const int step = length >= 500 ? 50 : length >= 80 ? 10 : 1;
  const float degrees = kHeatScale[span] + (share * kScaleSpans - span) * length;
  return share <= 0 ? kColdest : std::clamp(static_cast<int>(std::lround(degrees / step)) * step, kColdest, kHottest);
}

void paint_heat_scale(const ui::Box& box) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const auto x = [&](int stop) { return std::round(box.low.x + box.width() * stop / kScaleSpans); };
  const auto y = [&](int stop) { return std::round(box.high.y - box.height() * stop / kScaleSpans); };
  for (int stop = 0; stop < kScaleSpans; ++stop) {
    const ImU32 colder = ink_at(kHeatScale[stop]);
    const ImU32 hotter = ink_at(kHeatScale[stop + 1]);
    if (box.height() > box.width()) {
      draw.AddRectFilledMultiColor({box.low.x, y(stop + 1)}, {box.high.x, y(stop)}, hotter, hotter, colder, colder);
    } else {
      draw.AddRectFilledMultiColor({x(stop), box.low.y}, {x(stop + 1), box.high.y}, colder, hotter, hotter, colder);
    }
  }
}

}  // namespace talus
