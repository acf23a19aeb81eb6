#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "engine/rule/simd/activity.hpp"

namespace talus::tuned {

// One thread's reports to an Activity. They are joined for each chunk, and then for chunks side by side, so that the
// threads seldom write to the sets that they share. It suits a thread that works its way through the rows.
class Reports {
 public:
  Reports(Activity& activity, int width);

  // Activity::stir(), for cells that reach into the chunk of (x, y).
  void stir(int x, int y, const Rectangle& cells) {
    Rectangle& all = chunk_at(x, y).stirred;
    all = {std::min(all.left, cells.left), std::min(all.top, cells.top), std::max(all.right, cells.right),
           std::max(all.bottom, cells.bottom)};
  }

  // This cell might age, react or flow.
  void keep_awake(int x, int y) { chunk_at(x, y).awake = true; }

  // Whether the next survey is already known to visit the cell.
  [[nodiscard]] bool stays_awake(int x, int y) {
    Chunk& chunk = chunk_at(x, y);
    chunk.awake = chunk.awake || !chunk.stirred.empty() || activity_.stays_awake(x, y);
    return chunk.awake;
  }

  // Must follow the thread's share of each pass.
  void flush();

 private:
  struct Chunk {
    Rectangle stirred{INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    bool awake = false;
  };
  struct ChunkRow {
    int row = -1;
    int first = 0;  // only the columns from this one up to `end` have reports
    int end = 0;
    std::vector<Chunk> chunks;
  };

  Chunk& chunk_at(unsigned x, unsigned y) {
    const auto column = static_cast<int>(x / kChunkWidth);
    const auto row = static_cast<int>(y / kChunkHeight);
    ChunkRow& held = rows_[row & 1];
    if (held.row != row) [[unlikely]] {
      flush(held);
      held.row = row;
      held.first = held.end = column;
    }
    held.first = std::min(held.first, column);
    held.end = std::max(held.end, column + 1);
    return held.chunks[column];
  }

  void flush(ChunkRow& held);

  Activity& activity_;
  std::array<ChunkRow, 2> rows_;
};

}  // namespace talus::tuned
