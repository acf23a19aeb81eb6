#include "app/session/materials/material_merge.hpp"

#include <algorithm>
#include <utility>

#include "app/session/materials/material_carrier.hpp"
#include "app/session/materials/material_sets.hpp"
#include "engine/limits.hpp"

namespace talus {

void MaterialMerge::keep_last_good(MaterialSet& next) const {
  const std::vector<std::string> replaced = next.replaced;
  MaterialCarrier carrier(*this, on_file, next);
  for (const Material& old : on_file.materials) {
    Material placeholder;
    placeholder.name = old.name;
    const Material* rival = carrier.rival_of(old);
    const bool lost = rival == nullptr ? !is_spare(on_file, old)
                                       : *rival == placeholder ||
                                             (unamended(on_file, old.name) != nullptr && !is_custom(next, rival->name));
    if (old != placeholder && lost) carrier.bring(old);
  }
  const std::vector<std::string> kept = carrier.finish();
  next.replaced = replaced;
  if (!kept.empty()) carrier.warn("keeping the last good " + listed(kept) + " until the file is mended");
}

void MaterialMerge::keep_unsaved(MaterialSet& next) const {
  MaterialCarrier carrier(*this, mine, next);
  for (const Material& material : mine.materials) {
    if (has_same(on_file.materials, material) || has_same(next.materials, material)) continue;
    const Material* rival = carrier.rival_of(material);
    // A saved world's version of a core material gives way.
    if (rival != nullptr && !is_custom(mine, material.name)) continue;
    const bool outdates_file = rival != nullptr && rival->name == material.name && is_custom(next, rival->name) &&
                               has_same(on_file.materials, *rival);
    if (outdates_file || carrier.has_room_for(material)) {
      carrier.bring(material);
    } else if (!has_same(in_world, material)) {
      carrier.bring_renamed(material);
    }
  }
  const std::vector<std::string> kept = carrier.finish();
  if (!kept.empty()) problems.push_back({Severity::kWarning, "", "", "kept, and not yet saved: " + listed(kept)});
}

void MaterialMerge::keep_filed(MaterialSet& next) const {
  MaterialCarrier carrier(*this, mine, next);
  for (const Material& material : custom_materials(mine)) {
    if (has_same(on_file.materials, material) && carrier.has_room_for(material)) carrier.bring(material);
  }
  const std::vector<std::string> kept = carrier.finish();
  if (!kept.empty()) problems.push_back({Severity::kWarning, "", "", "kept from the former file: " + listed(kept)});
}

std::vector<std::string> MaterialMerge::bring_back(MaterialSet& next, const std::vector<Material>& past) const {
  MaterialCarrier carrier(*this, mine, next);
  for (const Material& material : missing_from(next, mine)) {
    if (has_same(past, material) || has_same(in_world, material)) continue;
    const Material* earlier = find_material(next.materials, material.name);
    const bool outdated = earlier != nullptr && is_custom(next, material.name) && has_same(past, *earlier);
    outdated || carrier.has_room_for(material) ? carrier.bring(material) : carrier.bring_renamed(material);
  }
  return carrier.finish();
}

void MaterialMerge::keep_deletions(MaterialSet& next) const {
  std::vector<std::string> deleted;
  for (std::size_t id = next.core_count; id < next.materials.size(); ++id) {
    const Material& material = next.materials[id];
    if (has_same(on_file.materials, material) && find_material(mine.materials, material.name) == nullptr) {
      deleted.push_back(material.name);
    }
  }
  const auto is_deleted = [&](const std::string& name) { return std::count(deleted.begin(), deleted.end(), name) > 0; };
  const auto is_needed = [&](const std::string& name) {
    const std::vector<std::string> users = users_of(next, name);
    return !std::all_of(users.begin(), users.end(), is_deleted);
  };
  while (true) {
    const auto needed = std::find_if(deleted.begin(), deleted.end(), is_needed);
    if (needed == deleted.end()) break;
    deleted.erase(needed);
  }
  std::erase_if(next.materials, [&](const Material& material) { return is_deleted(material.name); });
}

bool MaterialMerge::join_world(MaterialSet& next) const {
  MaterialSet joined = next;
  Problems said;
  try {
    MaterialMerge{mine, on_file, in_world, file, said}.add_to_world(joined, true);
  } catch (const Refused&) {
    add_to_world(next, false);
    problems.push_back({Severity::kWarning, file, "",
                        "this world has no room for the materials of your file; reload the materials to make room"});
    return false;
  }
  next = std::move(joined);
  problems.insert(problems.end(), said.begin(), said.end());
  return true;
}

void MaterialMerge::add_to_world(MaterialSet& next, bool with_filed) const {
  const std::size_t settled = next.materials.size();
  MaterialCarrier carrier(*this, mine, next);
  std::vector<std::string> differing;
  std::vector<const Material*> lacking;  // of the core
  for (const Material& material : mine.materials) {
    if (has_same(next.materials, material)) continue;
    const bool filed = has_same(on_file.materials, material);
    const bool custom = is_custom(mine, material.name);
    if (filed ? !with_filed : has_same(in_world, material) || !custom) continue;
    if (carrier.rival_of(material) != nullptr) {
      filed ? differing.push_back(material.name) : carrier.bring_renamed(material);
    } else {
      custom ? carrier.bring(material) : lacking.push_back(&material);
    }
  }
  // The core's come last, and only as far as they fit.
  for (const Material* material : lacking) {
    if (material->spare || next.materials.size() < kMaxMaterials) carrier.bring(*material);
  }
  carrier.finish(settled);
  if (!differing.empty()) {
    carrier.warn("the world keeps its own " + listed(differing) + ", so that it goes on as saved");
  }
}

}  // namespace talus
