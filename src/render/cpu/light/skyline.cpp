#include "render/cpu/light/skyline.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "render/cpu/light/light_math.hpp"
#include "render/cpu/light/noise.hpp"

namespace talus {
namespace {

constexpr Range kHillRanges[] = {{Relief::kPeaks, 0.66F, 0.2F, 0.42F, 0x46608c, 0.74F},
                                 {Relief::kRolling, 0.74F, 0.19F, 0.4F, 0x34646c, 0.6F},
                                 {Relief::kRolling, 0.86F, 0.19F, 0.5F, 0x2c5c54, 0.44F},
                                 {Relief::kFirs, 0.93F, 0.12F, 0.016F, 0x204844, 0.32F}};
constexpr Range kMountainRanges[] = {{Relief::kPeaks, 0.62F, 0.42F, 0.5F, 0x4c5c8c, 0.6F},
                                     {Relief::kPeaks, 0.78F, 0.32F, 0.44F, 0x384874, 0.46F},
                                     {Relief::kFirs, 0.92F, 0.16F, 0.014F, 0x223c50, 0.32F}};
constexpr Range kForestRanges[] = {{Relief::kRolling, 0.6F, 0.2F, 0.5F, 0x3c6478, 0.74F},
                                   {Relief::kFirs, 0.66F, 0.16F, 0.016F, 0x2c5c60, 0.6F},
                                   {Relief::kFirs, 0.79F, 0.18F, 0.028F, 0x204c4c, 0.45F},
                                   {Relief::kFirs, 0.95F, 0.2F, 0.048F, 0x163838, 0.3F}};
constexpr Range kDuneRanges[] = {{Relief::kPeaks, 0.68F, 0.13F, 0.4F, 0x7c5c78, 0.7F},
                                 {Relief::kDunes, 0.74F, 0.09F, 0.36F, 0x9c6858, 0.56F},
                                 {Relief::kDunes, 0.84F, 0.12F, 0.55F, 0x8c5448, 0.42F},
                                 {Relief::kDunes, 0.97F, 0.15F, 0.8F, 0x74403c, 0.3F}};
constexpr Range kSeaRanges[] = {{Relief::kIslands, 0.6F, 0.12F, 0.33F, 0x3c5478, 0.66F},
                                {Relief::kWater, 0.6F, 0, 1, 0x14549c, 0.3F}};
constexpr Range kCityRanges[] = {{Relief::kRolling, 0.7F, 0.16F, 0.5F, 0x44587c, 0.76F},
                                 {Relief::kTowers, 0.74F, 0.32F, 0.04F, 0x3c4870, 0.62F},
                                 {Relief::kTowers, 0.86F, 0.32F, 0.064F, 0x303858, 0.45F}};
constexpr Range kStormRanges[] = {{Relief::kPeaks, 0.76F, 0.2F, 0.45F, 0x2c3444, 0.66F},
                                  {Relief::kRolling, 0.88F, 0.18F, 0.5F, 0x1c282c, 0.45F}};

float fraction_of(float value) { return value - std::floor(value); }

float peaks_at(float along, int salt) {
  float sum = 0;
  float weight = 0.62F;
  for (int octave = 0; octave < 6; ++octave, along *= 2.3F, weight *= 0.4F) {
    const int whole = static_cast<int>(2 * along);
    const auto corner = [&](int index) {
      return 0.55F * chance_at(index, salt + octave) + (index % 2 == 0 ? 0.45F : 0);
    };
    sum += weight * (corner(whole) + (corner(whole + 1) - corner(whole)) * fraction_of(2 * along));
  }
  return sum;
}

// In lengths of a tree.
float firs_at(float along, int salt) {
  float tallest = 0;
  for (int tree = static_cast<int>(along) - 1; tree <= static_cast<int>(along) + 1; ++tree) {
    const float off = std::abs(along - static_cast<float>(tree) - 0.2F - 0.6F * chance_at(tree, salt));
    const float boughs = 0.16F * fraction_of(off * 9);
    tallest = std::max(tallest, 1.1F + 1.5F * chance_at(tree, salt + 1) - 3.2F * off + boughs);
  }
  return tallest;
}

float towers_at(float along, int salt) {
  const int tower = static_cast<int>(along);
  const float off = std::abs(fraction_of(along) - 0.5F);
  const float top = chance_at(tower, salt + 1);
  const float height = chance_at(tower, salt) * (0.25F + wavering(along / 6, salt, 1)) * 0.8F + 0.1F;
  if (off > 0.45F) return 0.08F;
  return height + (top > 0.5F && off < 0.28F ? 0.04F : 0) + (top > 0.8F && off < 0.03F ? 0.09F : 0);
}

}  // namespace

std::span<const Range> ranges_of(Backdrop backdrop) {
  switch (backdrop) {
    case Backdrop::kHills:
      return kHillRanges;
    case Backdrop::kMountains:
      return kMountainRanges;
    case Backdrop::kForest:
      return kForestRanges;
    case Backdrop::kDunes:
      return kDuneRanges;
    case Backdrop::kSea:
      return kSeaRanges;
    case Backdrop::kCity:
      return kCityRanges;
    case Backdrop::kStorm:
      return kStormRanges;
    default:
      return {};
  }
}

float crest_of(const Range& range, float across) {
  const int salt = static_cast<int>(range.color % 997);
  const float along = across / range.length;
  switch (range.relief) {
    case Relief::kRolling:
      return range.foot - range.rise * wavering(along, salt, 4);
    case Relief::kPeaks:
      return range.foot - range.rise * peaks_at(along, salt);
    case Relief::kFirs:
      return range.foot - range.rise * wavering(across * 2, salt, 2) - range.length * firs_at(along, salt);
    case Relief::kDunes: {
      const float phase = std::numbers::pi_v<float> * (along + 0.8F * wavering(along, salt, 1));
      const float height = 1 - std::hypot(std::sin(phase + 0.3F * std::cos(2 * phase)), 0.12F);
      return range.foot - range.rise * height * (0.4F + 0.6F * wavering(along, salt + 1, 1));
    }
    case Relief::kTowers:
      return range.foot - range.rise * towers_at(along, salt);
    case Relief::kIslands:
      return range.foot - range.rise * (wavering(along, salt, 5) - 0.55F) * 3;
    case Relief::kWater:
      break;
  }
  return range.foot;
}

}  // namespace talus
