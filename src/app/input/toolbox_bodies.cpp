// Which gesture a press begins, with a tool for bodies.
#include <algorithm>
#include <cmath>

#include "app/input/bodies/body_gestures.hpp"
#include "app/input/toolbox.hpp"

namespace talus {
namespace {

// What the right button does.
Tool opposite_of(Tool tool) {
  if (tool == Tool::kGrab || tool == Tool::kLoosen) return Tool::kPin;
  return tool == Tool::kPin ? Tool::kLoosen : Tool::kUnjoin;
}

}  // namespace

void Toolbox::set_scale(float pixels_in_cell) {
  fixtures_.set_scale(pixels_in_cell);
  reach_ = static_cast<int>(std::lround(std::clamp(kReachInPixels / pixels_in_cell, 2.0F, 32.0F)));
}

// A hand in open liquid stirs it.
std::unique_ptr<Gesture> Toolbox::begin_among_bodies(const Ink& ink, Point cell) {
  const Tool tool = ink.erasing ? opposite_of(tool_) : tool_;
  if (tool != Tool::kGrab) return gesture_for_bodies(tool, cell);
  const bool in_liquid = history_.world().materials()[bench().material_at(cell)].inertia;
  if (in_liquid && !bench().body_near(cell)) return stir_gesture(ink, cell);
  return (paused_ ? aim_gesture : grab_gesture)(bench(), cell);
}

// Null for Grab. The others change nothing by being made.
std::unique_ptr<Gesture> Toolbox::gesture_for_bodies(Tool tool, Point cell) const {
  switch (tool) {
    case Tool::kLoosen:
      return loosen_gesture(bench(), cell);
    case Tool::kPin:
      return pin_gesture(bench(), cell);
    case Tool::kHinge:
      return hinge_gesture(bench(), cell, std::nullopt);
    case Tool::kMotor:
      return hinge_gesture(bench(), cell, body_options_.motor);
    case Tool::kRope:
      return rope_gesture(bench(), cell, body_options_.slack_percent);
    case Tool::kUnjoin:
      return unjoin_gesture(bench(), cell);
    default:
      return nullptr;
  }
}

void Toolbox::show_among_bodies(Point cell, Preview& preview) const {
  if (const std::unique_ptr<Gesture> gesture = gesture_for_bodies(tool_, cell)) return gesture->show(preview);
  outline_body_at(history_.world(), bench().solid_near(cell), preview);
}

}  // namespace talus
