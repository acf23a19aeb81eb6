#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "app/session/session.hpp"
#include "shells/desktop/window.hpp"

namespace talus {

// What the command line asks of the Particles workspace. The world has been started accordingly.
struct ParticleStartup {
  bool workspace = false;    // open on it, and not on Sand
  bool full_screen = false;  // the world then has the screen's size
  bool panel = false;
  bool perf = false;
  bool verbose = false;                  // print the frame rate each second
  std::filesystem::path presets_file{};  // for user_preset_files()
};

namespace puzzle {
class PuzzleSession;
}

struct PuzzleStartup {
  std::filesystem::path config_file{};
  std::function<void(puzzle::PuzzleSession&)> opening{};  // if there is one, the window opens on the puzzle
};

struct WindowOptions {
  SessionOptions session{};  // but for the controller's clock
  Drawing drawing = Drawing::kOpenGl;
  ParticleStartup particles{};
  std::string midi_port{};  // to connect to: part of its name, or its number
  PuzzleStartup puzzle{};
  bool gpu = false;  // start with the world on the GPU, if there is one for it
  bool paused = false;
};

// Whether there is a screen to open a window on.
[[nodiscard]] bool display_available();

// The size of that screen, in the units of a window's size. It is empty if unknown.
[[nodiscard]] Rectangle screen_area();

// Plays the world until the window is closed, and returns the exit status. Throws std::runtime_error if no window can
// be opened.
int run_window(World world, WindowOptions options = {});

}  // namespace talus
