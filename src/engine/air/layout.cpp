#include "engine/air/layout.hpp"

#include <utility>

#include "engine/grid/patches.hpp"
#include "engine/rule/dice.hpp"

namespace talus::air {
namespace {

std::uint8_t kind_of(MaterialId id, const Behaviour& it) {
  const bool powder = it.falls && !it.fluid;
  const bool gas = it.gaseous || id == kAir;
  return (gas ? kOpen : 0) | (powder ? kPowder : 0) | (it.inertia ? kLiquid : 0) | (it.drag > 0 ? kLight : 0) |
         (id != kAir && it.thermal.conductivity > 0 ? kConducts : 0);
}

// For each set of a block's cells.
const std::vector<std::uint16_t>& largest_patches() {
  static const std::vector<std::uint16_t> table = [] {
    std::vector<std::uint16_t> all(1 << 16);
    for (unsigned open = 0; open < all.size(); ++open) {
      for_each_patch(open, [&](unsigned patch) {
        if (cells_in(patch) > cells_in(all[open])) all[open] = static_cast<std::uint16_t>(patch);
      });
    }
    return all;
  }();
  return table;
}

}  // namespace

Layout::Layout(const Grid& grid, const MaterialTable& materials, const Kernels& kernels)
    : grid_(&grid),
      kernels_(kernels),
      columns_(chunk_columns(grid.width())),
      rows_(chunk_rows(grid.height())),
      facts_(static_cast<std::size_t>(columns_) * rows_),
      words_(facts_.size() * kChunkHeight),
      rooms_(facts_.size()) {
  for (int id = 0; id < materials.count(); ++id) {
    kinds_.bits[id] = kind_of(static_cast<MaterialId>(id), materials[static_cast<MaterialId>(id)]);
  }
  all_kinds_ = kinds_.bits;
}

// A lookup needs zeros beyond its count.
void Layout::bind(const Grid& grid, int among, bool warm, Fetch fetch) {
  grid_ = &grid;
  warm_ = warm;
  fetch_ = std::move(fetch);
  if (among == kinds_.count) return;
  kinds_ = {all_kinds_, among};
  std::fill(kinds_.bits.begin() + among, kinds_.bits.end(), 0);
}

void Layout::notice(const Rectangle& cells) {
  for (int row = cells.top / kChunkHeight; row * kChunkHeight < cells.bottom; ++row) {
    for (int column = cells.left / kChunkWidth; column * kChunkWidth < cells.right; ++column)
      facts({column, row}).stage = Stage::kChanged;
  }
}

void Layout::notice(const ChunkSet& chunks) {
  chunks.for_each([this](int column, int row) { facts({column, row}).stage = Stage::kChanged; });
}

void Layout::survey(Tile tile) {
  need(chunk_cells(tile.column, tile.row, grid_->bounds()));
  Word* rows = &words_[index_of(tile) * kChunkHeight];
  foresee_after(tile);
  std::array<std::uint64_t, kChunkHeight> before{};
  for (int y = 0; y < kChunkHeight; ++y) before[y] = rows[y].open;
  kernels_.survey(*grid_, kinds_, warm_, tile, rows);
  Word any{};
  for (int y = 0; y < kChunkHeight; ++y) {
    any.open |= before[y] ^ rows[y].open;
    any.hot |= rows[y].hot;
    any.light |= rows[y].light;
    any.liquid |= rows[y].liquid;
  }
  Facts& known = facts(tile);
  known = {known.version,  Stage::kSurveyed, known.has_rooms && any.open == 0, known.has_faces, any.hot != 0,
           any.light != 0, any.liquid != 0};
}

void Layout::find_rooms(Tile tile) {
  Word* rows = &words_[index_of(tile) * kChunkHeight];
  Rooms& rooms = rooms_[index_of(tile)];
  const std::uint16_t* largest = largest_patches().data();
  for (int strip = 0; strip < kTileHeight; ++strip, rows += kBlock) {
    const StripBits open{rows[0].open, rows[1].open, rows[2].open, rows[3].open};
    StripBits room = open;
    const std::uint64_t some_open = blocks_with(room);
    const std::uint64_t some_shut = blocks_with({~room[0], ~room[1], ~room[2], ~room[3]});
    std::uint16_t* blocks = &rooms[static_cast<std::size_t>(strip) * kTileWidth];
    for (int x = 0; x < kTileWidth; ++x) blocks[x] = (some_shut >> kBlock * x & 1) != 0 ? 0 : 0xffff;
    for_each_bit(some_open & some_shut, 0, [&](int left) {
      const unsigned cells = cells_of(open, left);
      blocks[left / kBlock] = largest[cells];
      remove_cells(room, left, cells & ~largest[cells]);
    });
    for (int y = 0; y < kBlock; ++y) rows[y].room = room[y];
  }
  facts(tile).has_rooms = true;
  ++facts(tile).version;
  for (const Tile near : {tile, Tile{tile.column + 1, tile.row}, Tile{tile.column, tile.row + 1}}) {
    if (has(near)) facts(near).has_faces = false;
  }
}

std::uint32_t Layout::version_around(Tile tile) {
  std::uint32_t sum = 0;
  for (const Point step : {Point{0, 0}, Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
    const Tile near{tile.column + step.x, tile.row + step.y};
    if (words(near) != kNothing.data()) sum += facts(near).version;
  }
  return sum;
}

AirState::Seen Layout::seen(Tile tile) {
  AirState::Seen seen{rooms(tile)};
  const Rooms& left = rooms({tile.column - 1, tile.row});
  const Rooms& right = rooms({tile.column + 1, tile.row});
  const Rooms& above = rooms({tile.column, tile.row - 1});
  const Rooms& below = rooms({tile.column, tile.row + 1});
  constexpr int kLastRow = (kTileHeight - 1) * kTileWidth;
  for (int first = 0; first <= kLastRow; first += kTileWidth) {
    const int last = first + kTileWidth - 1;
    seen.border = mix(seen.border + (touching_across(left[last], seen.rooms[first]) << 4 |
                                     touching_across(seen.rooms[last], right[first])));
  }
  for (int x = 0; x < kTileWidth; ++x) {
    seen.border = seen.border * 1021 + (touching_down(above[kLastRow + x], seen.rooms[x]) * 5 +
                                        touching_down(seen.rooms[kLastRow + x], below[x]));
  }
  return seen;
}

void Layout::open_faces(Tile tile, FloatPlanes& spare) {
  const Rooms& own = rooms(tile);
  const Rooms& left = rooms({tile.column - 1, tile.row});
  const Rooms& above = rooms({tile.column, tile.row - 1});
  if (std::exchange(facts(tile).has_faces, true)) return;
  for (int y = 0; y < kTileHeight; ++y) {
    const std::uint16_t* row = &own[static_cast<std::size_t>(y) * kTileWidth];
    const std::uint16_t* upper =
        y > 0 ? row - kTileWidth : &above[static_cast<std::size_t>(kTileHeight - 1) * kTileWidth];
    float* lefts = spare.at(kLeftOpening, tile.left(), tile.top() + y);
    float* tops = spare.at(kTopOpening, tile.left(), tile.top() + y);
    std::array<std::uint16_t, kTileWidth + 1> wide{left[y * kTileWidth + kTileWidth - 1]};
    std::copy_n(row, kTileWidth, wide.begin() + 1);
#pragma omp simd
    for (int x = 0; x < kTileWidth; ++x) {
      lefts[x] = static_cast<float>(touching_across(wide[x], row[x])) / kBlock;
      tops[x] = static_cast<float>(touching_down(upper[x], row[x])) / kBlock;
    }
  }
}

}  // namespace talus::air
