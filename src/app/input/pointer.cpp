#include "app/input/pointer.hpp"

#include <cmath>
#include <utility>

namespace talus {
namespace {

constexpr float kNotchesToDouble = 4;
constexpr float kPixelsPerNotch = 48;

// By how many pixels a click may wander while it stays on its part, and off it.
constexpr float kClickSlop = 16;
constexpr float kSlopOffPart = 4;

}  // namespace

void Pointer::press(Button button, Position position, Modifiers modifiers) {
  click_.reset();
  move(position, modifiers);
  if (!position_) return;
  if (button != Button::kMiddle) pan_button_.reset();
  const std::optional<Point> part =
      button == Button::kLeft && !modifiers.control ? tools_.operable_at(*cell()) : std::nullopt;
  if (!part) return begin(button, modifiers);
  click_ = {*position_, *part, modifiers};
}

bool Pointer::strays(Position position) const {
  const float slop = tools_.operable_at(camera_.viewport().cell_at(position)) ? kClickSlop : kSlopOffPart;
  return std::hypot(position.x - click_->position.x, position.y - click_->position.y) > slop;
}

void Pointer::begin(Button button, Modifiers modifiers) {
  if (button == Button::kMiddle || !tools_.press(button, *cell(), modifiers)) pan_button_ = button;
}

void Pointer::move(Position position, Modifiers modifiers) {
  if (!std::isfinite(position.x + position.y)) return;
  if (click_ && strays(position)) {
    const Click click = *std::exchange(click_, std::nullopt);
    position_ = click.position;
    begin(Button::kLeft, click.modifiers);
  }
  if (panning() && position_) camera_.pan(position.x - position_->x, position.y - position_->y);
  position_ = position;
  tools_.set_scale(camera_.viewport().scale);
  tools_.move(*cell(), modifiers);
}

void Pointer::release(Button button) {
  if (click_ && button == Button::kLeft) tools_.operate(std::exchange(click_, std::nullopt)->part);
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
  click_.reset();
  pan_button_.reset();
  tools_.interrupt();
}

std::optional<Point> Pointer::cell() const {
  if (!position_) return std::nullopt;
  return camera_.viewport().cell_at(*position_);
}

}  // namespace talus
