#pragma once

#include <optional>

#include "app/input/camera.hpp"
#include "app/input/input.hpp"
#include "app/input/toolbox.hpp"

namespace talus {

// Shares out what the pointer does in the window between the camera, in pixels, and the tools, in cells.
class Pointer {
 public:
  Pointer(Toolbox& tools, Camera& camera) : tools_(tools), camera_(camera) {}

  void press(Button button, Position position, Modifiers modifiers);
  void move(Position position, Modifiers modifiers);
  void release(Button button);
  void turn_wheel(Wheel wheel);
  void leave();
  void interrupt();

  [[nodiscard]] bool dragging() const { return panning() || click_ || tools_.dragging(); }
  [[nodiscard]] bool panning() const { return pan_button_.has_value(); }
  // These are empty while the pointer is off the canvas. The cell may lie outside the world.
  [[nodiscard]] const std::optional<Position>& position() const { return position_; }
  [[nodiscard]] std::optional<Point> cell() const;
  // What to zoom about: the pointer, or else the canvas's centre.
  [[nodiscard]] Position anchor() const { return position_.value_or(camera_.canvas_centre()); }

 private:
  // A press on a switch or a touch sensor, which the tool gets only if it turns into a drag.
  struct Click {
    Position position;
    Point part;
    Modifiers modifiers;
  };

  void begin(Button button, Modifiers modifiers);
  [[nodiscard]] bool strays(Position position) const;

  Toolbox& tools_;
  Camera& camera_;
  std::optional<Position> position_;
  std::optional<Button> pan_button_;
  std::optional<Click> click_;
};

}  // namespace talus
