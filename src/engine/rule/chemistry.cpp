// Gives shared/transitions.h and shared/reactions.h the grid and the materials, as chemistry.glsl does on a GPU.
#include "engine/rule/chemistry.hpp"

#include "engine/limits.hpp"
#include "engine/rule/dialect.hpp"
#include "engine/rule/heat.hpp"

namespace talus {
namespace shared::chemistry {

// The part of a cell that these rules read and write. It fits a register, where each copy of a whole one would stall.
struct alignas(8) Cell {
  MaterialId material;
  std::uint8_t life;
  std::uint8_t grain;
  std::uint8_t stir;
  std::int16_t heat;
  std::int16_t is_new;  // and so has none of the old cell's other fields
};

inline bool borne(Cell cell) { return (cell.stir & kBorne) != 0; }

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
  const talus::Cell cell = tick.materials.create(material, life, roll);
  return {cell.material, cell.life, cell.grain, 0, cell.heat, 1};
}
inline Cell cell_at(TickRef tick, int x, int y) {
  const std::uint8_t* bytes = tick.grid.material_row(y) + x;
  const auto byte = [&](int plane) { return bytes[plane * tick.grid.plane_stride()]; };
  const auto heat = static_cast<std::int16_t>(byte(Grid::kHeatPlane) | byte(Grid::kHeatPlane + 1) << 8);
  return {byte(0), byte(1), byte(2), tick.grid.has_motion() ? byte(Grid::kStirPlane) : std::uint8_t{0}, heat, 0};
}
inline uint material_at(TickRef tick, int x, int y) { return tick.grid.material_row(y)[x]; }
inline void set_cell(TickRef tick, int x, int y, Cell cell) {
  TALUS_ASSERT(tick.grid.bounds().contains(x, y) && cell.material < tick.materials.count());
  if (cell.is_new != 0) return tick.grid.set(x, y, {cell.material, cell.life, cell.grain, cell.heat});
  tick.grid.life_row(y)[x] = cell.life;
  tick.grid.set_heat(x, y, cell.heat);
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
  const Cell cell = cell_at(tick, x, y);
  const Cell next = kAfter(tick, x, y, cell);
  if (next.is_new != 0 || next.life != cell.life || next.heat != cell.heat) set_cell(tick, x, y, next);
}

}  // namespace shared::chemistry

namespace rules = shared::chemistry;

[[gnu::flatten]] void age(const Tick& tick, int x, int y) { rules::update_cell<rules::after_ageing>(tick, x, y); }
[[gnu::flatten]] void die(const Tick& tick, int x, int y) { rules::update_cell<rules::after_death>(tick, x, y); }
[[gnu::flatten]] void change_state(const Tick& tick, int x, int y) {
  rules::update_cell<rules::after_change_of_state>(tick, x, y);
}
[[gnu::flatten]] bool react(const Tick& tick, int x, int y) { return rules::run_reactions(tick, x, y); }
bool meets_conditions(const Tick& tick, int x, int y) { return rules::meets_conditions(tick, x, y); }

void transform(const Tick& tick, int x, int y, MaterialId material, std::uint32_t roll) {
  const rules::Cell old = rules::cell_at(tick, x, y);
  rules::Cell cell = rules::transformed(tick, x, y, old, {.material = material}, old, roll);
  cell.grain &= ~kChanged;
  rules::set_cell(tick, x, y, cell);
}

}  // namespace talus
