// Lists the chunks that the survey must look at, and stamps those that the flow phase must. One thread for each chunk.
#include "common.glsl"

layout(std430, binding = kAwakeBinding) restrict writeonly buffer Awake { uint awake[]; };

void main() {
  if (thread_number() >= chunk_columns * chunk_rows) return;
  ivec2 chunk = ivec2(thread_number() % chunk_columns, thread_number() / chunk_columns);

  // A cell meets each of its neighbours once in kPairings ticks.
  bool surveys = argument.x != 0;
  if (surveys && touched_within(chunk - 1, chunk + 1, kPairings)) {
    awake[extend(kAwakeList, 1, 1)] = pack_pair(chunk.x, chunk.y);
  }

  // Nothing flows, rolls or splashes without something at rest in this chunk or the next.
  bool near_rest = false;
  for (int column = max(chunk.x - 1, 0); column <= min(chunk.x + 1, chunk_columns - 1); ++column) {
    if (calm(ivec2(column, chunk.y))) near_rest = true;
  }
  ivec2 reach = ivec2(chunks_across(kLiquidReach), chunks_down(kCliffHeight));
  if (near_rest && touched_within(chunk - reach, chunk + reach, 1)) {
    stamp(kFlowing, chunk);
    int row = stamp_index(kRowFlows, ivec2(0, chunk.y));
    if (stamps[row] != serial && atomicExchange(stamps[row], serial) != serial) {
      flowing_row(extend(kFlowingRowList, kChunkHeight / 2, 1)) = uint(chunk.y);
    }
  }
}
