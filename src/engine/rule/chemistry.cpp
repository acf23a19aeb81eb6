// Gives shared/transitions.h and shared/reactions.h the grid and the materials, as chemistry.glsl does on a GPU.
#include "engine/rule/chemistry.hpp"

#include "engine/limits.hpp"
#include "engine/rule/dialect.hpp"
#include "engine/rule/heat.hpp"

namespace talus {
namespace shared {

using LotteryRef = const Lottery&;
using ReactionRef = const CompiledReaction&;
using Outcome = Lottery::Outcome;

constexpr Purpose kForAge = Purpose::kAge, kForDeath = Purpose::kDeath;
constexpr Purpose kForReact = Purpose::kReact, kForState = Purpose::kState;
constexpr LifespanBase kLifeOfSelf = LifespanBase::kSelf, kLifeOfReactor = LifespanBase::kReactor;
constexpr Outcome kStays{.stays = true};

inline ThermalRef thermal_of(TickRef tick, uint material) { return tick.materials[material].thermal; }
inline int felt(ThermalRef thermal, int heat) { return thermal.felt(heat); }
inline int bounded(ThermalRef thermal, int heat) { return thermal.bounded(heat); }

inline int tickets_in(LotteryRef lottery) { return lottery.outcomes.empty() ? 0 : lottery.outcomes.back().below; }
inline int tickets_up_to(LotteryRef lottery, int index) { return lottery.outcomes[index].below; }
inline Outcome outcome_in(LotteryRef lottery, int index) { return lottery.outcomes[index]; }
inline int reaction_count(BehaviourRef behaviour) { return behaviour.reactions.size(); }
inline ReactionRef reaction_in(BehaviourRef behaviour, int index) { return behaviour.reactions[index]; }
inline uint chance_with(ReactionRef reaction, uint material) { return reaction.chance[material]; }

inline Cell create(TickRef tick, uint material, uint life, uint roll) {
  return tick.materials.create(material, life, roll);
}
inline Cell cell_at(TickRef tick, int x, int y) { return tick.grid.at(x, y); }
inline uint material_at(TickRef tick, int x, int y) { return tick.grid.material_row(y)[x]; }
inline void set_cell(TickRef tick, int x, int y, Cell cell) {
  TALUS_ASSERT(tick.grid.bounds().contains(x, y) && cell.material < tick.materials.count());
  tick.grid.set(x, y, cell);
}
inline void note_replacement(TickRef tick, int x, int y, int blast) {
  if (blast > 0) tick.log.add_blast({x, y, blast});
}
inline void note_puff(TickRef tick, int x, int y, int cells) { tick.log.add_puff({{x, y}, cells}); }
inline void note_cut(TickRef tick, int x, int y, bool firm) { tick.log.add_cut({{x, y}, firm}); }

#include "engine/rule/shared/transitions.h"
// The reactions rest on those.
#include "engine/rule/shared/reactions.h"
static_assert(kNoPartner >= kMaxMaterials);

template <Cell (*kAfter)(const Tick&, int, int, Cell)>
void update_cell(const Tick& tick, int x, int y) {
  const Cell cell = tick.grid.at(x, y);
  if (const Cell next = kAfter(tick, x, y, cell); next != cell) set_cell(tick, x, y, next);
}

}  // namespace shared

[[gnu::flatten]] void age(const Tick& tick, int x, int y) { shared::update_cell<shared::after_ageing>(tick, x, y); }
[[gnu::flatten]] void die(const Tick& tick, int x, int y) { shared::update_cell<shared::after_death>(tick, x, y); }
[[gnu::flatten]] void change_state(const Tick& tick, int x, int y) {
  shared::update_cell<shared::after_change_of_state>(tick, x, y);
}
[[gnu::flatten]] bool react(const Tick& tick, int x, int y) { return shared::run_reactions(tick, x, y); }
bool meets_conditions(const Tick& tick, int x, int y) { return shared::meets_conditions(tick, x, y); }

void transform(const Tick& tick, int x, int y, MaterialId material, std::uint32_t roll) {
  const Cell old = tick.grid.at(x, y);
  Cell cell = shared::transformed(tick, x, y, old, {.material = material}, old, roll);
  cell.grain &= ~kChanged;
  shared::set_cell(tick, x, y, cell);
}

}  // namespace talus
