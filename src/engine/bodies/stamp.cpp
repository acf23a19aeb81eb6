#include "engine/bodies/stamp.hpp"

#include <cmath>

#include "engine/bodies/mechanics.hpp"

namespace talus {

Stamp::Stamp(const Pose& pose) : pivot_(bodies::cell_at(pose.center)) {
  const Vector2 turn = pose.turn;
  const auto sign = [](float value) { return value < 0 ? -1 : 1; };
  quarter_ = std::abs(turn.x) >= std::abs(turn.y) ? Point{sign(turn.x), 0} : Point{0, sign(turn.y)};
  const Vector2 rest = pose.turned({static_cast<float>(quarter_.x), static_cast<float>(-quarter_.y)});
  const float slant = -rest.y / (1 + rest.x);

  const Vector2 place = pose.to_world(bodies::middle_of(pivot_));
  origin_ = bodies::cell_at(place);
  const Vector2 within = place - Vector2{static_cast<float>(origin_.x), static_cast<float>(origin_.y)};
  const auto fixed = [](float value) { return static_cast<int>(value * (1 << kShift)); };
  slant_ = fixed(slant);
  rise_ = fixed(rest.y);
  fraction_ = {fixed(within.x - slant * (within.y - 0.5F)), fixed(within.y)};
}

Point Stamp::to_own(Point place) const {
  int y = place.y - origin_.y;
  int x = place.x - origin_.x - shear(slant_, y, fraction_.x);
  y -= shear(rise_, x, fraction_.y);
  x -= shear(slant_, y, kHalf);
  return {pivot_.x + quarter_.x * x + quarter_.y * y, pivot_.y - quarter_.y * x + quarter_.x * y};
}

// Rounding moves a cell by little more than one, and may move a corner the other way.
Rectangle Stamp::around(const Rectangle& own) const {
  Rectangle box;
  for (const int y : {own.top, own.bottom - 1}) {
    for (const int x : {own.left, own.right - 1}) box = box.joined_with(bodies::just(to_world(x, y)));
  }
  return box.grown(rise_ == 0 && slant_ == 0 ? 0 : 3);
}

}  // namespace talus
