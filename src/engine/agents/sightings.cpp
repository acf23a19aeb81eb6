#include "engine/agents/sightings.hpp"

#include <algorithm>
#include <utility>

#include "engine/limits.hpp"

namespace talus {
namespace {

void search_plainly(const std::array<std::uint8_t, 256>& wanted, int /*count*/, const std::uint8_t* corner,
                    std::ptrdiff_t stride, int rows, Sightings::ChunkWords& found) {
  for (int row = 0; row < rows; ++row) {
    for (int x = 0; x < kChunkWidth; ++x) found[row] |= std::uint64_t{wanted[corner[row * stride + x]]} << x;
  }
}

}  // namespace

Sightings::Search plain_search() { return search_plainly; }

Sightings::Sightings(const Rectangle& world, const MaterialTable& materials, Agency agency, const StepOptions& options)
    : world_(world),
      search_(options.backend == Backend::kReference ? plain_search() : vector_search(options.vector_target)),
      words_(index_of(0, chunk_rows(world.bottom))),
      stale_(world),
      concerned_(world),
      occupied_(world) {
  for (int id = 0; id < materials.count(); ++id) {
    wanted_[id] = (materials[static_cast<MaterialId>(id)].agency & agency) != 0 ? 1 : 0;
  }
  stale_.add(world);
}

void Sightings::notice(const Rectangle& cells) {
  stale_.add(cells);
  any_stale_ = true;
}

void Sightings::notice(const ChunkSet& chunks) {
  stale_.add_all(chunks);
  any_stale_ = true;
}

const ChunkSet& Sightings::refresh(const Grid& grid, int count, bool doors) {
  concerned_.clear();
  if (!std::exchange(any_stale_, false)) return concerned_;
  alignas(64) std::array<std::uint8_t, 256> wanted{};
  std::copy_n(wanted_.begin(), count, wanted.begin());
  stale_.for_each([&](int column, int row) {
    const Rectangle cells = chunk_cells(column, row, world_);
    ChunkWords found{};
    search_(wanted, count, grid.material_row(cells.top) + cells.left, grid.stride(), cells.height(), found);
    if (doors) {
      ChunkWords open{};
      const std::uint8_t* corner = grid.row(Grid::kDoorPlane, cells.top) + cells.left;
      search_(wanted_, kMaxMaterials, corner, grid.stride(), cells.height(), open);
      for (int y = 0; y < kChunkHeight; ++y) found[y] |= open[y];
    }
    ChunkWords& kept = words_[index_of(column, row)];
    const bool had = kept != ChunkWords{};
    const bool has = found != ChunkWords{};
    if (!had && !has) return;
    kept = found;
    concerned_.add_one(column, row);
    occupied_.assign(column, row, has);
    occupied_count_ += static_cast<int>(has) - static_cast<int>(had);
  });
  stale_.clear();
  return concerned_;
}

std::vector<Point> Sightings::cells() const {
  std::vector<Point> all;
  for_each_span([&](const Span& span) {
    for_each_bit(span.cells, span.column * kChunkWidth, [&](int x) { all.push_back({x, span.y}); });
  });
  return all;
}

}  // namespace talus
