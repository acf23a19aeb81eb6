// Carries the theme and the window's size between the window and the workspace's settings.
#pragma once

#include "desktop/window.hpp"
#include "workspace/workspace.hpp"

namespace talus {

// At scale 1.
[[nodiscard]] Size first_window_size(const Workspace& workspace);

void restore_preferences(Workspace& workspace, const Window& window);

// Call it after each of Dear ImGui's frames. It also applies a theme that a panel has put in the settings.
void keep_preferences(Workspace& workspace, const Window& window);

}  // namespace talus
