// The pixels of one frame, which has one for each cell.
#pragma once

#include <algorithm>
#include <cstdint>
#include <talus/talus.hpp>
#include <vector>

namespace dig {

// 1 is full brightness.
struct Rgb {
  float red = 0;
  float green = 0;
  float blue = 0;
};

constexpr Rgb operator+(Rgb a, Rgb b) { return {a.red + b.red, a.green + b.green, a.blue + b.blue}; }
constexpr Rgb operator*(Rgb a, Rgb b) { return {a.red * b.red, a.green * b.green, a.blue * b.blue}; }
constexpr Rgb operator*(Rgb a, float gain) { return {a.red * gain, a.green * gain, a.blue * gain}; }
constexpr Rgb mix(Rgb from, Rgb to, float share) { return from * (1 - share) + to * share; }
constexpr Rgb rgb_of(TalusColor color) { return {color.red / 255.0F, color.green / 255.0F, color.blue / 255.0F}; }
constexpr float clamped(float share) { return std::clamp(share, 0.0F, 1.0F); }

inline constexpr Rgb kWhite{1, 0.97F, 0.9F};
inline constexpr Rgb kGold{1, 0.8F, 0.3F};
inline constexpr Rgb kPink{1, 0.45F, 0.8F};
inline constexpr Rgb kRed{0.95F, 0.25F, 0.22F};
inline constexpr Rgb kCyan{0.35F, 0.9F, 1};
inline constexpr Rgb kShadow{0.1F, 0.08F, 0.14F};

struct Canvas {
  static constexpr int kWidth = 384;
  static constexpr int kHeight = 216;

  std::vector<Rgb> pixels = std::vector<Rgb>(std::size_t{kWidth} * kHeight);

  [[nodiscard]] Rgb& at(int x, int y) { return pixels[y * kWidth + x]; }
  void plot(int x, int y, Rgb color, float opacity = 1) {
    if (x >= 0 && x < kWidth && y >= 0 && y < kHeight) at(x, y) = mix(at(x, y), color, opacity);
  }
  void fill(const TalusRectangle& area, Rgb color, float opacity = 1) {
    for (int index = 0; index < area.width * area.height; ++index) {
      plot(area.x + index % area.width, area.y + index / area.width, color, opacity);
    }
  }
};

}  // namespace dig
