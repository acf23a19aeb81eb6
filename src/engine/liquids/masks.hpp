// What the cells are to a liquid, as bit planes.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/grid/chunks.hpp"
#include "engine/grid/plane_allocator.hpp"
#include "engine/materials/material_table.hpp"

namespace talus::liquids {

// The bits of Tables::kinds. Anything else is a wall, and so is a liquid without inertia.
inline constexpr std::uint8_t kLiquid = 1;
inline constexpr std::uint8_t kOpen = 2;  // Air or a gas
inline constexpr std::uint8_t kPowder = 4;
inline constexpr std::uint8_t kDrain = 8;  // a wall that swallows every such liquid, and so holds back no pressure
inline constexpr std::uint8_t kLoose = kLiquid | kPowder;

// Properties of the materials below `count`, as one byte each.
struct Tables {
  Tables() = default;
  Tables(const MaterialTable& materials, int among);

  alignas(64) std::array<std::uint8_t, 256> kinds{};
  std::array<std::uint8_t, 256> density{};
  std::array<std::uint8_t, 256> thickness{};  // the root of the viscosity
  int count = 0;
  bool any_thick = false;
  bool any_drain = false;
  bool any_raft = false;  // some liquid is denser than some powder
  bool any_lid = false;   // of the world, and not of its materials
};

// One row of one chunk, with the leftmost cell in the lowest bit.
struct Word {
  std::uint64_t liquid;
  std::uint64_t open;  // or a drain, and without a lid
  std::uint64_t powder;
  std::uint64_t airborne;
  std::uint64_t stirred;
  std::uint64_t layered;  // not of the material beneath it

  // These two hold only within a solve.
  std::uint64_t room;       // open or mobile, and in the main part of its block
  std::uint64_t supported;  // mobile, and not falling freely

  [[nodiscard]] std::uint64_t mobile() const { return liquid | (powder & stirred); }
};

// A Word for each row of each chunk. Around the world lies wall, and above it open sky.
class Masks {
 public:
  static constexpr int kMargin = 8;  // rows

  explicit Masks(const Rectangle& world);

  [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }
  [[nodiscard]] Word& at(int column, int y) { return words_[(y + kMargin) * stride_ + column + 1]; }
  [[nodiscard]] const Word& at(int column, int y) const { return words_[(y + kMargin) * stride_ + column + 1]; }

  [[nodiscard]] bool open(int x, int y) const { return (around(x, y).open >> (x & 63) & 1) != 0; }
  [[nodiscard]] bool mobile(int x, int y) const { return (around(x, y).mobile() >> (x & 63) & 1) != 0; }
  [[nodiscard]] bool in_room(int x, int y) const { return (around(x, y).room >> (x & 63) & 1) != 0; }
  [[nodiscard]] bool wall(int x, int y) const { return !open(x, y) && !mobile(x, y); }

  // The cells that may be kBorne: those with a wall at most four beneath, or in a calm region with no gap there. If
  // others set, they would hang in the air, or leave a sponge.
  [[nodiscard]] std::uint64_t firm(int column, int y, bool calm) const {
    const Word* word = &at(column, y);
    std::uint64_t grounded = 0;
    std::uint64_t reached = ~std::uint64_t{0};
    for (int down = 1; down <= 4; ++down) {
      const Word& below = word[down * stride_];
      grounded |= reached & ~below.open & ~below.mobile();
      reached &= below.mobile();
    }
    return calm ? grounded | reached : grounded;
  }

 private:
  [[nodiscard]] const Word& around(int x, int y) const { return at(x >> 6, y); }

  std::ptrdiff_t stride_;
  std::vector<Word, PlaneAllocator<Word>> words_;
};

// For each cell of a word, the bit of the cell on its left, or on its right.
inline std::uint64_t on_left(const Word* word, std::uint64_t Word::*plane) {
  return word->*plane << 1 | word[-1].*plane >> 63;
}
inline std::uint64_t on_right(const Word* word, std::uint64_t Word::*plane) {
  return word->*plane >> 1 | word[1].*plane << 63;
}

// Calls visit(x) for each bit, from the left.
template <typename Visit>
void for_each_cell(std::uint64_t bits, int column, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) visit(column * kChunkWidth + std::countr_zero(bits));
}

}  // namespace talus::liquids
