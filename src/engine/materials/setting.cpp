#include "engine/materials/setting.hpp"

#include <cstddef>
#include <cstdint>

namespace talus {
namespace {

bool ages_away(const Behaviour& behaviour, const MaterialBits& lasting) {
  bool dies = false;
  for (const Lottery::Outcome& outcome : behaviour.on_death.outcomes) {
    if (outcome.stays) continue;
    if (lasting[outcome.material]) return false;
    dies = true;
  }
  return dies && behaviour.ageing_chance > 0;
}

// The materials of which a cell that is left alone may stay fixed for good.
MaterialBits lasting_materials(std::span<const Behaviour> materials) {
  MaterialBits lasting;
  for (std::size_t id = 0; id < materials.size(); ++id) lasting[id] = materials[id].fixed();
  for (MaterialBits before; before != lasting;) {
    before = lasting;
    for (std::size_t id = 0; id < materials.size(); ++id) {
      if (ages_away(materials[id], lasting)) lasting.reset(id);
    }
  }
  return lasting;
}

void mark_outcomes(Lottery& lottery, const MaterialBits& lasting) {
  std::uint32_t changing = 0;
  std::uint32_t setting = 0;
  std::uint32_t passed = 0;
  for (const Lottery::Outcome& outcome : lottery.outcomes) {
    const std::uint32_t tickets = outcome.stays ? 0 : outcome.below - passed;
    passed = outcome.below;
    changing += tickets;
    if (lasting[outcome.material]) setting += tickets;
  }
  for (Lottery::Outcome& outcome : lottery.outcomes) {
    outcome.sets = !outcome.stays && !outcome.copies && (lasting[outcome.material] || 2 * setting >= changing);
  }
}

}  // namespace

void mark_setting_outcomes(std::span<Behaviour> materials) {
  const MaterialBits lasting = lasting_materials(materials);
  for (Behaviour& behaviour : materials) {
    mark_outcomes(behaviour.on_death, lasting);
    mark_outcomes(behaviour.thermal.cooled, lasting);
    mark_outcomes(behaviour.thermal.heated, lasting);
    for (CompiledReaction& reaction : behaviour.reactions) {
      mark_outcomes(reaction.self, lasting);
      mark_outcomes(reaction.target, lasting);
    }
  }
}

}  // namespace talus
