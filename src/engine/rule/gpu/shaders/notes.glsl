// Lists the tick's notes, each after its place, and wipes them. One thread for each row of each chunk.
#include "chemistry.glsl"

layout(std430, binding = kOutboxBinding) restrict writeonly buffer Outbox { uvec2 outbox[]; };

void main() {
  int left = thread_number() % chunk_columns * kChunkWidth;
  int y = thread_number() / chunk_columns;
  if (y >= height || !stamped_now(kTouched, chunk_at(left, y))) return;
  for (int x = left; x < left + kChunkWidth + zero; ++x) {
    uint noted = notes[index_of(x, y)];
    if (noted == 0u) continue;
    notes[index_of(x, y)] = 0u;
    outbox[extend(kTakenNoteList, 1)] = uvec2(pack_pair(x, y), noted);
  }
}
