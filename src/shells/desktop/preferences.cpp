#include "shells/desktop/preferences.hpp"

#include <SDL.h>

#include <algorithm>

#include "shells/desktop/layout.hpp"
#include "shells/desktop/theme.hpp"

namespace talus {

Size first_window_size(const Session& session) {
  const Rectangle world = session.controller().world().bounds();
  return Layout::window_for({world.width(), world.height()});
}

void restore_preferences(Session& session, const Window& window) {
  Settings& settings = session.settings();
  ui::use_theme(settings.theme);
  if (!settings.theme.empty()) settings.theme = ui::theme().name;

  SDL_Rect screen;
  if (settings.window_width > 0 && settings.window_height > 0 &&
      SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window.handle()), &screen) == 0) {
    int title_bar = 0;
    SDL_GetWindowBordersSize(window.handle(), &title_bar, nullptr, nullptr, nullptr);
    screen.y += title_bar;
    screen.h -= title_bar;
    const int width = std::min(settings.window_width, screen.w);
    const int height = std::min(settings.window_height, screen.h);
    SDL_SetWindowSize(window.handle(), width, height);
    SDL_SetWindowPosition(window.handle(), screen.x + (screen.w - width) / 2, screen.y + (screen.h - height) / 2);
  }
  if (settings.maximized) SDL_MaximizeWindow(window.handle());
}

void keep_preferences(Session& session, const Window& window) {
  Settings& settings = session.settings();
  if (!settings.theme.empty() && settings.theme != ui::theme().name) ui::use_theme(settings.theme);

  if (window.full_screen() || window.minimized()) return;
  settings.maximized = (SDL_GetWindowFlags(window.handle()) & SDL_WINDOW_MAXIMIZED) != 0;
  if (!settings.maximized) SDL_GetWindowSize(window.handle(), &settings.window_width, &settings.window_height);
}

}  // namespace talus
