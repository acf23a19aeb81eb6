// The irregularity of backdrops. All of it is from 0 to 1.
#pragma once

#include <vector>

namespace talus {

// It has no pattern from one whole place to the next.
[[nodiscard]] float chance_at(int x, int y);

// A smooth line, with a bend about every 1 along it, and finer ones down to 2^-octaves. `along` is not negative.
[[nodiscard]] float wavering(float along, int salt, int octaves);

// Billows of all sizes up to a quarter of a square that repeats.
class Billows {
 public:
  static constexpr int kSide = 256;

  [[nodiscard]] static const Billows& shared();

  // Neither is negative.
  [[nodiscard]] float at(float x, float y) const {
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const float* near = &values_[(row & (kSide - 1)) * (kSide + 1) + (column & (kSide - 1))];
    const float across = x - static_cast<float>(column);
    const float top = near[0] + (near[1] - near[0]) * across;
    const float bottom = near[kSide + 1] + (near[kSide + 2] - near[kSide + 1]) * across;
    return top + (bottom - top) * (y - static_cast<float>(row));
  }

 private:
  Billows();

  std::vector<float> values_;  // the first row and column come again at the end
};

}  // namespace talus
