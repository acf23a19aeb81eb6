#include "app/input/pointer.hpp"

#include <cmath>

namespace talus {
namespace {

constexpr float kNotchesToDouble = 4;
constexpr float kPixelsPerNotch = 48;

}  // namespace

void Pointer::press(Button button, Position position, Modifiers modifiers) {
  move(position, modifiers);
  if (!position_) return;
  if (button != Button::kMiddle) pan_button_.reset();
  if (button == Button::kMiddle || !tools_.press(button, *cell(), modifiers)) pan_button_ = button;
}

void Pointer::move(Position position, Modifiers modifiers) {
  if (!std::isfinite(position.x + position.y)) return;
  if (panning() && position_) camera_.pan(position.x - position_->x, position.y - position_->y);
  position_ = position;
  tools_.set_scale(camera_.viewport().scale);
  tools_.move(*cell(), modifiers);
}

void Pointer::release(Button button) {
  if (pan_button_ == button) pan_button_.reset();
  tools_.release(button);
}

void Pointer::turn_wheel(Wheel wheel) {
  if (wheel.modifiers.control) {
    if (wheel.up != 0) camera_.zoom_by(std::exp2(wheel.up / kNotchesToDouble), anchor());
  } else if (wheel.modifiers.shift) {
    camera_.pan(-wheel.right * kPixelsPerNotch, wheel.up * kPixelsPerNotch);
  } else {
    tools_.brush().resize(wheel.up);
  }
  // A drag goes on from the cell that is now under the pointer.
  if (position_) tools_.move(*cell(), wheel.modifiers);
}

void Pointer::leave() {
  if (!dragging()) position_.reset();
}

void Pointer::interrupt() {
  pan_button_.reset();
  tools_.interrupt();
}

std::optional<Point> Pointer::cell() const {
  if (!position_) return std::nullopt;
  return camera_.viewport().cell_at(*position_);
}

}  // namespace talus
