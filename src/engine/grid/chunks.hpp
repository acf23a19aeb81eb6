#pragma once

#include "engine/grid/rectangle.hpp"

namespace talus {

// The unit in which a world sleeps. One row of a chunk is one cache line of a plane, and one 64-bit mask.
inline constexpr int kChunkWidth = 64;
inline constexpr int kChunkHeight = 16;

constexpr int chunk_columns(int width) { return (width + kChunkWidth - 1) / kChunkWidth; }
constexpr int chunk_rows(int height) { return (height + kChunkHeight - 1) / kChunkHeight; }

// The cells of one chunk of a world.
inline Rectangle chunk_cells(int column, int row, const Rectangle& world) {
  return Rectangle{column * kChunkWidth, row * kChunkHeight, (column + 1) * kChunkWidth, (row + 1) * kChunkHeight}
      .clipped_to(world);
}

}  // namespace talus
