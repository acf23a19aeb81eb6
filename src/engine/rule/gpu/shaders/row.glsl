// The row that a group of the flow phase works on, and the place in it that a thread acts for.
#include "common.glsl"

// The same cells, for reads that may be cached. No thread needs to see what another writes: of a cell that has been
// traded it matters only that it has changed, and `traded` has a bit for that, with the border.
layout(std430, binding = kCellsBinding) readonly buffer CellsAsFound { uint cells_as_found[]; };
shared uint traded[(kMaxSide + 2 * kChunkWidth) / 32];

int x;
int y;
int side;

uint at(int ahead, int down) { return cells_as_found[index_of(x + ahead * side, y + down)]; }
uint at(int ahead) {
  int place = x + ahead * side + kChunkWidth;
  return at(ahead, 0) | (traded[place >> 5] >> (place & 31) & 1u) * kChangedBit;
}

void forget_trades() {
  for (int word = thread_in_group(); word * 32 < width + 2 * kChunkWidth; word += kThreads) traded[word] = 0u;
}

void mark_traded(int column) {
  atomicOr(traded[column + kChunkWidth >> 5], 1u << (column & 31));
  touch(column, y);
}

void trade(int first, int second) {
  ivec2 columns = x + ivec2(first, second) * side;
  ivec2 index = index_of(0, y) + columns;
  uvec2 words = uvec2(cells[index.x], cells[index.y]) | kChangedBit;
  cells[index.x] = words.y;
  cells[index.y] = words.x;
  FOR_LAYERS(kTravellingPlanes) {
    ivec2 field = ivec2(layers[start + index.x], layers[start + index.y]);
    layers[start + index.x] = field.y;
    layers[start + index.y] = field.x;
  }
  mark_traded(columns.x);
  mark_traded(columns.y);
}

// The same for shared/spreading.h, as rule/spreading.cpp gives it on a CPU.
struct Spot { Tick tick; int x; int y; int side; };
#define SpotRef Spot

bool heaps(Spot spot, Cell cell) { return has(traits_of(cell.material), kHeaps); }
bool pools(Spot spot, Cell cell) { return has(traits_of(cell.material), kPools); }
bool displaces(Spot spot, Cell one, Cell gap) { return displaces(traits_of(one.material), traits_of(gap.material)); }
Cell at(Spot spot, int ahead) { return unpacked(at(ahead), 0); }
Cell at(Spot spot, int ahead, int down) { return unpacked(at(ahead, down), 0); }
void keep_awake(Spot spot) { touch(x, y); }
void trade(Spot spot, int rear, int front) { trade(rear, front); }

#include "shared/spreading.h"
