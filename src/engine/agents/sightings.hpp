#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/grid/bitmap.hpp"
#include "engine/grid/chunk_set.hpp"
#include "engine/grid/grid.hpp"
#include "engine/materials/material_table.hpp"
#include "engine/world/step_options.hpp"

namespace talus {

// Where the cells are whose material has some agency, as a bit for each. Only chunks that have changed are searched.
class Sightings {
 public:
  using ChunkWords = std::array<std::uint64_t, kChunkHeight>;
  // Fills in so many rows. `wanted` is 1 for a material that is sought, and 0 from `count` on.
  using Search = void (*)(const std::array<std::uint8_t, 256>& wanted, int count, const std::uint8_t* corner,
                          std::ptrdiff_t stride, int rows, ChunkWords& found);

  Sightings(const Rectangle& world, const MaterialTable& materials, Agency agency, const StepOptions& options);

  void notice(const Rectangle& cells);
  void notice(const ChunkSet& chunks);

  // Catches up. The grid holds no material from `count` on. With `doors`, a place where one is open counts too.
  // Returns those of the changed chunks in which anything is, or was.
  const ChunkSet& refresh(const Grid& grid, int count, bool doors = false);

  [[nodiscard]] bool any() const { return occupied_count_ > 0; }

  // This reads anywhere.
  [[nodiscard]] std::uint64_t word(int column, int y) const {
    if (!world_.contains(column * kChunkWidth, y)) return 0;
    return words_[index_of(column, y / kChunkHeight)][y % kChunkHeight];
  }

  // Calls visit(span) for each word of a row of chunks that is not 0, row by row.
  template <typename Visit>
  void for_each_span_in(int row, const Visit& visit) const {
    occupied_.list(row, columns_);
    for (int down = 0; down < kChunkHeight && !columns_.empty(); ++down) {
      for (const int column : columns_) {
        const std::uint64_t cells = words_[index_of(column, row)][down];
        if (cells != 0) visit(Span{column, row * kChunkHeight + down, cells});
      }
    }
  }
  template <typename Visit>
  void for_each_span(const Visit& visit) const {
    for (int row = 0; any() && row < occupied_.rows(); ++row) for_each_span_in(row, visit);
  }

  [[nodiscard]] std::vector<Point> cells() const;  // row by row

 private:
  [[nodiscard]] std::size_t index_of(int column, int row) const {
    return static_cast<std::size_t>(row) * chunk_columns(world_.right) + column;
  }

  Rectangle world_;
  Search search_;
  alignas(64) std::array<std::uint8_t, 256> wanted_{};
  std::vector<ChunkWords, PlaneAllocator<ChunkWords>> words_;
  ChunkSet stale_;
  bool any_stale_ = true;
  ChunkSet concerned_;
  ChunkSet occupied_;
  int occupied_count_ = 0;
  mutable std::vector<int> columns_;
};

[[nodiscard]] Sightings::Search plain_search();
[[nodiscard]] Sightings::Search vector_search(const std::string& target);

}  // namespace talus
