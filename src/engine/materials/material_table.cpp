#include "engine/materials/material_table.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>

#include "engine/limits.hpp"
#include "engine/materials/agent_table.hpp"
#include "engine/materials/pattern.hpp"
#include "engine/materials/requirements.hpp"
#include "engine/materials/setting.hpp"
#include "platform/invariant.hpp"

namespace talus {
namespace {

// `in_reaction` says whether there is a neighbour to copy.
Lottery compile(const MaterialTable& table, MaterialId own, const std::vector<Transition>& transitions,
                bool in_reaction = false) {
  Lottery lottery;
  std::uint32_t tickets = 0;
  for (const Transition& transition : transitions) {
    require(transition.copy == CopyOf::kNone || transition.material.empty(), "a transition both copies and names");
    const bool copies = transition.copy == CopyOf::kTarget;
    require(in_reaction || !copies, "only a reaction has a target to copy");
    const MaterialId material = transition.copy == CopyOf::kSelf ? own
                                : transition.material.empty()    ? kAir
                                                                 : table.id_of(transition.material);
    tickets += transition.weight;
    if (transition.weight == 0) continue;
    lottery.outcomes.push_back({tickets, material, transition.stays(), transition.lifespan_base, false, copies});
  }
  return lottery;
}

bool transforms(const Lottery& lottery) {
  return std::any_of(lottery.outcomes.begin(), lottery.outcomes.end(),
                     [](const Lottery::Outcome& outcome) { return !outcome.stays; });
}

int checked_heat(int degrees) {
  require(degrees >= kColdest && degrees <= kHottest, "a temperature is out of range");
  return heat_at(degrees);
}

void compile_chances(const MaterialTable& table, MaterialId own, const Reaction& reaction, CompiledReaction& compiled) {
  if (reaction.target_type == TargetType::kTag) {
    static_cast<void>(table.tag_bit(reaction.target));
    for (int id = 0; id < table.count(); ++id) {
      const auto& tags = table.definition(static_cast<MaterialId>(id)).tags;
      if (const auto found = tags.find(reaction.target); found != tags.end()) compiled.chance[id] = found->second;
    }
    return;
  }
  const std::uint64_t parts = millionths(reaction.chance);
  const auto whole = static_cast<std::uint8_t>((parts + kMillion - 1) / kMillion);
  if (whole > 0) compiled.misses = static_cast<std::uint32_t>(((whole * kMillion - parts) << 32) / (whole * kMillion));
  if (reaction.target_type == TargetType::kMaterial) {
    compiled.chance[table.id_of(reaction.target)] = whole;
    return;
  }
  std::fill(compiled.chance.begin() + 1, compiled.chance.begin() + table.count(), whole);
  compiled.chance[own] = 0;
}

CompiledReaction compile(const MaterialTable& table, MaterialId own, const Reaction& reaction) {
  CompiledReaction compiled;
  compile_chances(table, own, reaction, compiled);
  require(reaction.sides <= kAllSides, "a reaction has an unknown side");
  compiled.sides = reaction.sides;
  if (reaction.hotter_than) compiled.least_heat = checked_heat(*reaction.hotter_than) + 1;
  if (reaction.colder_than) compiled.most_heat = checked_heat(*reaction.colder_than) - 1;
  if (reaction.powered && table.definition(own).electric.role != ElectricRole::kNone) {
    compiled.tested_grain = kLive;
    compiled.wanted_grain = *reaction.powered ? kLive : 0;
  } else if (reaction.powered.value_or(false)) {
    compiled.sides = 0;  // it is never live
  }
  compiled.every_neighbour = reaction.scan_sample == ScanSample::kAll;
  compiled.halts = reaction.halt_update;
  compiled.self = compile(table, own, reaction.self_transitions, true);
  compiled.target = compile(table, own, reaction.target_transitions, true);
  compiled.transforms = transforms(compiled.self) || transforms(compiled.target);
  return compiled;
}

// Measured: the reach at which a collapsed column of 4,500 grains comes to rest at each angle.
int roll_reach_for(int degrees) {
  constexpr std::array<int, kSteepestRepose - kGentlestRepose + 1> kReaches{428, 396, 360, 335, 313, 287, 264, 238, 223,
                                                                            205, 191, 175, 153, 128, 112, 100, 88,  77,
                                                                            66,  55,  44,  34,  25,  13,  4,   0};
  return kReaches.at(degrees - kGentlestRepose);
}

int latent_heat(const Threshold& threshold) {
  require(threshold.latent_heat >= 0 && threshold.latent_heat <= kMostLatentHeat, "latent_heat is out of range");
  for (const Transition& outcome : threshold.becomes) require(!outcome.stays(), "a threshold needs a material");
  return threshold.latent_heat * kHeatPerDegree;
}

Thermal compile(const MaterialTable& table, MaterialId own, const Heat& heat) {
  require(heat.capacity >= 1 && heat.capacity <= kMostHeatCapacity, "the heat capacity is out of range");
  require(heat.output >= -kMostHeatOutput && heat.output <= kMostHeatOutput, "the heat output is out of range");
  Thermal thermal;
  // At this, two cells level their temperatures in one exchange. With more they would overshoot.
  thermal.conductivity = static_cast<std::uint8_t>(std::min<int>(heat.conductivity, 16 * heat.capacity));
  thermal.capacity = heat.capacity;
  thermal.lightness = static_cast<std::uint8_t>(std::min(255, 256 / heat.capacity));
  thermal.cooled = compile(table, own, heat.below.becomes);
  thermal.heated = compile(table, own, heat.above.becomes);
  if (!thermal.cooled.outcomes.empty()) {
    thermal.low = checked_heat(heat.below.temperature);
    thermal.lowest = thermal.low - latent_heat(heat.below);
  }
  if (!thermal.heated.outcomes.empty()) {
    thermal.high = checked_heat(heat.above.temperature);
    thermal.highest = thermal.high + latent_heat(heat.above);
  }
  require(thermal.low <= thermal.high, "the lower threshold is above the upper one");

  const int start = checked_heat(heat.temperature);
  thermal.initial = thermal.bounded(start);
  thermal.output = heat.output * kHeatPerDegree;
  if (heat.output > 0) thermal.output_limit = start > 0 ? start : heat_at(kHottest);
  if (heat.output < 0) thermal.output_limit = start < 0 ? start : heat_at(kColdest);
  return thermal;
}

// Water has a density of 30, and a mass of 1. So has a solid that leaves its density out.
float mass_of(const Material& material) {
  require(material.mass == 0 || (material.mass >= kLeastMass && material.mass <= kMostMass), "mass is out of range");
  if (material.mass > 0) return static_cast<float>(std::round(material.mass * 1000)) / 1000;
  return material.movement.density > 0 ? static_cast<float>(material.movement.density) / 30 : 1;
}

bool is_solid(const Behaviour& behaviour) { return behaviour.fixed() && !behaviour.cascades; }

// What roams moves by itself, and what conveys or opens stays where it is.
Movement movement_of(const Material& material) {
  const bool placed = is_alive(material) || conveys(material) || opens(material);
  if (!placed) return material.movement;
  return {.y_direction = material.movement.y_direction, .density = material.movement.density};
}

Phases phase_of(const Behaviour& behaviour) {
  if (behaviour.roams()) return kCreatures;
  if (behaviour.fixed()) return 0;
  return behaviour.gaseous ? kGases : behaviour.fluid ? kLiquids : kPowders;
}

Behaviour compile(const MaterialTable& table, MaterialId own) {
  const Material& material = table.definition(own);
  const Movement movement = movement_of(material);
  require(movement.y_direction == 1 || movement.y_direction == -1, "y_direction is neither 1 nor -1");
  require(movement.angle_of_repose >= kGentlestRepose && movement.angle_of_repose <= kSteepestRepose,
          "angle_of_repose is out of range");
  require(material.steps > 0, "steps is 0");

  Behaviour behaviour;
  compile_agency(material, behaviour);
  behaviour.heading = movement.y_direction;
  behaviour.density = movement.density;
  behaviour.scatter = percentage(movement.scatter_chance);
  behaviour.fluid = movement.is_fluid;
  behaviour.falls = movement.can_fall && movement.density > 0;
  behaviour.cascades = movement.can_cascade && movement.density > 0;
  behaviour.flows = behaviour.falls && movement.is_liquid;
  behaviour.mobility = percentage(movement.is_liquid ? movement.spread_rate : movement.cascade_chance);
  require(behaviour.mobility > 0, "spread_rate or cascade_chance is 0");
  behaviour.thermal = compile(table, own, material.heat);
  behaviour.blast = material.blast;
  behaviour.strength = is_solid(behaviour) && !opens(material) ? material.strength : 0;
  behaviour.bounce = is_solid(behaviour) ? static_cast<float>(percentage(material.bounce)) / 100 : 0;
  behaviour.debris = table.id_of(material.debris.empty() ? material.name : material.debris);
  behaviour.mass = mass_of(material);

  behaviour.initial_life = behaviour.clones ? kNoMaterial : material.lifespan.initial;
  behaviour.ageing_step = material.lifespan.tick;
  behaviour.ageing_chance = material.lifespan.tick > 0 && !behaviour.clones ? percentage(material.lifespan.chance) : 0;
  behaviour.on_death = compile(table, own, material.lifespan.on_death);

  for (const auto& [name, intensity] : material.tags) {
    const std::uint32_t bit = table.tag_bit(name);
    if (percentage(intensity) > 0) behaviour.tags |= bit;
  }
  if (!material.anchor.empty()) behaviour.anchor_tag = table.tag_bit(material.anchor);
  behaviour.anchors = behaviour.anchor_tag != 0;
  behaviour.heaps = behaviour.falls && behaviour.cascades && behaviour.heading > 0 && !movement.is_fluid &&
                    !movement.is_liquid && !behaviour.anchors;
  behaviour.inertia = movement.inertia && behaviour.pools() && behaviour.fluid && !behaviour.anchors;
  behaviour.drag = behaviour.stands() || behaviour.inertia ? 0 : percentage(movement.drag);
  behaviour.gaseous = behaviour.fluid && (!behaviour.pools() || behaviour.drag > 0) && own != kAir;
  behaviour.phase = own == kAir ? 0 : phase_of(behaviour);
  behaviour.gas = material.gas;
  behaviour.breathes = !material.smothered.empty();
  behaviour.smothered = behaviour.breathes ? table.id_of(material.smothered) : kAir;
  behaviour.roll_reach = behaviour.heaps ? roll_reach_for(movement.angle_of_repose) : 0;
  for (const Reaction& reaction : material.reactions) {
    const CompiledReaction& compiled = behaviour.reactions.emplace_back(compile(table, own, reaction));
    behaviour.picky |= compiled.conditional();
  }
  return behaviour;
}

void assert_invariants(const Lottery& lottery, int materials) {
  std::uint32_t passed = 0;
  for (const Lottery::Outcome& outcome : lottery.outcomes) {
    TALUS_ASSERT(outcome.below > passed && outcome.material < materials && !(outcome.stays && outcome.sets));
    passed = outcome.below;
  }
}

// What the rule takes for granted, whatever the set.
void assert_invariants(const Behaviour& behaviour, int materials) {
  const Thermal& thermal = behaviour.thermal;
  TALUS_ASSERT(thermal.lowest <= thermal.low && thermal.low <= thermal.high && thermal.high <= thermal.highest);
  TALUS_ASSERT(thermal.initial == thermal.bounded(thermal.initial));
  TALUS_ASSERT(thermal.conductivity * thermal.lightness <= 4096);  // or an exchange could overshoot
  TALUS_ASSERT(behaviour.falls || !(behaviour.flows || behaviour.heaps));
  assert_invariants(thermal.cooled, materials);
  assert_invariants(thermal.heated, materials);
  assert_invariants(behaviour.on_death, materials);
  for (const CompiledReaction& reaction : behaviour.reactions) {
    TALUS_ASSERT(*std::max_element(reaction.chance.begin(), reaction.chance.end()) <= 100);
    TALUS_ASSERT(reaction.chance[kMaxMaterials] == 0);  // the id that no material has
    assert_invariants(reaction.self, materials);
    assert_invariants(reaction.target, materials);
  }
}

}  // namespace

MaterialTable::MaterialTable(MaterialSet set) : set_(std::move(set)) {
  require(count() <= kMaxMaterials, "a material set passes the limit of 255 materials");
  require(set_.tags.size() <= kMaxTags, "a material set passes the limit of 32 tags");
  require(count() > 0 && set_.materials[0] == air_material(), "a material set must begin with the built-in Air");
  require(set_.core_count >= 1 && set_.core_count <= count(), "a material set's core count is out of range");
  auto agents = std::make_shared<AgentTable>();
  for (std::size_t id = 0; id < set_.materials.size(); ++id) {
    const Material& material = set_.materials[id];
    try {
      require(!material.name.empty() && id_of(material.name) == id, "the name is empty or already taken");
      behaviours_[id] = compile(*this, static_cast<MaterialId>(id));
      agents->add(*this, material);
      any_inertia_ |= behaviours_[id].inertia;
      const Behaviour& it = behaviours_[id];
      if (it.strength > 0) least_strength_ = std::min<int>(it.strength, any_strength() ? least_strength_ : 255);
      // A stored world gains the spare materials as it is opened, and must go on as it would have.
      any_air_ |= !material.spare && (it.drag > 0 || it.gas > 0 || it.breathes);
      any_bounce_ |= it.bounce > 0;
      agency_ |= it.agency;
    } catch (const std::invalid_argument& problem) {
      throw std::invalid_argument("material \"" + material.name + "\": " + problem.what());
    }
  }
  for (int id = 0; id < count(); ++id) behaviours_[id].holds = any_strength() && is_solid(behaviours_[id]);
  for (int id = 0; id < count(); ++id) {
    if (const int exit = agents->conduit(id).exit; exit != kNoMaterial) behaviours_[exit].agency |= kConveys;
  }
  agents_ = std::move(agents);
  behaviours_[kAir].thermal.conductivity = 1;
  behaviours_[kAir].thermal.capacity = behaviours_[kAir].thermal.lightness = 0;
  mark_setting_outcomes({behaviours_.data(), set_.materials.size()});
  for (const Behaviour& behaviour : behaviours_) assert_invariants(behaviour, count());
}

MaterialId MaterialTable::id_of(const std::string& name) const {
  const std::optional<MaterialId> id = find(name);
  if (!id) throw std::invalid_argument("there is no material \"" + name + "\"");
  return *id;
}

std::uint32_t MaterialTable::tag_bit(const std::string& name) const {
  const auto found = std::find(set_.tags.begin(), set_.tags.end(), name);
  if (found == set_.tags.end()) throw std::invalid_argument("there is no tag \"" + name + "\"");
  return std::uint32_t{1} << (found - set_.tags.begin());
}

std::optional<MaterialId> MaterialTable::find(std::string_view name) const {
  for (std::size_t id = 0; id < set_.materials.size(); ++id) {
    if (set_.materials[id].name == name) return static_cast<MaterialId>(id);
  }
  return std::nullopt;
}

Cell MaterialTable::create_at(int x, int y, MaterialId id, std::uint8_t life, std::uint32_t roll) const {
  const Material& material = definition(id);
  return create(id, life, material.pattern == Pattern::kNone ? roll : patterned_shade(material, x, y));
}

}  // namespace talus
