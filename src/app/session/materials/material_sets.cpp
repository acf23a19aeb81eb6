#include "app/session/materials/material_sets.hpp"

#include <algorithm>
#include <utility>

#include "io/text/text.hpp"

namespace talus {
namespace {

bool holds(const std::vector<std::string>& names, const std::string& name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

template <class Visit>
void for_each_reference(Material& material, const Visit& visit) {
  const auto visit_outcomes = [&](std::vector<Transition>& outcomes) {
    for (Transition& outcome : outcomes) {
      if (!outcome.material.empty()) visit(outcome.material);
    }
  };
  if (!material.debris.empty()) visit(material.debris);
  if (!material.smothered.empty()) visit(material.smothered);
  visit_outcomes(material.lifespan.on_death);
  visit_outcomes(material.heat.above.becomes);
  visit_outcomes(material.heat.below.becomes);
  for (Reaction& reaction : material.reactions) {
    if (reaction.target_type == TargetType::kMaterial) visit(reaction.target);
    visit_outcomes(reaction.self_transitions);
    visit_outcomes(reaction.target_transitions);
  }
}

// Returns whether the reaction is still of use.
bool mend_reaction(Reaction& reaction, const MaterialSet& set) {
  bool mended = false;
  bool transforms = false;
  for (std::vector<Transition>* outcomes : {&reaction.self_transitions, &reaction.target_transitions}) {
    for (Transition& outcome : *outcomes) {
      if (outcome.material.empty()) continue;
      const bool known = find_material(set.materials, outcome.material) != nullptr;
      if (!known) outcome = {"", outcome.weight};
      (known ? transforms : mended) = true;
    }
  }
  const bool has_target = reaction.target_type == TargetType::kTag
                              ? holds(set.tags, reaction.target)
                              : find_material(set.materials, reaction.target) != nullptr;
  return has_target && (transforms || !mended);
}

}  // namespace

const Material* find_material(const std::vector<Material>& materials, const std::string& name) {
  for (const Material& material : materials) {
    if (material.name == name) return &material;
  }
  return nullptr;
}

bool has_same(const std::vector<Material>& materials, const Material& material) {
  const Material* found = find_material(materials, material.name);
  return found != nullptr && *found == material;
}

bool is_custom(const MaterialSet& set, const std::string& name) {
  const Material* material = find_material(set.materials, name);
  return material != nullptr && (material - set.materials.data() >= set.core_count || holds(set.replaced, name));
}

std::vector<Material> custom_materials(const MaterialSet& set) {
  std::vector<Material> materials;
  for (int id = 1; id < static_cast<int>(set.materials.size()); ++id) {
    if (id >= set.core_count || holds(set.replaced, set.materials[id].name)) materials.push_back(set.materials[id]);
  }
  return materials;
}

std::vector<Material> missing_from(const MaterialSet& now, const MaterialSet& before) {
  std::vector<Material> materials = custom_materials(before);
  std::erase_if(materials, [&](const Material& material) { return has_same(now.materials, material); });
  return materials;
}

MaterialSet with_only(MaterialSet set, std::vector<std::string> names) {
  for (std::size_t done = 0; done < names.size(); ++done) {
    for (const std::string& name : references_of(*find_material(set.materials, names[done]))) {
      if (is_custom(set, name) && !holds(set.replaced, name) && !holds(names, name)) names.push_back(name);
    }
  }
  const auto unwanted = [&](const Material& material) { return !holds(names, material.name); };
  set.materials.erase(std::remove_if(set.materials.begin() + set.core_count, set.materials.end(), unwanted),
                      set.materials.end());
  std::erase_if(set.replaced, [&](const std::string& name) { return !holds(names, name); });
  return set;
}

std::vector<std::string> names_in(const std::vector<Material>& materials) {
  std::vector<std::string> names;
  names.reserve(materials.size());
  for (const Material& material : materials) names.push_back(material.name);
  return names;
}

std::vector<std::string> names_in(const MaterialSet& set) { return names_in(set.materials); }

std::string unused_name(const MaterialSet& set, const std::string& stem) {
  const NameIndex taken(names_in(set));
  std::string name = stem;
  for (int number = 2; taken.find(name); ++number) name = stem + " " + std::to_string(number);
  return name;
}

std::vector<std::string> references_of(Material material) {
  std::vector<std::string> names;
  for_each_reference(material, [&](const std::string& name) { names.push_back(name); });
  return names;
}

std::vector<std::string> users_of(const MaterialSet& set, const std::string& name) {
  std::vector<std::string> users;
  for (const Material& material : set.materials) {
    if (material.name != name && holds(references_of(material), name)) users.push_back(material.name);
  }
  return users;
}

void rename_references(Material& material, const std::string& from, const std::string& to) {
  for_each_reference(material, [&](std::string& name) {
    if (name == from) name = to;
  });
}

void put_material(MaterialSet& set, Material material) {
  const Material* old = find_material(set.materials, material.name);
  if (old == nullptr) return set.materials.push_back(std::move(material));
  if (!is_custom(set, material.name)) set.replaced.push_back(material.name);
  set.materials[old - set.materials.data()] = std::move(material);
}

bool mend_references(Material& material, const MaterialSet& set) {
  const Material before = material;
  for (const auto& [tag, intensity] : before.tags) {
    if (!holds(set.tags, tag)) material.tags.erase(tag);
  }
  if (!holds(set.tags, material.anchor)) material.anchor.clear();
  if (find_material(set.materials, material.debris) == nullptr) material.debris.clear();
  if (!material.smothered.empty() && find_material(set.materials, material.smothered) == nullptr) {
    material.smothered = set.materials.front().name;
  }
  for (Transition& outcome : material.lifespan.on_death) {
    if (outcome.material.empty() || find_material(set.materials, outcome.material) != nullptr) continue;
    outcome.material = set.materials.front().name;
  }
  for (Threshold* threshold : {&material.heat.above, &material.heat.below}) {
    const auto unknown = [&](const Transition& one) { return find_material(set.materials, one.material) == nullptr; };
    if (std::erase_if(threshold->becomes, unknown) > 0 && threshold->becomes.empty()) *threshold = {};
  }
  material.reactions.clear();
  for (Reaction reaction : before.reactions) {
    if (mend_reaction(reaction, set)) material.reactions.push_back(std::move(reaction));
  }
  return material != before;
}

void remove_material(MaterialSet& set, const std::string& name) {
  std::erase_if(set.materials, [&](const Material& material) { return material.name == name; });
  for (Material& material : set.materials) mend_references(material, set);
}

std::string listed(const std::vector<std::string>& names) {
  constexpr std::size_t kMostListed = 6;
  const std::size_t shown = names.size() > kMostListed ? kMostListed - 1 : names.size();
  std::string text;
  for (std::size_t index = 0; index < shown; ++index) {
    if (index > 0) text += index + 1 == names.size() ? " and " : ", ";
    text += quote(names[index]);
  }
  return shown == names.size() ? text : text + " and " + std::to_string(names.size() - shown) + " more";
}

}  // namespace talus
