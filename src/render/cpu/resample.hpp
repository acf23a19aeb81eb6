#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "render/cpu/framing.hpp"
#include "render/cpu/plane.hpp"

namespace talus {

// Takes lit texels to pixels. Each pixel is the mean of the texels under its footprint, so cells blend only in the
// pixel that straddles their seam.
class Resampler {
 public:
  Resampler() = default;
  Resampler(const Framing& framing, bool vignette);

  // The shown pixels that these texels have a share in, and the texels that these pixels are made from.
  [[nodiscard]] Rectangle pixels_of(const Rectangle& texels) const;
  [[nodiscard]] Rectangle texels_of(const Rectangle& pixels) const;

  // `part` must lie within the shown pixels.
  void draw(const Plane<Pixel>& texels, const Rectangle& part, Plane<Pixel>& pixels) const;

 private:
  struct Taps {
    std::array<int, 3> texels;             // in rising order
    std::array<std::uint16_t, 3> weights;  // out of 256, less the vignette
  };

  static std::vector<Taps> taps_along(int count, double start, int first, int end, const Framing& framing,
                                      bool vignette);

  Rectangle shown_;
  std::vector<Taps> columns_;
  std::vector<Taps> rows_;
};

}  // namespace talus
