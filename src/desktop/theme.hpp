#pragma once

#include <imgui.h>

namespace talus {

// The interface's colours, fonts and size. The greys are quiet so that the world has the colour.
struct Theme {
  ImU32 backdrop = IM_COL32(18, 19, 25, 255);  // around the world
  ImU32 panel = IM_COL32(22, 24, 31, 255);
  ImU32 control = IM_COL32(36, 39, 49, 255);
  ImU32 hovered = IM_COL32(49, 53, 66, 255);
  ImU32 text = IM_COL32(226, 228, 235, 255);
  ImU32 muted = IM_COL32(140, 146, 163, 255);
  ImU32 accent = IM_COL32(240, 182, 98, 255);
  ImU32 error = IM_COL32(255, 122, 112, 255);

  float scale = 0;
  ImFont* caption = nullptr;
  ImFont* title = nullptr;

  // Styles Dear ImGui and rebuilds its fonts, which must then be uploaded. Not during a frame.
  void apply(float new_scale);
};

}  // namespace talus
