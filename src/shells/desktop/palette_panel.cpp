#include "shells/desktop/palette_panel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/ui/forms/bars.hpp"
#include "app/ui/forms/tool_options.hpp"
#include "shells/desktop/menu.hpp"
#include "shells/desktop/swatch.hpp"

namespace talus {
namespace {

using ui::Box;
using ui::Icon;
using ui::px;
using ui::theme;

void draw_material_menu(const Panel& panel, MaterialId id, std::optional<int> digit) {
  const bool clicked = ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  if (!ui::begin_menu("Material", clicked, px(268))) return;
  if (clicked) panel.controller.select(id);
  ImGui::Indent(px(6));
  ui::heading("Put it on the key");
  ImGui::Unindent(px(6));
  for (int slot = 1; slot <= Hotbar::kSlots; ++slot) {
    if (slot > 1) ImGui::SameLine();
    if (ui::button(std::to_string(slot),
                   {.tone = slot == digit ? ui::Tone::kSelected : ui::Tone::kPlain, .width = px(26)})) {
      panel.controller.assign_digit(slot, id);
      ImGui::CloseCurrentPopup();
    }
  }
  ui::menu_line();
  ImguiForm form;
  action_item(form, panel.controller, Action::kEditMaterial, Icon::kEdit);
  action_item(form, panel.controller, Action::kDeleteMaterial, Icon::kTrash);
  ui::end_menu();
}

void draw_material(const Panel& panel, MaterialId id, float width, MaterialCardView& card) {
  const MaterialTable& table = panel.controller.world().materials();
  const Material& material = table.definition(id);
  const bool selected = panel.controller.material() == id;
  if (ui::hit_area(material.name, {width, px(28)}, selected ? "on" : "")) panel.controller.select(id);
  if (!ImGui::IsItemVisible()) return;

  const Box box = Box::of_item();
  if (selected) {
    ui::paint_box(box, ui::mixed(theme().panel, theme().accent, 0.15F), px(7));
    ui::paint_border(box, ui::faded(theme().accent, 0.75F), px(7));
  } else if (ui::highlighted()) {
    ui::paint_box(box, theme().control, px(7));
  }
  ui::paint_swatch(Box::at({box.low.x + px(3), box.low.y + px(3)}, px(22), px(22)), material);
  const auto digit = panel.controller.hotbar().digit_of(id, table);
  const std::string key = digit ? std::to_string(*digit) : "";
  const Box name = box.trimmed(px(32), px(digit ? 18 : 1));
  const bool fits = ui::text_width(material.name, theme().body) <= name.width();
  ui::paint_text(name, material.name, fits ? theme().body : theme().small, theme().text);
  ui::paint_text(box.trimmed(0, px(8)), key, theme().caption, selected ? theme().accent : theme().muted, ui::kRight);
  card.draw_tooltip(panel, id, key);

  ImGui::PushID(id);
  draw_material_menu(panel, id, digit);
  ImGui::PopID();
}

}  // namespace

// A row of the groups' names, each of which scrolls to its group. Those that three rows cannot hold are left out.
void PalettePanel::draw_shortcuts(const std::vector<PaletteGroup>& groups, const Box& room) {
  ImVec2 at = room.low;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const std::string& heading = groups[index].heading;
    const float width = std::min(ui::text_width(heading, theme().caption) + px(11), room.width());
    if (at.x + width > room.high.x) at = {room.low.x, at.y + px(22)};
    if (at.y >= room.low.y + 3 * px(22)) break;
    ImGui::SetCursorScreenPos(at);
    const bool on = index < groups_in_sight_.size() && groups_in_sight_[index];
    if (ui::hit_area("Go to " + heading, {width, px(20)}, on ? "on" : "")) wanted_group_ = index;
    ui::paint_box(Box::of_item(), ui::highlighted() ? theme().hovered : theme().control, px(6));
    ui::paint_text(Box::of_item(), heading, theme().caption, on ? theme().accent : theme().muted, ui::kCentre);
    at.x += width + px(2);
  }
}

void PalettePanel::draw_groups(const Panel& panel, const std::vector<PaletteGroup>& groups) {
  const bool reveal = std::exchange(shown_, panel.controller.material()) != panel.controller.material();
  groups_in_sight_.clear();
  if (groups.empty()) ui::paragraph(kNoMaterialFound, theme().muted, theme().small);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(2), px(1)});
  const float width = std::floor((ImGui::GetWindowWidth() - px(14)) / 2);
  for (const PaletteGroup& group : groups) {
    if (&group != groups.data()) ImGui::Dummy({0, px(4)});
    ImGui::SetCursorPosX(px(4));
    ui::heading(group.heading);
    const float top = Box::of_item().low.y;
    if (wanted_group_ == groups_in_sight_.size()) ImGui::SetScrollHereY(0);
    for (std::size_t index = 0; index < group.materials.size(); ++index) {
      if (index % 2 == 1) ImGui::SameLine();
      draw_material(panel, group.materials[index], width, pointed_card_);
      const Box item = Box::of_item();
      const bool in_sight = item.low.y >= Box::of_window().low.y && item.high.y <= Box::of_window().high.y;
      if (reveal && !in_sight && group.materials[index] == panel.controller.material()) ImGui::SetScrollHereY();
    }
    const Box sight = Box::of_window().inset(px(24));
    groups_in_sight_.push_back(top < sight.high.y && Box::of_item().high.y > sight.low.y);
  }
  ImGui::Dummy({0, px(4)});
  ImGui::PopStyleVar();
  wanted_group_.reset();
}

void PalettePanel::draw_search(const Panel& panel, float width) {
  const float clearing = search_.empty() ? 0 : ui::control_height() + px(2);
  if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
  ui::text_field("Search", search_, width - clearing, "Search materials", Icon::kSearch);
  if (search_.empty() && !ImGui::IsItemActive()) {
    ui::paint_keys(Box::of_item().trimmed(0, px(5)), to_string(info_of(Action::kSearchMaterials).key));
  }
  if (ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter) && !search_.empty()) {
    if (const auto id = best_match(panel.controller.world().materials(), search_)) {
      panel.controller.select(*id);
      search_.clear();
    }
  }
  if (clearing == 0) return;
  ImGui::SameLine(0, px(2));
  if (ui::icon_button("Clear search", Icon::kClose)) search_.clear();
}

void PalettePanel::draw(const Panel& panel) {
  begin_docked("Rail", panel.layout.rail);
  const Box rail = Box::of_window();
  const Box room = rail.trimmed(px(12), px(13));
  const auto footer = static_cast<float>(panel.layout.bottom_bar.top);

  ImGui::SetCursorScreenPos({room.low.x, rail.low.y + px(10)});
  draw_search(panel, room.width() - ui::control_height() - px(4));
  ImGui::SameLine(0, px(4));
  if (ui::icon_button("About the material", Icon::kHelp, card_is_pinned_ ? ui::Tone::kSelected : ui::Tone::kPlain)) {
    card_is_pinned_ = !card_is_pinned_;
    if (card_is_pinned_) panel.controller.tools().resume_painting();
  }
  ui::tooltip("About the material");

  const std::vector<PaletteGroup> groups = palette_groups(panel.controller.world().materials(), search_);
  if (search_.empty()) draw_shortcuts(groups, {{room.low.x, rail.low.y + px(48)}, room.high});
  const float top = Box::of_item().high.y + px(6);
  ImGui::SetCursorScreenPos({rail.low.x + px(9), top});
  ImGui::BeginChild("Materials", {rail.width() - px(11), footer - top});
  draw_groups(panel, groups);
  ImGui::EndChild();

  ui::paint_box(Box::at({rail.low.x, footer}, rail.width(), px(1)), theme().line, 0);
  ui::paint_box({{rail.high.x - px(1), rail.low.y}, rail.high}, theme().line, 0);
  ImguiForm form(room.width());
  ImGui::SetCursorScreenPos({room.low.x, footer + px(9)});
  form.bar(
      room.width(), [&] { list_material_buttons(form, panel.controller); }, px(6));
  ImGui::SetCursorScreenPos({room.low.x, footer + px(45)});
  list_world_counts(form, panel.controller);
  ImGui::End();

  // The options of a tool lie in the same place.
  if (card_is_pinned_ && !has_tool_options(panel.controller)) card_is_pinned_ = pinned_card_.draw_pinned(panel);
}

}  // namespace talus
