#include "app/session/materials/material_carrier.hpp"

#include <algorithm>

#include "app/session/materials/material_sets.hpp"
#include "engine/limits.hpp"
#include "io/materials/inheritance.hpp"

namespace talus {

MaterialCarrier::MaterialCarrier(const MaterialMerge& merge, const MaterialSet& from, MaterialSet& next)
    : merge_(merge), from_(from), next_(next), taken_(names_in(next)) {}

const Material* MaterialCarrier::rival_of(const Material& material) const {
  if (material.spare) return find_spare(next_, material.name);
  const std::optional<std::size_t> id = taken_.find(material.name);
  return id && !next_.materials[*id].spare ? &next_.materials[*id] : nullptr;
}

bool MaterialCarrier::has_room_for(const Material& material) const {
  const Material* rival = rival_of(material);
  if (rival == nullptr) return true;
  if (is_custom(next_, rival->name)) return false;
  return unamended(from_, material.name) != nullptr || (rival->name == material.name && rival->replaceable);
}

void MaterialCarrier::bring(const Material& material) {
  const Material* rival = rival_of(material);
  const bool is_core = rival != nullptr && (!is_custom(next_, rival->name) || unamended(next_, rival->name) != nullptr);
  const Material* original = unamended(from_, material.name);
  if (is_core && original != nullptr) return brought_.push_back({material, true});
  const bool comes_with_original = original != nullptr && material.spare && rival == nullptr;
  Material named = comes_with_original ? *original : material;
  if (rival != nullptr && material.spare) {
    named.name = rival->name;
  } else if (material.spare && taken_.find(material.name)) {
    named.name = unused_name(next_, name_aside(material.name));
  }
  put(std::move(named));
  if (comes_with_original && rival_of(material) != nullptr) brought_.push_back({material, true});
}

void MaterialCarrier::bring_renamed(Material material) {
  const std::string name = std::exchange(material.name, unused_name(next_, material.name + " (edited)"));
  rename_references(material, name, material.name);
  material.spare = false;
  warn("this has its own " + quote(name) + ", so yours is kept as " + quote(material.name));
  put(std::move(material));
}

void MaterialCarrier::put(Material material) {
  const std::optional<std::size_t> id = taken_.find(material.name);
  const std::string displaced = id ? next_.materials[*id].name : "";
  put_material(next_, material);
  if (!id) {
    taken_.add(material.name);
  } else if (next_.materials[*id].name != displaced) {
    taken_ = NameIndex(names_in(next_));
    for (Brought& earlier : brought_) {
      if (!earlier.amends && earlier.material.name == displaced) earlier.material.name = next_.materials[*id].name;
    }
  }
  brought_.push_back({std::move(material), false});
}

std::vector<std::string> MaterialCarrier::finish(std::size_t settled) {
  // First all that is needed, since one that comes later may move another aside.
  std::vector<std::string> tried;
  for (std::size_t done = 0; done < brought_.size();) {  // the list grows
    for (const std::string& reference : references_of(brought_[done++].material)) {
      const Material* needed = find_material(from_.materials, reference);
      if (needed == nullptr || rival_of(*needed) != nullptr || holds(tried, reference)) continue;
      tried.push_back(reference);
      bring(*needed);
    }
  }
  std::vector<std::string> names;
  for (const Brought& brought : brought_) {
    complete(brought);
    if (brought.amends || !brought.material.spare || holds(next_.replaced, brought.material.name)) {
      names.push_back(brought.amends ? rival_of(brought.material)->name : brought.material.name);
    }
  }
  std::vector<std::string> staying = names_in(next_);
  staying.resize(settled);
  const std::string left_out = make_room(next_, staying);
  const auto is_there = [&](const std::string& name) { return find_material(next_.materials, name) != nullptr; };
  if (next_.materials.size() > kMaxMaterials || !std::all_of(staying.begin(), staying.end(), is_there)) {
    throw Refused(merge_.file, "",
                  "with " + listed(names) + " there would be more than " + std::to_string(kMaxMaterials) +
                      " materials; save yours to a file and drop it, or delete some");
  }
  if (!left_out.empty()) warn(left_out);
  return names;
}

void MaterialCarrier::warn(std::string cause) const {
  merge_.problems.push_back({Severity::kWarning, merge_.file, "", std::move(cause)});
}

void MaterialCarrier::complete(const Brought& brought) {
  const auto in_next = [&](Material material) {
    for_each_reference(material, [&](std::string& name) {
      const Material* needed = find_material(from_.materials, name);
      if (const Material* rival = needed != nullptr ? rival_of(*needed) : nullptr) name = rival->name;
    });
    return material;
  };
  Material material = in_next(brought.material);
  if (brought.amends) {
    const Material* present = rival_of(material);
    const Material* core = unamended(next_, present->name);
    material = amended_alike(in_next(*unamended(from_, material.name)), material, core != nullptr ? *core : *present);
  }
  bring_tags(material);
  if (mend_references(material, next_) && (brought.amends || !material.spare)) {
    warn(quote(material.name) + " loses what used a tag or material that is not here");
  }
  if (brought.amends) return amend_material(next_, std::move(material));
  next_.materials[*taken_.find(material.name)] = std::move(material);
}

void MaterialCarrier::bring_tags(Material& material) {
  for (const std::string& tag : tags_named_by(material)) {
    if (const std::optional<std::size_t> known = find_name(tag, next_.tags)) {
      rename_tag(material, tag, next_.tags[*known]);
    } else if (holds(from_.overlay_tags, tag)) {
      add_overlay_tag(next_, tag);
    } else if (material.spare && next_.tags.size() < kMaxTags) {
      next_.tags.push_back(tag);
    }
  }
}

}  // namespace talus
