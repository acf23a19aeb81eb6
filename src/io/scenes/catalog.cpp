#include "io/scenes/catalog.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <mutex>
#include <system_error>
#include <tuple>
#include <utility>

#include "io/files/embedded.hpp"
#include "io/text/text.hpp"
#include "platform/user_folders.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFolder = "scenarios/";
constexpr std::string_view kUsersGroup = "Yours";

// By folded name, with only the name and the path filled in.
using ScenarioFiles = std::map<std::string, Scenario>;

ScenarioFiles scenario_files(const fs::path& folder) {
  ScenarioFiles files;
  const auto add = [&](const fs::path& file, const fs::path& path) {
    Scenario& scenario = files[fold_name(to_utf8(file.stem().string()))];
    if (path < scenario.path) return;  // of two spellings, the same one wins whatever the folder's order
    scenario.name = to_utf8(file.stem().string());
    scenario.path = path;
  };
  for (const EmbeddedFile& file : embedded_files(kFolder)) add(file.name, {});
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const fs::path& path = entry->path();
    std::error_code unreadable;
    if (fold_name(path.extension().string()) != ".json" || path.filename().string().starts_with('.')) continue;
    if (entry->is_regular_file(unreadable)) add(path, path);
  }
  return files;
}

LoadedScene load_file_of(const Scenario& scenario, const MaterialSet& materials) {
  const std::string built_in = std::string(kFolder) + scenario.name + ".json";
  LoadedScene loaded = scenario.path.empty() ? read_scene(embedded_file(built_in), built_in, materials, true)
                                             : load_scene(scenario.path, materials);
  if (loaded.scene.title.empty()) loaded.scene.title = tidy(scenario.name);
  return loaded;
}

Scenario read_heading(Scenario scenario) {
  Scene scene;
  try {
    scene = load_file_of(scenario, {}).scene;
  } catch (const Refused& refused) {
    scene.title = tidy(scenario.name);
    scene.description = refused.what();
  }
  scenario.title = std::move(scene.title);
  scenario.description = std::move(scene.description);
  scenario.group = scene.group.empty() ? std::string(kUsersGroup) : std::move(scene.group);
  scenario.number = scene.number;
  scenario.preview_tick = scene.preview_tick;
  return scenario;
}

// A shipped scenario never changes, so it is read only once.
Scenario described(const Scenario& scenario) {
  if (!scenario.path.empty()) return read_heading(scenario);
  static std::mutex mutex;
  static std::map<std::string, Scenario> known;
  const std::scoped_lock lock(mutex);
  if (!known.contains(scenario.name)) known.emplace(scenario.name, read_heading(scenario));
  return known.at(scenario.name);
}

}  // namespace

fs::path user_scenario_folder() {
  const fs::path config = user_config_folder();
  return config.empty() ? config : config / "talus" / "scenarios";
}

std::vector<Scenario> scenarios(const fs::path& folder) {
  std::vector<Scenario> all;
  for (const auto& file : scenario_files(folder)) all.push_back(described(file.second));
  const auto rank = [](const Scenario& scenario) {
    return std::tuple(scenario.name != kFirstScenario, scenario.number.value_or(std::numeric_limits<int>::max()),
                      !scenario.path.empty());
  };
  std::stable_sort(all.begin(), all.end(), [&](const Scenario& a, const Scenario& b) { return rank(a) < rank(b); });
  for (auto rest = all.begin(); rest != all.end();) {
    rest = std::stable_partition(rest, all.end(),
                                 [group = rest->group](const Scenario& one) { return one.group == group; });
  }
  return all;
}

Scenario find_scenario(std::string_view name, const fs::path& folder) {
  const std::string wanted = fold_name(name);
  const ScenarioFiles files = scenario_files(folder);
  if (const auto file = files.find(wanted); file != files.end()) return described(file->second);

  std::vector<std::string> names;
  const std::string digits = tidy(name);  // folding would turn "-1" into "1"
  for (const Scenario& scenario : scenarios(folder)) {
    if (fold_name(scenario.title) == wanted || (scenario.number && std::to_string(*scenario.number) == digits)) {
      return scenario;
    }
    names.push_back(scenario.name);
  }
  const std::string nearest = did_you_mean(name, names);
  throw Refused("--scenario", "",
                "unknown scenario " + quote(name) + (nearest.empty() ? R"(; "talus list" names them)" : nearest));
}

LoadedScene load_scenario(std::string_view name, const MaterialSet& materials, const fs::path& folder) {
  return load_file_of(find_scenario(name, folder), materials);
}

}  // namespace talus
