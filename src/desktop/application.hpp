#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "controller/controller.hpp"
#include "desktop/desktop.hpp"
#include "desktop/input.hpp"
#include "desktop/layout.hpp"
#include "desktop/presenter.hpp"
#include "desktop/theme.hpp"
#include "desktop/window.hpp"

namespace talus {

// The window and all that is in it, a frame at a time. Only one may exist at once.
class Application {
 public:
  Application(World world, WindowOptions options);

  // Takes in events, runs the ticks that are due and draws a frame. With nothing to do, it first waits for an event.
  // Returns false once the window is closed.
  bool update();
  // Shows that frame, and waits until the next is due.
  void present();

  // Between update() and present(), its pixels are the frame's.
  [[nodiscard]] const Window& window() const { return window_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const Controller& controller() const { return controller_; }

 private:
  using Clock = std::chrono::steady_clock;

  bool take_events();
  void draw_interface(Clock::duration elapsed);
  void draw_world();
  void reload_materials();

  Controller controller_;
  MaterialLoader load_materials_;
  std::string title_;
  Window window_;
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> imgui_;
  Input input_{window_, controller_};
  const Theme& theme_ = ui::theme();
  Layout layout_;
  Clock::time_point frame_start_ = Clock::now();
  int quiet_frames_ = 0;  // since the last event
};

}  // namespace talus
