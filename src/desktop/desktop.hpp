#pragma once

#include <string>

#include "controller/controller.hpp"
#include "engine/world/world.hpp"

namespace talus {

// Reads the material files and adds what is wrong with them. It refuses them by returning null or throwing Refused.
using MaterialLoader = std::function<std::shared_ptr<const MaterialTable>(Problems&)>;

struct WindowOptions {
  std::string title;                // what was opened: a scenario's title or a file's name
  MaterialLoader reload_materials;  // empty: there is nothing to reload
  Problems problems;                // met while opening, and shown in the window
};

// Whether there is a screen to open a window on.
[[nodiscard]] bool display_available();

// Plays the world until the window is closed, and returns the exit status. Throws std::runtime_error if there is no
// OpenGL 3.3, or if the world is too large for the graphics driver.
int run_window(World world, WindowOptions options = {});

}  // namespace talus
