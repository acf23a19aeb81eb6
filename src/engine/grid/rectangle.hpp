#pragma once

#include <algorithm>

namespace talus {

// The cells with left <= x < right and top <= y < bottom. y grows downwards.
struct Rectangle {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  [[nodiscard]] bool empty() const { return left >= right || top >= bottom; }
  [[nodiscard]] int width() const { return right - left; }
  [[nodiscard]] int height() const { return bottom - top; }
  [[nodiscard]] bool contains(int x, int y) const { return x >= left && x < right && y >= top && y < bottom; }
  [[nodiscard]] Rectangle grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }

  [[nodiscard]] Rectangle clipped_to(const Rectangle& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }

  [[nodiscard]] bool meets(const Rectangle& other) const { return !clipped_to(other).empty(); }

  // The least rectangle around both. An empty one counts for nothing.
  [[nodiscard]] Rectangle joined_with(const Rectangle& other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }

  bool operator==(const Rectangle&) const = default;
};

}  // namespace talus
