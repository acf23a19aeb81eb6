// The drags that move, turn and scale a selection, or carry a paste.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>

#include "app/input/gestures.hpp"

namespace talus {

// The outline of the selection as it would be placed, in the world's cells.
class SelectionFrame {
 public:
  enum class Grip : std::uint8_t { kWhole, kCorner, kKnob };

  // There must be a selection. The pointer may miss a handle by `reach` cells.
  SelectionFrame(const Clipboard& clipboard, float reach);

  [[nodiscard]] std::optional<Grip> grip_at(Point cell) const;
  [[nodiscard]] Vector2 middle() const { return (corners_[0] + corners_[2]) * 0.5F; }
  void show(Preview& preview) const;

 private:
  std::array<Vector2, 4> corners_;  // round from its own top left
  Vector2 knob_;                    // that turns it
  float reach_;
};

// It lifts the selection as soon as the pointer moves.
[[nodiscard]] std::unique_ptr<Gesture> grip_gesture(Clipboard& clipboard, const World& world, const Aids& aids,
                                                    const SelectionFrame& frame, Point start);
// The paste follows the pointer by itself, and is placed at the release.
[[nodiscard]] std::unique_ptr<Gesture> carry_gesture(std::function<void()> place);

}  // namespace talus
