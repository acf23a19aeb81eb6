#include "desktop/scenario_picker.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "desktop/dialog.hpp"

namespace talus {

using ui::Box;
using ui::px;
using ui::theme;

void ScenarioPicker::open() {
  scenarios_ = scenarios();
  thumbnails_.refresh(scenarios_, controller_.world().state().materials);
  open_ = true;
}

void ScenarioPicker::draw() {
  if (!ui::begin_dialog("Scenarios", open_, {px(1180), px(800)})) return;
  thumbnails_.collect();
  ImGui::BeginChild("Cards", {ImGui::GetContentRegionAvail().x + px(14), 0}, false,
                    ImGuiWindowFlags_AlwaysVerticalScrollbar);
  const float gap = px(12);
  const float room = ImGui::GetContentRegionAvail().x - px(4);
  const int columns = std::max(1, static_cast<int>((room + gap) / (px(200) + gap)));
  const float width = std::floor((room + gap) / columns - gap);

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, px(8)});
  int column = 0;
  for (std::size_t index = 0; index < scenarios_.size(); ++index) {
    if (index == 0 || scenarios_[index].group != scenarios_[index - 1].group) {
      ui::heading(scenarios_[index].group);
      column = 0;
    }
    if (column++ % columns != 0) ImGui::SameLine();
    ImGui::PushID(static_cast<int>(index));
    draw_card(scenarios_[index], width);
    ImGui::PopID();
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  ui::end_dialog();
}

void ScenarioPicker::draw_card(const Scenario& scenario, float width) {
  const bool current = scenario.name == controller_.scenario();
  const float picture_height = std::round(width * 9 / 16);
  if (ui::hit_area(scenario.title, {width, picture_height + px(30)}, current ? "on" : "")) {
    controller_.load_scenario(scenario.name);
    open_ = false;
  }
  if (current && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
  if (!ImGui::IsItemVisible()) return;

  const Box card = Box::of_item();
  const Box picture = Box::at(card.low, width, picture_height);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  if (void* image = thumbnails_.image_of(scenario)) {
    draw.AddImageRounded(image, picture.low, picture.high, {0, 0}, {1, 1}, IM_COL32_WHITE, px(8));
    ui::name_item("picture: " + scenario.title);
  } else {
    ui::paint_box(picture, theme().control, px(8));
    ui::draw_icon(draw, ui::Icon::kScenarios, picture.centre(), px(28), theme().hovered);
  }
  const bool lit = current || ui::highlighted();
  ui::paint_border(picture, current ? theme().accent : lit ? theme().muted : theme().hovered, px(8), px(lit ? 2 : 1));

  const Box line = Box::at({card.low.x + px(2), picture.high.y + px(3)}, width - px(4), px(22));
  ui::paint_text(line.trimmed(0, px(20)), scenario.title, theme().strong, current ? theme().accent : theme().text);
  if (scenario.number) ui::paint_text(line, std::to_string(*scenario.number), theme().small, theme().muted, ui::kRight);
  ui::tooltip(scenario.title, scenario.description);
}

}  // namespace talus
