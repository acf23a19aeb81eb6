// A cell's shade is six random bits, which no model predicts. But the dice that dealt them can be rolled again.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/materials/pattern.hpp"
#include "engine/rule/dice.hpp"
#include "engine/world/world_state.hpp"

namespace talus::links {

// How painting shades each material that a world holds.
class Shading {
 public:
  static constexpr std::size_t kIds = 256;
  static constexpr std::size_t kBytes = 3 * kIds;

  explicit Shading(const WorldState& state);
  // From what bytes() gave. Throws std::invalid_argument.
  explicit Shading(std::string_view bytes);
  [[nodiscard]] std::string bytes() const;

  // The bits of a cell's grain that change nothing but its look.
  [[nodiscard]] int mask(int id) const { return masks_[id]; }
  // Null for a material whose shades are random.
  [[nodiscard]] const Material* patterned(int id) const {
    return looks_[id].pattern != Pattern::kNone ? &looks_[id] : nullptr;
  }

 private:
  std::array<std::uint8_t, kIds> masks_{};
  std::vector<Material> looks_{kIds};  // only their patterns
};

// The shades that painting deals along a row at some tick. Stored links depend on these rolls, and on the patterns.
class ShadeDealer {
 public:
  ShadeDealer(std::uint64_t seed, std::uint64_t tick, int y) : dice_(Dice(seed, tick).row(Purpose::kPaint, y)), y_(y) {}

  [[nodiscard]] int shade(int x, int id, const Shading& shading) const {
    const Material* look = shading.patterned(id);
    return (look != nullptr ? patterned_shade(*look, x, y_) : static_cast<int>(dice_.roll(x + id * 65536))) &
           shading.mask(id);
  }

 private:
  RowDice dice_;
  int y_;
};

// The world with the shades that its cells would have if they had been painted where they lie, at tick 0. Shades that
// are not mere noise, as in a pattern or an imported picture, stay. Nothing if no shade would change.
[[nodiscard]] std::optional<WorldState> with_shades_dealt_afresh(const WorldState& state);

}  // namespace talus::links
