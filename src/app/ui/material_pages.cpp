#include "app/ui/material_pages.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "app/input/heat_facts.hpp"
#include "app/session/materials/material_sets.hpp"
#include "engine/limits.hpp"
#include "io/text/text.hpp"

namespace talus {
namespace {

// Each page, with the keys on it. The first has all the rest.
constexpr std::pair<std::string_view, std::string_view> kPages[] = {
    {kFirstPage, ""},
    {"Movement", " movement mass strength debris bounce "},
    {"Lifespan", " lifespan "},
    {kHeatPage, " heat blast gas smothered "},
    {"Tags", " tags anchor "},
    {"Reactions", " reactions "},
    {kMachinePage, " electric passes clones "},
    {kLifePage, " creature growth "},
};

std::string first_target(const MaterialSet& set, TargetType type) {
  if (type == TargetType::kAny) return "";
  return type == TargetType::kTag && !set.tags.empty() ? set.tags.front() : first_material(set);
}

bool must_be_fixed(const Electric& electric) {
  return electric.role != ElectricRole::kNone && electric.role != ElectricRole::kConductor &&
         electric.role != ElectricRole::kSource;
}

}  // namespace

std::vector<std::string> form_pages() {
  std::vector<std::string> pages;
  for (const auto& page : kPages) pages.emplace_back(page.first);
  return pages;
}

std::string page_for(std::string_view key) {
  const std::string word = std::string(" ").append(key).append(" ");
  for (const auto& [page, keys] : kPages) {
    if (keys.find(word) != std::string_view::npos) return std::string(page);
  }
  return std::string(kFirstPage);
}

std::string page_of(const Problem& problem) {
  return page_for(problem.place.substr(0, problem.place.find_first_of(".[")));
}

bool applies(const MaterialDraft& draft, const Material& owner, const fields::Key& key) {
  if (key.name == "blast") {
    const std::optional<MaterialId> id = draft.table()->find(draft.name_in_table());
    return owner.blast > 0 || (id && can_ignite(*draft.table(), *id));
  }
  return key.name != "replaceable" && key.name != "spare";
}

bool applies(const MaterialDraft& draft, const Movement& owner, const fields::Key& key) {
  if (fields::has_gait(draft.material())) return key.name == "density";
  const bool slides = owner.can_cascade && !owner.is_liquid;
  if (key.name == "angle_of_repose") return slides && owner.can_fall && owner.y_direction > 0 && !owner.is_fluid;
  if (key.name == "cascade_chance") return slides;
  return key.name != "spread_rate" || owner.is_liquid;
}

bool applies(const MaterialDraft& draft, const Reaction& /*owner*/, const fields::Key& key) {
  return key.name != fields::kPowered.name || draft.material().electric.role != ElectricRole::kNone;
}

bool applies(const MaterialDraft& draft, const Electric& owner, const fields::Key& key) {
  const Material& material = draft.material();
  if (key.name == "opens") return owner.opens || fields::is_fixed_part(material);
  return key.name != "note" || owner.note != PartNote{} || (!fields::has_gait(material) && !fields::grows(material));
}

void follow_change(const MaterialSet& /*set*/, const Material& before, Material& material) {
  if (material == before) return;
  // A switch or a tree is not left to fall because it was made from a powder.
  const bool starts_growing = fields::grows(material) && !fields::grows(before);
  if (starts_growing || (must_be_fixed(material.electric) && !must_be_fixed(before.electric))) {
    material.movement = {.y_direction = starts_growing ? -1 : 1, .density = material.movement.density};
  }
  if (material.electric.role == ElectricRole::kNone) {
    std::erase_if(material.reactions, [](const Reaction& one) { return one.powered.value_or(false); });
    for (Reaction& reaction : material.reactions) reaction.powered.reset();
  }
  fields::reset_all_idle(material);
}

void follow_change(const MaterialSet& set, const Lifespan& before, Lifespan& lifespan) {
  if (before.tick == 0 && lifespan.tick > 0 && lifespan.on_death.empty()) lifespan.on_death = {{set.materials[0].name}};
}

void follow_change(const MaterialSet& set, const Reaction& before, Reaction& reaction) {
  if (reaction.sides == 0) reaction.sides = before.sides;
  if (reaction.target_type != before.target_type) reaction.target = first_target(set, reaction.target_type);
}

void follow_change(const MaterialSet& /*set*/, const Electric& before, Electric& electric) {
  if (electric.role == before.role) return;
  electric.below.reset();
  electric.above = electric.role == ElectricRole::kHeatSensor ? 100 : 0.5;
}

void follow_change(const MaterialSet& set, const Food& before, Food& food) {
  if (food.target_type != before.target_type) food.target = first_target(set, food.target_type);
}

// A swimmer starts in the first liquid, and a burrower in the first powder.
void follow_change(const MaterialSet& set, const Creature& before, Creature& creature) {
  const bool swims = creature.gait == Gait::kSwim;
  if (creature.gait == before.gait || !creature.habitat.empty() || (!swims && creature.gait != Gait::kBurrow)) return;
  const auto home = std::find_if(set.materials.begin(), set.materials.end(), [&](const Material& one) {
    return swims ? fields::is_falling_liquid(one.movement) : one.movement.can_fall && !one.movement.is_fluid;
  });
  if (home != set.materials.end()) creature.habitat = {home->name};
}

const std::string& first_material(const MaterialSet& set) {
  return set.materials[set.materials.size() > 1 ? 1 : 0].name;
}

Threshold first_threshold(const MaterialSet& set, const Heat& heat, bool above) {
  const int degrees = above ? std::max({kRoomTemperature, heat.temperature, heat.below.temperature}) + 80
                            : std::min({kRoomTemperature, heat.temperature, heat.above.temperature}) - 20;
  return {std::clamp(degrees, kColdest, kHottest), 0, {{set.materials.front().name}}};
}

Reaction first_reaction(const MaterialDraft& draft) {
  Reaction reaction;
  reaction.target = first_material(draft.table()->set());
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
  return draft.read_only() || draft.amends() ? "Core material" : draft.is_new() ? "New material" : "Edit material";
}

std::string status_of(const MaterialDraft& draft) {
  if (const Problem* problem = chief_problem(draft)) return sentence_for(*problem);
  if (draft.held_back()) return "With a new reaction, changes reach the world when you are done.";
  if (draft.read_only()) return "It is built in and cannot be changed, but a copy can.";
  return draft.amends() ? "Changes reach the world at once. Delete takes them back."
                        : "Changes reach the world at once, and undo as one step.";
}

std::string fault_in_new_tag(const MaterialSet& set, const std::string& name) {
  if (find_name(name, set.tags)) return "There is such a tag already.";
  if (set.tags.size() < kMaxTags) return "";
  MaterialSet tried = set;
  return add_overlay_tag(tried, name) ? "" : "A world has at most " + std::to_string(kMaxTags) + " tags.";
}

std::string seekers_of(const MaterialSet& set, const std::string& tag) {
  std::string names;
  for (const Material& material : set.materials) {
    const std::vector<std::string> named = tags_named_by(material);
    if (std::count(named.begin(), named.end(), tag) == (material.tags.contains(tag) ? 1 : 0)) continue;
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
  if (unamended(set, set.materials[id].name) != nullptr) return "Your changes go, and the core material stays.";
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
