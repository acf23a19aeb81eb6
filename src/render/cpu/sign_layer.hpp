#pragma once

#include <vector>

#include "render/cpu/picture.hpp"
#include "render/cpu/sign_cards.hpp"

namespace talus {

// Lays signs over a picture that a Painter draws again and again: lift() them before it paints, and lay() them after.
class SignLayer {
 public:
  // Puts back the colours that they covered. If the pixels have been made anew since, start another layer instead.
  void lift(Plane<Pixel>& pixels);

  // Between those two, if the pixels have been scrolled.
  void scroll(Point by);

  // Draws within `shown`. Returns rectangles that cover the pixels where the signs differ from those last laid.
  std::vector<Rectangle> lay(const std::vector<Sign>& signs, const SignStage& stage, const Rectangle& shown,
                             Plane<Pixel>& pixels);

 private:
  SignWriter writer_;
  std::vector<SignCard> laid_;
  std::vector<Plane<Pixel>> covered_;
};

// The same, once, for the rows from `top` of a picture that has a pixel for each cell.
void lay_signs(const WorldState& state, int top, Picture& strip);

}  // namespace talus
