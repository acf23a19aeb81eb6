// All of the rule's randomness: a hash of seed, tick, purpose and place. It uses only 32-bit multiplications and
// shifts, which every vector unit and GPU has.
#pragma once

#include <cstdint>

namespace talus {

inline constexpr std::uint32_t kMixFirst = 0x7feb352d;
inline constexpr std::uint32_t kMixSecond = 0x846ca68b;

// Chris Wellons's public-domain lowbias32.
constexpr std::uint32_t mix(std::uint32_t value) {
  value = (value ^ value >> 16) * kMixFirst;
  value = (value ^ value >> 15) * kMixSecond;
  return value ^ value >> 16;
}

// Scales a roll to the range from 0 to limit - 1.
constexpr int below(std::uint32_t roll, int limit) {
  return static_cast<int>(std::uint64_t{roll} * static_cast<std::uint32_t>(limit) >> 32);
}

// From 0 to 99. A byte cannot be split into 100 equal parts, so a dither from 0 to 99 moves the boundaries about.
constexpr int to_percent(std::uint8_t byte, int dither) { return (byte * 100 + dither) >> 8; }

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
  kSplash
};

// The rolls for one purpose on one row.
struct RowDice {
  std::uint32_t key = 0;

  // One roll for the whole row.
  [[nodiscard]] constexpr std::uint32_t shared() const { return mix(~key); }

  [[nodiscard]] constexpr std::uint32_t roll(int x) const { return mix(key + static_cast<std::uint32_t>(x)); }

  // Four neighbours share the bytes of one hash, so that a vector of hashes is a vector of cells' bytes.
  [[nodiscard]] constexpr std::uint8_t byte(int x) const { return static_cast<std::uint8_t>(roll(x / 4) >> x % 4 * 8); }

  [[nodiscard]] constexpr int percent(int x) const { return to_percent(byte(x), dither()); }
  [[nodiscard]] constexpr int dither() const { return below(shared(), 100); }
};

// The rolls for one tick.
class Dice {
 public:
  constexpr Dice(std::uint64_t seed, std::uint64_t tick) : key_(absorb(absorb(kMixFirst, seed), tick)), tick_(tick) {}

  [[nodiscard]] constexpr RowDice row(Purpose purpose, int y) const {
    return {mix(key_ + (static_cast<std::uint32_t>(purpose) << 16) + static_cast<std::uint32_t>(y))};
  }
  [[nodiscard]] constexpr std::uint32_t key() const { return key_; }
  [[nodiscard]] constexpr std::uint64_t tick() const { return tick_; }

 private:
  static constexpr std::uint32_t absorb(std::uint32_t key, std::uint64_t value) {
    return mix(mix(key + static_cast<std::uint32_t>(value)) + static_cast<std::uint32_t>(value >> 32));
  }

  std::uint32_t key_;
  std::uint64_t tick_;
};

}  // namespace talus
