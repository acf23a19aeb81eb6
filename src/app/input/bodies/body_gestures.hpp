// What each tool for bodies does between a press and its release.
#pragma once

#include <memory>
#include <optional>

#include "app/input/bodies/workbench.hpp"
#include "app/input/gestures.hpp"

namespace talus {

// These two take hold at once. They are null, and have explained why, if there is no body to be had.
[[nodiscard]] std::unique_ptr<Gesture> grab_gesture(const Workbench& bench, Point start);
// While time stands still, a drag sets the velocity that the body will start with.
[[nodiscard]] std::unique_ptr<Gesture> aim_gesture(const Workbench& bench, Point start);

[[nodiscard]] std::unique_ptr<Gesture> loosen_gesture(const Workbench& bench, Point start);
[[nodiscard]] std::unique_ptr<Gesture> pin_gesture(const Workbench& bench, Point start);
[[nodiscard]] std::unique_ptr<Gesture> hinge_gesture(const Workbench& bench, Point start, std::optional<Motor> motor);
[[nodiscard]] std::unique_ptr<Gesture> rope_gesture(const Workbench& bench, Point start, int slack_percent);
[[nodiscard]] std::unique_ptr<Gesture> unjoin_gesture(const Workbench& bench, Point start);

// Has the preview outline the body that has a cell, if any does.
inline void outline_body_at(const World& world, std::optional<Point> cell, Preview& preview) {
  if (cell && world.body_at(*cell) != kNoBody) preview.bodies.push_back(world.body_at(*cell));
}

}  // namespace talus
