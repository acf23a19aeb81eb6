#include "desktop/window.hpp"

#include <SDL.h>
#include <epoxy/gl.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <stdexcept>

namespace talus {
namespace {

constexpr Size kSmallest{720, 420};
constexpr float kOrdinaryHeight = 1080;

[[noreturn]] void fail(const std::string& what) { throw std::runtime_error(what + ": " + SDL_GetError()); }

SDL_Window* create_window(const std::string& title, Size size) {
  SDL_Rect screen;
  if (SDL_GetDisplayUsableBounds(0, &screen) == 0) {
    const int times = std::max(1, screen.h / static_cast<int>(kOrdinaryHeight));
    size = {std::min(size.width * times, screen.w * 19 / 20), std::min(size.height * times, screen.h * 19 / 20)};
  }
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
  SDL_Window* window =
      SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
                       SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window == nullptr) fail("the window could not be opened");
  SDL_SetWindowMinimumSize(window, kSmallest.width, kSmallest.height);
  return window;
}

}  // namespace

Window::Video::Video() {
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) fail("there is no display");
}

Window::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

Window::Window(const std::string& title, Size wanted, Drawing /*drawing*/)
    : window_(create_window(title, wanted), SDL_DestroyWindow),
      context_(SDL_GL_CreateContext(window_.get()), SDL_GL_DeleteContext) {
  if (!context_) fail("the window needs OpenGL 3.3");
  SDL_GL_SetSwapInterval(1);
}

Size Window::pixels() const {
  Size size;
  SDL_GL_GetDrawableSize(window_.get(), &size.width, &size.height);
  return size;
}

float Window::density() const {
  int points = 0;
  SDL_GetWindowSize(window_.get(), &points, nullptr);
  return static_cast<float>(pixels().width) / static_cast<float>(std::max(1, points));
}

Position Window::to_pixels(int x, int y) const { return {(x + 0.5F) * density(), (y + 0.5F) * density()}; }

// X11 reports no density, so there a very tall window is the only sign of a dense screen.
float Window::interface_scale() const {
  return std::max({1.0F, density(), std::round(2 * pixels().height / kOrdinaryHeight) / 2});
}

bool Window::minimized() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0; }

Picture Window::read_pixels() const {
  const Size size = pixels();
  const std::size_t row_bytes = std::size_t{3} * size.width;
  Picture picture{size.width, size.height, std::vector<std::uint8_t>(row_bytes * size.height)};
  for (int y = 0; y < size.height; ++y) {
    glReadPixels(0, size.height - 1 - y, size.width, 1, GL_RGB, GL_UNSIGNED_BYTE, &picture.rgb[row_bytes * y]);
  }
  return picture;
}

void Window::swap() { SDL_GL_SwapWindow(window_.get()); }

}  // namespace talus
