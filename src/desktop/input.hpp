#pragma once

#include <optional>

#include "controller/controller.hpp"
#include "controller/viewport.hpp"
#include "desktop/layout.hpp"
#include "desktop/window.hpp"

union SDL_Event;

namespace talus {

// Sends each of SDL's events to the controller or to Dear ImGui. A drag belongs to whichever it began over.
class Input {
 public:
  Input(const Window& window, Controller& controller) : window_(window), controller_(controller) {}

  // `layout` is the one that the player last saw.
  void handle(const SDL_Event& event, const Layout& layout);

  // Call once before each of Dear ImGui's frames.
  void feed_interface();

  // The cell that the brush is over, if the pointer is the brush's.
  [[nodiscard]] std::optional<Point> brush_cell(const Layout& layout) const;

 private:
  void move(int x, int y, const Layout& layout);
  void button(int which, bool down, const Layout& layout);
  void wheel(int notches, const Layout& layout);

  const Window& window_;
  Controller& controller_;
  std::optional<Position> pointer_;  // empty when outside the window
  bool held_ = false;                // the left button, for the interface
  bool clicked_ = false;             // since the last frame, so that a click shorter than a frame still counts
  int scrolled_ = 0;
};

}  // namespace talus
