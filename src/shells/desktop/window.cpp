#include "shells/desktop/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "platform/environment.hpp"
#include "platform/system.hpp"
#include "shells/desktop/cpu_presenter.hpp"
#include "shells/desktop/gl_presenter.hpp"

namespace talus {
namespace {

constexpr Size kSmallest{720, 420};
constexpr float kOrdinaryHeight = 1080;
constexpr float kLeastScale = 0.5F;
constexpr float kMostScale = 4;

bool is_set(const char* variable) { return !environment_variable(variable).empty(); }

// What the user has chosen for a screen, where windows are measured in pixels whatever that is, as on Windows; else 0.
float scale_of_screen(int display) {
  constexpr float kOrdinaryDotsPerInch = 96;
  float dots = 0;
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "windows") return 0;
  return SDL_GetDisplayDPI(display, nullptr, &dots, nullptr) == 0 ? dots / kOrdinaryDotsPerInch : 1;
}

void set_smallest_size(SDL_Window* window, float scale) {
  const float times = std::max(1.0F, scale);
  SDL_SetWindowMinimumSize(window, static_cast<int>(kSmallest.width * times),
                           static_cast<int>(kSmallest.height * times));
}

float scale_from_environment() {
  if (!is_set("TALUS_SCALE")) return 0;
  std::string text = environment_variable("TALUS_SCALE");
  std::replace(text.begin(), text.end(), ',', '.');
  char* end = nullptr;
  const float scale = std::strtof(text.c_str(), &end);
  if (*end == '\0' && scale >= kLeastScale && scale <= kMostScale) return scale;
  std::cerr << "warning: TALUS_SCALE: expected a number from " << kLeastScale << " to " << kMostScale
            << ", so it is ignored\n";
  return 0;
}

bool driver_is(std::string_view name) { return SDL_GetCurrentVideoDriver() == name; }

void ask_for_opengl() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
}

// Left alone, SDL puts a window's surface on the screen through OpenGL. Under Wayland it knows no other way.
void ask_for_plain_surface() {
  SDL_GL_ResetAttributes();
  if (driver_is("x11")) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

SDL_Window* create_window(const std::string& title, Size size, float chosen_scale, Uint32 flags) {
  SDL_Rect screen;
  if (SDL_GetDisplayUsableBounds(0, &screen) == 0) {
    const float known = chosen_scale > 0 ? chosen_scale : scale_of_screen(0);
    const float times = known > 0 ? known : std::max(1.0F, std::floor(screen.h / kOrdinaryHeight));
    // Wayland does not tell what its panels take of the screen.
    const int twentieths = driver_is("wayland") ? 17 : 19;
    size = {std::min(static_cast<int>(size.width * times), screen.w * 19 / 20),
            std::min(static_cast<int>(size.height * times), screen.h * twentieths / 20)};
  }
  SDL_Window* window = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                        size.height, flags | SDL_WINDOW_RESIZABLE);
  if (window == nullptr) throw std::runtime_error(std::string("the window could not be opened: ") + SDL_GetError());
  set_smallest_size(window, scale_of_screen(0));
  return window;
}

}  // namespace

bool start_video() {
  // Asked for a display that cannot exist, Wayland's library prints an error of its own, so then it is not asked.
  const bool wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") || is_set("XDG_RUNTIME_DIR");
  if (kIsLinux && !wayland) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11,kmsdrm", SDL_HINT_DEFAULT);
  // It is Wayland's app id too. The desktop finds talus.desktop by it, whatever the program's file is called.
  SDL_setenv("SDL_VIDEO_X11_WMCLASS", "talus", 0);
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

Window::Video::Video() {
  if (!start_video()) throw std::runtime_error(std::string("there is no display: ") + SDL_GetError());
}

Window::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

Window::Window(const std::string& title, Size wanted, Drawing drawing)
    : window_(nullptr, SDL_DestroyWindow),
      drawing_(drawing),
      chosen_scale_(scale_from_environment()),
      screen_scale_(scale_of_screen(0)) {
  if (drawing == Drawing::kOpenGl) {
    try {
      ask_for_opengl();
      window_.reset(create_window(title, wanted, chosen_scale_, SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI));
      presenter_ = make_gl_presenter(window_.get());
      return;
    } catch (const std::runtime_error& error) {
      fallback_reason_ = std::string("OpenGL 3.3 is not available (") + error.what() + ")";
    }
  }
  drawing_ = Drawing::kCpu;
  window_.reset();
  ask_for_plain_surface();
  window_.reset(create_window(title, wanted, chosen_scale_, driver_is("wayland") ? SDL_WINDOW_ALLOW_HIGHDPI : 0));
  presenter_ = make_cpu_presenter(window_.get());
  if (!fallback_reason_.empty()) std::cerr << "note: " << fallback_reason_ << ", so Talus draws on the CPU\n";
}

Window::~Window() = default;

void Window::set_title(const std::string& title) { SDL_SetWindowTitle(window_.get(), title.c_str()); }

void Window::set_full_screen(bool full) {
  if (full == full_screen()) return;
  SDL_Window* window = window_.get();
  if (full) {
    SDL_Rect place;
    SDL_GetWindowPosition(window, &place.x, &place.y);
    SDL_GetWindowSize(window, &place.w, &place.h);
    const bool maximized = (SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) != 0;
    windowed_ = maximized ? Rectangle{} : Rectangle{place.x, place.y, place.x + place.w, place.y + place.h};
  }
  SDL_SetWindowFullscreen(window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  if (full || windowed_.empty()) return;
  // Not every window manager puts it back.
  SDL_SetWindowSize(window, windowed_.width(), windowed_.height());
  SDL_SetWindowPosition(window, windowed_.left, windowed_.top);
}

bool Window::full_screen() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0; }

Size Window::pixels() const {
  Size size;
  const bool dense = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_ALLOW_HIGHDPI) != 0;
  (dense ? SDL_GL_GetDrawableSize : SDL_GetWindowSize)(window_.get(), &size.width, &size.height);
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
  if (chosen_scale_ > 0) return chosen_scale_;
  if (screen_scale_ > 0) return screen_scale_;
  return std::max({1.0F, density(), std::round(2 * pixels().height / kOrdinaryHeight) / 2});
}

void Window::follow_screen() {
  if (screen_scale_ == 0) return;
  SDL_Window* window = window_.get();
  const int display = SDL_GetWindowDisplayIndex(window);
  const float scale = scale_of_screen(display);
  SDL_Rect screen;
  if (scale == screen_scale_ || SDL_GetDisplayUsableBounds(display, &screen) != 0) return;
  const float growth = scale / std::exchange(screen_scale_, scale);
  const Size size = pixels();
  set_smallest_size(window, scale);
  if ((SDL_GetWindowFlags(window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0) return;
  // It stays wholly on this screen, or it could come to belong to the other again.
  const int width = std::min(static_cast<int>(size.width * growth), screen.w * 19 / 20);
  const int height = std::min(static_cast<int>(size.height * growth), screen.h * 9 / 10);
  Point corner;
  SDL_GetWindowPosition(window, &corner.x, &corner.y);
  SDL_SetWindowSize(window, width, height);
  SDL_SetWindowPosition(window, std::clamp(corner.x, screen.x, screen.x + screen.w - width),
                        std::clamp(corner.y, screen.y + screen.h / 20, screen.y + screen.h - height));
}

bool Window::minimized() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0; }

}  // namespace talus
