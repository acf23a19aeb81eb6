#include "io/materials/overlay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/limits.hpp"
#include "io/materials/material_references.hpp"

namespace talus {
namespace {

constexpr std::string_view kAsideEnding = " (core)";

// Of an amended material, only what the amendment has added counts.
std::vector<std::string> needed_by_overlay(const MaterialSet& set) {
  std::vector<std::string> needed;
  for (const Material& material : custom_materials(set)) {
    const Material* original = unamended(set, material.name);
    const std::vector<std::string> inherited = original != nullptr ? references_of(*original) : needed;
    for (std::string& name : references_of(material)) {
      if (!holds(inherited, name)) needed.push_back(std::move(name));
    }
  }
  return needed;
}

}  // namespace

bool is_custom(const MaterialSet& set, const std::string& name) {
  const Material* material = find_material(set.materials, name);
  if (material == nullptr) return false;
  return (material - set.materials.data() >= set.core_count && !material->spare) || holds(set.replaced, name) ||
         unamended(set, name) != nullptr;
}

std::vector<Material> custom_materials(const MaterialSet& set) {
  std::vector<Material> materials;
  for (const Material& material : set.materials) {
    if (is_custom(set, material.name)) materials.push_back(material);
  }
  return materials;
}

const Material* unamended(const MaterialSet& set, const std::string& name) { return find_material(set.amended, name); }

MaterialSet without_amendments(MaterialSet set) {
  for (Material& material : set.materials) {
    if (const Material* original = unamended(set, material.name)) material = *original;
  }
  set.amended.clear();
  return set;
}

void amend_material(MaterialSet& set, Material material) {
  Material& present = set.materials[find_material(set.materials, material.name) - set.materials.data()];
  if (!is_custom(set, material.name)) set.amended.push_back(present);
  std::erase(set.amended, material);
  present = std::move(material);
  // In the order of the materials, so that the order of the changes leaves no trace.
  std::sort(set.amended.begin(), set.amended.end(), [&](const Material& one, const Material& other) {
    return find_material(set.materials, one.name) < find_material(set.materials, other.name);
  });
}

bool is_spare(const MaterialSet& set, const Material& material) {
  return material.spare && !is_custom(set, material.name);
}

std::string name_aside(const std::string& name) { return name + std::string(kAsideEnding); }

std::string name_not_aside(const std::string& name) {
  return name.substr(0, name.size() - (name.ends_with(kAsideEnding) ? kAsideEnding.size() : 0));
}

const Material* find_spare(const MaterialSet& set, const std::string& name) {
  const std::string usual = name_not_aside(name);
  for (const std::string& spelling : {usual, name_aside(usual)}) {
    const Material* material = find_material(set.materials, spelling);
    if (material != nullptr && material->spare) return material;
  }
  return nullptr;
}

std::string step_aside(MaterialSet& set, const std::string& name) {
  std::string aside = unused_name(set, name_aside(name));
  rename_material(set, std::string(name), aside);
  return aside;
}

std::map<std::string, std::string> spare_renames(const MaterialSet& before, const MaterialSet& next) {
  std::map<std::string, std::string> renamed;
  for (const Material& material : before.materials) {
    const Material* same = material.spare ? find_spare(next, material.name) : nullptr;
    if (same != nullptr && same->name != material.name) renamed[material.name] = same->name;
  }
  return renamed;
}

bool add_overlay_tag(MaterialSet& set, const std::string& name) {
  if (set.tags.size() >= kMaxTags) {
    std::vector<std::string> unused = set.overlay_tags;
    for (const Material& material : set.materials) {
      for (const std::string& tag : tags_named_by(material)) std::erase(unused, tag);
    }
    if (unused.empty()) return false;
    std::erase(set.tags, unused.back());
    std::erase(set.overlay_tags, unused.back());
  }
  set.tags.push_back(name);
  set.overlay_tags.push_back(name);
  return true;
}

std::string make_room(MaterialSet& set, const std::vector<std::string>& wanted) {
  if (set.materials.size() <= kMaxMaterials) return "";
  const std::vector<std::string> needed = needed_by_overlay(set);
  std::vector<std::string> names;
  for (auto material = set.materials.rbegin(); material != set.materials.rend(); ++material) {
    if (is_spare(set, *material) && !holds(needed, material->name)) names.push_back(material->name);
  }
  std::stable_partition(names.begin(), names.end(), [&](const std::string& name) { return !holds(wanted, name); });
  names.resize(std::min(names.size(), set.materials.size() - kMaxMaterials));
  if (names.empty()) return "";
  remove_materials(set, names);
  return fmt::format("to keep within the limit of {} materials, the core's {} {} left out", kMaxMaterials,
                     listed(names), names.size() == 1 ? "is" : "are");
}

}  // namespace talus
