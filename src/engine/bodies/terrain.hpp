// The grid, as bodies meet it.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "engine/bodies/mechanics.hpp"
#include "engine/grid/chunk_set.hpp"
#include "engine/world/fixtures.hpp"

namespace talus::bodies {

// Knows which body has each cell, and keeps the rest as bit planes. Those are worked out a chunk at a time, when they
// are read after a change.
class Terrain {
 public:
  // One row of one chunk. Around the world lies solid that cannot break, but beyond an open edge nothing.
  struct Layers {
    std::uint64_t solid;
    std::uint64_t breakable;  // the part of that which has a strength
    std::uint64_t powder;
    std::uint64_t liquid;
  };
  using Fetch = std::function<void(const Rectangle&)>;

  // What each material is, as bits. From `count` on all are 0, which is solid.
  struct Kinds {
    enum Bit : std::uint8_t { kYields = 1, kBreaks = 2, kPowder = 4, kLiquid = 8 };
    alignas(64) std::array<std::uint8_t, 256> bits{};
    int count = 0;
  };
  // Finds the layers of so many rows of a chunk.
  using Survey = void (*)(const Kinds& kinds, const MaterialId* materials, const BodyId* owners, std::ptrdiff_t stride,
                          int rows, Layers* layers);

  Terrain(const Grid& grid, const MaterialTable& materials, Survey survey);

  // A world may move in memory, so call this before each use. `fetch` is null unless cells may be out of date.
  void bind(const Grid& grid, Fetch fetch, const Edges& edges);

  // Must be told of every change to a cell that no body has, and of every cell that a body gains or gives up.
  void notice(const Rectangle& cells);
  void notice(const ChunkSet& chunks);

  // The chunks of those changes, since the last call of forget_changes().
  [[nodiscard]] const ChunkSet& changes() const { return changes_; }
  [[nodiscard]] bool any_change() const { return any_change_; }
  void forget_changes();

  // Call this before reading cells from the grid.
  void need(const Rectangle& cells) const {
    if (fetch_) fetch_(cells);
  }

  [[nodiscard]] const Layers& at(int column, int y) {
    if (static_cast<unsigned>(column) >= columns_ || static_cast<unsigned>(y) >= height_) return outside(column, y);
    const std::size_t chunk = static_cast<unsigned>(y) / kChunkHeight * columns_ + column;
    if (fresh_[chunk] == 0) refresh(column, y / kChunkHeight);
    return layers_[chunk * kChunkHeight + static_cast<unsigned>(y) % kChunkHeight];
  }

  // One layer, to be read as a Bitmap is.
  template <std::uint64_t Layers::*kLayer>
  struct Layer {
    Terrain& terrain;

    [[nodiscard]] std::uint64_t word(int column, int y) const { return terrain.at(column, y).*kLayer; }
    [[nodiscard]] bool has(int x, int y) const { return (word(x >> 6, y) >> (x & 63) & 1) != 0; }
  };
  [[nodiscard]] auto solid() { return Layer<&Layers::solid>{*this}; }
  [[nodiscard]] auto breakable() { return Layer<&Layers::breakable>{*this}; }
  [[nodiscard]] auto powder() { return Layer<&Layers::powder>{*this}; }

  // Calls visit(column, y, layers) for each word of an area, with only the area's bits.
  template <typename Visit>
  void for_each_word(const Rectangle& area, const Visit& visit) {
    for (int column = area.left >> 6; column * 64 < area.right; ++column) {
      const std::uint64_t mask = low_bits(area.right - column * 64) & ~low_bits(std::max(area.left - column * 64, 0));
      for (int y = area.top; y < area.bottom; ++y) {
        const Layers& all = at(column, y);
        visit(column, y, Layers{all.solid & mask, all.breakable & mask, all.powder & mask, all.liquid & mask});
      }
    }
  }

  // Each layer is not 0 if the area has any of it.
  [[nodiscard]] Layers any_in(const Rectangle& area);

  [[nodiscard]] Rank rank(MaterialId id) const { return ranks_[id]; }

  // Laid out as a plane of the grid is, with its border.
  [[nodiscard]] BodyId* owners(int y) { return &owners_[(y + Grid::kBorderRows) * stride_ + Grid::kBorderColumns]; }

  // These two read anywhere.
  [[nodiscard]] BodyId owner(Point place) { return inside(place) ? owners(place.y)[place.x] : kNoBody; }
  [[nodiscard]] MaterialId material(Point place) const {
    return inside(place) ? grid_->material_row(place.y)[place.x] : kOutsideWorld;
  }
  [[nodiscard]] bool inside(Point place) const {
    return static_cast<unsigned>(place.x) < width_ && static_cast<unsigned>(place.y) < height_;
  }

  // Whether a place lies beyond an open edge.
  [[nodiscard]] bool in_the_open(Point place) const;

 private:
  [[nodiscard]] const Layers& outside(int column, int y) const;
  void refresh(int column, int row);

  Kinds kinds_;
  Survey survey_;
  const Grid* grid_;
  Fetch fetch_;
  unsigned width_;
  unsigned height_;
  unsigned columns_;
  std::ptrdiff_t stride_;
  std::array<Rank, 256> ranks_{};
  std::vector<std::uint8_t> fresh_;
  std::vector<Layers, PlaneAllocator<Layers>> layers_;
  std::vector<BodyId, PlaneAllocator<BodyId>> owners_;
  ChunkSet changes_;
  bool any_change_ = true;
  Edges edges_;
  Layers right_wall_{};  // the last column of chunks, above or below an open edge
};

[[nodiscard]] Terrain::Survey plain_survey();
[[nodiscard]] Terrain::Survey vector_survey(const std::string& target);

}  // namespace talus::bodies
