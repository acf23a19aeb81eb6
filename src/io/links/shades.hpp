// A cell's shade is six random bits, which no model predicts. But the dice that dealt them can be rolled again.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/rule/dice.hpp"
#include "engine/world/world_state.hpp"

namespace talus::links {

// For each material in a world, the bits of its cells' grain that change nothing but their look.
using ShadeMasks = std::array<std::uint8_t, 256>;
[[nodiscard]] ShadeMasks shade_masks(const WorldState& state);

// The shades that painting deals along a row at some tick. Stored links depend on these rolls.
class ShadeDealer {
 public:
  ShadeDealer(std::uint64_t seed, std::uint64_t tick, int y) : dice_(Dice(seed, tick).row(Purpose::kPaint, y)) {}

  [[nodiscard]] int shade(int x, int material, const ShadeMasks& masks) const {
    return static_cast<int>(dice_.roll(x + material * 65536) & masks[material]);
  }

 private:
  RowDice dice_;
};

// The world with the shades that its cells would have if they had been painted where they lie, at tick 0. Shades that
// are not mere noise, such as those of an imported picture, stay. Nothing if no shade would change.
[[nodiscard]] std::optional<WorldState> with_shades_dealt_afresh(const WorldState& state);

}  // namespace talus::links
