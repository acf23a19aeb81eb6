#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

namespace talus {

enum class Backdrop : std::uint8_t {
  kPlain,
  kClouds,
  kHills,
  kMountains,
  kForest,
  kDunes,
  kSea,
  kCity,
  kStorm,
  kSpace,
  kCave,
  kWorkshop
};

inline constexpr std::array<std::string_view, 12> kBackdropNames{
    "plain", "clouds", "hills", "mountains", "forest", "dunes", "sea", "city", "storm", "space", "cave", "workshop"};

// What lies behind a world and lights it. It changes only the picture.
struct Sky {
  static constexpr int kMinutesInDay = 24 * 60;

  Backdrop backdrop = Backdrop::kPlain;
  int minute = kMinutesInDay / 2;  // the time of day, from midnight

  [[nodiscard]] static int minute_of(double hour) { return static_cast<int>(std::lround(hour * 60)) % kMinutesInDay; }

  bool operator==(const Sky&) const = default;
};

}  // namespace talus
