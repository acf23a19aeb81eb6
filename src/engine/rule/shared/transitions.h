// C++ and GLSL: see docs/gpu.md. What becomes of a cell that dies, changes state or takes part in a reaction. These
// return the cell, and leave it to the caller to store it.
// NOLINTBEGIN(modernize-avoid-c-style-cast): GLSL has no other

inline Outcome draw(LotteryRef lottery, uint roll) {
  if (tickets_in(lottery) == 0) return kStays;
  const int ticket = below(roll, tickets_in(lottery));
  int index = 0;
  while (ticket >= tickets_up_to(lottery, index)) ++index;
  return outcome_in(lottery, index);
}

inline bool at_rest(TickRef tick, Cell cell) {
  BehaviourRef behaviour = behaviour_of(tick, cell.material);
  return behaviour.falls ? !airborne(cell) || borne(cell) : !behaviour.fluid;
}

// Nothing sets in flight, or it would hang in the air: the change waits for the landing. `other` is the cell that it
// reacts with, or itself. To touch one at rest is to have landed, and a fluid that never falls, such as Air, is in
// flight if the other is. A cell that hangs from an anchor never lands, so such a material does not wait.
inline bool waits(TickRef tick, Cell cell, Outcome outcome, Cell other) {
  if (!outcome.sets || at_rest(tick, cell) || at_rest(tick, other)) return false;
  const uint mover = airborne(cell) ? cell.material : other.material;
  return (airborne(cell) || airborne(other)) && !behaviour_of(tick, mover).anchors;
}

// The new cell that takes the place of one of the material `old`, which may go off, leave a cut, or give or take gas.
inline Cell succeeding(TickRef tick, int x, int y, uint old, Cell cell, int heat) {
  ThermalRef thermal = thermal_of(tick, cell.material);
  BehaviourRef before = behaviour_of(tick, old);
  note_replacement(tick, x, y, thermal.output > 0 ? before.blast : 0);
  BehaviourRef after = behaviour_of(tick, cell.material);
  if (before.holds && !after.holds) note_cut(tick, x, y, before.strength == 0);
  const int gas = after.gaseous == before.gaseous ? 0 : after.gaseous ? before.gas : -after.gas;
  if (gas != 0) note_puff(tick, x, y, gas);
  if (cell.material != kAir) cell.heat = bounded(thermal, heat);
  cell.grain |= kChanged;
  return cell;
}

// Air stores no lifespan, and lends a full one.
inline uint life_lent_by(Cell cell) { return cell.material == kAir ? 255u : cell.life; }

// The new cell is as warm as the old, unless its material has a starting temperature of its own, or could not
// exist at that one.
inline Cell transformed(TickRef tick, int x, int y, Cell old, Outcome outcome, Cell other, uint roll) {
  TALUS_ASSERT(!outcome.stays);
  uint life = 0u;
  if (outcome.lifespan_base == kLifeOfSelf) life = life_lent_by(old);
  if (outcome.lifespan_base == kLifeOfReactor) life = life_lent_by(other);
  const Cell cell = create(tick, outcome.material, life, roll);
  const int warmth = felt(thermal_of(tick, old.material), old.heat);
  const bool inherits = cell.heat == 0 && felt(thermal_of(tick, cell.material), warmth) == warmth;
  return succeeding(tick, x, y, old.material, cell, inherits ? warmth : cell.heat);
}

inline Cell after_death(TickRef tick, int x, int y, Cell cell) {
  TALUS_ASSERT(cell.life == 0u);
  const uint roll = roll_at(row_dice(tick.dice, kForDeath, y), x);
  const Outcome outcome = draw(behaviour_of(tick, cell.material).on_death, roll);
  if (outcome.stays || waits(tick, cell, outcome, cell)) return cell;
  return transformed(tick, x, y, cell, outcome, cell, roll);
}

inline Cell after_ageing(TickRef tick, int x, int y, Cell cell) {
  BehaviourRef behaviour = behaviour_of(tick, cell.material);
  if (percent_roll(row_dice(tick.dice, kForAge, y), x) >= behaviour.ageing_chance) return cell;
  cell.life -= min(cell.life, behaviour.ageing_step);
  if (cell.life != 0u) return cell;
  return after_death(tick, x, y, cell);
}

// A cell changes state once its heat has passed a threshold and its latent heat. The energy beyond that is kept.
inline Cell after_change_of_state(TickRef tick, int x, int y, Cell cell) {
  ThermalRef thermal = thermal_of(tick, cell.material);
  const int beyond = cell.heat - clamp(int(cell.heat), thermal.lowest, thermal.highest);
  if (beyond == 0) return cell;
  const uint roll = roll_at(row_dice(tick.dice, kForState, y), x);
  const Outcome outcome = draw(beyond > 0 ? thermal.heated : thermal.cooled, roll);
  TALUS_ASSERT(!outcome.stays);
  if (waits(tick, cell, outcome, cell)) {
    cell.heat = bounded(thermal, cell.heat);
    return cell;
  }
  const int left_over = abs(beyond) * thermal.capacity / max(int(thermal_of(tick, outcome.material).capacity), 1);
  const int heat = felt(thermal, cell.heat) + (beyond > 0 ? left_over : -left_over);
  return succeeding(tick, x, y, cell.material, create(tick, outcome.material, 0u, roll), heat);
}

// NOLINTEND(modernize-avoid-c-style-cast)
