#include "app/ui/forms/tool_options.hpp"
#include "shells/desktop/panels.hpp"

namespace talus {

// At the top, since things are built on the ground.
void draw_tool_options(const Panel& panel) {
  using ui::px;
  if (!has_tool_options(panel.controller)) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(8), px(8)});
  begin_card("Tool options", box_of(panel.layout.canvas).inset(px(12)).low, {0, 0}, px(224));
  ImGui::PopStyleVar();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(2), px(4)});
  // All that one press on it does to the world is one step to undo.
  const bool pressed = ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  if (pressed && ImGui::IsWindowHovered()) panel.controller.begin_edit();
  ImguiForm form;
  list_tool_options(form, panel.controller);
  ImGui::PopStyleVar();
  ImGui::End();
}

}  // namespace talus
