// What every pass of the rule uses: the materials, the dice, sleep, and lists of work.
//
// In Mesa 22's llvmpipe, a value that a loop's last turn has loaded reads as 0 after the loop, for a thread that left
// before its neighbours. So what is needed afterwards is kept in a variable that each turn hands on to the next.
#include "cells.glsl"

layout(location = 0) uniform ivec2 argument;  // each pass says what it means

// REPEAT(COUNT, index, statements) is a loop of 2, 4, 8 or 16 turns. For a GPU it is written out, which a driver may
// not do by itself, so that arrays stay in registers and loads wait together. A software renderer would take long to
// compile that, so there `zero` hides the count, as it does in other loops that are not worth unrolling.
#if UNROLLS
#define REPEAT_2(index, first, body) { const int index = first; body } { const int index = first + 1; body }
#define REPEAT_4(index, first, body) REPEAT_2(index, first, body) REPEAT_2(index, first + 2, body)
#define REPEAT_8(index, first, body) REPEAT_4(index, first, body) REPEAT_4(index, first + 4, body)
#define REPEAT_16(index, first, body) REPEAT_8(index, first, body) REPEAT_8(index, first + 8, body)
#define REPEAT(count, index, body) REPEAT_##count(index, 0, body)
#else
#define REPEAT(count, index, body) for (int index = 0; index < count + zero; ++index) { body }
#endif

// The bits of `first` where the mask has a 1, and of `second` elsewhere. In this form it is one instruction.
#define blend(mask, first, second) ((second) ^ ((first) ^ (second)) & (mask))

uint pack_pair(int low, int high) { return uint(low) | uint(high) << 16; }
ivec2 unpack_pair(uint pair) { return ivec2(pair & 0xffffu, pair >> 16); }

// Materials. The low byte of the traits is the density.

uint traits_in(uint cell) { return traits_of(material_in(cell)); }
bool has(uint traits, uint any_of) { return (traits & any_of) != 0u; }
int density_in(uint traits) { return int(traits & 255u); }
int heading_in(uint traits) { return has(traits, kHeadsUp) ? -1 : 1; }
bool displaces(uint traits, uint other) { return has(other, kFluid) && density_in(other) < density_in(traits); }
uint byte_at(uint table, uint index) { return tables[table + (index >> 2)] >> (index & 3u) * 8u & 255u; }

// What the files of rule/shared take from C++.
#define inline
#define constexpr
#define TALUS_ASSERT(condition)
#define countr_zero findLSB
#define mix mix_bits  // GLSL has a mix() of its own
#define popcount bitCount
#define Purpose uint
#define TickRef Tick
#define BehaviourRef Behaviour
#define ThermalRef Thermal

struct Tick { uint dice; };
struct Cell { uint material; uint life; uint grain; int heat; bool borne; };

Cell unpacked(uint word, int heat) { return Cell(material_in(word), life_in(word), grain_in(word), heat, false); }
bool borne(Cell cell) { return cell.borne; }
bool changed(Cell cell) { return has(cell.grain, kChanged); }
bool airborne(Cell cell) { return has(cell.grain, kAirborne); }
Behaviour behaviour_of(Tick now, uint material) { return load_behaviour(material); }

uint upper_product(uint first, uint second) {
  uint high, low;
  umulExtended(first, second, high, low);
  return high;
}

#include "shared/dice.h"
#include "shared/choices.h"
#include "shared/heat.h"

// Lists of work. One pass fills a list, and its head is the indirect dispatch of the pass that works through it.

struct List {
  uint groups_across;
  uint groups_down;
  uint groups_deep;
  uint size;
};

// Each stamp is the serial of the last tick in which something was so of a chunk.
const int kTouched = 0;   // a cell changed, or some roll of the dice could have changed one
const int kSwept = 1;     // the move phase touched it, or found it calm
const int kCalm = 2;      // it left something at rest that can fall or rise
const int kFlowing = 3;   // the flow phase had to look at it
const int kRowFlows = 4;  // or at any in its row; only the first chunk of a row has this
const int kFlowList = 5;  // no stamps, but the rows of chunks that have kRowFlows

layout(std430, binding = kControlBinding) restrict buffer Control {
  List lists[kLists];
  uint stamps[];
};

int group_number() { return int(gl_WorkGroupID.y) * kGroupsAcross + int(gl_WorkGroupID.x); }
int thread_in_group() { return int(gl_LocalInvocationIndex); }
int thread_number() { return group_number() * kThreads + thread_in_group(); }
int size_of(int list) { return int(lists[list].size); }

// Makes room for `count` more items, and returns the index of the first.
int extend(int list, int count) { return int(atomicAdd(lists[list].size, uint(count))); }

// The same, for a list whose pass takes so many items in each group.
int extend(int list, int count, int in_group) {
  int first = extend(list, count);
  int before = (first + in_group - 1) / in_group;
  int after = (first + count + in_group - 1) / in_group;
  if (after > before && before < kGroupsAcross) atomicMax(lists[list].groups_across, uint(min(after, kGroupsAcross)));
  int down = (after + kGroupsAcross - 1) / kGroupsAcross;
  if (down > (before + kGroupsAcross - 1) / kGroupsAcross) atomicMax(lists[list].groups_down, uint(down));
  return first;
}

// Sleep.

int stamp_index(int kind, ivec2 chunk) { return (kind * chunk_rows + chunk.y) * chunk_columns + chunk.x; }
ivec2 chunk_at(int x, int y) { return ivec2(uint(x) / uint(kChunkWidth), uint(y) / uint(kChunkHeight)); }
void stamp(int kind, ivec2 chunk) { stamps[stamp_index(kind, chunk)] = serial; }
bool stamped_now(int kind, ivec2 chunk) { return stamps[stamp_index(kind, chunk)] == serial; }
void touch(int x, int y) { stamp(kTouched, chunk_at(x, y)); }

// The flow phase has a group for every other row of each row of chunks in its list.
#define flowing_row(group) stamps[stamp_index(kFlowList, ivec2(0)) + (group) / (kChunkHeight / 2)]

// Whether any chunk from `first` to `last` has been touched in this tick, or in so many before it.
bool touched_within(ivec2 first, ivec2 last, int ticks) {
  first = max(first, 0);
  last = min(last, ivec2(chunk_columns, chunk_rows) - 1);
  bool touched = !sleeps;
  for (int row = first.y; row <= last.y && !touched; ++row) {
    for (int column = first.x; column <= last.x; ++column) {
      if (serial - stamps[stamp_index(kTouched, ivec2(column, row))] <= uint(ticks)) touched = true;
    }
  }
  return touched;
}

// Whether the chunk may hold a liquid or a powder that is at rest and has not changed in this tick.
bool calm(ivec2 chunk) { return stamps[stamp_index(kCalm, chunk)] == stamps[stamp_index(kSwept, chunk)]; }

// How many chunks away something may lie that is so many cells away.
int chunks_across(int reach) { return (reach + kChunkWidth - 1) / kChunkWidth; }
int chunks_down(int reach) { return (reach + kChunkHeight - 1) / kChunkHeight; }
