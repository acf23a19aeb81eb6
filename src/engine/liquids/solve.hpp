// What the steps of one solve share.
#pragma once

#include <array>

#include "engine/liquids/blocks.hpp"
#include "engine/rule/dice.hpp"

namespace talus::liquids {

// A cell where it lies, in a grid that has motion. A Cell would be put together in memory, and then waited for.
class CellBytes {
 public:
  CellBytes(Grid& grid, int x, int y) : first_(grid.material_row(y) + x), apart_(grid.plane_stride()) {}

  std::uint8_t& operator[](int plane) const { return first_[plane * apart_]; }
  [[nodiscard]] MaterialId material() const { return *first_; }
  [[nodiscard]] std::uint8_t& grain() const { return (*this)[kGrainPlane]; }
  [[nodiscard]] std::uint8_t stir() const { return (*this)[Grid::kStirPlane]; }
  [[nodiscard]] int across() const { return word(Grid::kVelocityPlane); }
  [[nodiscard]] int down() const { return word(Grid::kVelocityPlane + 2); }

  void set_motion(int across, int down, int stir) const {
    const std::array<int, 5> bytes{across, across >> 8, down, down >> 8, stir};
    static_assert(Grid::kStirPlane == Grid::kVelocityPlane + 4);
    std::uint8_t* const first = &(*this)[Grid::kVelocityPlane];
    const std::ptrdiff_t apart = apart_;
    for (int byte = 0; byte < 5; ++byte) first[byte * apart] = static_cast<std::uint8_t>(bytes[byte]);
  }

 private:
  static constexpr int kGrainPlane = plane_of("grain");

  [[nodiscard]] int word(int plane) const {
    return static_cast<std::int16_t>((*this)[plane] | (*this)[plane + 1] << 8);
  }

  std::uint8_t* first_;
  std::ptrdiff_t apart_;
};

struct Solve {
  Grid& grid;
  const MaterialTable& materials;
  const Tables& tables;
  Masks& masks;
  const Blocks& blocks;
  Dice dice;

  [[nodiscard]] bool fades() const { return dice.tick() % kFoamPeriod == 0; }

  // Whether a mobile cell has a share in its block's flow.
  [[nodiscard]] bool in_node(int x, int y) const {
    return masks.in_room(x, y) && blocks.at_cell(Blocks::kDensity, x, y) > 0;
  }
};

// Gives new velocities to the strip's cells that are in no node: drops, films and the skin of a body of liquid.
void steer_spray(const Solve& solve, Strip strip, std::uint64_t nodes, int calm);

// Trades neighbours that the flow cannot sort, in one chunk: layers, bubbles, ripples and grains. Returns the
// chunk, and whatever it has changed around it.
Rectangle settle(const Solve& solve, int column, int row);

}  // namespace talus::liquids
