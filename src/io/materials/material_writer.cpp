#include "io/materials/material_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/materials/material_file.hpp"

namespace talus {
namespace {

std::string write_names(const std::vector<std::string>& names) {
  std::vector<std::string> texts(names.size());
  std::transform(names.begin(), names.end(), texts.begin(), json_string);
  return json_array(texts);
}

std::string write_set(JsonMembers members, const std::vector<Material>& materials) {
  members.emplace_back(fields::kMaterials.name, write(materials, fields::List{}));
  return json_object(members) + "\n";
}

JsonMembers tags_of(const MaterialSet& set) { return {{std::string(fields::kTags.name), write_names(set.tags)}}; }

std::vector<Material> all_but_air(const MaterialSet& set) { return {set.materials.begin() + 1, set.materials.end()}; }

}  // namespace

std::string fields::write(double value, Decimal /*kind*/) { return fmt::format("{}", value); }

std::string write_core_materials(const MaterialSet& set) { return write_set(tags_of(set), all_but_air(set)); }

std::string write_overlay(const MaterialSet& set) {
  const auto core_end = set.materials.begin() + set.core_count;
  std::vector<Material> materials;
  for (const std::string& name : set.replaced) {
    const auto found = std::find_if(set.materials.begin(), core_end, [&](const auto& one) { return one.name == name; });
    if (found != core_end) materials.push_back(*found);
  }
  materials.insert(materials.end(), core_end, set.materials.end());
  return write_set({}, materials);
}

std::string write_material_snapshot(const MaterialSet& set) {
  JsonMembers members = tags_of(set);
  members.emplace_back(fields::kCoreCount, std::to_string(set.core_count));
  members.emplace_back(fields::kReplaced, write_names(set.replaced));
  return write_set(members, all_but_air(set));
}

}  // namespace talus
