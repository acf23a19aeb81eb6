#pragma once

#include <array>

#include "engine/grid/shapes.hpp"
#include "engine/particles/vector2.hpp"

namespace talus {

// A piece is flipped from left to right, then scaled, and then turned about its middle.
struct Transform {
  static constexpr std::array kSteps{10, 25, 33, 50, 75, 100, 125, 150, 200, 300, 400, 600, 800};  // in percent

  int degrees = 0;  // clockwise, above -180 and up to 180
  bool flipped = false;
  int percent = 100;

  // Each gives this one, followed by a change as the player sees it.
  [[nodiscard]] Transform turned(int by) const;
  [[nodiscard]] Transform flipped_across() const;
  [[nodiscard]] Transform flipped_down() const { return flipped_across().turned(180); }
  [[nodiscard]] Transform scaled_to(int wanted) const;
  [[nodiscard]] Transform scaled_a_step(bool up) const;  // to the next of kSteps

  [[nodiscard]] bool upright() const { return degrees % 90 == 0; }
  [[nodiscard]] float scale() const { return static_cast<float>(percent) / 100; }

  bool operator==(const Transform&) const = default;
};

// A transform, from a box of one size to the least box around the result.
class Mapping {
 public:
  Mapping(const Transform& transform, int width, int height);

  [[nodiscard]] const Transform& transform() const { return transform_; }
  [[nodiscard]] const Rectangle& box() const { return box_; }

  [[nodiscard]] Vector2 way(Vector2 way) const;  // flipped and turned, but not scaled
  [[nodiscard]] Vector2 place(Vector2 place) const;
  [[nodiscard]] Point cell(Point cell) const;  // within the box
  // The cell that the middle of one comes from. It may lie outside the first box.
  [[nodiscard]] Point origin_of(Point cell) const;

 private:
  Transform transform_;
  double cosine_;
  double sine_;
  double scale_;
  Vector2 middle_;  // of the first box
  Rectangle box_;
};

}  // namespace talus
