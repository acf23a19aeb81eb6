#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "app/input/viewport.hpp"
#include "render/cpu/size.hpp"

struct SDL_Window;

namespace talus {

class Presenter;

enum class Drawing : std::uint8_t { kOpenGl, kCpu };

// Starts SDL's video, and returns whether it could. SDL_QuitSubSystem() must match each success.
[[nodiscard]] bool start_video();

// An SDL window, and the presenter that draws in it.
class Window {
 public:
  // `wanted` is shrunk to fit the screen. Throws std::runtime_error if no window can be opened.
  Window(const std::string& title, Size wanted, Drawing drawing = Drawing::kOpenGl);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  [[nodiscard]] Presenter& presenter() const { return *presenter_; }
  [[nodiscard]] Drawing drawing() const { return drawing_; }
  // Why OpenGL was asked for and the CPU draws instead; otherwise empty. It has been said on standard error.
  [[nodiscard]] const std::string& fallback_reason() const { return fallback_reason_; }

  void set_title(const std::string& title);
  void set_full_screen(bool full);
  [[nodiscard]] bool full_screen() const;
  [[nodiscard]] SDL_Window* handle() const { return window_.get(); }

  // All drawing and layout is in pixels; SDL's events are in points, which a dense screen makes larger.
  [[nodiscard]] Size pixels() const;
  [[nodiscard]] Position to_pixels(int x, int y) const;
  // How much larger than on an ordinary screen the interface should be. TALUS_SCALE overrides it.
  [[nodiscard]] float interface_scale() const;
  // Call it each frame. On a screen of another scale, the window takes the size that looks the same.
  void follow_screen();
  [[nodiscard]] bool minimized() const;

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  [[nodiscard]] float density() const;

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<Presenter> presenter_;
  Drawing drawing_;
  std::string fallback_reason_;
  float chosen_scale_;  // by TALUS_SCALE, or 0
  float screen_scale_;  // by the system, or 0 if it has none or measures in points
  Rectangle windowed_;  // on the screen, before it was filled; empty if the window was maximized
};

}  // namespace talus
