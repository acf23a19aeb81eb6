#pragma once

#include <memory>
#include <vector>

#include "shells/desktop/panels.hpp"

namespace talus {

// A window over the canvas that takes no input. End it with ImGui::End().
void begin_overlay(const char* name, const Rectangle& canvas);

[[nodiscard]] inline ImVec2 pixel_at(Vector2 place, const Viewport& view) {
  return {view.origin.x + place.x * view.scale, view.origin.y + place.y * view.scale};
}
void draw_dotted(const std::vector<Vector2>& path, const Viewport& view, ImU32 ink);

// What is drawn on the world: the awake chunks, and the preview of what a tool is about to do.
class CanvasOverlay {
 public:
  void draw(const Panel& panel);

 private:
  struct Patch {
    Rectangle cells;
    ImU32 color;
  };

  void draw_paste(const Paste& paste, const Viewport& viewport);
  bool trace(int step);

  std::shared_ptr<const Clipping> traced_;
  std::vector<Patch> patches_;  // a likeness of that clipping
};

}  // namespace talus
