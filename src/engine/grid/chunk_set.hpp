#pragma once

#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/grid/chunks.hpp"
#include "platform/invariant.hpp"

namespace talus {

// One bit for each chunk of a world. Any threads may add and remove at once; the rest needs them to have stopped.
class ChunkSet {
 public:
  explicit ChunkSet(const Rectangle& world);

  // Adds every chunk that the cells touch. At least one of them must lie in the world.
  void add(const Rectangle& cells) {
    const Rectangle inside = cells.clipped_to(world_);
    TALUS_ASSERT(!inside.empty());
    const unsigned first = static_cast<unsigned>(inside.left) / kChunkWidth;
    const unsigned last = static_cast<unsigned>(inside.right - 1) / kChunkWidth;
    for (unsigned word = first / 64; word <= last / 64; ++word) {
      const std::uint64_t bits = bits_between(first, last, word);
      for (int row = inside.top / kChunkHeight; row * kChunkHeight < inside.bottom; ++row) {
        std::atomic<std::uint64_t>& stored = words_[index(row) + word];
        if ((~stored.load(std::memory_order_relaxed) & bits) != 0) stored.fetch_or(bits, std::memory_order_relaxed);
      }
    }
  }

  void add_one(int column, int row) { assign(column, row, true); }
  void assign(int column, int row, bool member);
  void clear();
  void add_all(const ChunkSet& other);
  void add_around(const ChunkSet& other);  // its members, and the eight neighbours of each
  void remove_all(const ChunkSet& other);
  void add_common(const ChunkSet& first, const ChunkSet& second);
  void swap(ChunkSet& other) noexcept { words_.swap(other.words_); }

  [[nodiscard]] int rows() const { return chunk_rows(world_.bottom); }
  [[nodiscard]] bool empty() const;
  [[nodiscard]] int count(int row) const;
  [[nodiscard]] bool touches(const Rectangle& cells) const;  // in or out of the world

  // Takes the members from rows of whole 64-bit words, with the leftmost chunk in the lowest bit.
  void assign(const std::uint64_t* words);
  [[nodiscard]] int words_per_row() const { return static_cast<int>(words_per_row_); }

  // Replaces `columns` with those of the row's members, left to right.
  void list(int row, std::vector<int>& columns) const;

  // Calls visit(column, row) for each member, from the top left.
  template <typename Visit>
  void for_each(const Visit& visit) const {
    for (int row = 0; row < rows(); ++row) for_each_in(row, [&](int column) { visit(column, row); });
  }

  // Calls visit(cells) for each stretch of members side by side, from the top left.
  template <typename Visit>
  void for_each_run(const Visit& visit) const {
    Rectangle run;
    for_each([&](int column, int row) {
      const Rectangle cells = chunk_cells(column, row, world_);
      if (!run.empty() && (cells.top != run.top || cells.left != run.right)) visit(std::exchange(run, {}));
      run = run.joined_with(cells);
    });
    if (!run.empty()) visit(run);
  }

  // The cells of each member.
  [[nodiscard]] std::vector<Rectangle> chunks() const;

 private:
  // The bits of one word of a row that stand for the columns from `first` to `last`.
  static std::uint64_t bits_between(unsigned first, unsigned last, unsigned word) {
    std::uint64_t bits = ~std::uint64_t{0};
    if (word == first / 64) bits <<= first % 64;
    if (word == last / 64) bits &= ~std::uint64_t{0} >> (63 - last % 64);
    return bits;
  }

  template <typename Visit>
  void for_each_in(int row, const Visit& visit) const {
    for (std::size_t at = 0; at < words_per_row_; ++at) {
      for (std::uint64_t bits = word(index(row) + at); bits != 0; bits &= bits - 1) {
        visit(static_cast<int>(at) * 64 + std::countr_zero(bits));
      }
    }
  }

  [[nodiscard]] std::size_t index(int row) const { return static_cast<std::size_t>(row) * words_per_row_; }
  [[nodiscard]] std::uint64_t word(std::size_t at) const { return words_[at].load(std::memory_order_relaxed); }

  Rectangle world_;
  std::size_t words_per_row_;
  std::vector<std::atomic<std::uint64_t>> words_;
};

}  // namespace talus
