// The flow phase for the rows of one parity, which is the argument. One group for each row, with a barrier between
// its eight passes. Within a pass, a cell that one thread writes is marked as changed in the same word, and ends any
// other thread's stretch just where the old cell did.
#include "actors.glsl"
#include "front.glsl"

const int kPasses = 8;

// The cells that may act in a pass are dealt out evenly among the threads. One that finds no room stays with its own.
const int kQueue = 4 * kThreads;
shared int queue[kQueue];
shared int queued[kPasses];

void act(int kind) {
  if (kind == kSplashes) {
    splash(Spot(Tick(dice_key), x, y, side));
  } else if (kind == kPowders) {
    spread_powder(Spot(Tick(dice_key), x, y, side));
  } else {
    advance_front();
  }
}

void main() {
  if (group_number() >= size_of(kFlowingRowList)) return;
  y = int(flowing_row(group_number())) * kChunkHeight + 2 * group_number() % kChunkHeight + argument.x;
  if (y >= height) return;
  int thread = thread_in_group();
  if (thread < kPasses) queued[thread] = 0;
  forget_trades();

  // A thread looks at a power of two of cells, which so lie in one chunk.
  int share = 1 << findMSB((width - 1) / kThreads) + 1;
  int first = thread * share;
  uvec4 leftwards = uvec4(0), rightwards = uvec4(0);
  if (first < width && stamped_now(kFlowing, chunk_at(first, y))) {
    for (int passed = 0; passed < share; passed += kLongestStretch) {
      Actors actors = find_actors(first + passed, min(share, kLongestStretch));
      leftwards |= actors.leftwards << passed;
      rightwards |= actors.rightwards << passed;
    }
  }
  barrier();

  side = first_side(row_dice(dice_key, kForFlow, y));
  for (int pass = 0; pass < kPasses + zero; ++pass, side = -side) {
    uint left = (side > 0 ? rightwards : leftwards)[pass / 2];
    int place = left != 0u ? atomicAdd(queued[pass], bitCount(left)) : 0;
    for (; left != 0u && place < kQueue; left &= left - 1u) queue[place++] = first + findLSB(left);
    barrier();
    int count = min(queued[pass], kQueue);
    for (int turn = thread; turn < count || left != 0u; turn += kThreads) {
      x = turn < count ? queue[turn] : first + findLSB(left);
      if (turn >= count) left &= left - 1u;
      act(pass / 2);
    }
    barrier();
  }
}
