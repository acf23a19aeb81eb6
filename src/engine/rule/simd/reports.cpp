#include "engine/rule/simd/reports.hpp"

#include <utility>

namespace talus::tuned {

Reports::Reports(Activity& activity, int width) : activity_(activity) {
  for (ChunkRow& held : rows_) held.chunks.resize(chunk_columns(width));
}

void Reports::flush() {
  for (ChunkRow& held : rows_) flush(held);
}

void Reports::flush(ChunkRow& held) {
  if (held.row < 0) return;
  const int top = std::exchange(held.row, -1) * kChunkHeight;
  Rectangle stirred = Chunk{}.stirred;
  int awake_from = held.first;
  for (int column = held.first; column <= held.end; ++column) {
    const Chunk chunk = column < held.end ? std::exchange(held.chunks[column], {}) : Chunk{};
    if (chunk.stirred.top == stirred.top && chunk.stirred.bottom == stirred.bottom) {
      stirred.left = std::min(stirred.left, chunk.stirred.left);
      stirred.right = std::max(stirred.right, chunk.stirred.right);
    } else if (const Rectangle ended = std::exchange(stirred, chunk.stirred); !ended.empty()) {
      activity_.stir(ended);
    }
    if (chunk.awake) continue;
    if (awake_from < column) activity_.keep_awake({awake_from * kChunkWidth, top, column * kChunkWidth, top + 1});
    awake_from = column + 1;
  }
}

}  // namespace talus::tuned
