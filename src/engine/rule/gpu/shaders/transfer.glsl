// Takes chunks from the inbox, or with an argument of 1 puts them in the outbox, as the planes in use of a Grid. One
// group for each chunk, with a thread for each four cells. The argument's second half is the count of chunks.
#include "common.glsl"

layout(std430, binding = kAwakeBinding) restrict readonly buffer Places { uint places[]; };
layout(std430, binding = kInboxBinding) restrict readonly buffer Inbox { uint inbox[]; };
layout(std430, binding = kOutboxBinding) restrict writeonly buffer Outbox { uint outbox[]; };

// Where this thread's four bytes of a plane lie in the parcel: see remote_grid.cpp.
int slot_of(int plane) {
  const int kAcross = kChunkWidth / 4;
  int row = bitCount(planes_in_use & (1u << plane) - 1u) * kChunkHeight + thread_in_group() / kAcross;
  return (row * argument.y + group_number()) * kAcross + thread_in_group() % kAcross;
}

#define FOR_PLANES_IN_USE for (int plane = 0; plane < kPlanes; ++plane) if ((planes_in_use >> plane & 1u) != 0u)
#define FOR_ITS_PLANES \
  for (int plane = kLayerPlanes[layer], bit = 0; plane < kLayerPlanes[layer + 1]; ++plane, bit += 8)

void main() {
  if (group_number() >= argument.y) return;
  ivec2 chunk = unpack_pair(places[group_number()]);
  int cell = thread_in_group() * 4;
  int index = index_of(chunk.x * kChunkWidth + cell % kChunkWidth, chunk.y * kChunkHeight + cell / kChunkWidth);

  uint words[kPlanes];
  for (int plane = 0; plane < kPlanes; ++plane) words[plane] = 0u;
  if (argument.x != 0) {
    for (int next = 0; next < 4 + zero; ++next) {
      uint word = cells[index + next];
      words[0] |= material_in(word) << next * 8;
      words[1] |= life_in(word) << next * 8;
      words[2] |= grain_in(word) << next * 8;
      FOR_LAYERS(~0u) FOR_ITS_PLANES words[plane] |= uint(layers[start + index + next] >> bit & 255) << next * 8;
    }
    FOR_PLANES_IN_USE outbox[slot_of(plane)] = words[plane];
    return;
  }

  FOR_PLANES_IN_USE words[plane] = inbox[slot_of(plane)];
  bool any_at_rest = false;
  for (int next = 0; next < 4 + zero; ++next) {
    uvec3 bytes = uvec3(words[0], words[1], words[2]) >> next * 8 & 255u;
    cells[index + next] = make_cell(bytes.x, bytes.y, bytes.z);
    if (falls_of(bytes.x) && !has(bytes.z, kAirborne)) any_at_rest = true;
    FOR_LAYERS(~0u) {
      int field = 0;  // each byte brings its sign along, and the next takes that back
      FOR_ITS_PLANES field = field & (1 << bit) - 1 | bitfieldExtract(int(words[plane]), next * 8, 8) << bit;
      layers[start + index + next] = field;
    }
  }
  if (any_at_rest) stamp(kCalm, chunk);
  if (thread_in_group() != 0) return;
  stamp(kTouched, chunk);
  stamp(kSwept, chunk);
}
