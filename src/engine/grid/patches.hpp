// Blocks of 4 x 4 cells, as bits, and the patches of cells in one that are joined by their sides.
#pragma once

#include <array>
#include <cstdint>

namespace talus {

// Four rows of a chunk, and so sixteen blocks.
using StripBits = std::array<std::uint64_t, 4>;

// The first bit of each block in which any is set.
constexpr std::uint64_t blocks_with(const StripBits& rows) {
  const std::uint64_t any = rows[0] | rows[1] | rows[2] | rows[3];
  return (any | any >> 1 | any >> 2 | any >> 3) & 0x1111111111111111;
}

// A block's sixteen cells, row by row.
constexpr unsigned cells_of(const StripBits& rows, int left) {
  unsigned cells = 0;
  for (int row = 0; row < 4; ++row) cells |= static_cast<unsigned>(rows[row] >> left & 15) << 4 * row;
  return cells;
}

// Of a block's sixteen. On x86's baseline, std::popcount is a call.
constexpr int cells_in(unsigned cells) {
  cells -= cells >> 1 & 0x5555;
  cells = (cells & 0x3333) + (cells >> 2 & 0x3333);
  cells = (cells + (cells >> 4)) & 0x0f0f;
  return static_cast<int>((cells + (cells >> 8)) & 31);
}

constexpr void remove_cells(StripBits& rows, int left, unsigned cells) {
  for (int row = 0; row < 4; ++row) rows[row] &= ~(std::uint64_t{cells >> 4 * row & 15} << left);
}

template <typename Visit>
void for_each_patch(unsigned cells, const Visit& visit) {
  while (cells != 0) {
    unsigned patch = cells & -cells;
    for (unsigned before = 0; before != patch;) {
      before = patch;
      patch = (patch | (patch & 0x7777) << 1 | (patch & 0xeeee) >> 1 | patch << 4 | patch >> 4) & cells;
    }
    cells &= ~patch;
    visit(patch);
  }
}

}  // namespace talus
