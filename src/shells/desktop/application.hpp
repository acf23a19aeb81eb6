#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "app/ui/hints.hpp"
#include "shells/desktop/canvas_overlay.hpp"
#include "shells/desktop/cursors.hpp"
#include "shells/desktop/desktop.hpp"
#include "shells/desktop/dialogs.hpp"
#include "shells/desktop/input.hpp"
#include "shells/desktop/outline_file.hpp"
#include "shells/desktop/palette_panel.hpp"
#include "shells/desktop/particles/particle_screen.hpp"
#include "shells/desktop/puzzle/puzzle_screen.hpp"
#include "shells/desktop/sign_view.hpp"
#include "shells/desktop/sound/sound_devices.hpp"

namespace talus {

// The window and all that is in it, a frame at a time. Only one may exist at once.
class Application {
 public:
  Application(World world, WindowOptions options);
  Application(const Application&) = delete;
  Application& operator=(const Application&) = delete;
  ~Application();

  // Takes in events, runs the ticks that are due and draws a frame. With nothing to draw, it first sleeps until there
  // is. Returns false once the window is closed.
  bool update();
  // Shows that frame, and waits until the next is due.
  void present();

  [[nodiscard]] const Window& window() const { return window_; }
  [[nodiscard]] const Controller& controller() const { return controller_; }

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] bool may_sleep() const;
  void sleep();
  void take_events();
  void fit_interface();
  void start_particles(const ParticleStartup& startup);
  void perform_requests();
  void cancel();
  void report_frame_rate();
  void draw_interface(Clock::duration elapsed);
  void draw_workspace(const Panel& panel);
  void draw_world();
  // Keeps frames coming for long enough for Dear ImGui to settle its layout and show a tooltip.
  void stay_awake();

  Session session_;
  Controller& controller_ = session_.controller();
  Window window_;
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> imgui_;
  PuzzleScreen puzzle_;
  Input input_{window_, controller_, puzzle_};
  Hints hints_{session_};
  Cursors cursors_;
  Layout layout_;
  FrameMeter meter_;
  PalettePanel palette_;
  CanvasOverlay overlay_;
  SignView signs_{window_.presenter()};
  ParticleScreen particle_screen_;
  Dialogs dialogs_;
  OutlineFile outline_;
  SoundDevices sound_;

  float scale_ = 0;
  std::string title_;
  Clock::time_point frame_start_ = Clock::now();
  Clock::time_point awake_until_;
  int frames_owed_ = 0;
  int unsettled_frames_ = 0;  // those of them that are owed to input
  bool sleepy_ = false;
  bool pointer_was_hidden_ = false;                           // in the last frame
  Clock::time_point next_report_ = Clock::time_point::max();  // of the frame rate, on standard output
};

}  // namespace talus
