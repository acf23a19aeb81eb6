// The move phase, from one copy of the cells into the other. The two are alike wherever it does not go.
//
// A group sweeps up a strip of kStrip columns, one row of chunks at a time, with a thread for each column and for
// kHalo more on each side. A strip's sides are not those of chunks, so part of a sleeping chunk may be rewritten as it
// is. The argument is the parity of the rows that swap first, and the chunk rows of a strip.
#define SHARING restrict readonly
#include "decide.glsl"

layout(std430, binding = kNextCellsBinding) restrict writeonly buffer NextCells { uint next_cells[]; };
layout(std430, binding = kNextLayersBinding) restrict writeonly buffer NextLayers { int next_layers[]; };

const int kStrip = kThreads - 2 * kHalo;

shared int highest_awake;
shared int lowest_awake;

// A touched cell wakes its neighbours, and the stack above it.
void find_awake_rows(int left, int first_row) {
  if (thread_in_group() == 0) {
    highest_awake = chunk_rows;
    lowest_awake = -1;
  }
  barrier();
  int row = first_row + thread_in_group();
  if (thread_in_group() < argument.y && row < chunk_rows &&
      touched_within(ivec2(left / kChunkWidth - 1, row - 1),
                     ivec2((left + kStrip - 1) / kChunkWidth + 1, row + chunks_down(kStack + kHalo)), 1)) {
    atomicMin(highest_awake, row);
    atomicMax(lowest_awake, row);
  }
  barrier();
}

// A step of -1, 0 or 1 for each row, in two bits: the even rows' in one word, and the odd rows' in the other.
ivec2 steps(uint back, uint forth) {
  const uint kEven = 0x55555555u;
  return ivec2(blend(kEven, back | forth, back << 1), blend(kEven, (back | forth) >> 1, back));
}
int step_at(ivec2 all_steps, int bit) { return (bit % 2 == 0 ? all_steps.x : all_steps.y) << 30 - (bit & ~1) >> 30; }

// All that is read comes before all that is written, so that the reads wait together.
void rewrite(Arrivals arrivals, int x, int top) {
  ivec2 chunk = chunk_at(x, top);
  if (arrivals.calm || arrivals.touched) stamp(kSwept, chunk);
  if (arrivals.calm) stamp(kCalm, chunk);
  if (arrivals.touched) stamp(kTouched, chunk);

  int bottom = index_of(x, top + kChunkHeight - 1);
  ivec2 across = steps(arrivals.left, arrivals.right);
  ivec2 down = steps(arrivals.above, arrivals.below);
  uint words[kChunkHeight];
#define SOURCE (bottom + (step_at(down, kAhead + up) - up) * stride + step_at(across, kAhead + up))
#define UNLESS_EMPTIED(word) ((word) & uint(int(~arrivals.emptied) << 31 - kAhead - up >> 31))
  FOR_LAYERS(kTravellingPlanes) {
    REPEAT(16, up, words[up] = uint(layers[start + SOURCE]);)
    REPEAT(16, up, next_layers[start + bottom - up * stride] = int(UNLESS_EMPTIED(words[up]));)
  }
  FOR_LAYERS(~kTravellingPlanes) {
    REPEAT(16, up, next_layers[start + bottom - up * stride] = layers[start + bottom - up * stride];)
  }

  // With every other row cleared, the bit that lands on kChangedBit is 0.
  uvec2 flags = uvec2(arrivals.airborne >> kAhead) & uvec2(0x5555u, 0xaaaau);
  REPEAT(16, up, words[up] = cells[SOURCE];)
  REPEAT(16, up,
    uint flag = (up % 2 == 0 ? flags.x : flags.y) << 15 - up;
    next_cells[bottom - up * stride] = UNLESS_EMPTIED(blend(kChangedBit | kAirborneBit, flag, words[up]));
  )
#undef SOURCE
#undef UNLESS_EMPTIED
}

void main() {
  int thread = thread_in_group();
  int left = int(gl_WorkGroupID.x) * kStrip;
  find_awake_rows(left, int(gl_WorkGroupID.y) * argument.y);
  if (lowest_awake < 0) return;
  int first_row = highest_awake * kChunkHeight;
  int last_top = lowest_awake * kChunkHeight;
  int start = min(last_top + kRunUp, chunk_rows * kChunkHeight);
  int level = (start - first_row) / kChunkHeight;
  prepare_dice(first_row + kAhead - 1, level + 1);
  prepare_motions();

  int column = thread < kStrip + kHalo ? thread : thread - kThreads;
  int x = min(left + column, width);
  bool writes = thread < kStrip && x < width;
  uint first_rows = argument.x == 0 ? 0xaaaaaaaau : 0x55555555u;
  int parting = int(mix(uint(x)) + tick);

  // Each level's cells are asked for a turn before they are needed.
  uint words[kChunkHeight];
#define READ(bottom) REPEAT(16, up, words[up] = cells[index_of(x, bottom) - up * stride];)
  READ(start + kAhead - 1)
  Slab lower = Slab(uvec4(0), uvec4(0), uvec4(0));
  uvec2 stacks = uvec2(0);
  for (int top = start; top >= first_row; top -= kChunkHeight, --level) {
    if (top >= start - kChunkHeight) barrier();  // from then on, decide() has had one
    roll(left + column, level);
    barrier();
    int bottom = top + kAhead - 1;
    Slab upper = slab_of(words, x, bottom, level);
    if (top > first_row) { READ(bottom - kChunkHeight) }
    if (top < start) {
      uint joined = ~(1u << (bottom + kChunkHeight - parting & kStack - 1));
      Arrivals arrivals = decide(planes_of(lower, upper), column + kHalo + 2, first_rows, joined, stacks);
      if (writes && top <= last_top) rewrite(arrivals, x, top);
    }
    lower = upper;
  }
}
