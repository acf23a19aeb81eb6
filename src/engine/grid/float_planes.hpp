#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "engine/grid/plane_allocator.hpp"

namespace talus {

// Part of a row, from `left` up to `right`. Both are multiples of kLanes, so that no loop over one has a remainder.
struct Stretch {
  static constexpr int kLanes = 8;

  int left = 0;
  int right = 0;

  [[nodiscard]] int length() const { return right - left; }
  void cover(int from, int to) {
    if (from >= to) return;
    left = std::min(length() > 0 ? left : from, from / kLanes * kLanes) / kLanes * kLanes;
    right = std::max(right, (to + kLanes - 1) / kLanes * kLanes);
  }
};

// Some planes of floats, all zeros to begin with. Each has a margin, which may be read.
class FloatPlanes {
 public:
  FloatPlanes(int count, int width, int height)
      : stride_((width + kMargin - 1) / kMargin * kMargin + 2 * kMargin),
        plane_((height + 3) * stride_ + kMargin),
        values_(count * plane_) {}

  [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }
  [[nodiscard]] std::ptrdiff_t plane_stride() const { return plane_; }
  [[nodiscard]] float* at(int plane, int x, int y) { return values_.data() + offset(plane, x, y); }
  [[nodiscard]] const float* at(int plane, int x, int y) const { return values_.data() + offset(plane, x, y); }

 private:
  static constexpr int kMargin = 2 * Stretch::kLanes;

  [[nodiscard]] std::ptrdiff_t offset(int plane, int x, int y) const {
    return plane * plane_ + (y + 1) * stride_ + kMargin + x;
  }

  std::ptrdiff_t stride_;
  std::ptrdiff_t plane_;
  std::vector<float, PlaneAllocator<float>> values_;
};

}  // namespace talus
