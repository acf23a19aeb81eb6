#pragma once

#include "controller/viewport.hpp"
#include "desktop/window.hpp"
#include "engine/grid/rectangle.hpp"

namespace talus {

// How the window is shared out, in pixels.
struct Layout {
  Rectangle top_bar;
  Rectangle rail;
  Rectangle canvas;
  Rectangle notice;  // floats over the canvas; its text decides its size
  Viewport viewport;

  [[nodiscard]] static Layout of(Size window, Size world, float scale);

  // A window, at scale 1, that shows the world with a whole number of pixels to a cell.
  [[nodiscard]] static Size window_for(Size world);

  [[nodiscard]] bool on_canvas(Position position) const;
};

}  // namespace talus
