#include "desktop/scenario_picker.hpp"

#include <string>

#include "desktop/dialog.hpp"
#include "desktop/picture_cards.hpp"

namespace talus {

using ui::px;

void ScenarioPicker::open() {
  scenarios_ = scenarios();
  thumbnails_.refresh(scenarios_, controller_.world().material_table());
  open_ = true;
}

void ScenarioPicker::draw() {
  if (!ui::begin_dialog("Scenarios", open_, {px(1180), px(800)})) return;
  thumbnails_.collect();
  const auto [columns, width] = ui::begin_picture_cards();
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
  ui::end_picture_cards();
  ui::end_dialog();
}

void ScenarioPicker::draw_card(const Scenario& scenario, float width) {
  const ui::PictureCard card{scenario.title, scenario.description,
                             scenario.number ? std::to_string(*scenario.number) : "",
                             scenario.name == controller_.scenario()};
  if (ui::picture_card(card, width, [&] { return thumbnails_.image_of(scenario); })) {
    controller_.load_scenario(scenario.name);
    open_ = false;
  }
}

}  // namespace talus
