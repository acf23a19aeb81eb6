#pragma once

#include <span>
#include <vector>

#include "engine/grid/grid.hpp"
#include "picture/lighting.hpp"
#include "picture/palette.hpp"

namespace talus {

// The glow on a strip of a world's rows. Memory grows with the strip, and the result does not depend on where the
// strip was cut.
class Bloom {
 public:
  // For the rows with top <= y < bottom.
  Bloom(const Grid& grid, const Palette& palette, int top, int bottom);

  // Whether there is no glow anywhere on the strip.
  [[nodiscard]] bool dark() const { return glow_.empty(); }

  // Fills `row`, which is as long as the grid is wide. Not for a dark strip.
  void light_row(int y, std::span<Light> row) const;

 private:
  int first_row_;
  std::vector<std::vector<Light>> glow_;  // rows at half size, from first_row_ on
};

}  // namespace talus
