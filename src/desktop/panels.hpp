// The parts of the interface. Each is drawn anew every frame from the controller, and keeps no state of its own.
#pragma once

#include <string>

#include "controller/controller.hpp"
#include "desktop/layout.hpp"
#include "desktop/theme.hpp"

namespace talus {

struct Panel {
  Controller& controller;
  const Theme& theme;
  const Layout& layout;
};

void draw_top_bar(const Panel& panel, const std::string& title);
void draw_palette(const Panel& panel);
void draw_brush_outline(const Panel& panel, Point cell);
// Returns the pixels that it covers.
[[nodiscard]] Rectangle draw_notice(const Panel& panel);

// What panels are made of.

// Begins an ImGui window that fills `area`; ImGui::End() ends it.
void begin_docked(const char* name, const Rectangle& area, ImGuiWindowFlags flags = 0);
// For the last item, while it is hovered. The text is shown as it is, and `help` and `key` may be empty.
void tooltip(const Theme& theme, const std::string& heading, const std::string& help, const std::string& key);

}  // namespace talus
