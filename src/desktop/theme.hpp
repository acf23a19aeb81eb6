// The interface's colours, fonts and size. Like Dear ImGui's own style, the theme in use is global.
#pragma once

#include <imgui.h>

#include <span>
#include <string_view>

namespace talus {

// The greys are quiet, so that the world has the colour.
struct ThemeColors {
  const char* name = "";
  ImU32 backdrop = 0;  // around the world
  ImU32 panel = 0;
  ImU32 raised = 0;  // cards, menus and tooltips
  ImU32 control = 0;
  ImU32 hovered = 0;
  ImU32 line = 0;
  ImU32 text = 0;
  ImU32 muted = 0;
  ImU32 accent = 0;
  ImU32 on_accent = 0;
  ImU32 success = 0;
  ImU32 warning = 0;
  ImU32 error = 0;
};

struct Theme : ThemeColors {
  float scale = 0;
  ImFont* body = nullptr;  // the default
  ImFont* strong = nullptr;
  ImFont* small = nullptr;    // its digits are of one width, so that a changing number holds still
  ImFont* caption = nullptr;  // small and bold
  ImFont* title = nullptr;
};

namespace ui {

[[nodiscard]] const Theme& theme();

// The first is the default.
[[nodiscard]] std::span<const ThemeColors> all_themes();

// An unknown name gives the default.
void use_theme(std::string_view name);

// Rebuilds the fonts, which must then be uploaded. Not during a frame.
void use_scale(float scale);

// A length on an ordinary screen, in whole pixels of this one.
[[nodiscard]] float px(float length);

[[nodiscard]] ImU32 faded(ImU32 color, float opacity);
[[nodiscard]] ImU32 mixed(ImU32 from, ImU32 to, float share);

}  // namespace ui
}  // namespace talus
