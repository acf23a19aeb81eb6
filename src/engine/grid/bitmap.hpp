#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/grid/shapes.hpp"

namespace talus {

// The lowest so many bits, from 0 to 64.
constexpr std::uint64_t low_bits(int count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

// Calls visit(x) for each bit, of which the lowest stands for `first`.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_bit(std::uint64_t bits, int first, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) visit(first + std::countr_zero(bits));
}

// Up to 64 cells of a row. The lowest bit is column 64 * column.
struct Span {
  int column = 0;
  int y = 0;
  std::uint64_t cells = 0;

  bool operator==(const Span&) const = default;
};

// A set of cells, at no negative coordinate. Its words lie on multiples of 64 columns, as a chunk's rows do.
struct Bitmap {
  Rectangle box;  // around every cell
  std::vector<std::uint64_t> words;

  Bitmap() = default;
  explicit Bitmap(const Rectangle& room) : box(room), words(static_cast<std::size_t>(columns()) * room.height()) {}
  explicit Bitmap(const std::vector<Span>& spans);

  [[nodiscard]] int first_column() const { return box.left >> 6; }
  [[nodiscard]] int columns() const { return box.empty() ? 0 : ((box.right - 1) >> 6) - first_column() + 1; }

  // These read anywhere.
  [[nodiscard]] std::uint64_t word(int column, int y) const {
    const auto across = static_cast<unsigned>(column - first_column());
    const bool inside = across < static_cast<unsigned>(columns()) && y >= box.top && y < box.bottom;
    return inside ? words[index(column, y)] : 0;
  }
  [[nodiscard]] bool has(int x, int y) const { return (word(x >> 6, y) >> (x & 63) & 1) != 0; }

  // These write within the box.
  [[nodiscard]] std::uint64_t& at(int column, int y) { return words[index(column, y)]; }
  void add(int x, int y) { at(x >> 6, y) |= std::uint64_t{1} << (x & 63); }
  void remove(int x, int y) { at(x >> 6, y) &= ~(std::uint64_t{1} << (x & 63)); }

  [[nodiscard]] int count() const;

  // Both go row by row, from the left.
  template <typename Visit>
  [[gnu::always_inline]] void for_each_span(const Visit& visit) const {
    const std::uint64_t* next = words.data();
    const int end = first_column() + columns();
    for (int y = box.top; y < box.bottom; ++y) {
      for (int column = first_column(); column < end; ++column, ++next) {
        if (*next != 0) visit(Span{column, y, *next});
      }
    }
  }
  template <typename Visit>
  [[gnu::always_inline]] void for_each(const Visit& visit) const {
    for_each_span(
        [&](const Span& span) { for_each_bit(span.cells, span.column * 64, [&](int x) { visit(x, span.y); }); });
  }

  bool operator==(const Bitmap&) const = default;

 private:
  [[nodiscard]] std::size_t index(int column, int y) const {
    return static_cast<std::size_t>(y - box.top) * columns() + (column - first_column());
  }
};

// The 64 cells from (x, y) to the right, of anything that has word(column, y).
template <typename Cells>
[[nodiscard]] std::uint64_t bits_from(Cells& cells, int x, int y) {
  const std::uint64_t low = cells.word(x >> 6, y) >> (x & 63);
  return (x & 63) == 0 ? low : low | cells.word((x >> 6) + 1, y) << (64 - (x & 63));
}

}  // namespace talus
