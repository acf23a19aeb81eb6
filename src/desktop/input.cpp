#include "desktop/input.hpp"

#include <SDL.h>
#include <imgui.h>

#include <cfloat>
#include <utility>

namespace talus {
namespace {

// Digits go by their place on the keyboard, as some layouts need Shift for them. So do letters in a layout that has no
// Latin ones.
Key key_of(const SDL_Keysym& key) {
  SDL_Keycode character = key.sym;
  const auto by_place = [&](SDL_Scancode first, SDL_Scancode last, char name) {
    if (key.scancode >= first && key.scancode <= last) character = name + (key.scancode - first);
  };
  by_place(SDL_SCANCODE_1, SDL_SCANCODE_9, '1');
  by_place(SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_9, '1');
  if (character > SDLK_DELETE) by_place(SDL_SCANCODE_A, SDL_SCANCODE_Z, 'a');
  return {static_cast<char32_t>(character), (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0};
}

}  // namespace

void Input::handle(const SDL_Event& event, const Layout& layout) {
  switch (event.type) {
    case SDL_MOUSEMOTION:
      move(event.motion.x, event.motion.y, layout);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      move(event.button.x, event.button.y, layout);
      button(event.button.button, event.type == SDL_MOUSEBUTTONDOWN, layout);
      break;
    case SDL_MOUSEWHEEL:
      wheel(event.wheel.y, layout);
      break;
    case SDL_KEYDOWN:
      if (event.key.repeat == 0 && (event.key.keysym.mod & KMOD_LALT) == 0) {
        controller_.press_key(key_of(event.key.keysym));
      }
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE && !held_) pointer_.reset();
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {  // the release may go to another window
        button(SDL_BUTTON_LEFT, false, layout);
        button(SDL_BUTTON_RIGHT, false, layout);
      }
      break;
    default:
      break;
  }
}

void Input::move(int x, int y, const Layout& layout) {
  pointer_ = window_.to_pixels(x, y);
  if (brush_cell(layout)) controller_.move(*pointer_);
}

void Input::button(int which, bool down, const Layout& layout) {
  if (which != SDL_BUTTON_LEFT && which != SDL_BUTTON_RIGHT) return;
  const bool left = which == SDL_BUTTON_LEFT;
  const Button mode = left ? Button::kLeft : Button::kRight;
  if (!down) {
    controller_.release(mode);
    if (left) held_ = false;
  } else if (brush_cell(layout)) {
    controller_.press(mode, *pointer_);
  } else if (left) {
    held_ = clicked_ = true;
  }
}

void Input::wheel(int notches, const Layout& layout) {
  if (brush_cell(layout)) {
    controller_.turn_wheel({static_cast<float>(notches)});
  } else {
    scrolled_ += notches;
  }
}

std::optional<Point> Input::brush_cell(const Layout& layout) const {
  if (!pointer_ || held_ || !(controller_.dragging() || layout.on_canvas(*pointer_))) return std::nullopt;
  return layout.viewport.cell_at(*pointer_);
}

void Input::feed_interface() {
  ImGuiIO& io = ImGui::GetIO();
  const bool present = pointer_ && !controller_.dragging();
  io.MousePos = present ? ImVec2(pointer_->x, pointer_->y) : ImVec2(-FLT_MAX, -FLT_MAX);
  io.MouseDown[ImGuiMouseButton_Left] = std::exchange(clicked_, false) || held_;
  io.MouseWheel = static_cast<float>(std::exchange(scrolled_, 0));
}

}  // namespace talus
