// The constants of the heat phase. All of its arithmetic fits in 16 bits, so a vector holds many cells.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/rule/dice.hpp"

namespace talus {

// In a tick each cell exchanges heat with one neighbour, so no two exchanges share a cell.
inline constexpr int kPairings = 4;

struct Pairing {
  bool vertical;
  int parity;  // of the column, or the row, of each pair's first cell: the left or upper one
};

constexpr Pairing pairing_of(const Dice& dice) {
  return {dice.tick() % 2 == 1, static_cast<int>(dice.tick() % kPairings / 2)};
}

// The inverse of a heat capacity, which spares the rule a division. Air has none.
constexpr int lightness_of(int capacity) { return capacity == 0 ? 0 : std::min(255, 256 / capacity); }

// How fast heat passes for each unit of conductivity and lightness, in 65,536ths of the difference.
inline constexpr int kConductionRate = 8;
inline constexpr int kAirLossRate = 3;

// What is added before the fraction of an exchange is dropped, so that a slow flow is right on average.
inline constexpr std::uint16_t kDitherStep = 40503;  // the golden ratio's share of 65,536
constexpr std::uint16_t heat_dither(const RowDice& row, int x) {
  return static_cast<std::uint16_t>(row.key + static_cast<std::uint32_t>(x) * kDitherStep);
}

}  // namespace talus
