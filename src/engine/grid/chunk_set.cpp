#include "engine/grid/chunk_set.hpp"

#include <bit>

namespace talus {

ChunkSet::ChunkSet(const Rectangle& world)
    : world_(world), words_per_row_((chunk_columns(world.right) + 63) / 64), words_(index(rows())) {}

void ChunkSet::assign(int column, int row, bool member) {
  TALUS_ASSERT(!chunk_cells(column, row, world_).empty());
  const std::size_t at = index(row) + column / 64;
  const std::uint64_t bit = std::uint64_t{1} << column % 64;
  if (((word(at) & bit) != 0) != member) words_[at].fetch_xor(bit, std::memory_order_relaxed);
}

void ChunkSet::clear() {
  for (auto& stored : words_) stored.store(0, std::memory_order_relaxed);
}

void ChunkSet::add_all(const ChunkSet& other) { add_common(other, other); }

void ChunkSet::add_around(const ChunkSet& other) {
  TALUS_ASSERT(other.world_ == world_ && &other != this);
  const unsigned last = chunk_columns(world_.right) - 1;
  for (int row = 0; row < rows(); ++row) {
    for (std::size_t at = 0; at < words_per_row_; ++at) {
      const std::uint64_t own = other.word(index(row) + at);
      const std::uint64_t before = at > 0 ? other.word(index(row) + at - 1) >> 63 : 0;
      const std::uint64_t after = at + 1 < words_per_row_ ? other.word(index(row) + at + 1) << 63 : 0;
      const std::uint64_t wide = (own | own << 1 | own >> 1 | before | after) & bits_between(0, last, at);
      for (int near = std::max(row - 1, 0); wide != 0 && near < std::min(row + 2, rows()); ++near) {
        words_[index(near) + at].store(word(index(near) + at) | wide, std::memory_order_relaxed);
      }
    }
  }
}

void ChunkSet::assign(const std::uint64_t* words) {
  for (auto& stored : words_) stored.store(*words++, std::memory_order_relaxed);
}

void ChunkSet::remove_all(const ChunkSet& other) {
  TALUS_ASSERT(other.world_ == world_);
  for (std::size_t at = 0; at < words_.size(); ++at) {
    words_[at].store(word(at) & ~other.word(at), std::memory_order_relaxed);
  }
}

bool ChunkSet::touches(const Rectangle& cells) const {
  const Rectangle inside = cells.clipped_to(world_);
  if (inside.empty()) return false;
  const int first = inside.left / kChunkWidth;
  const int last = (inside.right - 1) / kChunkWidth;
  for (int row = inside.top / kChunkHeight; row * kChunkHeight < inside.bottom; ++row) {
    for (int at = first / 64; at <= last / 64; ++at) {
      if ((word(index(row) + at) & bits_between(first, last, at)) != 0) return true;
    }
  }
  return false;
}

void ChunkSet::add_common(const ChunkSet& first, const ChunkSet& second) {
  TALUS_ASSERT(first.world_ == world_ && second.world_ == world_);
  for (std::size_t at = 0; at < words_.size(); ++at) {
    words_[at].store(word(at) | (first.word(at) & second.word(at)), std::memory_order_relaxed);
  }
}

bool ChunkSet::empty() const {
  for (std::size_t at = 0; at < words_.size(); ++at) {
    if (word(at) != 0) return false;
  }
  return true;
}

int ChunkSet::count(int row) const {
  int members = 0;
  for (std::size_t at = index(row); at < index(row + 1); ++at) members += std::popcount(word(at));
  return members;
}

void ChunkSet::list(int row, std::vector<int>& columns) const {
  columns.clear();
  for_each_in(row, [&](int column) { columns.push_back(column); });
}

std::vector<Rectangle> ChunkSet::chunks() const {
  std::vector<Rectangle> members;
  for_each([&](int column, int row) { members.push_back(chunk_cells(column, row, world_)); });
  return members;
}

}  // namespace talus
