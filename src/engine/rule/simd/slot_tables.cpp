#include "engine/rule/simd/slot_tables.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>

namespace talus::tuned {
namespace {

// Gives each sixteen ids the first place at which its materials fit, the fullest first. Where that would save no
// shuffle, the slots are the ids.
void choose_slots(const ByteTables& by_id, SlotTables& tables) {
  std::array<MaterialBits, 16> members;
  for (int id = 0; id < by_id.count; ++id) members[id / 16][id % 16] = by_id.covered[id];
  if (members.back().any()) members.back().set(kNoMaterial % 16);
  std::array<int, 16> order{};
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int first, int second) { return members[first].count() > members[second].count(); });

  MaterialBits taken;
  std::array<std::uint8_t, 16> shifts{};
  for (const int sixteen : order) {
    if (members[sixteen].none()) break;
    int first = 0;
    while (!members[sixteen][first]) ++first;
    int place = 0;
    while ((members[sixteen] >> first << place & taken).any()) ++place;
    taken |= members[sixteen] >> first << place;
    shifts[sixteen] = static_cast<std::uint8_t>(place - first - 16 * sixteen);
  }
  int count = static_cast<int>(taken.size());
  while (count > 1 && !taken[count - 1]) --count;
  tables.shifted = (count + 15) / 16 < (by_id.count + 15) / 16;
  tables.count = tables.shifted ? count : by_id.count;
  if (tables.shifted) tables.shifts = shifts;
}

void put(WordTable& table, int slot, int value) {
  table.low[slot] = static_cast<std::uint8_t>(value);
  table.high[slot] = static_cast<std::uint8_t>(value >> 8);
}

// to_percent(byte, dither) is below the chance if byte * 100 + dither is below 256 times the chance.
void put(OddsTable& table, int slot, int chance) {
  table.bound[slot] = static_cast<std::uint8_t>(std::min((256 * chance + 99) / 100, 255));
  table.slack[slot] = static_cast<std::uint8_t>((256 * chance + 99) % 100);
}

void put(HeatTables& tables, int slot, const Thermal& it) {
  tables.conductivity[slot] = it.conductivity;
  tables.capacity[slot] = it.capacity;
  tables.lightness[slot] = it.lightness;
  tables.active[slot] = it.active() ? 1 : 0;
  put(tables.output, slot, it.output);
  put(tables.output_limit, slot, it.output_limit);
  put(tables.low, slot, it.low);
  put(tables.high, slot, it.high);
  put(tables.lowest, slot, it.lowest);
  put(tables.highest, slot, it.highest);
  tables.plain_from[slot] = static_cast<std::uint8_t>(it.output != 0 ? INT8_MAX : (it.low + 255) >> 8);
  tables.plain_to[slot] = static_cast<std::uint8_t>(it.output != 0 ? INT8_MIN : (it.high - 255) >> 8);
}

constexpr std::uint8_t bit_if(bool holds, std::uint8_t bit) { return holds ? bit : 0; }

std::uint8_t ways_of(const Behaviour& it) {
  const bool down = it.heading > 0;
  return bit_if(it.fluid, kWayFluid) | bit_if(it.falls, down ? kWayDrop : kWayRise) |
         bit_if(it.cascades, down ? kWaySlide : kWayClimb) | bit_if(it.inertia, kWayInertia) |
         bit_if(it.anchors, kWayAnchor) | bit_if(it.mobility < 100, kWayStick);
}

}  // namespace

SlotTables::SlotTables(const MaterialTable& materials, const ByteTables& by_id) {
  choose_slots(by_id, *this);
  for (int id = 0; id < by_id.count; ++id) {
    if (!by_id.covered[id]) continue;
    const Behaviour& it = materials[static_cast<MaterialId>(id)];
    const int slot = slot_of(id);
    ways[slot] = ways_of(it);
    signed_density[slot] = signed_density_by_id[id] = it.density ^ kSignBit;
    airborne_bit[slot] = bit_if(it.falls, kAirborne);
    put(scatter, slot, it.scatter);
    put(stickiness, slot, 100 - it.mobility);

    concerns[slot] = bit_if(it.flows, kFlows) | bit_if(it.heaps, kHeaps) | bit_if(it.ageing_chance > 0, kAges) |
                     bit_if(by_id.seeks[id] != 0, kSeeks) | bit_if(it.flows && it.heading < 0, kFlowsUp) |
                     bit_if(it.roll_reach > 0, kRolls);
    density[slot] = it.density;
    buoyancy[slot] = it.fluid ? 255 - it.density : 0;
    put(ageing, slot, it.ageing_chance);
    ageing_step[slot] = it.ageing_step;
    seeks[slot] = by_id.seeks[id];
    offers[slot] = by_id.offers[id];
    put(heat, slot, it.thermal);
  }
}

}  // namespace talus::tuned
