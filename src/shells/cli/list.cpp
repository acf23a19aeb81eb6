#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "io/materials/material_writer.hpp"
#include "io/presets/preset_catalog.hpp"
#include "io/scenes/catalog.hpp"
#include "io/text/json.hpp"
#include "io/text/text.hpp"
#include "platform/user_folders.hpp"
#include "shells/cli/commands.hpp"
#include "shells/cli/open_world.hpp"

namespace talus {
namespace {

constexpr std::size_t kNameWidth = 16;

std::string table_row(const std::string& name, const std::string& description, std::size_t width = kNameWidth) {
  if (description.empty()) return "  " + printable(name) + "\n";
  return fmt::format("  {:<{}}  {}\n", printable(name), width, printable(description));
}

std::string material_row(const Material& material) {
  if (material.synonyms.empty()) return table_row(material.name, material.description);
  const char* gap = material.description.empty() ? "" : " ";
  return table_row(material.name,
                   fmt::format("{}{}({})", material.description, gap, fmt::join(material.synonyms, ", ")));
}

// Under their groups, which come in the order that the materials first name them.
std::string material_table(const MaterialSet& set) {
  std::vector<std::string> groups;
  for (std::size_t id = 1; id < set.materials.size(); ++id) {
    const std::string& group = set.materials[id].group;
    if (std::find(groups.begin(), groups.end(), group) == groups.end()) groups.push_back(group);
  }
  std::string text;
  for (const std::string& group : groups) {
    text += group.empty() ? "Materials\n" : "Materials: " + printable(group) + "\n";
    for (std::size_t id = 1; id < set.materials.size(); ++id) {
      const Material& material = set.materials[id];
      if (material.group == group) text += material_row(material);
    }
    text += "\n";
  }
  return text;
}

// As a material file has it.
template <class Group>
std::string group_json(const Group& group, bool counts) {
  return counts ? fields::write(group, fields::Group{}) : "null";
}

std::string material_json(const MaterialTable& table) {
  const MaterialSet& set = table.set();
  std::vector<std::string> items;
  items.reserve(set.materials.size());
  for (const Material& material : set.materials) {
    const Behaviour& behaviour = table[static_cast<MaterialId>(items.size())];
    const bool breaks = behaviour.strength > 0;
    items.push_back(
        json_object({{"name", json_string(material.name)},
                     {"group", json_string(material.group)},
                     {"description", json_string(material.description)},
                     {"synonyms", fields::write(material.synonyms, fields::Several<fields::Line>{})},
                     {"tags", fields::write(material.tags, fields::Intensities{})},
                     {"mass", fmt::format("{:.5g}", items.empty() ? 0 : behaviour.mass)},
                     {"strength", breaks ? std::to_string(behaviour.strength) : "null"},
                     {"debris", breaks ? json_string(table.definition(behaviour.debris).name) : "null"},
                     {"drag", std::to_string(behaviour.drag)},
                     {"gas", std::to_string(behaviour.gas)},
                     {"smothered", behaviour.breathes ? json_string(material.smothered) : "null"},
                     {"bounce", std::to_string(material.bounce)},
                     {"clones", std::to_string(material.clones)},
                     {"electric", group_json(material.electric, material.electric.role != ElectricRole::kNone)},
                     {"passes", group_json(material.passes, material.passes.what != 0)},
                     {"creature", group_json(material.creature, material.creature.gait != Gait::kNone)},
                     {"growth", group_json(material.growth, !material.growth.stem.empty())}}));
  }
  return json_array(items);
}

std::string scenario_table() {
  std::string text = "Scenarios, for --scenario or -s, by name or number (the default of \"talus run\" is " +
                     std::string(kDefaultScenario) + ")\n";
  const std::vector<Scenario> all = scenarios();
  std::size_t widest = 0;
  for (const Scenario& scenario : all) widest = std::max(widest, scenario.name.size());
  for (const Scenario& scenario : all) {
    text += fmt::format("  {:>2}  {:<{}}  {}\n", scenario.number ? std::to_string(*scenario.number) : "",
                        printable(scenario.name), widest, printable(scenario.description));
  }
  return text;
}

std::string scenario_json() {
  std::vector<std::string> items;
  for (const Scenario& scenario : scenarios()) {
    items.push_back(json_object({{"name", json_string(scenario.name)},
                                 {"number", scenario.number ? std::to_string(*scenario.number) : "null"},
                                 {"title", json_string(scenario.title)},
                                 {"description", json_string(scenario.description)}}));
  }
  return json_array(items);
}

std::string preset_table(const PresetList& list, const PresetFiles& files) {
  std::string text = "Presets, for --preset\n";
  std::string file;
  std::size_t width = kNameWidth;
  for (const Preset& preset : list.presets) width = std::clamp(preset.name.size(), width, 2 * kNameWidth);
  for (const Preset& preset : list.presets) {
    if (std::exchange(file, preset.file) != preset.file) text += "\nYour presets, from " + printable(file) + "\n";
    text += table_row(preset.name, (has_errors(preset.problems) ? "(faulty) " : "") + preset.description, width);
  }
  if (!files.empty() || user_config_folder().empty()) return text;
  return text + "\nYour own can go in " +
         printable((user_config_folder() / kUserPresetFile).make_preferred().string()) + "\n";
}

std::string preset_json(const PresetList& list) {
  std::vector<std::string> items;
  items.reserve(list.presets.size());
  for (const Preset& preset : list.presets) {
    items.push_back(json_object({{"name", json_string(preset.name)},
                                 {"description", json_string(preset.description)},
                                 {"file", preset.file.empty() ? "null" : json_string(preset.file)}}));
  }
  return json_array(items);
}

// Each once, though a fault that spoils a file is listed with all of its presets.
Problems errors_of(const PresetList& list) {
  Problems errors = list.problems;
  for (const Preset& preset : list.presets) {
    for (const Problem& problem : preset.problems) {
      if (problem.severity == Severity::kWarning || errors.size() >= ProblemLog::kMostListed) continue;
      if (std::find(errors.begin(), errors.end(), problem) == errors.end()) errors.push_back(problem);
    }
  }
  return errors;
}

}  // namespace

int list_command(const ListOptions& options, const Console& console) {
  const std::shared_ptr<const MaterialTable> materials = open_materials(options.materials, console);
  const PresetFiles files = user_preset_files(options.presets_file);
  const PresetList presets = list_presets(files);
  console.report(errors_of(presets));
  if (options.json) {
    JsonMembers members{{"materials", material_json(*materials)}, {"scenarios", scenario_json()}};
    if (options.only_presets) members.clear();
    members.emplace_back("presets", preset_json(presets));
    console.out << json_object(members) << '\n';
  } else {
    if (!options.only_presets) console.out << material_table(materials->set()) << scenario_table() << '\n';
    console.out << preset_table(presets, files);
  }
  const bool asked_for_file = options.only_presets || !options.presets_file.empty();
  return asked_for_file && !presets.problems.empty() ? kExitRefused : 0;
}

}  // namespace talus
