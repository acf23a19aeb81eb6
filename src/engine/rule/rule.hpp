// The constants and the orderings of the grid rule, which every path shares. docs/rule.md explains the rule, and
// the files of reference/ and shared/ state it.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "engine/grid/grid.hpp"
#include "engine/materials/material_table.hpp"
#include "engine/rule/dice.hpp"
#include "engine/rule/tick_log.hpp"

namespace talus {

// Raise this with any change that gives some world a different future.
inline constexpr std::uint32_t kRuleVersion = 3;

// What one tick works on.
struct Tick {
  Grid& grid;
  const MaterialTable& materials;
  Dice dice;
  TickLog& log;
};

inline constexpr Purpose kForMobility = Purpose::kMobility;
#include "engine/rule/shared/choices.h"

inline std::array<int, kColours> colour_order(const Dice& dice) {
  std::array<int, kColours> order{0, 1, 2, 3, 4};
  const RowDice rolls = dice.row(Purpose::kOrder, 0);
  for (int i = kColours - 1; i > 0; --i) std::swap(order[i], order[below(rolls.roll(i), i + 1)]);
  return order;
}

// Whether even (0) or odd (1) rows go first.
constexpr int first_flow_parity(const Dice& dice) { return static_cast<int>(dice.row(Purpose::kOrder, 1).key & 1); }
constexpr int first_swap_parity(const Dice& dice) { return static_cast<int>(dice.row(Purpose::kOrder, 2).key & 1); }

// A deep body of a thick liquid gives way sooner than a thin one, so it makes a round heap and not a spire. The
// heights are odd, so that those rows do not flow at the same time.
inline constexpr int kDepthBack = 8;
inline constexpr int kShallowDepth = 15;
inline constexpr int kGreatDepth = 45;

inline int mobility_of_front(const Tick& tick, int x, int y, int side) {
  const MaterialId liquid = tick.grid.material_row(y)[x];
  int mobility = tick.materials[liquid].mobility;
  for (const int height : {kShallowDepth, kGreatDepth}) {
    const int row = y - tick.materials[liquid].heading * height;
    if (mobility >= 100 || row < 0 || row >= tick.grid.height()) break;
    if (tick.grid.material_row(row)[x - side * kDepthBack] == liquid) mobility *= 2;
  }
  return mobility;
}

// Moving. These are bits of a cell's kCoins byte.
inline constexpr std::uint8_t kLeansRight = 1;
inline constexpr std::uint8_t kSinkCoins = 6;  // a straight swap happens unless both are clear

// A falling stack parts once in this many cells, which bounds how far a tick reads.
inline constexpr int kStack = 32;

constexpr int stack_phase(int x) { return static_cast<int>(mix(static_cast<std::uint32_t>(x)) % kStack); }
constexpr int row_phase(int y, std::uint64_t tick) {
  return static_cast<int>((static_cast<std::uint64_t>(y + kStack) - tick) % kStack);
}

// Whether the stack parts just beneath cell (x, y). The partings fall one row a tick, as the stack does, so that a
// falling body parts at the same grains each time and does not go on stretching.
constexpr bool stack_parts(int x, int y, std::uint64_t tick) { return stack_phase(x) == row_phase(y, tick); }

}  // namespace talus
