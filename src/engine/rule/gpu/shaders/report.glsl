// What the CPU must know of a tick: the count of notes, and from the third word on the chunks that were touched,
// as a ChunkSet has them. One thread for each word, of which a row has as many as the argument says.
#include "common.glsl"

layout(std430, binding = kOutboxBinding) restrict writeonly buffer Outbox { uint outbox[]; };

void main() {
  int word = thread_number();
  if (word == 0) outbox[0] = lists[kNoteList].size;
  ivec2 first = ivec2(word % argument.x * 32, word / argument.x);
  if (first.y >= chunk_rows) return;
  uint touched = 0u;
  for (int bit = 0; bit < min(32, chunk_columns - first.x); ++bit) {
    touched |= uint(stamped_now(kTouched, first + ivec2(bit, 0))) << bit;
  }
  outbox[2 + word] = touched;
}
