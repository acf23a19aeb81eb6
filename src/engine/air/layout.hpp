// The cells, as the air meets them.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "engine/air/kernels.hpp"
#include "engine/grid/chunk_set.hpp"
#include "engine/materials/material_table.hpp"

namespace talus::air {

// Bit planes of the cells, each block's air, and the openings between blocks. Each is worked out a tile at a time, when
// it is read after a change.
//
// A block's air is the largest patch of its open cells, and a face is open where two such patches touch. So a wall one
// cell thick is airtight wherever it lies.
class Layout {
 public:
  using Fetch = std::function<void(const Rectangle&)>;
  using Rooms = decltype(AirState::Seen::rooms);

  Layout(const Grid& grid, const MaterialTable& materials, const Kernels& kernels);

  // A world may move in memory, so call this before each use. Only the materials below `among` can be in the grid, and
  // heat only if `warm`. `fetch` is null unless cells may be out of date.
  void bind(const Grid& grid, int among, bool warm, Fetch fetch);

  // Must be told of every change to a cell.
  void notice(const Rectangle& cells);
  void notice(const ChunkSet& chunks);

  [[nodiscard]] bool has(Tile tile) const {
    return static_cast<unsigned>(tile.column) < columns_ && static_cast<unsigned>(tile.row) < rows_;
  }

  // These read anywhere. Outside the world nothing is open. The first leaves Word::room out of date.
  [[nodiscard]] const Word* surveyed(Tile tile) {
    if (!has(tile)) return kNothing.data();
    if (facts(tile).stage == Stage::kChanged) survey(tile);
    return &words_[index_of(tile) * kChunkHeight];
  }
  [[nodiscard]] const Word* words(Tile tile) {
    const Word* rows = surveyed(tile);
    if (has(tile) && !facts(tile).has_rooms) find_rooms(tile);
    return rows;
  }
  [[nodiscard]] const Word& word(int column, int y) { return words({column, y >> 4})[y & 15]; }
  [[nodiscard]] bool in_room(Point cell) { return (word(cell.x >> 6, cell.y).room >> (cell.x & 63) & 1) != 0; }
  [[nodiscard]] bool open(Point cell) { return (word(cell.x >> 6, cell.y).open >> (cell.x & 63) & 1) != 0; }
  [[nodiscard]] const Rooms& rooms(Tile tile) {
    return words(tile) != kNothing.data() ? rooms_[index_of(tile)] : kShut;
  }
  [[nodiscard]] unsigned room_of(Point block) {
    return rooms({block.x >> 4, block.y >> 2})[(block.y & 3) * kTileWidth + (block.x & 15)];
  }

  [[nodiscard]] AirState::Seen seen(Tile tile);
  [[nodiscard]] std::uint32_t version_around(Tile tile);  // it rises whenever that may have changed, and is never 0

  // Brings the openings of a tile's left and top faces up to date.
  void open_faces(Tile tile, FloatPlanes& spare);

  // Whether a tile has any of a kind.
  [[nodiscard]] bool any_hot(Tile tile) { return surveyed(tile) != nullptr && facts(tile).hot; }
  [[nodiscard]] bool any_light(Tile tile) { return surveyed(tile) != nullptr && facts(tile).light; }
  [[nodiscard]] bool any_liquid(Tile tile) { return surveyed(tile) != nullptr && facts(tile).liquid; }

  // Starts to load the words of the tile after this one, which is mostly the next to be read.
  [[gnu::always_inline]] void foresee_after(Tile tile) const {
    const std::size_t next = std::min(index_of(tile) + 1, facts_.size() - 1);
    for (int y = 0; y < kChunkHeight; ++y) __builtin_prefetch(&words_[next * kChunkHeight + y]);
  }

  // Call this before reading cells from the grid.
  void need(const Rectangle& cells) const {
    if (fetch_) fetch_(cells);
  }

 private:
  static_assert(kChunkHeight == 16 && kChunkWidth == 64);
  static constexpr std::array<Word, kChunkHeight> kNothing{};
  static constexpr Rooms kShut{};

  enum class Stage : std::uint8_t { kChanged, kSurveyed };
  struct Facts {
    std::uint32_t version;  // of its rooms
    Stage stage;
    bool has_rooms;
    bool has_faces;
    bool hot;
    bool light;
    bool liquid;
  };

  [[nodiscard]] std::size_t index_of(Tile tile) const {
    return static_cast<std::size_t>(tile.row) * columns_ + tile.column;
  }
  [[nodiscard]] Facts& facts(Tile tile) { return facts_[index_of(tile)]; }
  void survey(Tile tile);
  void find_rooms(Tile tile);

  const Grid* grid_;
  Fetch fetch_;
  Kernels kernels_;
  Kinds kinds_;
  std::array<std::uint8_t, 256> all_kinds_{};
  bool warm_ = false;
  unsigned columns_;
  unsigned rows_;
  std::vector<Facts> facts_;
  std::vector<Word, PlaneAllocator<Word>> words_;
  std::vector<Rooms, PlaneAllocator<Rooms>> rooms_;
};

// How many cells of two blocks' air touch, where the first lies to the left of the second, or above it.
constexpr int touching_across(unsigned left, unsigned right) {
  const unsigned cells = left >> 3 & right & 0x1111;
  const unsigned pairs = cells + (cells >> 8);
  return static_cast<int>((pairs + (pairs >> 4)) & 15);
}
constexpr int touching_down(unsigned upper, unsigned lower) {
  const unsigned cells = upper >> 12 & lower & 15;
  const unsigned pairs = cells - (cells >> 1 & 5);
  return static_cast<int>((pairs & 3) + (pairs >> 2));
}

}  // namespace talus::air
