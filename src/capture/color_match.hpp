#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/materials/material_table.hpp"
#include "picture/palette.hpp"

namespace talus {

// A cell, and how it is drawn.
struct Likeness {
  Swatch swatch;
  Cell cell;
};

// Each colour of each material, Air's first, but for sources and voids: those that never run out as they fill Air or
// turn others into it.
[[nodiscard]] std::vector<Likeness> likenesses_of(const MaterialTable& materials);

// Finds the likeness that looks nearest to a colour, by distance in Oklab.
class ColorMatcher {
 public:
  // There must be at least one.
  explicit ColorMatcher(std::vector<Likeness> likenesses);

  [[nodiscard]] const Likeness& nearest(Color color);

 private:
  struct Answer {
    std::uint32_t color = ~0U;
    std::uint32_t index = 0;
  };

  std::vector<Likeness> likenesses_;
  std::vector<std::array<float, 3>> places_;
  std::vector<Answer> recent_;  // by a hash of the colour
};

}  // namespace talus
