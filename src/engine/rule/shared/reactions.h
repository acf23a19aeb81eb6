// C++ and GLSL: see docs/gpu.md. One cell's reactions with its four neighbours, which it tries in turn: ahead, one
// side, the other side, behind. What it knows of them is packed in a byte for each turn, as a GPU is slow with arrays.
// NOLINTBEGIN(modernize-avoid-c-style-cast): GLSL has no other

constexpr int across_in_turn(int turn, int side) { return turn == 1 ? side : turn == 2 ? -side : 0; }
constexpr int down_in_turn(int turn, int heading) { return turn == 0 ? heading : turn == 3 ? -heading : 0; }
constexpr uint in_turn(uint bytes, int turn) { return bytes >> turn * 8 & 255u; }

// A neighbour that has changed in this tick counts as this, with which nothing reacts.
inline const uint kNoPartner = 255u;

inline uint offered_at(TickRef tick, int x, int y) {
  const Cell cell = cell_at(tick, x, y);
  return changed(cell) ? kNoPartner : cell.material;
}

inline uint chances_with(ReactionRef reaction, uint partners) {
  return chance_with(reaction, in_turn(partners, 0)) | chance_with(reaction, in_turn(partners, 1)) << 8 |
         chance_with(reaction, in_turn(partners, 2)) << 16 | chance_with(reaction, in_turn(partners, 3)) << 24;
}

// A byte of 255 for each turn in which a cell may try a reaction.
inline uint turns_open_to(TickRef tick, ReactionRef reaction, Cell cell, int side) {
  const int heat = felt(thermal_of(tick, cell.material), cell.heat);
  if (heat < reaction.least_heat || heat > reaction.most_heat) return 0u;
  if ((cell.grain & reaction.tested_grain) != reaction.wanted_grain) return 0u;
  const bool down = behaviour_of(tick, cell.material).heading > 0;
  const uint sides = reaction.sides;
  return ((sides & (down ? kSideDown : kSideUp)) != 0u ? 255u : 0u) |
         ((sides & (side > 0 ? kSideRight : kSideLeft)) != 0u ? 255u << 8 : 0u) |
         ((sides & (side > 0 ? kSideLeft : kSideRight)) != 0u ? 255u << 16 : 0u) |
         ((sides & (down ? kSideUp : kSideDown)) != 0u ? 255u << 24 : 0u);
}

// Whether any roll of the dice would let a cell change something. It reads only the materials of its neighbours.
inline bool meets_conditions(TickRef tick, int x, int y) {
  const Cell cell = cell_at(tick, x, y);
  BehaviourRef behaviour = behaviour_of(tick, cell.material);
  const uint partners = material_at(tick, x, y + behaviour.heading) | material_at(tick, x + 1, y) << 8 |
                        material_at(tick, x - 1, y) << 16 | material_at(tick, x, y - behaviour.heading) << 24;
  uint found = 0u;
  const int count = reaction_count(behaviour);
  for (int index = 0; index < count; ++index) {
    ReactionRef reaction = reaction_in(behaviour, index);
    const uint chances = reaction.transforms ? chances_with(reaction, partners) : 0u;
    if (chances != 0u) found |= chances & turns_open_to(tick, reaction, cell, 1);
  }
  return found != 0u;
}

inline Outcome drawn_with(LotteryRef lottery, uint roll, Cell partner) {
  Outcome outcome = draw(lottery, roll);
  if (outcome.copies) outcome.material = partner.material;
  return outcome;
}

// A cell's first try at a neighbour has its own roll. A second roll makes up for a chance that was rounded up.
inline bool try_succeeds(ReactionRef reaction, int first_percent, bool tried, uint roll, uint chance) {
  if ((tried ? below(roll, 100) : first_percent) >= int(chance)) return false;
  return reaction.misses == 0u || mix(roll + 3u) >= reaction.misses;
}

struct Firing {
  bool fired;
  bool changed_self;
  bool changed_partner;
};

// Half of a reaction would use up one cell and not the other, so if either waits, both do.
inline Firing fire(TickRef tick, ReactionRef reaction, int x, int y, int across, int down, uint roll) {
  const Cell cell = cell_at(tick, x, y);
  const Cell partner = cell_at(tick, x + across, y + down);
  TALUS_ASSERT(!changed(cell) && !changed(partner));
  const Outcome theirs = drawn_with(reaction.target, mix(roll + 1u), partner);
  const Outcome own = drawn_with(reaction.self, mix(roll + 2u), partner);
  const bool fires = !waits(tick, cell, own, partner) && !waits(tick, partner, theirs, cell);
  const Firing firing = {fires, fires && !own.stays, fires && !theirs.stays};
  if (firing.changed_partner) {
    set_cell(tick, x + across, y + down, transformed(tick, x + across, y + down, partner, theirs, cell, roll));
  }
  if (firing.changed_self) set_cell(tick, x, y, transformed(tick, x, y, cell, own, partner, roll >> 8));
  return firing;
}

// Returns whether any of the five cells changed. One that already has in this tick takes no part.
inline bool run_reactions(TickRef tick, int x, int y) {
  const uint material = offered_at(tick, x, y);
  if (material == kNoPartner) return false;
  BehaviourRef behaviour = behaviour_of(tick, material);
  const uint row = row_dice(tick.dice, kForReact, y);
  const uint key = roll_at(row, x);
  uint number = mix(key);
  const int side = (number & 1u) != 0u ? 1 : -1;
  uint partners = offered_at(tick, x, y + behaviour.heading) | offered_at(tick, x + side, y) << 8 |
                  offered_at(tick, x - side, y) << 16 | offered_at(tick, x, y - behaviour.heading) << 24;

  uint tried = 0u;
  bool any_changed = false;
  const int count = reaction_count(behaviour);
  for (int index = 0; index < count; ++index) {
    ReactionRef reaction = reaction_in(behaviour, index);
    uint chances = chances_with(reaction, partners);
    if (behaviour.picky && chances != 0u) chances &= turns_open_to(tick, reaction, cell_at(tick, x, y), side);
    bool fired = false;
    while (chances != 0u && (!fired || reaction.every_neighbour)) {
      const int turn = countr_zero(chances) / 8;
      const uint turn_bits = 255u << turn * 8;
      const int across = across_in_turn(turn, side);
      const int down = down_in_turn(turn, behaviour.heading);
      const uint roll = mix(++number);
      const bool succeeds = try_succeeds(reaction, first_try_percent(key, dither_in(row), across, down),
                                         (tried & turn_bits) != 0u, roll, in_turn(chances, turn));
      tried |= turn_bits;
      chances &= ~turn_bits;
      if (!succeeds) continue;

      const Firing firing = fire(tick, reaction, x, y, across, down, roll);
      if (firing.changed_self) return true;
      if (firing.changed_partner) partners |= kNoPartner << turn * 8;
      any_changed = any_changed || firing.changed_partner;
      fired = fired || firing.fired;
    }
    if (fired && reaction.halts) break;
  }
  return any_changed;
}

// NOLINTEND(modernize-avoid-c-style-cast)
