#include "engine/hasher.hpp"
#include "engine/materials/agent_table.hpp"
#include "engine/world/world_state.hpp"

namespace talus {
namespace {

void add_lottery(Hasher& hasher, const Lottery& lottery) {
  hasher.add(lottery.outcomes.size());
  for (const Lottery::Outcome& outcome : lottery.outcomes) {
    hasher.add(outcome.below, outcome.material, outcome.stays, outcome.lifespan_base);
    if (outcome.copies) hasher.add_bytes("copy");
  }
}

void add_thermal(Hasher& hasher, const Thermal& thermal) {
  hasher.add(thermal.conductivity, thermal.capacity, thermal.initial, thermal.output, thermal.output_limit, thermal.low,
             thermal.high, thermal.lowest, thermal.highest);
  add_lottery(hasher, thermal.cooled);
  add_lottery(hasher, thermal.heated);
}

// The compiled form counts, so two files that spell the same behaviour differently hash alike.
void add_behaviour(Hasher& hasher, const Behaviour& behaviour) {
  hasher.add(behaviour.heading, behaviour.density, behaviour.scatter, behaviour.fluid, behaviour.falls,
             behaviour.cascades, behaviour.flows, behaviour.heaps, behaviour.roll_reach, behaviour.initial_life,
             behaviour.ageing_step, behaviour.ageing_chance, behaviour.tags, behaviour.anchor_tag, behaviour.mobility,
             behaviour.blast, behaviour.reactions.size());
  if (behaviour.inertia) hasher.add_bytes("inertia");
  if (behaviour.drag > 0 || behaviour.gas > 0 || behaviour.breathes) {
    hasher.add(behaviour.drag, behaviour.gas, behaviour.breathes, behaviour.smothered);
  }
  add_thermal(hasher, behaviour.thermal);
  if (behaviour.ageing_chance > 0) add_lottery(hasher, behaviour.on_death);
  for (const CompiledReaction& reaction : behaviour.reactions) {
    hasher.add_bytes(reaction.chance.data(), reaction.chance.size());
    hasher.add(reaction.every_neighbour, reaction.halts);
    if (reaction.misses != 0 || reaction.conditional()) {
      hasher.add(reaction.misses, reaction.sides, reaction.least_heat, reaction.most_heat, reaction.tested_grain,
                 reaction.wanted_grain);
    }
    add_lottery(hasher, reaction.self);
    add_lottery(hasher, reaction.target);
  }
}

// A set without any strength has no bodies, for which alone these count.
void add_solidity(Hasher& hasher, const Behaviour& behaviour) {
  hasher.add(behaviour.strength, behaviour.debris);
  hasher.add_bytes(&behaviour.mass, sizeof behaviour.mass);
  if (behaviour.bounce > 0) hasher.add_bytes(&behaviour.bounce, sizeof behaviour.bounce);
}

// Whether it has a field of the air's, and yet leaves the air alone.
bool is_becalmed(const MaterialTable& materials, const Behaviour& behaviour) {
  return !materials.any_air() && (behaviour.drag > 0 || behaviour.gas > 0 || behaviour.breathes);
}

void add_look(Hasher& hasher, const Material& material) {
  hasher.add(material.name.size());
  hasher.add_bytes(material.name);
  for (const Color& color : {material.color_min, material.color_max}) hasher.add(color.red, color.green, color.blue);
  hasher.add(material.interpolate_color ? 0 : material.steps, material.emission);
  for (const Color& color : material.ramp) hasher.add(color.red, color.green, color.blue);
  if (material.opacity) hasher.add(*material.opacity);
  if (material.pattern != Pattern::kNone) hasher.add(material.pattern, material.pattern_size);
}

}  // namespace

std::uint64_t hash_of(const WorldState& state) {
  const Grid& grid = state.grid;
  Hasher hasher;
  hasher.add(grid.width(), grid.height(), state.seed, state.tick, state.materials->count());
  for (int id = 0; id < state.materials->count(); ++id) {
    add_look(hasher, state.materials->definition(static_cast<MaterialId>(id)));
    add_behaviour(hasher, (*state.materials)[static_cast<MaterialId>(id)]);
    if (state.materials->any_strength()) add_solidity(hasher, (*state.materials)[static_cast<MaterialId>(id)]);
    if (is_becalmed(*state.materials, (*state.materials)[static_cast<MaterialId>(id)])) hasher.add_bytes("calm");
    state.materials->agents().add_to(hasher, id);
  }
  state.fixtures.add_to(hasher);
  grid.add_to(hasher);
  state.particles.add_to(hasher);
  state.bodies.add_to(hasher);
  state.air.add_to(hasher);
  return hasher.digest();
}

}  // namespace talus
