#include "shells/desktop/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace talus::ui {
namespace {

constexpr float kTooltipDelay = 0.3F;  // seconds

struct Tint {
  ImU32 fill;
  ImU32 ink;
};

Tint tint_of(Tone tone, bool lit) {
  const Theme& now = theme();
  switch (tone) {
    case Tone::kQuiet:
      return {lit ? now.hovered : 0, lit ? now.text : mixed(now.muted, now.text, 0.55F)};
    case Tone::kSelected:
      return {mixed(now.panel, now.accent, lit ? 0.26F : 0.17F), now.accent};
    case Tone::kPrimary:
      return {mixed(now.accent, now.text, lit ? 0.25F : 0), now.on_accent};
    case Tone::kDanger:
      return {mixed(now.panel, now.error, lit ? 0.3F : 0.18F), now.error};
    case Tone::kPlain:
      break;
  }
  return {lit ? now.hovered : now.control, now.text};
}

ImFont* font_of(Tone tone) { return tone == Tone::kPrimary || tone == Tone::kDanger ? theme().strong : theme().body; }

void push_name(std::string_view name) { ImGui::PushID(std::string(name).c_str()); }

int grow_string(ImGuiInputTextCallbackData* data) {
  auto& text = *static_cast<std::string*>(data->UserData);
  text.resize(data->BufTextLen);
  data->Buf = text.data();
  return 0;
}

// An item in a bar gets its tooltip clear of the bar, so that it hides no neighbour. Others have it by the pointer.
void place_tooltip(float width) {
  const Box item = Box::of_item();
  const ImGuiIO& io = ImGui::GetIO();
  const bool in_top_bar = item.high.y < px(50);
  if (!in_top_bar && item.low.y < io.DisplaySize.y - px(82)) return;
  const float middle = item.width() > px(240) ? io.MousePos.x : item.centre().x;
  const float left = std::max(px(6), std::min(middle - width / 2, io.DisplaySize.x - width - px(6)));
  ImGui::SetNextWindowPos({left, in_top_bar ? item.high.y + px(6) : item.low.y - px(6)}, ImGuiCond_Always,
                          {0, in_top_bar ? 0.0F : 1.0F});
}

void finish_field(std::string_view name, std::string_view value) {
  if (ImGui::IsItemActive()) paint_border(Box::of_item(), theme().accent, px(6));
  name_item(name, value);
}

}  // namespace

float control_height() { return ImGui::GetFrameHeight(); }

void label(std::string_view text, ImU32 color, ImFont* font) {
  if (font == nullptr) font = theme().body;
  ImGui::Dummy({text_width(text, font), control_height()});
  paint_text(Box::of_item(), text, font, color != 0 ? color : theme().text);
}

void paragraph(std::string_view text, ImU32 color, ImFont* font) {
  ImGui::PushFont(font);
  ImGui::PushStyleColor(ImGuiCol_Text, color != 0 ? color : theme().text);
  ImGui::PushTextWrapPos(std::max(0.0F, ImGui::GetCurrentWindow()->DC.TextWrapPos));
  ImGui::TextUnformatted(std::string(text).c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

void heading(std::string_view text) {
  std::string capitals(text);
  for (char& letter : capitals) {
    if (letter >= 'a' && letter <= 'z') letter += 'A' - 'a';
  }
  ImGui::Dummy({std::min(text_width(capitals, theme().caption), ImGui::GetContentRegionAvail().x), px(18)});
  paint_text(Box::of_item(), capitals, theme().caption, theme().muted);
}

bool hit_area(std::string_view name, ImVec2 size, std::string_view value) {
  push_name(name);
  const bool clicked = ImGui::InvisibleButton("", {std::max(1.0F, size.x), std::max(1.0F, size.y)});
  ImGui::PopID();
  name_item(name, (ImGui::GetItemFlags() & ImGuiItemFlags_Disabled) != 0 ? "disabled" : value);
  return clicked;
}

bool highlighted() { return ImGui::IsItemHovered() || ImGui::IsItemActive(); }

float button_width(std::string_view text, const ButtonStyle& style) {
  if (style.width > 0) return style.width;
  if (style.icon_only) return control_height();
  return text_width(text, font_of(style.tone)) + px(style.icon == Icon::kNone ? 28 : 43);
}

bool button(std::string_view text, const ButtonStyle& style) {
  ImGui::BeginDisabled(!style.enabled);
  const bool clicked =
      hit_area(text, {button_width(text, style), control_height()}, style.tone == Tone::kSelected ? "on" : "");
  const Box box = Box::of_item();
  const Tint tint = tint_of(style.tone, ImGui::IsItemHovered() && !ImGui::IsItemActive());
  paint_box(box, tint.fill, px(6));

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  ImFont* font = font_of(style.tone);
  if (style.icon_only) {
    draw_icon(draw, style.icon, box.centre(), px(18), ImGui::GetColorU32(tint.ink));
  } else if (style.icon == Icon::kNone) {
    paint_text(box.trimmed(px(4), px(4)), text, font, tint.ink, kCentre);
  } else {
    const float left = std::max(px(6), std::round((box.width() - text_width(text, font) - px(23)) / 2));
    draw_icon(draw, style.icon, {box.low.x + left + px(8), box.centre().y}, px(16), ImGui::GetColorU32(tint.ink));
    paint_text(box.trimmed(left + px(23), px(4)), text, font, tint.ink);
  }
  ImGui::EndDisabled();
  return clicked;
}

bool icon_button(std::string_view name, Icon icon, Tone tone, bool enabled) {
  return button(name, {.tone = tone, .icon = icon, .enabled = enabled, .icon_only = true});
}

bool toggle(std::string_view text, bool& on) {
  const bool clicked = hit_area(text, {px(40) + text_width(text, theme().body), control_height()}, on ? "on" : "");
  on = on != clicked;
  const Box box = Box::of_item();
  const Box track = Box::at({box.low.x, std::round(box.centre().y - px(9))}, px(32), px(18));
  paint_box(track, on ? theme().accent : mixed(theme().hovered, theme().muted, highlighted() ? 0.3F : 0), px(9));
  const ImVec2 knob(on ? track.high.x - px(9) : track.low.x + px(9), track.centre().y);
  ImGui::GetWindowDrawList()->AddCircleFilled(knob, px(6), ImGui::GetColorU32(on ? theme().on_accent : theme().muted));
  paint_text(box.trimmed(px(40), 0), text, theme().body, theme().text);
  return clicked;
}

bool segments(const std::vector<std::string_view>& choices, int& chosen, float width) {
  const int before = chosen;
  const float each = std::floor(width / static_cast<float>(choices.size()));
  paint_box(Box::at(ImGui::GetCursorScreenPos(), each * choices.size(), control_height()), theme().control, px(6));
  ImGui::BeginGroup();
  int index = 0;
  for (const std::string_view choice : choices) {
    if (index > 0) ImGui::SameLine(0, 0);
    if (button(choice, {.tone = index == before ? Tone::kSelected : Tone::kQuiet, .width = each})) chosen = index;
    if (index++ == before) paint_border(Box::of_item(), faded(theme().accent, 0.6F), px(6));
  }
  ImGui::EndGroup();
  return chosen != before;
}

bool slider(std::string_view name, float& share, std::string_view value, float width) {
  const float before = share;
  hit_area(name, {width, control_height()}, value);
  const Box box = Box::of_item();
  const Box travel = box.trimmed(px(6), px(6));
  if ((ImGui::IsItemActive() || ImGui::IsItemDeactivated()) && ImGui::IsMousePosValid()) {
    share = std::clamp((ImGui::GetIO().MousePos.x - travel.low.x) / travel.width(), 0.0F, 1.0F);
  }
  if (highlighted()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);

  const ImU32 track = highlighted() ? theme().hovered : theme().control;
  paint_box(box, track, px(6));
  const float end = std::round(travel.low.x + travel.width() * std::clamp(share, 0.0F, 1.0F));
  ImGui::PushClipRect(box.low, {end, box.high.y}, true);
  paint_box(box, mixed(track, theme().accent, 0.22F), px(6));
  ImGui::PopClipRect();
  paint_box({{end - px(1), box.high.y - px(5)}, {end + px(1), box.high.y}}, theme().accent, 0);
  paint_box({{end - px(1), box.low.y}, {end + px(1), box.low.y + px(5)}}, theme().accent, 0);
  const Box room = box.trimmed(px(10), px(10));
  paint_text(room.trimmed(0, text_width(value, theme().small) + px(4)), name, theme().small,
             mixed(theme().muted, theme().text, 0.4F));
  paint_text(room, value, theme().small, theme().text, kRight);
  return share != before;
}

bool slider(std::string_view name, int& value, int least, int most, float width, std::string_view unit) {
  const int before = value;
  float share = static_cast<float>(value - least) / static_cast<float>(std::max(1, most - least));
  if (slider(name, share, std::to_string(value).append(unit), width)) {
    value = least + static_cast<int>(std::lround(share * static_cast<float>(most - least)));
  }
  return value != before;
}

bool text_field(std::string_view name, std::string& text, float width, const char* hint, Icon icon) {
  ImVec2 padding = ImGui::GetStyle().FramePadding;
  if (icon != Icon::kNone) padding.x = px(30);
  push_name(name);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, padding);
  ImGui::SetNextItemWidth(width);
  const bool changed = ImGui::InputTextWithHint("##field", hint, text.data(), text.capacity() + 1,
                                                ImGuiInputTextFlags_CallbackResize, grow_string, &text);
  ImGui::PopStyleVar();
  ImGui::PopID();
  const Box box = Box::of_item();
  draw_icon(*ImGui::GetWindowDrawList(), icon, {box.low.x + px(16), box.centre().y}, px(15), theme().muted);
  finish_field(name, text);
  return changed;
}

bool text_box(std::string_view name, std::string& text, float width) {
  const ImVec2 size{width, 4 * ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().FramePadding.y};
  push_name(name);
  const bool changed = ImGui::InputTextMultiline("##field", text.data(), text.capacity() + 1, size,
                                                 ImGuiInputTextFlags_CallbackResize, grow_string, &text);
  ImGui::PopID();
  finish_field(name, text);
  return changed;
}

bool number_field(std::string_view name, int& value, float width) {
  push_name(name);
  ImGui::SetNextItemWidth(width);
  const bool changed = ImGui::InputInt("##field", &value, 0, 0);
  ImGui::PopID();
  finish_field(name, std::to_string(value));
  return changed;
}

bool tooltip_due() {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown()) return false;
  return ImGui::GetItemID() == 0 || GImGui->HoveredIdNotActiveTimer >= kTooltipDelay;
}

void tooltip(std::string_view title, std::string_view help, std::string_view keys) {
  if (!tooltip_due()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(11), px(8)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(4)});
  const float widest = px(290);
  const float top =
      std::min(widest, text_width(title, theme().strong)) + (keys.empty() ? 0 : keys_width(keys) + px(14));
  const float width = std::max(top, std::min(widest, text_width(help, theme().small)));
  place_tooltip(width + px(22));
  ImGui::BeginTooltip();
  paint_shadow(Box::of_window(), px(8));
  ImGui::Dummy({width, px(20)});
  paint_text(Box::of_item().trimmed(0, paint_keys(Box::of_item(), keys)), title, theme().strong, theme().text);
  if (!help.empty()) {
    ImGui::PushTextWrapPos(px(12) + width);
    paragraph(help, theme().muted, theme().small);
    ImGui::PopTextWrapPos();
  }
  note("tooltip", title);
  ImGui::EndTooltip();
  ImGui::PopStyleVar(4);
}

}  // namespace talus::ui
