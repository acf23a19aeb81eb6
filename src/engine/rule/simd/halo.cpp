#include "engine/rule/simd/halo.hpp"

#include <algorithm>
#include <cstddef>

namespace talus::tuned {

void Halo::surround(const Grid& grid, Band band) {
  TALUS_ASSERT(band.top % kChunkHeight == 0 && band.top < band.bottom);
  band_ = band;
  if (band.top == 0 && band.bottom == grid.height()) return;
  bytes_.resize((kAbove + kBelow + 2) * Grid::kPlanes * grid.stride() + Grid::kBorderColumns);
}

void Halo::capture(const Grid& grid, Band owner, const ChunkSet& awake, PlaneSet planes) {
  // The outermost row on each side is read as a neighbour only.
  for (const Band side : {Band{band_.top - kAbove - 1, band_.top}, Band{band_.bottom, band_.bottom + kBelow + 1}}) {
    const Band rows{std::max(side.top, owner.top), std::min(side.bottom, owner.bottom)};
    if (rows.top >= rows.bottom) continue;
    int left = grid.width();
    int right = 0;
    std::vector<int> columns;
    const int last_row = std::min(rows.bottom / kChunkHeight, awake.rows() - 1);
    for (int row = std::max(rows.top - 1, 0) / kChunkHeight; row <= last_row; ++row) {
      awake.list(row, columns);
      if (columns.empty()) continue;
      left = std::min(left, columns.front() * kChunkWidth - 1);
      right = std::max(right, (columns.back() + 1) * kChunkWidth + 1);
    }
    for (int y = rows.top; y < rows.bottom && left < right; ++y) {
      std::uint8_t* copy = bytes_.data() + offset(grid, y) + left;
      const bool touches = y == band_.top - 1 || y == band_.bottom;
      for_each_plane(touches ? planes & kTravellingPlanes : 1U | 1U << kGrainPlane, [&](int plane) {
        std::copy(grid.row(plane, y) + left, grid.row(plane, y) + right, copy + plane * grid.stride());
      });
    }
  }
}

}  // namespace talus::tuned
