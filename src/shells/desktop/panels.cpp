#include "shells/desktop/panels.hpp"

#include <algorithm>

namespace talus {
namespace {

constexpr ImGuiWindowFlags kFixedWindow =
    ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove;

}  // namespace

using ui::px;

ui::Box box_of(const Rectangle& area) { return {ImVec2(area.left, area.top), ImVec2(area.right, area.bottom)}; }

void begin_docked(const char* name, const Rectangle& area, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(box_of(area).low);
  ImGui::SetNextWindowSize(ImVec2(area.width(), area.height()));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin(name, nullptr,
               flags | kFixedWindow | ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar(2);
}

void begin_card(const char* name, ImVec2 anchor, ImVec2 pivot, float width, ImGuiWindowFlags flags, bool scrolls) {
  if (!scrolls) flags |= ImGuiWindowFlags_NoScrollbar;
  ImGui::SetNextWindowPos(anchor, ImGuiCond_Always, pivot);
  ImGui::SetNextWindowSize({width, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleColor(ImGuiCol_WindowBg, ui::theme().raised);
  ImGui::Begin(name, nullptr, flags | kFixedWindow | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  ui::paint_shadow(ui::Box::of_window(), ImGui::GetStyle().WindowRounding);
}

float Row::next(float width) {
  ImGui::SetCursorScreenPos({direction_ > 0 ? at_.x : at_.x - width, at_.y});
  skip(width + px(2));
  return width;
}

void Row::divide() {
  skip(px(5));
  ui::paint_box(ui::Box::at({at_.x, at_.y + px(5)}, px(1), ui::control_height() - px(10)), ui::theme().hovered, 0);
  skip(px(8));
}

void Row::add(const std::function<void(Form&)>& list, bool roomy, float most) {
  ImguiForm form(0, roomy);
  const auto contents = [&] { list(form); };
  form.bar(next(std::min(form.width_of(contents), most)), contents);
}

void action_button(const Panel& panel, Action action, ui::Icon icon) {
  ImguiForm form(ui::control_height());
  action_switch(form, panel.controller, action, icon);
}

void action_tooltip(const Panel& panel, Action action) {
  const ActionInfo& info = info_of(action);
  ui::tooltip(info.label, info.help, key_for(panel, action));
}

std::string key_for(const Panel& panel, Action action) {
  return to_string(keys_in(panel.controller.mode(), action).first);
}

}  // namespace talus
