// How the views show the air: as light that they add to Air and to gases. It is worked out on the CPU for each block,
// and a shader reads it as an RGBA8 texture.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/air/air_state.hpp"
#include "render/cpu/picture_options.hpp"
#include "render/cpu/plane.hpp"
#include "render/cpu/swatch.hpp"

namespace talus {

// The pressures that the legend spaces evenly, in atmospheres above the sky's.
inline constexpr std::array kPressureScale{-1.0F, -0.25F, -0.05F, 0.0F, 0.05F, 0.25F, 1.0F, 4.0F, 16.0F, 64.0F};

[[nodiscard]] Color pressure_view_color(float atmospheres);

// Rectangles of cells, near `area`, outside which the air there is still and at the sky's pressure.
[[nodiscard]] std::vector<Rectangle> cells_with_air(const AirState& air, const Rectangle& area);

class AirLight {
 public:
  static constexpr int kBlockLevel = 2;

  // For some texels of a world: see framing.hpp. Texels that are larger than a block get one colour each.
  AirLight(const AirState& air, const Rectangle& world, Coloring view, int level, const Rectangle& texels);

  [[nodiscard]] bool dark() const { return colors_.area().empty(); }

  // Each is of a square of 2^level() cells along.
  [[nodiscard]] const Plane<Pixel>& colors() const { return colors_; }
  [[nodiscard]] int level() const { return level_; }

  // What it makes of a cell of those texels, unless it is dark().
  [[nodiscard]] Swatch on(Swatch own, int x, int y) const {
    const Pixel light = level_ == kBlockLevel ? between_blocks(x, y) : *colors_.at(x >> level_, y >> level_);
    const auto sum = [](int one, int other) { return static_cast<std::uint8_t>(std::min(255, one + other)); };
    own.color = {sum(own.color.red, light.red), sum(own.color.green, light.green), sum(own.color.blue, light.blue)};
    return own;
  }

 private:
  // The four nearest blocks, by eighths of the way from one's middle to the next one's.
  [[nodiscard]] Pixel between_blocks(int x, int y) const {
    const auto wide = [](Pixel pixel) {
      return pixel.red | std::uint64_t{pixel.green} << 16 | std::uint64_t{pixel.blue} << 32;
    };
    const int across = (2 * x - 3) & 7;
    const int down = (2 * y - 3) & 7;
    const auto along = [&](int row) {
      const Pixel* pair = colors_.at((x - 2) >> kBlockLevel, row);
      return wide(pair[0]) * (8 - across) + wide(pair[1]) * across;
    };
    const int top = (y - 2) >> kBlockLevel;
    const std::uint64_t mean = (along(top) * (8 - down) + along(top + 1) * down + 0x20'0020'0020) >> 6;
    return {static_cast<std::uint8_t>(mean), static_cast<std::uint8_t>(mean >> 16),
            static_cast<std::uint8_t>(mean >> 32)};
  }

  int level_;
  Plane<Pixel> colors_;
};

}  // namespace talus
