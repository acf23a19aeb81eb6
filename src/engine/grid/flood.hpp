// Finds the cells that are joined to each other, a word at a time.
#pragma once

#include <vector>

#include "engine/grid/bitmap.hpp"

namespace talus {

// The runs of `cells` that have a seed in them.
constexpr std::uint64_t runs_with(std::uint64_t seeds, std::uint64_t cells) {
  std::uint64_t runs = seeds & cells;
  if (runs == 0) return 0;
  runs |= ((cells + runs) ^ cells) & cells;
  for (int shift = 1; shift < 64; shift *= 2) {
    runs |= runs >> shift & cells;
    cells &= cells >> shift;
  }
  return runs;
}

// Solids hold by their corners too, and are searched downwards first, for the ground. Fluids are searched for the sky.
enum class Joined : std::uint8_t { kByCornersDownwards, kBySidesUpwards };

// take(column, y, seeds) claims the runs of a word that have a seed, and returns them. It ends early once stopped() is
// true.
template <Joined kJoined = Joined::kByCornersDownwards, typename Take, typename Stopped>
[[nodiscard]] std::vector<Span> flood(Span seed, const Take& take, const Stopped& stopped) {
  constexpr bool kCorners = kJoined == Joined::kByCornersDownwards;
  std::vector<Span> found;
  std::vector<std::uint32_t> pending;
  const auto reach = [&](int column, int y, std::uint64_t seeds) {
    if (const std::uint64_t runs = take(column, y, seeds); runs != 0) {
      pending.push_back(static_cast<std::uint32_t>(found.size()));
      found.push_back({column, y, runs});
    }
  };
  reach(seed.column, seed.y, seed.cells);
  while (!pending.empty() && !stopped()) {
    const auto [column, row, cells] = found[pending.back()];
    pending.pop_back();
    for (int step = -1; step <= 1; ++step) {
      const int y = kCorners ? row + step : row - step;
      if ((cells & 1) != 0 && (kCorners || step == 0)) reach(column - 1, y, std::uint64_t{1} << 63);
      if (cells >> 63 != 0 && (kCorners || step == 0)) reach(column + 1, y, 1);
      if (step != 0) reach(column, y, kCorners ? cells | cells << 1 | cells >> 1 : cells);
    }
  }
  return found;
}

inline Span span_of(Point cell) { return {cell.x >> 6, cell.y, std::uint64_t{1} << (cell.x & 63)}; }

// Each connected piece, in the order of their first cells.
[[nodiscard]] std::vector<Bitmap> pieces_of(Bitmap cells);

// The eight neighbours of a place as nine bits, row by row.
template <typename Cells>
[[nodiscard]] unsigned neighbours_in(const Cells& cells, Point place) {
  unsigned bits = 0;
  for (int row = 0; row < 3; ++row) bits |= (bits_from(cells, place.x - 1, place.y - 1 + row) & 7U) << 3 * row;
  return bits & ~16U;
}

template <typename Cells, typename Visit>
void for_each_neighbour(const Cells& cells, Point place, const Visit& visit) {
  for_each_bit(neighbours_in(cells, place), 0, [&](int bit) {
    visit(Point{place.x - 1 + bit % 3, place.y - 1 + bit / 3});
  });
}

// Whether such neighbours are joined to each other without the cell between them.
[[nodiscard]] bool hang_together(unsigned neighbours);

}  // namespace talus
