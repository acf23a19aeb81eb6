#include "arranging/transform.hpp"

#include <algorithm>
#include <cmath>

#include "arranging/piece.hpp"
#include "engine/particles/geometry.hpp"

namespace talus {

Transform Transform::turned(int by) const { return {180 - ((180 - degrees - by) % 360 + 360) % 360, flipped, percent}; }
Transform Transform::flipped_across() const { return Transform{0, !flipped, percent}.turned(-degrees); }

Transform Transform::scaled_to(int wanted) const {
  return {degrees, flipped, std::clamp(wanted, kSteps.front(), kSteps.back())};
}

Transform Transform::scaled_a_step(bool up) const {
  return scaled_to(up ? *std::upper_bound(kSteps.begin(), kSteps.end() - 1, percent)
                      : *(std::lower_bound(kSteps.begin() + 1, kSteps.end(), percent) - 1));
}

// The engine's sine is the same on every machine, as the library's is not.
Mapping::Mapping(const Transform& transform, int width, int height)
    : transform_(transform),
      cosine_(physics::sine(static_cast<float>(transform.degrees + 90) / 360)),
      sine_(physics::sine(static_cast<float>(transform.degrees) / 360)),
      scale_(transform.percent / 100.0),
      middle_(corner_at({width, height}) * 0.5F) {
  if (transform.upright()) {
    cosine_ = std::round(cosine_);
    sine_ = std::round(sine_);
  }
  const auto side = [&](int along, int athwart) {
    const double exact = (std::abs(cosine_) * along + std::abs(sine_) * athwart) * scale_;
    return std::max(1, static_cast<int>(transform.upright() ? std::round(exact) : std::ceil(exact)));
  };
  box_ = {0, 0, side(width, height), side(height, width)};
}

Vector2 Mapping::way(Vector2 way) const {
  const double x = transform_.flipped ? -way.x : way.x;
  return {static_cast<float>(cosine_ * x - sine_ * way.y), static_cast<float>(sine_ * x + cosine_ * way.y)};
}

Vector2 Mapping::place(Vector2 place) const {
  return way(place - middle_) * transform_.scale() + corner_at({box_.right, box_.bottom}) * 0.5F;
}

Point Mapping::cell(Point cell) const {
  const Vector2 middle = place(corner_at(cell) + Vector2{0.5F, 0.5F});
  return {std::clamp(static_cast<int>(middle.x), 0, box_.right - 1),
          std::clamp(static_cast<int>(middle.y), 0, box_.bottom - 1)};
}

Point Mapping::origin_of(Point cell) const {
  const double x = (cell.x + 0.5 - box_.right / 2.0) / scale_;
  const double y = (cell.y + 0.5 - box_.bottom / 2.0) / scale_;
  const double across = cosine_ * x + sine_ * y;
  return {static_cast<int>(std::floor(middle_.x + (transform_.flipped ? -across : across))),
          static_cast<int>(std::floor(middle_.y + cosine_ * y - sine_ * x))};
}

}  // namespace talus
