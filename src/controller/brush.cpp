#include "controller/brush.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace talus {

void Brush::set_radius(int radius) { radius_ = std::clamp(radius, 0, kLargestRadius); }

void Brush::resize(int notches) {
  const int count = std::abs(std::clamp(notches, -kLargestRadius, kLargestRadius));
  for (int notch = 0; notch < count; ++notch) {
    // The two divisors make a notch down undo a notch up.
    set_radius(notches > 0 ? radius_ + 1 + radius_ / 8 : radius_ - 1 - radius_ / 9);
  }
}

void Brush::press(BrushMode mode, Point cell) {
  mode_ = mode;
  cell_ = cell;
}

void Brush::release(BrushMode mode) {
  if (mode_ == mode) mode_.reset();
}

std::optional<Paint> Brush::drag_to(Point cell) {
  const Stroke stroke{std::exchange(cell_, cell), cell, radius_};
  if (!mode_) return std::nullopt;
  const MaterialId material = mode_ == BrushMode::kErase ? kAir : material_;
  return Paint{stroke, material, material == kAir ? PaintOver::kEverything : PaintOver::kAirOnly};
}

}  // namespace talus
