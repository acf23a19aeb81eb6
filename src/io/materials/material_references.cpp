#include "io/materials/material_references.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "io/materials/idle_fields.hpp"
#include "io/text/text.hpp"

namespace talus {
namespace fields {
namespace {

enum class Named : std::uint8_t { kMaterial, kTag };

// Calls visit(name) for each name of one sort that is not empty, but for the keys of `tags`.
class NameWalk {
 public:
  NameWalk(Named sort, std::function<void(std::string&)> visit) : sort_(sort), visit_(std::move(visit)) {}

  template <class Owner>
  void walk(Owner& owner) const {
    for_each_field(Of<Owner>{}, [&](auto member, auto kind, const Key& /*key*/) {
      using Kind = decltype(kind);
      if constexpr (std::is_same_v<Kind, Group>) {
        this->walk(owner.*member);
      } else if constexpr (std::is_same_v<Kind, List>) {
        for (auto& item : owner.*member) this->walk(item);
      } else if constexpr (std::is_same_v<Kind, Several<MaterialName>>) {
        for (std::string& name : owner.*member) this->meet(Named::kMaterial, name);
      } else if constexpr (std::is_same_v<Kind, MaterialName> || std::is_same_v<Kind, Outcome>) {
        this->meet(Named::kMaterial, owner.*member);
      } else if constexpr (std::is_same_v<Kind, Tag>) {
        this->meet(Named::kTag, owner.*member);
      } else if constexpr (std::is_same_v<Kind, Target>) {
        this->meet_target(owner, owner.*member);
      }
    });
  }

 private:
  void meet(Named sort, std::string& name) const {
    if (sort == sort_ && !name.empty()) visit_(name);
  }

  template <class Owner>
  void meet_target(const Owner& owner, std::string& name) const {
    meet(owner.target_type == TargetType::kTag ? Named::kTag : Named::kMaterial, name);
  }

  Named sort_;
  std::function<void(std::string&)> visit_;
};

// The rest of mending, once the unknown names are empty. `before` still has them. Returns whether it is still of use.
bool mend_reaction(Reaction& reaction, const Reaction& before) {
  if (reaction == before) return true;
  bool transforms = false;
  for (std::vector<Transition>* outcomes : {&reaction.self_transitions, &reaction.target_transitions}) {
    for (Transition& outcome : *outcomes) {
      if (outcome.stays()) outcome = {"", outcome.weight};
      transforms = transforms || !outcome.stays();
    }
  }
  return transforms && (reaction.target_type == TargetType::kAny || !reaction.target.empty());
}

void mend_blanks(Material& material, const Material& before, const std::string& air) {
  if (material.smothered != before.smothered) material.smothered = air;
  for (std::size_t index = 0; index < before.lifespan.on_death.size(); ++index) {
    Transition& outcome = material.lifespan.on_death[index];
    if (outcome != before.lifespan.on_death[index]) outcome.material = air;
  }
  for (Threshold* threshold : {&material.heat.above, &material.heat.below}) {
    const auto gone = [](const Transition& one) { return one.stays(); };
    if (std::erase_if(threshold->becomes, gone) > 0 && threshold->becomes.empty()) *threshold = {};
  }
  std::vector<Reaction> reactions = std::exchange(material.reactions, {});
  for (std::size_t index = 0; index < reactions.size(); ++index) {
    if (mend_reaction(reactions[index], before.reactions[index])) material.reactions.push_back(reactions[index]);
  }
  if (material.passes.to != before.passes.to) material.passes = {};
  std::erase_if(material.creature.eats, [](const Food& food) { return food.target.empty(); });
  for (auto* names : {&material.creature.habitat, &material.creature.digs, &material.growth.through}) {
    std::erase(*names, "");
  }
  reset_all_idle(material);
}

}  // namespace
}  // namespace fields

const Material* find_material(const std::vector<Material>& materials, const std::string& name) {
  for (const Material& material : materials) {
    if (material.name == name) return &material;
  }
  return nullptr;
}

bool holds(const std::vector<std::string>& names, const std::string& name) {
  return std::find(names.begin(), names.end(), name) != names.end();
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

std::vector<std::string> tags_named_by(Material material) {
  std::vector<std::string> names;
  names.reserve(material.tags.size());
  for (const auto& tag : material.tags) names.push_back(tag.first);
  fields::NameWalk(fields::Named::kTag, [&](const std::string& name) { names.push_back(name); }).walk(material);
  return names;
}

std::vector<std::string> users_of(const MaterialSet& set, const std::string& name) {
  std::vector<std::string> users;
  for (const Material& material : set.materials) {
    if (material.name != name && holds(references_of(material), name)) users.push_back(material.name);
  }
  return users;
}

void for_each_reference(Material& material, const std::function<void(std::string& name)>& visit) {
  fields::NameWalk(fields::Named::kMaterial, visit).walk(material);
}

void rename_references(Material& material, const std::string& from, const std::string& to) {
  for_each_reference(material, [&](std::string& name) {
    if (name == from) name = to;
  });
}

void rename_tag(Material& material, const std::string& from, const std::string& to) {
  if (const auto node = material.tags.extract(from)) material.tags[to] = node.mapped();
  fields::NameWalk(fields::Named::kTag, [&](std::string& name) {
    if (name == from) name = to;
  }).walk(material);
}

void rename_material(MaterialSet& set, const std::string& from, const std::string& to) {
  for (std::vector<Material>* materials : {&set.materials, &set.amended}) {
    for (Material& material : *materials) {
      rename_references(material, from, to);
      if (material.name == from) material.name = to;
    }
  }
}

bool mend_references(Material& material, const MaterialSet& set) {
  const Material before = material;
  std::erase_if(material.tags, [&](const auto& tag) { return !holds(set.tags, tag.first); });
  fields::NameWalk(fields::Named::kTag, [&](std::string& name) {
    if (!holds(set.tags, name)) name.clear();
  }).walk(material);
  for_each_reference(material, [&](std::string& name) {
    if (find_material(set.materials, name) == nullptr) name.clear();
  });
  if (material == before) return false;
  fields::mend_blanks(material, before, set.materials.front().name);
  return true;
}

void remove_materials(MaterialSet& set, const std::vector<std::string>& names) {
  const auto goes = [&](const Material& material) { return holds(names, material.name); };
  set.core_count -=
      static_cast<int>(std::count_if(set.materials.begin(), set.materials.begin() + set.core_count, goes));
  std::erase_if(set.materials, goes);
  std::erase_if(set.amended, goes);
  std::erase_if(set.replaced, [&](const std::string& name) { return holds(names, name); });
  for (std::vector<Material>* materials : {&set.materials, &set.amended}) {
    for (Material& material : *materials) mend_references(material, set);
  }
  std::erase_if(set.amended, [&](const Material& one) { return one == *find_material(set.materials, one.name); });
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
