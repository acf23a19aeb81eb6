#include "io/materials/material_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/materials/material_file.hpp"
#include "io/materials/material_references.hpp"
#include "io/materials/overlay.hpp"
#include "io/text/text.hpp"

namespace talus {
namespace fields {
namespace {

// Writes what turns an original into its amended form.
class AmendmentWriter {
 public:
  std::string write_entry(const Material& original, const Material& amended) {
    JsonMembers members = changes(original, amended, "");
    if (!without_.empty()) members.emplace(members.begin() + 1, kWithout.name, write(without_, Several<Line>{}));
    members.emplace(members.begin() + 1, kAmend.name, "true");
    return json_object(members);
  }

 private:
  // A new colour would drop the ramp.
  template <class Owner>
  static bool pins_ramp(const Owner& amended, const Key& key, const JsonMembers& before) {
    if constexpr (std::is_same_v<Owner, Material>) {
      return key.name == kRamp.name && !amended.ramp.empty() && before.back().first == kColorMax.name;
    }
    return false;
  }

  template <class Owner>
  JsonMembers changes(const Owner& original, const Owner& amended, const std::string& path) {
    static const Owner defaults;
    JsonMembers members;
    for_each_field(Of<Owner>{}, [&](auto member, auto kind, const Key& key) {
      const std::string place = path + std::string(key.name);
      // A first shade alone would take the last along.
      const bool pins_shade = key.name == kColorMax.name && !members.empty() && members.back().first == kColorMin.name;
      if (key.required || pins_shade || pins_ramp(amended, key, members)) {
        members.emplace_back(key.name, write(amended.*member, kind));
      } else if (original.*member == amended.*member) {
        return;
      } else if (amended.*member == defaults.*member) {
        without_.push_back(place);
      } else if (std::string text = this->change(original.*member, amended.*member, kind, place); text != "{}") {
        members.emplace_back(key.name, std::move(text));
      }
    });
    return members;
  }

  template <class Value, class Kind>
  std::string change(const Value& /*original*/, const Value& amended, Kind kind, const std::string& /*path*/) {
    return write(amended, kind);
  }

  template <class Owner>
  std::string change(const Owner& original, const Owner& amended, Group /*kind*/, const std::string& path) {
    return json_object(changes(original, amended, path + "."));
  }

  std::string change(const std::map<std::string, std::uint8_t>& original, std::map<std::string, std::uint8_t> amended,
                     Intensities kind, const std::string& path) {
    for (const auto& [tag, intensity] : original) {
      const auto kept = amended.find(tag);
      if (kept == amended.end()) {
        without_.push_back(fmt::format("{}.{}", path, tag));
      } else if (kept->second == intensity) {
        amended.erase(kept);
      }
    }
    return write(amended, kind);
  }

  std::string change(const std::vector<Reaction>& original, const std::vector<Reaction>& amended, List kind,
                     const std::string& path) {
    const auto [lost, added] = std::mismatch(original.begin(), original.end(), amended.begin(), amended.end());
    if (lost == original.end()) return write(std::vector(added, amended.end()), kind);
    without_.push_back(path);
    return write(amended, kind);
  }

  std::vector<std::string> without_;
};

}  // namespace
}  // namespace fields

namespace {

void add_names(JsonMembers& members, std::string_view key, const std::vector<std::string>& names) {
  members.emplace_back(key, write(names, fields::Several<fields::Line>{}));
}

std::string write_all_but_air(JsonMembers members, const MaterialSet& set) {
  const std::vector<Material> materials(set.materials.begin() + 1, set.materials.end());
  members.emplace_back(fields::kMaterials.name, write(materials, fields::List{}));
  return json_object(members) + "\n";
}

}  // namespace

std::string fields::write(double value, Decimal /*kind*/) { return fmt::format("{}", value); }

std::string write_core_materials(const MaterialSet& set) {
  JsonMembers members;
  add_names(members, fields::kTags.name, set.tags);
  return write_all_but_air(members, set);
}

std::string write_overlay(MaterialSet set) {
  // A reader will move a spare material aside only for one that this file defines.
  for (const Material& material : set.materials) {
    const std::string usual = name_not_aside(material.name);
    if (material.spare && usual != material.name && !find_name(usual, names_in(set)))
      rename_material(set, std::string(material.name), usual);
  }
  std::vector<std::string> entries;
  for (const std::string& name : set.replaced) {
    const Material* material = find_material(set.materials, name);
    if (material != nullptr) entries.push_back(write(*material, fields::Group{}));
  }
  for (const Material& material : custom_materials(set)) {
    if (const Material* original = unamended(set, material.name)) {
      entries.push_back(fields::AmendmentWriter().write_entry(*original, material));
    } else if (!holds(set.replaced, material.name)) {
      entries.push_back(write(material, fields::Group{}));
    }
  }
  JsonMembers members;
  if (!set.overlay_tags.empty()) add_names(members, fields::kTags.name, set.overlay_tags);
  members.emplace_back(fields::kMaterials.name, json_array(entries));
  return json_object(members) + "\n";
}

std::string write_material_snapshot(const MaterialSet& set) {
  JsonMembers members;
  add_names(members, fields::kTags.name, set.tags);
  members.emplace_back(fields::kCoreCount, std::to_string(set.core_count));
  add_names(members, fields::kReplaced, set.replaced);
  if (!set.overlay_tags.empty()) add_names(members, fields::kOverlayTags, set.overlay_tags);
  if (!set.amended.empty()) members.emplace_back(fields::kAmended, write(set.amended, fields::List{}));
  return write_all_but_air(members, set);
}

}  // namespace talus
