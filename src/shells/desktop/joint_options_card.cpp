#include "app/ui/forms/joint_options.hpp"
#include "shells/desktop/panels.hpp"

namespace talus {

// At the top, since things are built on the ground.
void draw_joint_options(const Panel& panel) {
  using ui::px;
  if (!has_joint_options(panel.controller)) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(8), px(8)});
  begin_card("Joint options", box_of(panel.layout.canvas).inset(px(12)).low, {0, 0}, px(224));
  ImGui::PopStyleVar();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(2), px(4)});
  ImguiForm form;
  list_joint_options(form, panel.controller);
  ImGui::PopStyleVar();
  ImGui::End();
}

}  // namespace talus
