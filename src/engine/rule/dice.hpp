// The dice of shared/dice.h, as the C++ holds them.
#pragma once

#include <cstdint>

namespace talus {

// Each purpose rolls independently of the others. The values are part of the rule.
enum class Purpose : std::uint8_t {
  kOrder,
  kAge,
  kDeath,
  kReact,
  kFlow,
  kScatter,
  kCoins,
  kPaint,
  kSpawn,
  kSlump,
  kMobility,
  kConduct,
  kState,
  kLevel,
  kSplash,
  kSpray,
  kSediment,
  kDebris,
  kWind,
  kConvey,
  kLife
};

using uint = std::uint32_t;  // NOLINT(readability-identifier-naming): GLSL's name
constexpr uint upper_product(uint first, uint second) { return static_cast<uint>(std::uint64_t{first} * second >> 32); }

#include "engine/rule/shared/dice.h"

// The rolls for one purpose on one row.
struct RowDice {
  uint key = 0;

  constexpr operator uint() const { return key; }
  [[nodiscard]] constexpr uint shared() const { return shared_roll(key); }
  [[nodiscard]] constexpr uint roll(int x) const { return roll_at(key, x); }
  [[nodiscard]] constexpr std::uint8_t byte(int x) const { return static_cast<std::uint8_t>(byte_roll(key, x)); }
  [[nodiscard]] constexpr int percent(int x) const { return percent_roll(key, x); }
  [[nodiscard]] constexpr int dither() const { return dither_in(key); }
};

// The rolls for one tick.
class Dice {
 public:
  constexpr Dice(std::uint64_t seed, std::uint64_t tick) : key_(absorb(absorb(kMixFirst, seed), tick)), tick_(tick) {}

  constexpr operator uint() const { return key_; }
  [[nodiscard]] constexpr RowDice row(Purpose purpose, int y) const { return {row_dice(key_, purpose, y)}; }
  [[nodiscard]] constexpr uint key() const { return key_; }
  [[nodiscard]] constexpr std::uint64_t tick() const { return tick_; }

 private:
  static constexpr uint absorb(uint key, std::uint64_t value) {
    return mix(mix(key + static_cast<uint>(value)) + static_cast<uint>(value >> 32));
  }

  uint key_;
  std::uint64_t tick_;
};

}  // namespace talus
