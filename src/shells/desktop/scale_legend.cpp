#include <cmath>

#include "shells/desktop/color_scale.hpp"
#include "shells/desktop/panels.hpp"

namespace talus {

using ui::Box;
using ui::px;
using ui::theme;

void draw_scale_legend(const Panel& panel) {
  const ColorScale scale = scale_of(panel.controller.look().view());
  if (scale.stops.empty()) return;
  const bool heat = panel.controller.look().heat_view;
  const char* name = heat ? "Heat legend" : "Pressure legend";
  const Box canvas = box_of(panel.layout.canvas);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(8)});
  begin_card(name, {canvas.high.x - px(12), canvas.centre().y}, {1, 0.5F}, px(84), ImGuiWindowFlags_NoInputs);
  ImGui::PopStyleVar();
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, (scale.stops.size() - 1) * px(22) + px(36)});
  const auto cell = panel.controller.cell_under_pointer();
  std::optional<float> pointed;
  if (cell && heat && cell->degrees) pointed = static_cast<float>(*cell->degrees);
  if (cell && !heat && cell->air) pointed = static_cast<float>(cell->air->hundredths) / 100;
  ui::name_item(name, pointed ? ColorScale::Stop{*pointed, {}}.label() + ' ' + scale.unit : "");

  const Box room = Box::of_item();
  ui::paint_text(Box::at(room.low, room.width(), px(16)), scale.unit, theme().caption, theme().muted, ui::kRight);
  const Box bar{{room.low.x + px(2), room.low.y + px(28)}, {room.low.x + px(16), room.high.y - px(8)}};
  const auto height_of = [&](float value) { return std::round(bar.high.y - scale.share_of(value) * bar.height()); };
  paint_scale(scale, bar);
  ui::paint_border(bar.inset(-px(1)), theme().hovered, 0);
  for (const ColorScale::Stop& stop : scale.stops) {
    const bool landmark = stop.value == 0 || stop.value == 100;
    ui::paint_text(Box::at({room.low.x, height_of(stop.value) - px(8)}, room.width(), px(16)), stop.label(),
                   theme().small, landmark ? theme().text : theme().muted, ui::kRight);
    ui::paint_box(Box::at({bar.high.x, height_of(stop.value) - px(1)}, px(4), px(1)), theme().muted, 0);
  }
  if (pointed) {
    const Box needle = Box::at({bar.low.x - px(3), height_of(*pointed) - px(2)}, bar.width() + px(6), px(4));
    ui::paint_box(needle.inset(-px(1)), IM_COL32_BLACK, px(3));
    ui::paint_box(needle, IM_COL32_WHITE, px(2));
  }
  ImGui::End();
}

}  // namespace talus
