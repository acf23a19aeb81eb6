#include <fmt/core.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "cli/commands.hpp"
#include "cli/open_world.hpp"
#include "formats/json.hpp"
#include "formats/text.hpp"
#include "scenes/catalog.hpp"

namespace talus {
namespace {

constexpr std::size_t kNameWidth = 14;

std::string table_row(const std::string& name, const std::string& description) {
  if (description.empty()) return "  " + printable(name) + "\n";
  return fmt::format("  {:<{}}  {}\n", printable(name), kNameWidth, printable(description));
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
      if (material.group == group) text += table_row(material.name, material.description);
    }
    text += "\n";
  }
  return text;
}

std::string material_json(const MaterialSet& set) {
  std::vector<std::string> items;
  items.reserve(set.materials.size());
  for (const Material& material : set.materials) {
    items.push_back(json_object({{"name", json_string(material.name)},
                                 {"group", json_string(material.group)},
                                 {"description", json_string(material.description)}}));
  }
  return json_array(items);
}

std::string scenario_table() {
  std::string text =
      "Scenarios, for --scenario or -s, by name or number (the default is " + std::string(kDefaultScenario) + ")\n";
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

}  // namespace

int list_command(const ListOptions& options, const Console& console) {
  const std::shared_ptr<const MaterialTable> materials = open_materials(options.materials, console);
  if (options.json) {
    console.out << json_object({{"materials", material_json(materials->set())}, {"scenarios", scenario_json()}})
                << '\n';
  } else {
    console.out << material_table(materials->set()) << scenario_table();
  }
  return 0;
}

}  // namespace talus
