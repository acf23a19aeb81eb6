#include "app/ui/material_pages.hpp"

#include <algorithm>
#include <optional>

#include "app/input/heat_facts.hpp"
#include "app/session/materials/material_sets.hpp"

namespace talus {

std::vector<std::string> form_pages() {
  std::vector<std::string> pages;
  fields::for_each_field(fields::Of<Material>{}, [&](auto /*member*/, auto kind, const fields::Key& key) {
    const std::string page = page_for(kind, key);
    if (std::find(pages.begin(), pages.end(), page) == pages.end()) pages.push_back(page);
  });
  return pages;
}

std::string page_of(const Problem& problem) {
  const std::string top = problem.place.substr(0, problem.place.find_first_of(".["));
  std::string page(kFirstPage);
  fields::for_each_field(fields::Of<Material>{}, [&](auto /*member*/, auto kind, const fields::Key& key) {
    if (key.name == top) page = page_for(kind, key);
  });
  return page;
}

bool applies(const MaterialDraft& draft, const Material& owner, const fields::Key& key) {
  if (key.name == "blast") {
    const std::optional<MaterialId> id = draft.table()->find(draft.name_in_table());
    return owner.blast > 0 || (id && can_ignite(*draft.table(), *id));
  }
  if (key.name == fields::kStrength.name) return owner.strength > 0 || fields::stays_put(owner.movement);
  if (key.name == fields::kDebris.name) return owner.strength > 0 || !owner.debris.empty();
  if (key.name == fields::kGas.name) return owner.gas > 0 || !fields::is_gas(owner.movement);
  return key.name != "replaceable" || draft.read_only();
}

bool applies(const MaterialDraft& /*draft*/, const Movement& owner, const fields::Key& key) {
  const bool slides = owner.can_cascade && !owner.is_liquid;
  if (key.name == "angle_of_repose") return slides && owner.can_fall && owner.y_direction > 0 && !owner.is_fluid;
  if (key.name == "cascade_chance") return slides;
  if (key.name == fields::kInertia.name) return fields::is_falling_liquid(owner);
  if (key.name == fields::kDrag.name) return owner.drag > 0 || fields::can_be_blown(owner);
  return key.name != "spread_rate" || owner.is_liquid;
}

bool applies(const MaterialDraft& /*draft*/, const Reaction& owner, const fields::Key& key) {
  return key.name != fields::kReactionChance.name || owner.target_type == TargetType::kMaterial;
}

void follow_change(const MaterialSet& /*set*/, const Material& before, Material& material) {
  if (fields::stays_put(before.movement) && !fields::stays_put(material.movement)) material.strength = 0;
  if (before.strength > 0 && material.strength == 0) material.debris.clear();
  if (!fields::is_gas(before.movement) && fields::is_gas(material.movement)) material.gas = 0;
}

void follow_change(const MaterialSet& /*set*/, const Movement& before, Movement& movement) {
  movement.inertia = movement.inertia && fields::is_falling_liquid(movement);
  if (fields::can_be_blown(before) && !fields::can_be_blown(movement)) movement.drag = 0;
}

void follow_change(const MaterialSet& set, const Lifespan& before, Lifespan& lifespan) {
  if (before.tick == 0 && lifespan.tick > 0 && lifespan.on_death.empty()) lifespan.on_death = {{set.materials[0].name}};
}

void follow_change(const MaterialSet& set, const Reaction& before, Reaction& reaction) {
  if (reaction.target_type == before.target_type) return;
  const bool by_tag = reaction.target_type == TargetType::kTag && !set.tags.empty();
  reaction.target = by_tag ? set.tags.front() : set.materials.front().name;
  reaction.chance = Reaction{}.chance;
}

Threshold first_threshold(const MaterialSet& set, const Heat& heat, bool above) {
  const int degrees = above ? std::max({kRoomTemperature, heat.temperature, heat.below.temperature}) + 80
                            : std::min({kRoomTemperature, heat.temperature, heat.above.temperature}) - 20;
  return {std::clamp(degrees, kColdest, kHottest), 0, {{set.materials.front().name}}};
}

Reaction first_reaction(const MaterialDraft& draft) {
  const std::vector<Material>& materials = draft.table()->set().materials;
  Reaction reaction;
  reaction.target = materials[materials.size() > 1 ? 1 : 0].name;
  reaction.chance = 10;
  reaction.target_transitions = {{draft.name_in_table()}};
  return reaction;
}

const Problem* chief_problem(const MaterialDraft& draft, const std::string& page) {
  const Problem* chief = nullptr;
  for (const Problem& problem : draft.problems()) {
    if (!page.empty() && page_of(problem) != page) continue;
    if (chief == nullptr || problem.severity > chief->severity) chief = &problem;
  }
  return chief;
}

const char* title_of(const MaterialDraft& draft) {
  return draft.read_only() ? "Core material" : draft.is_new() ? "New material" : "Edit material";
}

std::string status_of(const MaterialDraft& draft) {
  if (const Problem* problem = chief_problem(draft)) return sentence_for(*problem);
  if (draft.held_back()) return "With a new reaction, changes reach the world when you are done.";
  return draft.read_only() ? "Core materials cannot be changed, but a copy can."
                           : "Changes reach the world at once, and undo as one step.";
}

std::string seekers_of(const MaterialSet& set, const std::string& tag) {
  const auto seeks = [&](const Reaction& one) { return one.target_type == TargetType::kTag && one.target == tag; };
  std::string names;
  for (const Material& material : set.materials) {
    if (std::none_of(material.reactions.begin(), material.reactions.end(), seeks)) continue;
    names += (names.empty() ? "Sought by " : ", ") + material.name;
  }
  return names.empty() ? "Nothing reacts with this tag." : names + ".";
}

std::string odds_text(int weight, int total) {
  const int percent = total == 0 ? 0 : (200 * weight + total) / (2 * total);
  return percent == 0 && weight > 0 ? "<1%" : std::to_string(percent) + "%";
}

std::string fate_of(const World& world, MaterialId id) {
  const MaterialSet& set = world.materials().set();
  if (id < set.core_count) return "The core material that it replaced comes back, and takes over its cells.";
  const std::int64_t cells = census(world.state())[id];
  std::string fate = cells == 0   ? "It has no cells in the world."
                     : cells == 1 ? "Its one cell is wiped from the world."
                                  : "Its " + std::to_string(cells) + " cells are wiped from the world.";
  const std::vector<std::string> users = users_of(set, set.materials[id].name);
  if (!users.empty()) fate += " It is taken out of the reactions, outcomes and debris of " + listed(users) + ".";
  return fate;
}

}  // namespace talus
