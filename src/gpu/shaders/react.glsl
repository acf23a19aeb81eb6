// The reactions of one colour, which is the argument. One thread for each of the survey's sites.
#include "chemistry.glsl"

// A reaction is its flags, the lotteries of the cell and of its neighbour, and a byte of chance for each material.
const uint kSelfLottery = 1u;
const uint kTargetLottery = 2u;
const uint kChances = 3u;

// As react() in rule/chemistry.cpp, with its two loops as one.
void react(ivec2 place) {
  int index = index_of(place.x, place.y);
  uint own = cells[index];
  if (changed(own)) return;
  uint material = material_in(own);
  uint row = row_dice(kForReact, place.y);
  uint key = roll_at(row, place.x);
  uint number = scramble(key);
  int side = (number & 1u) != 0u ? 1 : -1;
  int heading = heading_in(traits_of(material));
  ivec4 across = ivec4(0, side, -side, 0);
  ivec4 down = ivec4(heading, 0, 0, -heading);
  uint partners = 0u;  // a byte each
  for (int turn = 0; turn < UNROLLED(4); ++turn) {
    uint neighbour = cells[index + across[turn] + down[turn] * stride];
    partners |= (changed(neighbour) ? kEdge : material_in(neighbour)) << turn * 8;
  }

  uint tried = 0u;
  bool fired = false;
  int tries = 4 * reaction_count_of(material);
  for (int attempt = 0; attempt < tries; ++attempt) {
    uint reaction = reactions_of(material) + uint(attempt / 4) * kReactionWords;
    int turn = attempt % 4;
    if (turn == 0) {
      if (fired && has(tables[reaction - kReactionWords], kHalts)) return;
      fired = false;
    }
    int chance = int(byte_at(reaction + kChances, partners >> turn * 8 & 255u));
    if (chance == 0) continue;
    ivec2 way = ivec2(across[turn], down[turn]);
    uint roll = scramble(++number);
    int percent = has(tried, 1u << turn) ? below(roll, 100) : first_try_percent(key, dither_in(row), way);
    tried |= 1u << turn;
    if (percent >= chance) continue;

    fired = true;
    uint partner = cells[index + way.x + way.y * stride];
    for (int which = 0; which < UNROLLED(2); ++which) {
      bool self = which == 1;
      uint lottery = tables[reaction + (self ? kSelfLottery : kTargetLottery)];
      uint outcome = draw(lottery, scramble(roll + 1u + uint(which)));
      if (outcome == kStays) continue;
      ivec2 there = self ? place : place + way;
      Cell cell = load(index_of(there.x, there.y));
      transform(cell, outcome, self ? partner : own, self ? roll >> 8 : roll);
      store(cell);
      touch(there.x, there.y);
      if (self) return;
      partners |= kEdge << turn * 8;
    }
    if (!has(tables[reaction], kEveryNeighbour)) attempt |= 3;
  }
}

void main() {
  if (thread_number() >= size_of(kSiteList)) return;
  uvec2 site = sites[thread_number()];
  ivec2 first = unpack_pair(site.x);
  const uint kEveryFifth = 0x42108421u;
  int offset = (argument.x + kColours - (first.x + 2 * first.y) % kColours) % kColours;
  for (uint left = site.y & kEveryFifth << offset; left != 0u; left &= left - 1u) {
    react(first + ivec2(findLSB(left), 0));
  }
}
