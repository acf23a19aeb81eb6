#pragma once

#include "desktop/window.hpp"
#include "workspace/workspace.hpp"

namespace talus {

struct WindowOptions {
  WorkspaceOptions workspace{};  // but for the controller's clock
  Drawing drawing = Drawing::kOpenGl;
};

// Whether there is a screen to open a window on.
[[nodiscard]] bool display_available();

// Plays the world until the window is closed, and returns the exit status. Throws std::runtime_error if no window can
// be opened.
int run_window(World world, WindowOptions options = {});

}  // namespace talus
