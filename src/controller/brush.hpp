#pragma once

#include <cstdint>
#include <optional>

#include "engine/world/command.hpp"

namespace talus {

enum class BrushMode : std::uint8_t { kPaint, kErase };

// Turns a drag into Paint commands, each of which starts where the last one ended.
class Brush {
 public:
  static constexpr int kLargestRadius = 100;

  [[nodiscard]] MaterialId material() const { return material_; }
  void set_material(MaterialId material) { material_ = material; }

  // Radius 0 is a single cell.
  [[nodiscard]] int radius() const { return radius_; }
  void set_radius(int radius);
  // By notches of a wheel, which count for more as the brush grows.
  void resize(int notches);

  // Empty unless a button is held.
  [[nodiscard]] std::optional<BrushMode> mode() const { return mode_; }
  void press(BrushMode mode, Point cell);
  // Does nothing if another mode has taken over since this one was pressed.
  void release(BrushMode mode);

  // The stroke from the last cell to this one, if a button is held. Painting fills only Air; painting Air erases.
  [[nodiscard]] std::optional<Paint> drag_to(Point cell);
  // The same without moving.
  [[nodiscard]] std::optional<Paint> dab() { return drag_to(cell_); }

 private:
  MaterialId material_ = kAir;
  int radius_ = 10;
  std::optional<BrushMode> mode_;
  Point cell_;
};

}  // namespace talus
