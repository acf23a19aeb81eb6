#include "engine/bodies/terrain.hpp"

#include <utility>

#include "engine/grid/plain_bytes.hpp"

namespace talus::bodies {
namespace plain {

using plain_bytes::bits_having;
using plain_bytes::look_up;

#include "engine/bodies/terrain_loop.h"

}  // namespace plain

Terrain::Survey plain_survey() { return plain::survey_terrain; }

Terrain::Terrain(const Grid& grid, const MaterialTable& materials, Survey survey)
    : kinds_{{}, materials.count()},
      survey_(survey),
      grid_(&grid),
      width_(grid.width()),
      height_(grid.height()),
      columns_(chunk_columns(grid.width())),
      stride_(grid.stride()),
      fresh_(static_cast<std::size_t>(columns_) * chunk_rows(grid.height())),
      layers_(fresh_.size() * kChunkHeight),
      owners_(grid.plane_stride()),
      changes_(grid.bounds()) {
  for (int id = 0; id < 256; ++id) {
    const Behaviour& behaviour = materials[static_cast<MaterialId>(id)];
    const Rank rank = ranks_[id] = rank_of(static_cast<MaterialId>(id), behaviour);
    kinds_.bits[id] = (rank != Rank::kSolid ? Kinds::kYields : 0) | (behaviour.strength > 0 ? Kinds::kBreaks : 0) |
                      (rank == Rank::kPowder ? Kinds::kPowder : 0) | (rank == Rank::kLiquid ? Kinds::kLiquid : 0);
  }
  changes_.add(grid.bounds());
}

void Terrain::bind(const Grid& grid, Fetch fetch, const Edges& edges) {
  grid_ = &grid;
  fetch_ = std::move(fetch);
  if (std::exchange(edges_, edges) == edges) return;
  right_wall_.solid = edges.right == Edge::kOpen ? 0 : ~low_bits((grid.width() - 1) % kChunkWidth + 1);
  std::fill(fresh_.begin(), fresh_.end(), 0);
}

bool Terrain::in_the_open(Point place) const {
  const bool across = static_cast<unsigned>(place.x) >= width_;
  const bool down = static_cast<unsigned>(place.y) >= height_;
  return (across || down) && (!across || (place.x < 0 ? edges_.left : edges_.right) == Edge::kOpen) &&
         (!down || (place.y < 0 ? edges_.top : edges_.bottom) == Edge::kOpen);
}

const Terrain::Layers& Terrain::outside(int column, int y) const {
  static constexpr Layers kWall{~std::uint64_t{0}, 0, 0, 0};
  static constexpr Layers kNothing{};
  if (!in_the_open({column * kChunkWidth, y})) return kWall;
  return column + 1 == static_cast<int>(columns_) ? right_wall_ : kNothing;
}

void Terrain::notice(const Rectangle& cells) {
  for (int row = cells.top / kChunkHeight; row * kChunkHeight < cells.bottom; ++row) {
    for (int column = cells.left / kChunkWidth; column * kChunkWidth < cells.right; ++column) {
      fresh_[row * columns_ + column] = 0;
    }
  }
  changes_.add(cells);
  any_change_ = true;
}

void Terrain::notice(const ChunkSet& chunks) {
  if (chunks.empty()) return;
  chunks.for_each([this](int column, int row) { fresh_[row * columns_ + column] = 0; });
  changes_.add_all(chunks);
  any_change_ = true;
}

void Terrain::forget_changes() {
  if (std::exchange(any_change_, false)) changes_.clear();
}

Terrain::Layers Terrain::any_in(const Rectangle& area) {
  Layers any{};
  for_each_word(area, [&](int /*column*/, int /*y*/, const Layers& some) {
    any = {any.solid | some.solid, any.breakable | some.breakable, any.powder | some.powder, any.liquid | some.liquid};
  });
  return any;
}

void Terrain::refresh(int column, int row) {
  const Rectangle cells = chunk_cells(column, row, grid_->bounds());
  need(cells);
  const std::size_t chunk = static_cast<std::size_t>(row) * columns_ + column;
  Layers* const layers = &layers_[chunk * kChunkHeight];
  survey_(kinds_, grid_->material_row(cells.top) + cells.left, owners(cells.top) + cells.left, stride_, cells.height(),
          layers);
  for (int y = 0; y < cells.height() && edges_.right == Edge::kOpen; ++y) layers[y].solid &= low_bits(cells.width());
  fresh_[chunk] = 1;
}

}  // namespace talus::bodies
