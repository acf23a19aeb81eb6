// Turns a column of cells into bit planes for the move phase. A plane has a bit for each of 32 rows, the lowest row
// in bit 0, so that the carry of an addition runs up a stack.
#include "rolls.glsl"

uint beneath(uint plane) { return plane << 1; }  // for each cell, the bit of the one below it
uint over(uint plane) { return plane >> 1; }

struct Planes {
  uvec4 low_density;  // a plane for each of its bits
  uvec4 high_density;
  uint air;
  uint fluid;
  uint drops;
  uint rises;
  uint slides;
  uint climbs;
  uint held;  // by an anchor
  uint airborne;
  uint scatters;
  uint stuck;
  uint leans_right;
  uint sinks;        // the roll that allows a straight swap
  uint right_first;  // the same for the whole row
};

// The same for 16 rows, with two planes in a word.
struct Slab {
  uvec4 first_facts;  // fact `n % 8` is in word n, in its half `n / 8`
  uvec4 last_facts;
  uvec4 others;  // leans_right and sinks; held and airborne; right_first
};

// A cell has 16 facts. The even bytes of motion_of() its material hold seven each: the low bits of the density, and
// then its top bit and those that tables.cpp lists. The odd bytes are chances, which give the other two as their top
// bit once the cell's percentage has been taken from each.
const int kScattersFact = 7;
const int kTopDensityFact = 8;
const int kStuckFact = 15;

shared uvec2 motions[256];  // the even bytes, and the odd

void prepare_motions() {
  for (int material = thread_in_group(); material < 256 + zero; material += kThreads) {
    motions[material] = uvec2(motion_of(material), motion_of(material) >> 8) & 0x00ff00ffu;
  }
}

// The facts of two cells, a byte of each by turns. `percents` has a byte for each.
uint facts_of_pair(uint lower, uint upper, uint percents) {
  uvec2 both = motions[material_in(lower)] + motions[material_in(upper)] * 256u;
  return both.x | both.y - percents * 0x00010001u & 0x80808080u;
}

void interleave(inout uvec4 first, inout uvec4 second, int shift, uint mask) {
  uvec4 both = first;
  first = blend(mask, both, second << shift);
  second = blend(mask, both >> shift, second);
}

// Swaps the index of each of eight words with that of each bit within its byte.
void transpose_bytes(inout uvec4 first, inout uvec4 last) {
  interleave(first, last, 4, 0x0f0f0f0fu);
  uvec4 low = uvec4(first.xy, last.xy), high = uvec4(first.zw, last.zw);
  interleave(low, high, 2, 0x33333333u);
  uvec4 even = uvec4(low.x, high.x, low.z, high.z), odd = uvec4(low.y, high.y, low.w, high.w);
  interleave(even, odd, 1, 0x55555555u);
  first = uvec4(even.x, odd.x, even.y, odd.y);
  last = uvec4(even.z, odd.z, even.w, odd.w);
}

// Of 16 cells that can anchor or move by inertia, from (x, bottom) upwards, those that do.
uint find_held(uint anchoring, int x, int bottom) {
  uint held = 0u;
  for (; anchoring != 0u; anchoring &= anchoring - 1u) {
    int index = index_of(x, bottom - findLSB(anchoring));
    held |= uint(inertia_of(material_in(cells[index])) && airborne(cells[index])) << findLSB(anchoring);
    uint around = tags_of(material_in(cells[index - 1])) | tags_of(material_in(cells[index + 1])) |
                  tags_of(material_in(cells[index - stride])) | tags_of(material_in(cells[index + stride]));
    held |= uint((anchor_tag_of(material_in(cells[index])) & around) != 0u) << findLSB(anchoring);
  }
  return held;
}

// Of the cells from (x, bottom) upwards, for which roll() has been called with this `level`.
Slab slab_of(uint words[16], int x, int bottom, int level) {
  uint facts[8];
  uint flying = 0u;
  REPEAT(4, part,
    uvec2 percents = percents_of(part);
    facts[2 * part] = facts_of_pair(words[2 * part], words[2 * part + 8], percents.x);
    facts[2 * part + 1] = facts_of_pair(words[2 * part + 1], words[2 * part + 9], percents.y);
  )
  REPEAT(16, up, flying += (words[up] & kAirborneBit) * (2u << up);)
  Slab slab = Slab(uvec4(facts[0], facts[1], facts[2], facts[3]), uvec4(facts[4], facts[5], facts[6], facts[7]),
                   uvec4(own_coins(), flying, rightward_rows[level], 0));
  transpose_bytes(slab.first_facts, slab.last_facts);
  if (any_anchors) slab.others.y |= find_held(slab.last_facts[kAnchorsFact % 4] >> 16, x, bottom);
  return slab;
}

Planes planes_of(Slab lower, Slab upper) {
  interleave(lower.first_facts, upper.first_facts, 16, 0xffffu);
  interleave(lower.last_facts, upper.last_facts, 16, 0xffffu);
  interleave(lower.others, upper.others, 16, 0xffffu);
#define FACT(n) ((n) < 8 ? lower.last_facts : (n) < 12 ? upper.first_facts : upper.last_facts)[(n) % 4]
  uint falls = FACT(kFallsFact), cascades = FACT(kCascadesFact), up = FACT(kHeadsUpFact);
  return Planes(lower.first_facts, uvec4(lower.last_facts.xyz, FACT(kTopDensityFact)), FACT(kAirFact), FACT(kFluidFact),
                falls & ~up, falls & up, cascades & ~up, cascades & up, lower.others.y, upper.others.y,
                FACT(kScattersFact), FACT(kStuckFact), lower.others.x, upper.others.x, lower.others.z);
#undef FACT
}
