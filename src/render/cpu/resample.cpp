#include "render/cpu/resample.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <utility>

namespace talus {

Resampler::Resampler(const Framing& framing, bool vignette)
    : shown_(framing.shown),
      columns_(taps_along(shown_.width(), shown_.left - framing.origin_x, framing.held.left, framing.held.right,
                          framing, vignette)),
      rows_(taps_along(shown_.height(), shown_.top - framing.origin_y, framing.held.top, framing.held.bottom, framing,
                       vignette)) {}

// `start` counts whole pixels from the world's edge, so that a pan changes no pixel's weights.
std::vector<Resampler::Taps> Resampler::taps_along(int count, double start, int first, int end, const Framing& framing,
                                                   bool vignette) {
  std::vector<Taps> all;
  for (int pixel = 0; pixel < count; ++pixel) {
    const double low = (start + pixel + 0.5) * framing.exact_step - framing.footprint / 2.0;
    const double texel = std::floor(low);
    const double gain = 256.0 * (vignette ? vignette_at((pixel + 0.5F) / count) : 1);
    Taps& taps = all.emplace_back();
    long given = 0;
    for (int tap = 0; tap < 3; ++tap) {
      const long so_far = std::lround(gain * std::min(1.0, (texel + tap + 1 - low) / framing.footprint));
      taps.weights[tap] = static_cast<std::uint16_t>(so_far - std::exchange(given, so_far));
      taps.texels[tap] = std::clamp(static_cast<int>(texel) + tap, first, end - 1);
    }
  }
  return all;
}

Rectangle Resampler::pixels_of(const Rectangle& texels) const {
  const auto before = [](const std::vector<Taps>& all, int tap, int texel) {
    const auto is_before = [&](const Taps& taps) { return taps.texels[tap] < texel; };
    return static_cast<int>(std::partition_point(all.begin(), all.end(), is_before) - all.begin());
  };
  return {shown_.left + before(columns_, 2, texels.left), shown_.top + before(rows_, 2, texels.top),
          shown_.left + before(columns_, 0, texels.right), shown_.top + before(rows_, 0, texels.bottom)};
}

Rectangle Resampler::texels_of(const Rectangle& pixels) const {
  if (pixels.empty()) return {};
  return {columns_[pixels.left - shown_.left].texels[0], rows_[pixels.top - shown_.top].texels[0],
          columns_[pixels.right - 1 - shown_.left].texels[2] + 1, rows_[pixels.bottom - 1 - shown_.top].texels[2] + 1};
}

void Resampler::draw(const Plane<Pixel>& texels, const Rectangle& part, Plane<Pixel>& pixels) const {
  if (part.empty()) return;
  const Rectangle from = texels_of(part);
  const auto width = static_cast<std::size_t>(part.width());
  const Taps* columns = &columns_[part.left - shown_.left];
  std::vector<std::uint16_t> blended(std::size_t{4} * from.width());
  std::vector<std::uint16_t> sums(4 * width);
  for (int y = part.top; y < part.bottom; ++y) {
    const Taps row = rows_[y - shown_.top];
    const auto channels = [&](int tap) {
      return reinterpret_cast<const std::uint8_t*>(texels.at(from.left, row.texels[tap]));
    };
    const std::array<const std::uint8_t*, 3> in{channels(0), channels(1), channels(2)};
    for (std::size_t i = 0; i < blended.size(); ++i) {
      const int sum = in[0][i] * row.weights[0] + in[1][i] * row.weights[1] + in[2][i] * row.weights[2] + 128;
      blended[i] = static_cast<std::uint16_t>(sum) >> 8;
    }

    // A texel's four channels are weighed at once, as the quarters of one number.
    for (std::size_t x = 0; x < width; ++x) {
      std::uint64_t sum = 0x0080'0080'0080'0080;
      for (int tap = 0; tap < 3; ++tap) {
        std::uint64_t texel = 0;
        std::memcpy(&texel, &blended[std::size_t{4} * (columns[x].texels[tap] - from.left)], sizeof texel);
        sum += texel * columns[x].weights[tap];
      }
      std::memcpy(&sums[4 * x], &sum, sizeof sum);
    }
    std::transform(sums.begin(), sums.end(), reinterpret_cast<std::uint8_t*>(pixels.at(part.left, y)),
                   [](std::uint16_t sum) { return static_cast<std::uint8_t>(sum >> 8); });
  }
}

}  // namespace talus
