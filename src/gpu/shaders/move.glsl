// The move phase, from one copy of the cells into the other. The two are alike wherever it does not go.
//
// A group sweeps up a strip of kStrip columns, one row of chunks at a time, with a thread for each column and for
// kHalo more on each side. The argument is the parity of the rows that swap first, and the chunk rows of a strip.
#define SHARING restrict readonly
#include "decide.glsl"

layout(std430, binding = kNextCellsBinding) restrict writeonly buffer NextCells { uint next_cells[]; };
layout(std430, binding = kNextHeatsBinding) restrict writeonly buffer NextHeats { int next_heats[]; };

const int kStrip = kThreads - 2 * kHalo;

// The planes run half a chunk ahead, and a sweep starts low enough to know every stack that reaches its first row.
const int kAhead = kChunkHeight / 2;
const int kRunUp = kStack + kChunkHeight;

shared RowFacts rows[kMostStripRows * kChunkHeight + kRunUp];
shared int highest_awake;
shared int lowest_awake;

// A touched cell wakes its neighbours, and the stack above it.
void find_awake_rows(ivec2 first_chunk) {
  if (thread_in_group() == 0) {
    highest_awake = chunk_rows;
    lowest_awake = -1;
  }
  barrier();
  int row = first_chunk.y + thread_in_group();
  if (thread_in_group() < argument.y && row < chunk_rows &&
      touched_within(ivec2(first_chunk.x - 1, row - 1),
                     ivec2(first_chunk.x + kStrip / kChunkWidth, row + chunks_down(kStack + kHalo)), 1)) {
    atomicMin(highest_awake, row);
    atomicMax(lowest_awake, row);
  }
  barrier();
}

int source_of(Arrivals arrivals, int index, uint bit) {
  if (has(arrivals.above, bit)) index -= stride;
  if (has(arrivals.below, bit)) index += stride;
  if (has(arrivals.left, bit)) --index;
  if (has(arrivals.right, bit)) ++index;
  return index;
}

// All that is read comes before all that is written, so that the reads wait together.
void rewrite(Arrivals arrivals, int x, int top) {
  ivec2 chunk = chunk_at(x, top);
  if (x % kChunkWidth == 0) stamp(kSwept, chunk);
  if (arrivals.calm) stamp(kCalm, chunk);
  if (arrivals.touched) stamp(kTouched, chunk);

  int bottom = index_of(x, top + kChunkHeight - 1);
  int sources[kChunkHeight];
  uint words[kChunkHeight];
  for (int up = 0; up < UNROLLED(kChunkHeight); ++up) {
    sources[up] = source_of(arrivals, bottom - up * stride, 1u << kAhead + up);
    words[up] = cells[sources[up]];
  }
  for (int up = 0; up < UNROLLED(kChunkHeight); ++up) {
    uint bit = 1u << kAhead + up;
    uint word = words[up] & ~(kChangedBit | kAirborneBit) | (has(arrivals.airborne, bit) ? kAirborneBit : 0u);
    next_cells[bottom - up * stride] = has(arrivals.emptied, bit) ? 0u : word;
  }
  if (!warm) return;
  for (int up = 0; up < UNROLLED(kChunkHeight); ++up) words[up] = uint(heats[sources[up]]);
  for (int up = 0; up < UNROLLED(kChunkHeight); ++up) {
    next_heats[bottom - up * stride] = has(arrivals.emptied, 1u << kAhead + up) ? 0 : int(words[up]);
  }
}

void main() {
  int thread = thread_in_group();
  int left = int(gl_WorkGroupID.x) * kStrip;
  find_awake_rows(ivec2(left / kChunkWidth, int(gl_WorkGroupID.y) * argument.y));
  if (lowest_awake < 0) return;
  int first_row = highest_awake * kChunkHeight;
  int last_top = lowest_awake * kChunkHeight;
  int start = min(last_top + kRunUp, chunk_rows * kChunkHeight);

  for (int row = thread; row < start - first_row + kChunkHeight; row += kThreads) {
    rows[row] = facts_of_row(first_row - kAhead + row);
  }
  for (int material = thread; material < 256 + zero; material += kThreads) motions[material] = motion_of(material);
  barrier();

  int column = thread < kStrip + kHalo ? thread : thread - kThreads;
  int x = min(left + column, width);
  bool writes = thread < kStrip && x < width;
  uint first_rows = argument.x == 0 ? 0xaaaaaaaau : 0x55555555u;
  int parting = int(scramble(uint(x)) + tick);

  Planes planes = Planes(uvec4(0), uvec4(0), 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u);
  uvec2 stacks = uvec2(0);
  for (int top = start; top >= first_row; top -= kChunkHeight) {
    uint words[kChunkHeight];
    for (int up = 0; up < UNROLLED(kChunkHeight); ++up) {
      words[up] = facts_of_cell(rows[top - first_row + kChunkHeight - 1 - up], x);
    }
    take_in(planes, words, x, top + kAhead - 1);
    if (top < start) {
      uint joined = ~(1u << (top + kChunkHeight + kAhead - 1 - parting & kStack - 1));
      Arrivals arrivals = decide(planes, column + kHalo + 2, first_rows, joined, stacks);
      if (writes && top <= last_top) rewrite(arrivals, x, top);
    }
  }
}
