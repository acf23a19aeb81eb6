// The decisions of rule/reference/move.cpp as logic on the bit planes of a column. Columns see each other through
// shared memory. A decision rests on the cells up to kHalo columns and 4 rows away, so only those for the middle 16
// rows are used.
#include "planes.glsl"

const uint kMiddle = 0x00ffff00u;

// What a column shows to its neighbours before anything has moved.
struct Aspect {
  uvec4 low_density;
  uvec4 high_density;
  uint fluid;
  uint falls;
  uint column_swaps;  // by the upper cell
  uint may_sink;      // as the upper cell of a swap
  uint may_lift;      // as the lower one
  uint air;
  uint can_drop;
  uint resting_grain;
};

shared uvec4 aspects[4][kSlots];
shared uint moved_first[kSlots];

void show(int slot, Aspect own) {
  aspects[0][slot] = own.low_density;
  aspects[1][slot] = own.high_density;
  aspects[2][slot] = uvec4(own.fluid, own.falls, own.column_swaps, own.may_sink);
  aspects[3][slot] = uvec4(own.may_lift, own.air, own.can_drop, own.resting_grain);
}

Aspect aspect_at(int slot) {
  uvec4 a = aspects[2][slot], b = aspects[3][slot];
  return Aspect(aspects[0][slot], aspects[1][slot], a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w);
}

// Compares numbers whose bits are planes, from the lowest bit up.
uint exceeds(uint first, uint second, uint so_far) { return blend(first ^ second, first, so_far); }
uint exceeds(uvec4 first, uvec4 second, uint so_far) {
  so_far = exceeds(first.y, second.y, exceeds(first.x, second.x, so_far));
  return exceeds(first.w, second.w, exceeds(first.z, second.z, so_far));
}

// The cells that displace the other column's cell one row down, and one row up.
uint displaces_down(Planes own, Aspect other) {
  uint low = exceeds(own.low_density >> 1, other.low_density, 0u);
  return beneath(exceeds(own.high_density >> 1, other.high_density, low) & other.fluid);
}
uint displaces_up(Planes own, Aspect other) {
  uint low = exceeds(own.low_density << 1, other.low_density, 0u);
  return over(exceeds(own.high_density << 1, other.high_density, low) & other.fluid);
}

// What can be said of a column alone.
struct Column {
  Aspect aspect;
  uint loose;  // falls downwards, and is airborne
  uint swept;
  uint flying_down;
  uint flying_up;
  uint lodged;    // rises, and has a ceiling that is not itself falling
  uint restless;  // some roll of the dice could move it
};

Column study(Planes planes) {
  Aspect own = Aspect(planes.low_density, planes.high_density, planes.fluid, planes.drops | planes.rises, 0u, 0u, 0u,
                      planes.air, planes.drops & ~planes.held, 0u);
  uint can_rise = planes.rises & ~planes.held;
  uint loose = own.can_drop & planes.airborne;
  uint presses_down = own.can_drop & displaces_down(planes, own);
  uint presses_up = can_rise & displaces_up(planes, own);
  uint swept = can_rise & over(presses_down & planes.airborne) & beneath(planes.air | loose);
  uint no_ceiling = over(planes.air | can_rise & planes.airborne);
  uint thick = planes.stuck & planes.fluid;
  own.column_swaps = (presses_down | beneath(presses_up)) & ~beneath(swept);
  own.may_sink = ~(thick | planes.air & over(loose));
  own.may_lift = ~(thick | loose);
  own.resting_grain = own.can_drop & ~planes.fluid & ~planes.airborne;
  return Column(own, loose, swept, presses_down | loose & beneath(planes.air | loose | swept),
                presses_up | can_rise & planes.airborne & no_ceiling, can_rise & ~(no_ceiling | over(loose)),
                presses_down | presses_up);
}

// The cells that would sink, and rise, diagonally into a neighbouring column if neither cell had moved.
uvec2 wish(Planes planes, inout Column column, Aspect other, uint leans) {
  Aspect own = column.aspect;
  uint soft = own.fluid | own.falls;
  uint soft_beside = other.fluid | other.falls;
  uint veers = leans & planes.scatters;
  uint slips = (leans | planes.scatters) & ~planes.stuck;

  uint sinks = displaces_down(planes, other);
  uint slides = sinks & planes.slides & ~planes.held & ~column.flying_down & (soft_beside | beneath(soft));
  uint down = slides & slips | sinks & column.flying_down & veers & ~other.column_swaps;

  uint rises = displaces_up(planes, other);
  uint climbs = rises & planes.climbs & ~planes.held & ~column.flying_up & (soft_beside | over(soft));
  uint up = climbs & slips | rises & column.flying_up & veers & ~over(other.column_swaps);

  column.restless |= slides | climbs;
  return uvec2(down & own.may_sink & beneath(other.may_lift), beneath(up & own.may_lift) & other.may_sink);
}

// Swaps, all by the row of the upper cell.
struct Swaps {
  uint left;  // of this column's cell with the one below and to the left
  uint right;
  uint from_left;  // of the left column's cell with this one's below
  uint from_right;
  uint straight;
};

uint moved_by(Swaps swaps) {
  return swaps.left | swaps.right | swaps.straight | over(swaps.from_left | swaps.from_right | swaps.straight);
}

// Adds the swaps of one parity. `rightwards` are those that are possible for the columns from two to the left up to
// one to the right, and `leftwards` for those from one to the left up to two to the right.
void swap_rows(inout Swaps swaps, uvec4 rightwards, uvec4 leftwards, uint straight, uint right_first) {
  uvec2 right = rightwards.zy & (right_first | ~(leftwards.yx | leftwards.wz));
  uvec2 left = leftwards.yz & (~right_first | ~(rightwards.zw | rightwards.xy));
  swaps.right |= right.x;
  swaps.from_left |= right.y;
  swaps.left |= left.x;
  swaps.from_right |= left.y;
  swaps.straight |= straight & ~(right.x | right.y | left.x | left.y);
}

// The wishes are those of wish(), by the upper row.
Swaps find_swaps(int slot, uvec2 to_left, uvec2 to_right, uint straight, uint right_first, uint first_rows) {
  messages[0][slot] = to_left;
  messages[1][slot] = to_right;
  barrier();
  uvec2 left_out = messages[0][slot - 1], right_in = messages[0][slot + 1], far_right_in = messages[0][slot + 2];
  uvec2 right_out = messages[1][slot + 1], left_in = messages[1][slot - 1], far_left_in = messages[1][slot - 2];
  uvec4 rightwards = uvec4(far_left_in.x, left_in.x, to_right.x, right_out.x) |
                     uvec4(left_out.y, to_left.y, right_in.y, far_right_in.y);
  uvec4 leftwards = uvec4(left_out.x, to_left.x, right_in.x, far_right_in.x) |
                    uvec4(far_left_in.y, left_in.y, to_right.y, right_out.y);
  Swaps swaps = Swaps(0u, 0u, 0u, 0u, 0u);
  swap_rows(swaps, rightwards & first_rows, leftwards & first_rows, straight & first_rows, right_first);

  uint moved = moved_by(swaps);
  moved_first[slot] = moved;
  barrier();
  uvec4 before = uvec4(moved_first[slot - 2], moved_first[slot - 1], moved, moved_first[slot + 1]);
  uvec4 after = uvec4(before.yzw, moved_first[slot + 2]);
  swap_rows(swaps, rightwards & ~(first_rows | before | after << 1), leftwards & ~(first_rows | after | before << 1),
            straight & ~(first_rows | moved | beneath(moved)), right_first);
  return swaps;
}

// The cells that `start`, and those above them for as long as each `follows`. `last` is the result for the 16 rows
// below, and becomes this one.
uint spread_up(uint start, uint follows, inout uint last) {
  start = start & ~0xffu | last >> 16 & 0x80u;
  follows &= ~0xffu;
  uint either = start | follows;
  return last = start | follows & ((either + start) ^ either ^ start);
}

// Where each cell of the middle rows gets its new contents from, and what then holds of it.
struct Arrivals {
  uint above;
  uint below;
  uint left;
  uint right;
  uint emptied;
  uint airborne;
  bool touched;
  bool calm;
};

// `joined` is clear where a stack parts. `stacks` carries the falls and the landings up from one call to the next.
Arrivals decide(Planes planes, int slot, uint first_rows, uint joined, inout uvec2 stacks) {
  Column column = study(planes);
  Aspect own = column.aspect;
  show(slot, own);
  barrier();
  Aspect left = aspect_at(slot - 1);
  uvec2 leftwards = wish(planes, column, left, ~planes.leans_right);
  Aspect right = aspect_at(slot + 1);
  uvec2 rightwards = wish(planes, column, right, planes.leans_right);
  uint straight = own.column_swaps & planes.sinks & own.may_sink & beneath(own.may_lift & ~own.air);
  Swaps swaps = find_swaps(slot, leftwards, rightwards, straight, planes.right_first, first_rows);

  uint moved = moved_by(swaps);
#define RISEN(plane) \
  (swaps.left & beneath(left.plane) | swaps.right & beneath(right.plane) | swaps.straight & beneath(own.plane))
#define SUNK(plane) over(swaps.from_left & left.plane | swaps.from_right & right.plane | swaps.straight & own.plane)
  uint vacant = own.air & ~moved | RISEN(air) | SUNK(air);
  uint lifted = RISEN(can_drop);
  uint adrift = RISEN(falls) & ~lifted | SUNK(falls);
#undef RISEN
#undef SUNK

  uint catches = ~own.fluid & planes.scatters & (left.resting_grain | right.resting_grain);
  uint unheld = (own.can_drop | column.swept) & ~moved;
  uint fell = spread_up(unheld & beneath(vacant), unheld & joined & ~catches, stacks.x);
  uint stayed = ~(moved | fell);
  uint landed = spread_up(column.loose & stayed & ~column.flying_down, column.loose & stayed & joined, stacks.y);
  uint aloft = own.falls & planes.held | planes.airborne & ~(landed | column.lodged);

  uint fallen = over(fell);
  uint now_airborne = fallen | adrift | stayed & aloft;
  uint stirred = ~stayed | fallen | column.restless | planes.airborne & ~planes.held | now_airborne ^ planes.airborne;
  return Arrivals(fallen | over(swaps.from_left | swaps.from_right | swaps.straight),
                  (swaps.left | swaps.right | swaps.straight) & ~fallen,
                  (swaps.left | over(swaps.from_left)) & ~fallen, (swaps.right | over(swaps.from_right)) & ~fallen,
                  fell & ~fallen, now_airborne, (stirred & kMiddle) != 0u,
                  ((lifted | stayed & own.falls & ~aloft) & kMiddle) != 0u);
}
