#include "render/cpu/light/daylight.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "render/cpu/light/light_math.hpp"

namespace talus {
namespace {

struct DayStop {
  float hour;
  std::array<std::uint32_t, 6> colors;  // in the order of Daylight's
  float night;
};

constexpr std::array<std::uint32_t, 6> kNightColors{0x060a1c, 0x1a2650, 0x38446c, 0x1a2230, 0x141a28, 0x505a7c};
constexpr std::array<DayStop, 11> kDayStops{{
    {0, kNightColors, 1},
    {4.5F, kNightColors, 1},
    {5.5F, {0x161e4c, 0x8a5a7c, 0x9a6c8c, 0x30242c, 0x20243a, 0x585878}, 0.6F},
    {6.5F, {0x34549a, 0xf0a884, 0xffd0b0, 0x684630, 0x343448, 0x887e92}, 0},
    {8.5F, {0x2f68b8, 0xa8cce0, 0xfff6ea, 0x504838, 0x2c3038, 0xa4a2a6}, 0},
    {12, {0x2a66bc, 0x9ccaea, 0xffffff, 0x4c4a42, 0x2c3036, 0xaaaaae}, 0},
    {15.5F, {0x2f64b2, 0xb4cad4, 0xfff2dc, 0x544834, 0x2c3038, 0xa6a0a2}, 0},
    {17.5F, {0x343c84, 0xf89858, 0xffc088, 0x784820, 0x343044, 0x88768a}, 0},
    {18.5F, {0x181a4a, 0xa04c62, 0xb0647c, 0x3c2024, 0x20203a, 0x585274}, 0.6F},
    {19.75F, kNightColors, 1},
    {24, kNightColors, 1},
}};

Daylight at_hour(float hour) {
  const auto* to = std::find_if(kDayStops.data() + 1, &kDayStops.back(), [&](auto& stop) { return stop.hour > hour; });
  const DayStop& from = to[-1];
  const float share = (hour - from.hour) / (to->hour - from.hour);
  const auto color = [&](int index) { return mixed(rgb(from.colors[index]), rgb(to->colors[index]), share); };
  Daylight day{color(0), color(1), color(2), color(3), color(4), color(5)};
  day.night = from.night + (to->night - from.night) * share;

  // The moon takes the sun's path. Neither is overhead at its highest, where it would show no shape.
  constexpr float kFirstLight = 5.25F;
  constexpr float kLengthOfDay = 13.5F;
  const float since = std::fmod(hour - kFirstLight + 24, 24.0F);
  const float gone = since < kLengthOfDay ? since / kLengthOfDay : (since - kLengthOfDay) / (24 - kLengthOfDay);
  day.slant = 0.85F * (1 - 2 * gone * std::sqrt(gone));
  day.elevation = std::sin(gone * std::numbers::pi_v<float>);
  return day;
}

Light greyed(Light color, float share) { return mixed(color, luminance(color) * rgb(0xe6f0ff), share); }

}  // namespace

Daylight daylight_of(const Sky& sky) {
  Daylight day = at_hour(static_cast<float>(sky.minute) / 60);
  day.wall = rgb(0x3a3842);
  switch (sky.backdrop) {
    case Backdrop::kPlain:
      day.zenith = rgb(0x0b0e1a);
      day.horizon = mixed(rgb(0x202a46), rgb(0x121628), day.night);
      day.wall = rgb(0x242836);
      break;
    case Backdrop::kDunes:
      day.horizon = mixed(day.horizon, day.cloud * rgb(0xf0d0a0), 0.5F);
      break;
    case Backdrop::kStorm:
      day.zenith = greyed(day.zenith, 0.75F) * 0.5F;
      day.horizon = greyed(day.horizon, 0.7F) * 0.62F;
      day.cloud = greyed(day.cloud, 0.7F) * 0.5F;
      day.sky += day.sun * 0.2F;
      day.sun *= 0.25F;
      day.least = greyed(day.least, 0.7F) * 0.95F;
      break;
    case Backdrop::kSpace:
      day.zenith = rgb(0x04040e);
      day.horizon = rgb(0x0c0c24);
      day.sun *= 1.5F;
      day.sky *= 0.4F;
      day.wall = rgb(0x303444);
      break;
    case Backdrop::kCave:
      day.least = rgb(0x4c506c);
      day.sun *= 0.7F;
      day.sky *= 0.5F;
      day.wall = rgb(0x4a4648);
      day.indoors = true;
      break;
    case Backdrop::kWorkshop:
      day.wall = rgb(0x343c4a);
      day.indoors = true;
      break;
    default:
      break;
  }
  return day;
}

}  // namespace talus
