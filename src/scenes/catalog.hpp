// The scenarios: the scenes in data/scenarios, which are built into the program.
//
//   const LoadedScene loaded = load_scenario(kDefaultScenario, materials->set());
//   World world = make_world(loaded.scene, {materials, width, height, seed, step_options});
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scenes/scene_file.hpp"

namespace talus {

inline constexpr std::string_view kDefaultScenario = "ember-falls";

struct Scenario {
  std::string name;  // of its file, without the ending
  std::string title;
  std::string description;
};

// In order of name.
[[nodiscard]] std::vector<Scenario> scenarios();

// The name may be in any letter case, with spaces for hyphens. Throws Refused, with the nearest name, if there is none.
[[nodiscard]] LoadedScene load_scenario(std::string_view name, const MaterialSet& materials);

}  // namespace talus
