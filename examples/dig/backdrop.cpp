#include "backdrop.hpp"

#include <array>
#include <cmath>

#include "noise.hpp"
#include "terrain.hpp"

namespace dig {
namespace {

constexpr int kSquareSide = 512;
constexpr Rgb kHorizon{1, 0.76F, 0.56F};

std::vector<float> repeating_noise(int lumps_across, int lumps_down, std::uint32_t seed) {
  std::vector<float> values(std::size_t{kSquareSide} * kSquareSide);
  const int period = std::min(lumps_across, lumps_down);
  for (std::size_t index = 0; index < values.size(); ++index) {
    const std::size_t row = index / kSquareSide;
    const float x = static_cast<float>(index % kSquareSide * lumps_across) / kSquareSide;
    const float y = static_cast<float>(row * lumps_down) / kSquareSide;
    values[index] = 0.62F * noise(x, y, seed, period) +
                    0.26F * noise(2 * x + 0.3F, 2 * y + 0.6F, seed + 1, 2 * period) +
                    0.12F * noise(4 * x + 0.7F, 4 * y, seed + 2, 4 * period);
  }
  return values;
}

float sample(const std::vector<float>& square, int x, int y) {
  return square[(y & (kSquareSide - 1)) * kSquareSide + (x & (kSquareSide - 1))];
}

int scrolled(int place, float share) { return static_cast<int>(std::floor(place * share)); }

struct Range {
  float share;  // of the camera's speed
  float foot;
  float rise;
  float length;  // of a hill
  float firs;    // their height
  Rgb color;
};

constexpr std::array<Range, 4> kRanges{{{0.08F, 108, 72, 70, 0, {0.66F, 0.5F, 0.66F}},
                                        {0.18F, 112, 46, 52, 0, {0.5F, 0.39F, 0.6F}},
                                        {0.36F, 106, 24, 80, 7, {0.3F, 0.32F, 0.5F}},
                                        {0.6F, 100, 16, 60, 14, {0.16F, 0.27F, 0.36F}}}};

float height_of(const Range& range, float x) {
  const auto seed = static_cast<std::uint32_t>(range.length);
  const float hill = noise(x / range.length, 0, seed);
  if (range.firs == 0) return range.rise * (0.85F - 1.4F * std::abs(hill - 0.5F) + 0.12F * noise(x / 9, 0, seed + 1));
  const float fir = x / (0.55F * range.firs);
  const float tip = 1 - 2 * std::abs(fir - std::floor(fir) - 0.5F);
  return range.rise * hill + range.firs * tip * (0.4F + roll(static_cast<int>(std::floor(fir)), 0, seed));
}

void draw_range(const Range& range, TalusPoint corner, Canvas& canvas) {
  for (int x = 0; x < Canvas::kWidth; ++x) {
    const int across = x + scrolled(corner.x, range.share);
    const float height = height_of(range, across);
    const int crest = static_cast<int>(range.foot - height) - scrolled(corner.y + 30, range.share) + 14;
    for (int y = std::max(crest, 0); y < Canvas::kHeight; ++y) {
      const float below = y - crest;
      const float snow = range.firs == 0 && height - below * 1.6F + 5 * roll(across / 2, 0, 4) > 48 ? 0.5F : 0;
      canvas.at(x, y) =
          mix(mix(range.color, kWhite, snow), kHorizon, 0.45F * clamped((below - height + range.rise) / 90));
    }
  }
}

}  // namespace

Backdrop::Backdrop()
    : clouds_(repeating_noise(8, 32, 3)), pillars_(repeating_noise(16, 4, 5)), wall_(repeating_noise(8, 8, 9)) {}

void Backdrop::draw(TalusPoint corner, int frame, std::uint32_t seed, Canvas& canvas) const {
  if (corner.y < kTile + 8) draw_sky(corner, frame, canvas);
  draw_caves(corner, seed, canvas);
}

void Backdrop::draw_sky(TalusPoint corner, int frame, Canvas& canvas) const {
  for (int y = 0; y < Canvas::kHeight; ++y) {
    const int row = y + scrolled(corner.y, 0.06F);
    const float low = clamped(row / 100.0F);
    const Rgb sky = low < 0.55F ? mix({0.24F, 0.32F, 0.64F}, {0.76F, 0.56F, 0.72F}, low / 0.55F)
                                : mix({0.76F, 0.56F, 0.72F}, kHorizon, (low - 0.55F) / 0.45F);
    for (int x = 0; x < Canvas::kWidth; ++x) {
      const float sun = (x - 286.0F) * (x - 286.0F) + (row - 48.0F) * (row - 48.0F);
      const Rgb color = sun < 150 ? Rgb{1, 0.97F, 0.82F} : sky + Rgb{0.5F, 0.36F, 0.1F} * (700 / (sun + 900));
      const int across = x + scrolled(corner.x, 0.04F) - frame / 12;
      const float cloud = sample(clouds_, across, row);
      const bool underside = sample(clouds_, across + 1, row + 3) < 0.62F;
      canvas.at(x, y) =
          cloud > 0.62F ? mix(color, underside ? Rgb{1, 0.86F, 0.72F} : Rgb{0.94F, 0.7F, 0.74F}, 0.6F) : color;
    }
  }
  for (const Range& range : kRanges) draw_range(range, corner, canvas);
}

// A wall with gaps, through which far pillars show.
void Backdrop::draw_caves(TalusPoint corner, std::uint32_t seed, Canvas& canvas) const {
  std::array<int, Canvas::kWidth> surfaces{};
  for (int x = 0; x < Canvas::kWidth; ++x) surfaces[x] = surface_at(corner.x + x, seed) - corner.y;
  for (int y = 0; y < Canvas::kHeight; ++y) {
    const float depth = corner.y + y;
    const Rgb rock = mix(mix({0.3F, 0.19F, 0.15F}, {0.15F, 0.19F, 0.29F}, clamped(depth / 150 - 2)),
                         {0.24F, 0.13F, 0.2F}, clamped(depth / 300 - 2.3F));
    const Rgb haze = mix({0.12F, 0.24F, 0.3F}, {0.45F, 0.14F, 0.1F}, clamped(depth / 300 - 2.3F));
    for (int x = 0; x < Canvas::kWidth; ++x) {
      if (y < surfaces[x] + 2) continue;
      const float wall = sample(wall_, x + scrolled(corner.x, 0.7F), y + scrolled(corner.y, 0.7F)) +
                         clamped(1 - (y - surfaces[x]) / 70.0F) * 0.4F;
      const float pillar = sample(pillars_, x + scrolled(corner.x, 0.35F), y + scrolled(corner.y, 0.35F));
      canvas.at(x, y) = wall > 0.48F ? rock * (0.66F + 0.11F * (static_cast<int>((wall - 0.48F) * 22) % 5))
                                     : haze * (pillar > 0.55F   ? 0.5F
                                               : pillar > 0.44F ? 0.75F
                                                                : 1.05F);
    }
  }
}

}  // namespace dig
