// The heat and age phases, and the search for cells that may react. One group for each awake chunk.
//
// A thread takes both cells of a pair, so a chunk does the pairs that begin in it. That can leave the first row or
// column of an awake chunk to a sleeping one, but only where nothing within a whole chunk has been touched.
#include "chemistry.glsl"

layout(std430, binding = kAwakeBinding) restrict readonly buffer Awake { uint awake[]; };

const int kChunkCells = kChunkWidth * kChunkHeight;
const int kStretches = kChunkCells / 32;

shared uint reacting[kStretches];
shared int site_count;
shared int first_site;

HeatGains conduct(Cell first, Cell second, ivec2 place) {
  int difference = felt(load_thermal(first.material), first.heat) - felt(load_thermal(second.material), second.heat);
  if (difference == 0) return HeatGains(0, 0, false);
  int dither = heat_dither(row_dice(dice_key, kForConduct, place.y), place.x);
  return heat_exchanged(load_thermal(first.material), load_thermal(second.material), difference, dither);
}

void heat_and_age(ivec2 place, ivec2 way) {
  Tick now = Tick(dice_key);
  Cell cell = cell_at(now, place.x, place.y);
  Cell next = cell_at(now, place.x + way.x, place.y + way.y);
  uint traits = traits_of(cell.material) | traits_of(next.material);
  bool heated = (cell.heat | next.heat) != 0 || has(traits, kStartsHeat);
  if (!heated && !has(traits, kAges)) return;

  HeatGains gains = HeatGains(0, 0, false);
  if (heated) gains = conduct(cell, next, place);
  cell.heat += gains.first;
  next.heat += gains.second;
  for (int turn = 0; turn < 2 + zero; ++turn) {
    Cell before = cell;
    if (heated) {
      Thermal thermal = load_thermal(cell.material);
      if (thermal.output != 0) cell.heat += heat_given_off(thermal, felt(thermal, cell.heat));
      cell = after_change_of_state(now, place.x, place.y, cell);
    }
    bool ages = ageing_chance_of(cell.material) > 0;
    if (ages) cell = after_ageing(now, place.x, place.y, cell);
    if (ages || gains.possible || cell != before) set_cell(now, place.x, place.y, cell);
    cell = next;
    place += way;
  }
}

// A cell that another thread is just now changing will take no part, so it does not matter which of it is seen.
bool may_react(ivec2 place) {
  int index = index_of(place.x, place.y);
  uint material = material_in(cells[index]);
  uint bounds = reaction_bounds_of(material);
  if (bounds == 0u) return false;
  uvec4 around = uvec4(cells[index - 1], cells[index + 1], cells[index - stride], cells[index + stride]) & 255u;
  ivec4 bound = ivec4(byte_at(bounds, around.x), byte_at(bounds, around.y), byte_at(bounds, around.z),
                      byte_at(bounds, around.w));
  if (bound == ivec4(0)) return false;
  // Its heat may be changing too, so that decides only whether it sleeps: whoever changes the heat touches the cell.
  if (!picky_of(material) || meets_conditions(Tick(dice_key), place.x, place.y)) touch(place.x, place.y);
  uint row = row_dice(dice_key, kForReact, place.y);
  uint roll = roll_at(row, place.x);
  int dither = dither_in(row);
  ivec4 tries = ivec4(first_try_percent(roll, dither, -1, 0), first_try_percent(roll, dither, 1, 0),
                      first_try_percent(roll, dither, 0, -1), first_try_percent(roll, dither, 0, 1));
  return any(lessThan(tries, bound));
}

void find_reactions(ivec2 corner) {
  int thread = thread_in_group();
  if (thread < kStretches) reacting[thread] = 0u;
  if (thread == 0) site_count = 0;
  barrier();
  for (int cell = thread; cell < kChunkCells + zero; cell += kThreads) {
    if (may_react(corner + ivec2(cell % kChunkWidth, cell / kChunkWidth))) {
      atomicOr(reacting[cell / 32], 1u << cell % 32);
    }
  }
  barrier();
  uint found = thread < kStretches ? reacting[thread] : 0u;
  int site = found != 0u ? atomicAdd(site_count, 1) : 0;
  barrier();
  if (thread == 0 && site_count > 0) first_site = extend(kSiteList, site_count, kItemsInGroup);
  barrier();
  ivec2 place = corner + ivec2(thread * 32 % kChunkWidth, thread * 32 / kChunkWidth);
  if (found != 0u) sites[first_site + site] = uvec2(pack_pair(place.x, place.y), found);
}

// The argument is the tick's Pairing.
void main() {
  if (group_number() >= size_of(kAwakeList)) return;
  ivec2 corner = unpack_pair(awake[group_number()]) * ivec2(kChunkWidth, kChunkHeight);
  bool vertical = argument.x != 0;
  ivec2 way = vertical ? ivec2(0, 1) : ivec2(1, 0);

  // With odd pairs, the world's first row or column pairs with the edge.
  bool at_edge = argument.y != 0 && (vertical ? corner.y : corner.x) == 0;
  int pairs = kChunkCells / 2 + (!at_edge ? 0 : vertical ? kChunkWidth : kChunkHeight);
  for (int pair = thread_in_group(); pair < pairs; pair += kThreads) {
    ivec2 place = vertical ? ivec2(pair % kChunkWidth, pair / kChunkWidth * 2)
                           : ivec2(pair * 2 % kChunkWidth, pair * 2 / kChunkWidth);
    if (pair >= kChunkCells / 2) place = (1 - way) * (pair - kChunkCells / 2) - 2 * way;
    heat_and_age(corner + place + way * argument.y, way);
  }
  if (any_reactions) find_reactions(corner);
}
