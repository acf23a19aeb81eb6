// The air's constants. Speeds are in blocks a tick, pressures in atmospheres, and rates for one tick.
#pragma once

#include "engine/air/air_state.hpp"
#include "engine/air/commands.hpp"

namespace talus::air {

inline constexpr int kBlock = AirState::kBlock;
inline constexpr int kTileWidth = AirState::kTileWidth;
inline constexpr int kTileHeight = AirState::kTileHeight;

constexpr float speed_of(float cells_a_second) { return cells_a_second / AirState::kSpeedUnit; }

// The square of the speed of sound, which is 480 cells a second. With more, a fast wind would be unstable.
inline constexpr float kStiffness = 0.25F;
inline constexpr float kRinging =
    0.3F;  // a pressure that is changing counts as this much further on, which damps sound

inline constexpr float kDrag = 0.25F / kTicksPerSecond;
inline constexpr float kFriction = 1.0F / 16384;  // taken from every speed, so that the air comes to exact rest
inline constexpr float kFastest = 8;

inline constexpr float kLift = 1.5F * speed_of(600) / kTicksPerSecond;  // of air that is infinitely hot
inline constexpr float kKelvin = 293;

// The core of an eddy may pass a vacuum, since to stop it there would make air out of nothing. Below this, rounded()
// would give finer steps than are packed.
inline constexpr float kLeastPressure = -16;

// A slight pressure seeps away, or every gust would leave some for ever.
inline constexpr float kSlight = 0.03F;
inline constexpr float kSeepage = 1.0F / 65536;

inline constexpr int kAdvectionPeriod = 2;
inline constexpr float kCooling = 0.2F * kAdvectionPeriod / kTicksPerSecond;
inline constexpr float kLeastWarmth = 16;  // air that is warmer, or colder, acts on cells
inline constexpr float kMixing = 0.06F;    // of spent air with its neighbours
inline constexpr float kFreshening = 0.005F * kAdvectionPeriod / kTicksPerSecond;

// Each plane is rounded to a step. That packs well, and keeps it from numbers so small that they are slow.
inline constexpr std::array<float, AirState::kPlanes> kSteps{1.0F / (1 << 18), 1.0F / 32768, 1.0F / 32768, 1.0F / 64,
                                                             1.0F / 32768};
constexpr float rounded(float value, AirState::Plane plane) {
  const float rounder = 12582912 * kSteps[plane];  // a sum with 1.5 * 2^23 keeps no fraction
  return (value + rounder) - rounder;
}

// At the middle of a cell, from the speeds through the two faces of its block, in cells a second.
constexpr float wind_between(float before, float after, int cell) {
  const float share = (static_cast<float>(cell & 3) + 0.5F) / kBlock;
  return (before + (after - before) * share) * AirState::kSpeedUnit;
}

// At the middle of the block that holds a cell, likewise. The air must have a size.
inline Vector2 wind_in_block(const AirState& air, int x, int y) {
  const float* across = air.planes.at(AirState::kAcross, x >> 2, y >> 2);
  const float* down = air.planes.at(AirState::kDown, x >> 2, y >> 2);
  return Vector2{across[0] + across[1], down[0] + down[air.planes.stride()]} * (AirState::kSpeedUnit / 2);
}

inline constexpr int kLongestStep = 6;  // of a cell that the wind carries

inline constexpr float kHeadOfWater = 200;  // the cells of water that press as one atmosphere
inline constexpr int kStrengthForAtmosphere = 10;

// Half of what the weakest wall bears, since the other side may pull as much.
constexpr float least_strain(int strength) { return static_cast<float>(strength) / (2 * kStrengthForAtmosphere); }

struct Tile {
  int column = 0;
  int row = 0;

  [[nodiscard]] int left() const { return column * kTileWidth; }  // these two count blocks
  [[nodiscard]] int top() const { return row * kTileHeight; }
};

}  // namespace talus::air
