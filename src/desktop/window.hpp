#pragma once

#include <memory>
#include <string>

#include "controller/viewport.hpp"
#include "picture/picture.hpp"

struct SDL_Window;

namespace talus {

struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

// An SDL window whose OpenGL 3.3 context is current for as long as it lives. Throws std::runtime_error without one.
class Window {
 public:
  // `wanted` is shrunk to fit the screen.
  Window(const std::string& title, Size wanted);

  // All drawing and layout is in pixels; SDL's events are in points, which a dense screen makes larger.
  [[nodiscard]] Size pixels() const;
  [[nodiscard]] Position to_pixels(int x, int y) const;
  // How much larger than on an ordinary screen the interface should be.
  [[nodiscard]] float interface_scale() const;
  [[nodiscard]] bool minimized() const;

  // What has been drawn since the last swap.
  [[nodiscard]] Picture read_pixels() const;
  void swap();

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
  std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace talus
