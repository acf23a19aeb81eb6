// The scenarios: the scenes in data/scenarios, which are built into the program, and those in the user's own folder.
//
//   const LoadedScene loaded = load_scenario(kDefaultScenario, materials->set());
//   World world = make_world(loaded.scene, {materials, width, height, seed, step_options});
//
// For a thumbnail, make a small world (320 x 180 shows them all well), step it
// ticks_at_height(scenario.preview_tick, height) times, and draw it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/scenes/scene_file.hpp"

namespace talus {

inline constexpr std::string_view kDefaultScenario = "ember-falls";

// What a player meets who asks for nothing: one scenario for a wide world, and another for a tall one.
inline constexpr std::string_view kFirstScenario = "harbour";
inline constexpr std::string_view kFirstTallScenario = "cove";
constexpr std::string_view first_scenario(int width, int height) {
  return height > width ? kFirstTallScenario : kFirstScenario;
}
constexpr bool is_first_scenario(std::string_view name) { return name == kFirstScenario || name == kFirstTallScenario; }

struct Scenario {
  std::string name;  // of its file, without the ending
  std::string title;
  std::string description;  // for a file that cannot be read, why not
  std::string group;        // never empty
  std::optional<int> number;
  int preview_tick = 0;
  std::filesystem::path path;  // empty if it is built in
};

// talus/scenarios in $XDG_CONFIG_HOME or ~/.config; empty if neither is known. It need not exist.
[[nodiscard]] std::filesystem::path user_scenario_folder();

// kFirstScenario first, and then group by group, in order of number and then of name. A file in `folder` takes the
// place of a built-in scenario of the same name. This reads every file, so keep the result.
[[nodiscard]] std::vector<Scenario> scenarios(const std::filesystem::path& folder = user_scenario_folder());

// By name or title, in any letter case and with spaces for hyphens, or by number. These throw Refused, with the
// nearest name, if there is none.
[[nodiscard]] Scenario find_scenario(std::string_view name,
                                     const std::filesystem::path& folder = user_scenario_folder());
[[nodiscard]] LoadedScene load_scenario(std::string_view name, const MaterialSet& materials,
                                        const std::filesystem::path& folder = user_scenario_folder());

}  // namespace talus
