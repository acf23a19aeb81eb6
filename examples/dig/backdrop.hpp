// What lies behind the cells: layers that scroll more slowly the farther away they are.
#pragma once

#include <cstdint>
#include <vector>

#include "canvas.hpp"

namespace dig {

class Backdrop {
 public:
  Backdrop();

  // `corner` is the cell of the land at the top left.
  void draw(TalusPoint corner, int frame, std::uint32_t seed, Canvas& canvas) const;

 private:
  void draw_sky(TalusPoint corner, int frame, Canvas& canvas) const;
  void draw_caves(TalusPoint corner, std::uint32_t seed, Canvas& canvas) const;

  // Squares of noise that repeat.
  std::vector<float> clouds_;
  std::vector<float> pillars_;
  std::vector<float> wall_;
};

}  // namespace dig
