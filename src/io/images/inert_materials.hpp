// Chooses the materials that a picture is made of, so that it does not burn, freeze or dissolve itself.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "io/images/color_match.hpp"

namespace talus {

// How common each colour is in a picture, roughly.
class ColorCensus {
 public:
  struct Share {
    Color color;
    double weight = 0;  // the root of its count of pixels, or a plain background would outweigh the subject
  };

  void add(Color color) {
    Bin& bin = bins_[color.red >> 4 << 8 | color.green >> 4 << 4 | color.blue >> 4];
    bin = {bin[0] + color.red, bin[1] + color.green, bin[2] + color.blue, bin[3] + 1};
  }

  [[nodiscard]] std::vector<Share> shares() const;

 private:
  using Bin = std::array<std::uint64_t, 4>;  // the sum of each channel, and the count

  std::vector<Bin> bins_ = std::vector<Bin>(1 << 12);
};

// The likenesses of a set of materials of which none changes by itself, in Air or beside another, and none rises or
// explodes. None is spare: blue is Water, though some oddity be nearer. Of those that would react, it keeps what suits
// these colours. Air is among them if asked for, or if nothing else is.
[[nodiscard]] std::vector<Likeness> inert_likenesses(const MaterialTable& materials, const ColorCensus& colors,
                                                     bool with_air);

}  // namespace talus
