// Lists the tick's blasts, as a place and a radius each, and its cuts, with 256 or for a firm one 768 as the radius. It
// wipes them. One thread for each row of each chunk.
#include "chemistry.glsl"

layout(std430, binding = kOutboxBinding) restrict writeonly buffer Outbox { uvec2 outbox[]; };

void main() {
  int left = thread_number() % chunk_columns * kChunkWidth;
  int y = thread_number() / chunk_columns;
  if (y >= height || !stamped_now(kTouched, chunk_at(left, y))) return;
  for (int x = left; x < left + kChunkWidth + zero; x += 2) {
    uint radii = blasts[index_of(x, y) >> 1];
    if (radii != 0u) blasts[index_of(x, y) >> 1] = 0u;
    for (int byte = 0; radii != 0u; ++byte, radii >>= 8) {
      if ((radii & 255u) != 0u) outbox[extend(kTakenBlastList, 1)] = uvec2(pack_pair(x + byte / 2, y), radii & 255u);
    }
  }
  for (int x = left; x < left + kChunkWidth + zero; x += 16) {
    uint cuts = blasts[cut_word(index_of(x, y))];
    if (cuts != 0u) blasts[cut_word(index_of(x, y))] = 0u;
    for (int cell = 0; cuts != 0u; ++cell, cuts >>= 2) {
      if ((cuts & 3u) != 0u) outbox[extend(kTakenBlastList, 1)] = uvec2(pack_pair(x + cell, y), (cuts & 3u) << 8);
    }
  }
}
