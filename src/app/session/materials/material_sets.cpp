#include "app/session/materials/material_sets.hpp"

#include <algorithm>
#include <utility>

#include "io/text/text.hpp"

namespace talus {

bool has_same(const std::vector<Material>& materials, const Material& material) {
  const Material* found = find_material(materials, material.name);
  return found != nullptr && *found == material;
}

std::vector<Material> missing_from(const MaterialSet& now, const MaterialSet& before) {
  std::vector<Material> materials = custom_materials(before);
  std::erase_if(materials, [&](const Material& material) { return has_same(now.materials, material); });
  return materials;
}

MaterialSet with_only(MaterialSet set, std::vector<std::string> names) {
  for (std::size_t done = 0; done < names.size(); ++done) {
    for (const std::string& name : references_of(*find_material(set.materials, names[done]))) {
      const bool is_own = is_custom(set, name) && !holds(set.replaced, name) && unamended(set, name) == nullptr;
      if (is_own && !holds(names, name)) names.push_back(name);
    }
  }
  std::vector<std::string> tags;
  for (const std::string& name : names) {
    for (std::string& tag : tags_named_by(*find_material(set.materials, name))) tags.push_back(std::move(tag));
  }
  const auto unwanted = [&](const Material& material) { return !holds(names, material.name); };
  const auto goes = [&](const Material& material) { return !material.spare && unwanted(material); };
  set.materials.erase(std::remove_if(set.materials.begin() + set.core_count, set.materials.end(), goes),
                      set.materials.end());
  std::erase_if(set.amended, unwanted);
  std::erase_if(set.replaced, [&](const std::string& name) { return !holds(names, name); });
  std::erase_if(set.overlay_tags, [&](const std::string& tag) { return !holds(tags, tag); });
  return set;
}

void put_material(MaterialSet& set, Material material) {
  const std::optional<std::size_t> id = find_name(material.name, names_in(set));
  const bool displaces = id && set.materials[*id].spare && !material.spare;
  if (displaces) step_aside(set, set.materials[*id].name);
  const Material* old = find_material(set.materials, material.name);
  if (old == nullptr) return set.materials.push_back(std::move(material));
  std::erase_if(set.amended, [&](const Material& original) { return original.name == material.name; });
  if (!is_custom(set, material.name)) set.replaced.push_back(material.name);
  set.materials[old - set.materials.data()] = std::move(material);
}

MaterialSet with_overlay_of(MaterialSet core, const MaterialSet& mine) {
  for (const Material& material : custom_materials(mine)) {
    if (unamended(mine, material.name) == nullptr) put_material(core, material);
  }
  // A spare material that has stepped aside has taken along the references of those that came before.
  for (const Material& material : custom_materials(mine)) {
    const Material* present = find_material(core.materials, material.name);
    present == nullptr ? core.materials.push_back(material)
                       : static_cast<void>(core.materials[present - core.materials.data()] = material);
  }
  core.amended = mine.amended;
  core.overlay_tags = mine.overlay_tags;
  return core;
}

}  // namespace talus
