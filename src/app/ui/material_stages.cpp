#include "app/ui/material_stages.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "io/materials/idle_fields.hpp"

namespace talus {
namespace {

constexpr int kSide = kStageSide;
constexpr int kMiddle = kSide / 2;
constexpr int kBedDepth = 12;
constexpr float kSlowTicksPerSecond = 90;  // slower than play, since the world is so small
constexpr float kTrueTicksPerSecond = 240;
constexpr std::uint64_t kPouringTicks = 260;
constexpr std::uint64_t kRoundTicks = 480;
constexpr int kPhaseTicks = kRoundTicks / 2;  // of heating, and then of cooling

// Up to two, and none that would drift off.
std::vector<MaterialId> partners_of(const MaterialTable& table, MaterialId material) {
  std::vector<MaterialId> partners;
  for (const CompiledReaction& reaction : table[material].reactions) {
    for (int id = 1; id < table.count() && partners.size() < 2; ++id) {
      const auto partner = static_cast<MaterialId>(id);
      if (reaction.chance[id] == 0 || partner == material || table[partner].heading < 0) continue;
      if (std::count(partners.begin(), partners.end(), partner) == 0) partners.push_back(partner);
      break;
    }
  }
  return partners;
}

// The degrees that take a material past its threshold within a phase. One with neither threshold is made to glow.
int swing_of(const Heat& heat, bool cooling) {
  const int top = heat.above.becomes.empty() ? (heat.below.becomes.empty() ? 1000 : heat.temperature)
                                             : heat.above.temperature + heat.above.latent_heat;
  const int bottom = heat.below.becomes.empty() ? heat.temperature : heat.below.temperature - heat.below.latent_heat;
  const int rise = 5 + std::max(0, top - heat.temperature) * 11 / 10;
  return cooling ? -rise * 3 / 2 - std::max(0, heat.temperature - bottom) : rise;
}

template <class Suits>
std::optional<MaterialId> first_that(const World& world, const Suits& suits) {
  for (int id = 1; id < world.materials().count(); ++id) {
    if (suits(world.materials().definition(static_cast<MaterialId>(id)))) return static_cast<MaterialId>(id);
  }
  return std::nullopt;
}

void put(World& world, Rectangle area, std::optional<MaterialId> material, int coverage = 100) {
  if (material) world.apply(Paint{area, *material, PaintOver::kEverything, coverage});
}

void pour(World& world, std::optional<MaterialId> material, int floor) {
  if (!material) return;
  const int top = world.materials()[*material].heading > 0 ? 0 : floor - 2;
  world.apply(Paint{Rectangle{kMiddle - 4, top, kMiddle + 4, top + 2}, *material, PaintOver::kAirOnly, 25});
}

void set_up_beds(World& world, MaterialId material) {
  const std::vector<MaterialId> partners = partners_of(world.materials(), material);
  const int count = static_cast<int>(partners.size());
  for (int index = 0; index < count; ++index) {
    put(world, {kSide * index / count, kSide - kBedDepth, kSide * (index + 1) / count, kSide}, partners[index]);
  }
  const int floor = kSide - (count > 0 ? kBedDepth : 0);
  if (!world.materials()[material].falls) put(world, {kMiddle - 13, floor - 26, kMiddle + 13, floor}, material);
}

void tend_beds(World& world, MaterialId material) {
  if (world.materials()[material].falls && world.tick() < kPouringTicks) pour(world, material, kSide - kBedDepth);
}

void set_up_heat(World& world, MaterialId material) {
  put(world, {kMiddle - 17, kSide - 30, kMiddle + 17, kSide}, material);
}

// Twice as fast in the middle of the floor as far from it, so that the change is seen to spread.
void tend_heat(World& world, MaterialId material) {
  const auto tick = static_cast<int>(world.tick());
  const int swing = swing_of(world.materials().definition(material).heat, tick >= kPhaseTicks);
  const int pace = swing * (tick + 1) / kPhaseTicks - swing * tick / kPhaseTicks;
  const Point burner{kMiddle, kSide};
  world.apply(Warm{world.grid().bounds(), pace});
  world.apply(Warm{Stroke{burner, burner, tick * 7 % 37}, pace});
}

void set_up_creature(World& world, MaterialId material) {
  const MaterialTable& table = world.materials();
  const Creature& creature = table.definition(material).creature;
  const std::optional<MaterialId> home = creature.habitat.empty() ? kAir : table.find(creature.habitat.front());
  put(world, {0, kBedDepth, kSide, kSide}, home);
  const int floor = kSide - (creature.digs.empty() ? 0 : 2 * kBedDepth);
  if (!creature.digs.empty()) put(world, {0, floor, kSide, kSide}, table.find(creature.digs.front()));
  if (!creature.eats.empty()) {
    const Food& food = creature.eats.front();
    const auto is_food = [&](const Material& one) {
      return food.target_type == TargetType::kTag ? one.tags.contains(food.target) : one.name == food.target;
    };
    const std::optional<MaterialId> meal = first_that(world, is_food);
    put(world, {2, floor - 8, 12, floor}, meal, meal && table[*meal].roams() ? 4 : 100);
  }
  const int height = creature.gait == Gait::kWalk ? floor - 1 : (kBedDepth + floor) / 2;
  for (const int x : {22, 38, 54}) put(world, {x, height, x + 1, height + 1}, material);
}

void set_up_tip(World& world, MaterialId material) {
  const int side = world.grid().width();
  const int y = world.materials().definition(material).movement.y_direction > 0 ? 0 : side - 1;
  put(world, {side / 2, y, side / 2 + 1, y + 1}, material);
}

void leave_alone(World& /*world*/, MaterialId /*material*/) {}

constexpr Rectangle kPart{kMiddle - 9, 30, kMiddle + 9, 42};

std::optional<MaterialId> first_in_role(const World& world, ElectricRole role) {
  return first_that(world, [&](const Material& one) { return one.electric.role == role; });
}

void set_up_machine(World& world, MaterialId material) {
  const Material& part = world.materials().definition(material);
  const ElectricRole role = part.electric.role;
  if (role != ElectricRole::kNone) {
    const auto wire = first_that(world, [](const Material& one) { return one.electric.drives; });
    const auto lamp = first_that(world, [](const Material& one) {
      return one.electric.role == ElectricRole::kConductor && one.electric.emission >= 200;
    });
    const auto battery = first_in_role(world, ElectricRole::kSource);
    if (role < ElectricRole::kSource || role >= ElectricRole::kAnd) {
      put(world, {0, 32, 8, 40}, role == ElectricRole::kSwitch ? battery : first_in_role(world, ElectricRole::kClock));
      put(world, {8, 35, kPart.left, 37}, wire);
    }
    if (role == ElectricRole::kAnd) put(world, {kMiddle - 6, kPart.bottom, kMiddle, kPart.bottom + 6}, battery);
    put(world, {kPart.right, 35, kSide - 8, 37}, wire);
    put(world, {kSide - 8, 32, kSide, 40}, lamp);
  }
  put(world, kPart, material);
  if (!part.passes.to.empty()) put(world, {4, 48, 14, 52}, world.materials().find(part.passes.to));
}

// What the part has to do with: the first material that it attracts, feels or passes, or else any powder.
std::optional<MaterialId> fodder_for(const World& world, const Material& part) {
  const std::string& tag = part.electric.attracts.empty() ? part.electric.senses : part.electric.attracts;
  const Phases phases = part.passes.what != 0 ? part.passes.what : tag.empty() ? kPowders : kAllPhases;
  return first_that(world, [&](const Material& one) {
    const Phases phase = fields::has_gait(one)             ? kCreatures
                         : fields::stays_put(one.movement) ? 0
                         : fields::is_gas(one.movement)    ? kGases
                         : one.movement.is_fluid           ? kLiquids
                                                           : kPowders;
    return (phases & phase) != 0 && one.heat.temperature <= 200 && (tag.empty() || one.tags.contains(tag));
  });
}

void tend_machine(World& world, MaterialId material) {
  const Material& part = world.materials().definition(material);
  const Electric& electric = part.electric;
  const bool first_half = world.tick() < kRoundTicks;
  if (electric.role == ElectricRole::kSwitch && world.tick() % kPhaseTicks == kPhaseTicks / 2) {
    world.apply(Flip{{kMiddle, kPart.top}});
  }
  if (electric.role == ElectricRole::kHeatSensor) {
    const double limit = electric.above.value_or(electric.below.value_or(0)) - part.heat.temperature;
    const int pace = static_cast<int>(limit / 12) + (limit < 0 ? -1 : 1);
    if (world.tick() % 16 == 0) world.apply(Warm{kPart, first_half ? pace : -pace});
  }
  const bool wants_fodder = part.passes.what != 0 || part.clones > 0 || electric.opens || !electric.attracts.empty() ||
                            electric.role == ElectricRole::kTouchSensor;
  const std::uint64_t ticks = part.clones > 0 ? 2 : kPouringTicks;
  if (wants_fodder && world.tick() >= kPhaseTicks / 2 && world.tick() < kPhaseTicks / 2 + ticks) {
    pour(world, fodder_for(world, part), kSide);
  }
}

constexpr MaterialStage kBeds{kRoundTicks, kSlowTicksPerSecond, set_up_beds, tend_beds};
constexpr MaterialStage kHeating{kRoundTicks, kSlowTicksPerSecond, set_up_heat, tend_heat};
constexpr MaterialStage kHabitat{10 * kRoundTicks, kTrueTicksPerSecond, set_up_creature, leave_alone};
constexpr MaterialStage kBench{2 * kRoundTicks, kTrueTicksPerSecond, set_up_machine, tend_machine};

// It has room for all but a very long stem, and hurries a slow one.
MaterialStage stage_to_grow(const Growth& growth) {
  constexpr float kSecondsToGrow = 4;
  const float ticks = std::min(kTrueTicksPerSecond * static_cast<float>(growth.length) / growth.speed, 4800.0F);
  const float pace = std::max(kTrueTicksPerSecond, ticks / kSecondsToGrow);
  const int side = kSide * std::clamp((growth.length + growth.crown_radius) / kSide + 1, 1, 4);
  return {static_cast<std::uint64_t>(ticks + 2 * pace), pace, set_up_tip, leave_alone, side};
}

}  // namespace

MaterialStage stage_for(const Material& material, TrialTopic topic) {
  if (topic == TrialTopic::kHeat) return kHeating;
  if (fields::has_gait(material)) return kHabitat;
  if (fields::grows(material)) return stage_to_grow(material.growth);
  // A metal that merely conducts shows its reactions, but for the page that is about that.
  const Electric& electric = material.electric;
  const bool is_part =
      electric.role > ElectricRole::kConductor || electric.opens || material.passes.what != 0 || material.clones > 0;
  return is_part || (topic == TrialTopic::kMachine && electric.role != ElectricRole::kNone) ? kBench : kBeds;
}

}  // namespace talus
