#include "app/input/heat_facts.hpp"

#include <algorithm>

namespace talus {
namespace {

bool is_gas(const Behaviour& behaviour) { return behaviour.fluid && !behaviour.pools(); }

// The lottery must have an outcome.
MaterialId likeliest_of(const Lottery& lottery) {
  MaterialId likeliest = kAir;
  std::uint32_t most = 0;
  std::uint32_t first_ticket = 0;
  for (const Lottery::Outcome& outcome : lottery.outcomes) {
    if (outcome.below - first_ticket > most) {
      most = outcome.below - first_ticket;
      likeliest = outcome.material;
    }
    first_ticket = outcome.below;
  }
  return likeliest;
}

bool gives_off_heat(const MaterialTable& materials, const Lottery& lottery) {
  return std::any_of(lottery.outcomes.begin(), lottery.outcomes.end(), [&](const Lottery::Outcome& outcome) {
    return !outcome.stays && materials[outcome.material].thermal.output > 0;
  });
}

std::string when_heated(const MaterialTable& materials, const Behaviour& own) {
  if (own.thermal.output <= 0 && gives_off_heat(materials, own.thermal.heated)) {
    return own.blast > 0 ? "Explodes" : "Ignites";
  }
  const MaterialId product = likeliest_of(own.thermal.heated);
  const std::string& name = materials.definition(product).name;
  if (product == kAir) return own.pools() ? "Boils away" : "Vanishes";
  if (own.pools() && is_gas(materials[product])) return "Boils to " + name;
  return (!own.fluid && materials[product].pools() ? "Melts to " : "Heats to ") + name;
}

std::string when_cooled(const MaterialTable& materials, const Behaviour& own) {
  const MaterialId product = likeliest_of(own.thermal.cooled);
  const std::string& name = materials.definition(product).name;
  if (product == kAir) return own.thermal.output > 0 ? "Goes out" : "Vanishes";
  if (is_gas(own) && materials[product].pools()) return "Condenses to " + name;
  if (own.pools() && !materials[product].fluid) return (own.thermal.low < 0 ? "Freezes to " : "Sets to ") + name;
  return "Cools to " + name;
}

}  // namespace

std::string as_signed(int number) { return number < 0 ? "−" + std::to_string(-number) : std::to_string(number); }
std::string as_degrees(int degrees) { return as_signed(degrees) + " °C"; }

std::vector<std::string> heat_facts(const MaterialTable& materials, MaterialId material) {
  const Behaviour& own = materials[material];
  const Heat& heat = materials.definition(material).heat;
  std::vector<std::string> facts;
  const auto add = [&](const std::string& what, int degrees) {
    facts.push_back(what + " at " + as_degrees(degrees) + ".");
  };
  const bool holds = heat.output * (heat.temperature - kRoomTemperature) > 0;
  if (heat.temperature != kRoomTemperature) add(holds ? "Holds itself" : "Starts", heat.temperature);
  if (heat.output != 0 && !holds) facts.emplace_back(heat.output > 0 ? "Keeps warming." : "Keeps cooling.");
  const Creature& creature = materials.definition(material).creature;
  const auto kills = [&](const Lottery& lottery) {
    return creature.gait != Gait::kNone && materials.definition(likeliest_of(lottery)).name == creature.remains;
  };
  if (!own.thermal.heated.outcomes.empty())
    add(kills(own.thermal.heated) ? "Dies of heat" : when_heated(materials, own), heat.above.temperature);
  if (!own.thermal.cooled.outcomes.empty())
    add(kills(own.thermal.cooled) ? "Dies of cold" : when_cooled(materials, own), heat.below.temperature);
  return facts;
}

bool can_ignite(const MaterialTable& materials, MaterialId material) {
  const Behaviour& own = materials[material];
  for (const Lottery* lottery : {&own.on_death, &own.thermal.heated, &own.thermal.cooled}) {
    if (gives_off_heat(materials, *lottery)) return true;
  }
  for (int id = 0; id < materials.count(); ++id) {
    for (const CompiledReaction& reaction : materials[static_cast<MaterialId>(id)].reactions) {
      if (id == material && gives_off_heat(materials, reaction.self)) return true;
      if (reaction.chance[material] > 0 && gives_off_heat(materials, reaction.target)) return true;
    }
  }
  return false;
}

}  // namespace talus
