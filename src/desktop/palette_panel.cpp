#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "desktop/panels.hpp"
#include "picture/palette.hpp"

namespace talus {
namespace {

struct Group {
  std::string heading;
  std::vector<MaterialId> materials;
};

// In the order in which the material files first name them.
std::vector<Group> groups_of(const MaterialTable& table) {
  std::vector<Group> groups;
  for (int index = 1; index < table.count(); ++index) {
    const auto id = static_cast<MaterialId>(index);
    std::string heading = table.definition(id).group;
    if (heading.empty()) heading = index < table.set().core_count ? "Materials" : "Custom";
    auto group = std::find_if(groups.begin(), groups.end(), [&](const Group& old) { return old.heading == heading; });
    if (group == groups.end()) group = groups.insert(group, {heading, {}});
    group->materials.push_back(id);
  }
  return groups;
}

std::string hotkey_of(const Controller& controller, MaterialId id) {
  for (int digit = 1; digit <= Hotbar::kSlots; ++digit) {
    if (controller.hotbar().at(digit, controller.world().materials()) == id) return std::to_string(digit);
  }
  return {};
}

// A few grains of the material. One that is coloured by its life fades towards the top, as a flame does.
void draw_swatch(const Material& material, ImVec2 corner, float side, const Theme& theme) {
  constexpr int kGrains = 6;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const auto at = [&](int x, int y) {
    return ImVec2(corner.x + std::round(side * x / kGrains), corner.y + std::round(side * y / kGrains));
  };
  for (int y = 0; y < kGrains; ++y) {
    for (int x = 0; x < kGrains; ++x) {
      const int shade = static_cast<int>(speckle(x, y) & kShadeMask);
      const int life = material.lifespan.initial * (shade + 40 * (y + 1)) / (kShadeMask + 40 * kGrains);
      const Color color = color_in_column(material, material.interpolate_color ? life : shade);
      draw.AddRectFilled(at(x, y), at(x + 1, y + 1), IM_COL32(color.red, color.green, color.blue, 255));
    }
  }
  draw.AddRect(corner, at(kGrains, kGrains), IM_COL32(255, 255, 255, 36), 0, 0, theme.scale);
}

void material_button(const Panel& panel, MaterialId id, float width) {
  const Theme& theme = panel.theme;
  const Material& material = panel.controller.world().materials().definition(id);
  const std::string key = hotkey_of(panel.controller, id);
  const float height = std::round(26 * theme.scale);
  const float inset = std::round(4 * theme.scale);

  ImGui::PushID(id);
  if (ImGui::InvisibleButton("material", {width, height})) panel.controller.select(id);
  ImGui::PopID();
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  const bool selected = panel.controller.material() == id;

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float rounding = 5 * theme.scale;
  if (selected || ImGui::IsItemHovered()) draw.AddRectFilled(low, high, theme.control, rounding);
  if (selected) draw.AddRect(low, high, theme.accent, rounding, 0, theme.scale);
  draw_swatch(material, {low.x + inset, low.y + inset}, height - 2 * inset, theme);

  const float key_left = high.x - (key.empty() ? inset : 13 * theme.scale);
  const ImVec4 room(low.x, low.y, key_left, high.y);
  draw.AddText(nullptr, 0, {low.x + height + inset / 2, low.y + (height - ImGui::GetFontSize()) / 2}, theme.text,
               material.name.c_str(), nullptr, 0, &room);
  draw.AddText(theme.caption, theme.caption->FontSize, {key_left, low.y + (height - theme.caption->FontSize) / 2},
               selected ? theme.accent : theme.muted, key.c_str());
  tooltip(theme, material.name, material.description, key);
}

}  // namespace

void draw_palette(const Panel& panel) {
  const Theme& theme = panel.theme;
  begin_docked("Palette", panel.layout.rail);
  const float gap = std::round(2 * theme.scale);
  const float width = std::floor((ImGui::GetContentRegionAvail().x - gap) / 2);
  for (const Group& group : groups_of(panel.controller.world().materials())) {
    ImGui::PushFont(theme.caption);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 2 * gap);
    ImGui::TextDisabled("%s", group.heading.c_str());
    ImGui::PopFont();
    bool second = false;
    for (const MaterialId id : group.materials) {
      if (second) {
        ImGui::SameLine(0, gap);
      } else {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + gap);
      }
      material_button(panel, id, width);
      second = !second;
    }
    ImGui::Spacing();
  }
  ImGui::End();
}

}  // namespace talus
