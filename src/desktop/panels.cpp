#include "desktop/panels.hpp"

#include <algorithm>
#include <utility>

namespace talus {
namespace {

constexpr ImGuiWindowFlags kFixed = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove;

void colored_text(ImU32 color, const std::string& text) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopStyleColor();
}

float button_width(const ActionInfo& info) {
  const char* widest = info.action == Action::kTogglePause ? "Resume" : info.label;
  return ImGui::CalcTextSize(widest).x + 2 * ImGui::GetStyle().FramePadding.x;
}

void action_button(const Panel& panel, const ActionInfo& info) {
  const bool resumes = info.action == Action::kTogglePause && panel.controller.paused();
  if (resumes) {
    ImGui::PushStyleColor(ImGuiCol_Button, panel.theme.accent);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, panel.theme.accent);
    ImGui::PushStyleColor(ImGuiCol_Text, panel.theme.panel);
  }
  const char* label = resumes ? "Resume" : info.label;
  ImGui::BeginDisabled(!panel.controller.can(info.action));
  if (ImGui::Button(label, {button_width(info), 0})) panel.controller.perform(info.action);
  ImGui::EndDisabled();
  if (resumes) ImGui::PopStyleColor(3);
  tooltip(panel.theme, label, info.help, to_string(info.key));
}

// The fill shows the size, so that no handle hides the number.
void brush_slider(const Panel& panel, float width) {
  int radius = panel.controller.tools().brush().radius();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::SetNextItemWidth(width);
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, 0);
  ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, 0);
  if (ImGui::SliderInt("##brush", &radius, 0, Brush::kLargestRadius, "Brush %d", ImGuiSliderFlags_NoInput)) {
    panel.controller.tools().brush().set_radius(radius);
  }
  ImGui::PopStyleColor(2);
  const float rounding = ImGui::GetStyle().FrameRounding;
  const float filled = 2 * rounding + (width - 2 * rounding) * radius / Brush::kLargestRadius;
  ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + filled, ImGui::GetItemRectMax().y},
                                            (panel.theme.accent & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 90), rounding);
  tooltip(panel.theme, "Brush radius", "The left button paints, and the right one erases.", "Wheel");
}

}  // namespace

void begin_docked(const char* name, const Rectangle& area, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(ImVec2(area.left, area.top));
  ImGui::SetNextWindowSize(ImVec2(area.right - area.left, area.bottom - area.top));
  ImGui::Begin(name, nullptr, flags | kFixed | ImGuiWindowFlags_NoBringToFrontOnFocus);
}

void tooltip(const Theme& theme, const std::string& heading, const std::string& help, const std::string& key) {
  if (!ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ImGui::GetStyle().PopupRounding);
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(300 * theme.scale);
  ImGui::TextUnformatted(heading.c_str());
  ImGui::SameLine(0, 10 * theme.scale);
  colored_text(theme.accent, key);
  if (!help.empty()) colored_text(theme.muted, help);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

void draw_top_bar(const Panel& panel, const std::string& title) {
  const Theme& theme = panel.theme;
  const ImGuiStyle& style = ImGui::GetStyle();
  begin_docked("Top bar", panel.layout.top_bar, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);

  const float slider = 150 * theme.scale;
  const float gap = 18 * theme.scale;
  float controls = ImGui::GetWindowWidth() - style.WindowPadding.x - slider - gap + style.ItemSpacing.x;
  constexpr std::array kButtons{Action::kTogglePause, Action::kClear, Action::kReset, Action::kReloadMaterials};
  for (const Action action : kButtons) controls -= button_width(info_of(action)) + style.ItemSpacing.x;

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float height = ImGui::GetWindowHeight();
  draw.AddText(theme.title, theme.title->FontSize, {18 * theme.scale, (height - theme.title->FontSize) / 2},
               theme.accent, "Talus");
  const ImVec4 room(0, 0, controls - gap, height);
  draw.AddText(nullptr, 0, {panel.layout.canvas.left + 2 * theme.scale, (height - ImGui::GetFontSize()) / 2},
               theme.muted, title.c_str(), nullptr, 0, &room);

  ImGui::SetCursorPosX(controls);
  brush_slider(panel, slider);
  float spacing = gap;
  for (const Action action : kButtons) {
    ImGui::SameLine(0, std::exchange(spacing, style.ItemSpacing.x));
    action_button(panel, info_of(action));
  }
  ImGui::End();
}

void draw_brush_outline(const Panel& panel, Point cell) {
  const Layout& layout = panel.layout;
  const Position centre = layout.viewport.centre_of(cell);
  const float radius = std::max(2.0F, (panel.controller.tools().brush().radius() + 0.5F) * layout.viewport.scale);
  const bool erasing = panel.controller.preview().erasing;
  // A dark ring under a light one shows over any material.
  ImDrawList& draw = *ImGui::GetBackgroundDrawList();
  draw.AddCircle({centre.x, centre.y}, radius, IM_COL32(0, 0, 0, 110), 0, 3.5F * panel.theme.scale);
  draw.AddCircle({centre.x, centre.y}, radius, erasing ? panel.theme.error : panel.theme.text, 0,
                 1.25F * panel.theme.scale);
}

Rectangle draw_notice(const Panel& panel) {
  if (panel.controller.notices().all().empty()) return {};
  const Notice& notice = panel.controller.notices().all().front();
  const Rectangle& canvas = panel.layout.canvas;
  const float margin = 12 * panel.theme.scale;
  const float widest = std::min(640 * panel.theme.scale, canvas.right - canvas.left - 2 * margin);

  ImGui::SetNextWindowPos({canvas.right - margin, canvas.top + margin}, ImGuiCond_Always, {1, 0});
  ImGui::SetNextWindowSizeConstraints({0, 0}, {widest, (canvas.bottom - canvas.top) / 2.0F});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ImGui::GetStyle().PopupRounding);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::Begin("Notice", nullptr, kFixed | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(notice.headline.c_str());
  ImGui::SameLine(0, margin);
  const bool dismissed = ImGui::Button("Dismiss");
  ImGui::PushTextWrapPos(widest - 2 * margin);
  for (const Problem& problem : notice.problems) {
    colored_text(problem.severity == Severity::kWarning ? panel.theme.accent : panel.theme.error, to_string(problem));
  }
  ImGui::PopTextWrapPos();
  const ImVec2 corner = ImGui::GetWindowPos();
  const ImVec2 size = ImGui::GetWindowSize();
  ImGui::End();
  ImGui::PopStyleVar(2);

  if (dismissed) panel.controller.notices().dismiss(0);
  return {static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(corner.x + size.x),
          static_cast<int>(corner.y + size.y)};
}

}  // namespace talus
