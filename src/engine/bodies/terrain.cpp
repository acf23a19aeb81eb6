#include "engine/bodies/terrain.hpp"

#include <cstring>
#include <utility>

namespace talus::bodies {
namespace {

constexpr int kGroup = 8;  // cells

template <typename Item>
std::uint64_t word_at(const Item* items) {
  std::uint64_t word = 0;
  std::memcpy(&word, items, sizeof word);
  return word;
}

}  // namespace

Terrain::Terrain(const Grid& grid, const MaterialTable& materials)
    : grid_(&grid),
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
    kinds_[id] = (rank == Rank::kSolid ? 1U : 0) | (behaviour.strength > 0 ? 1U << 8 : 0) |
                 (rank == Rank::kPowder ? 1U << 16 : 0) | (rank == Rank::kLiquid ? 1U << 24 : 0);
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
  for (int y = cells.top; y < cells.bottom; ++y) {
    Layers layers{};
    for (int first = 0; first < kChunkWidth; first += kGroup) {
      const MaterialId* materials = grid_->material_row(y) + cells.left + first;
      const std::uint64_t group = word_at(materials);
      if (group == 0) continue;
      std::uint32_t bits = kinds_[materials[0]] * 255;
      if (group != materials[0] * std::uint64_t{0x0101010101010101}) {
        bits = 0;
        for (int x = 0; x < kGroup; ++x) bits |= kinds_[materials[x]] << x;
      }
      const BodyId* ids = owners(y) + cells.left + first;
      if ((bits & 255) != 0 && (word_at(ids) | word_at(ids + kGroup / 2)) != 0) {
        for (int x = 0; x < kGroup; ++x) bits &= ids[x] == kNoBody ? ~0U : ~(0x0101U << x);
      }
      layers.solid |= std::uint64_t{bits & 255} << first;
      layers.breakable |= std::uint64_t{bits >> 8 & 255} << first;
      layers.powder |= std::uint64_t{bits >> 16 & 255} << first;
      layers.liquid |= std::uint64_t{bits >> 24} << first;
    }
    if (edges_.right == Edge::kOpen) layers.solid &= low_bits(cells.width());
    layers_[chunk * kChunkHeight + (y - cells.top)] = layers;
  }
  fresh_[chunk] = 1;
}

}  // namespace talus::bodies
