// Plays scenarios and presets at 1280 x 720 on one thread, and reports the processor time of a tick: on average, and in
// the slowest second. With no name it plays all that are built in.
// usage: scenario_benchmark SECONDS VECTOR_TARGET [NAME...]
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <string>
#include <vector>

#include "engine/limits.hpp"
#include "io/materials/material_file.hpp"
#include "io/presets/preset_catalog.hpp"
#include "io/scenes/catalog.hpp"

namespace talus {
namespace {

constexpr double kRealTime = 1000.0 / kTicksPerSecond;

double milliseconds() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

std::vector<std::string> all_names() {
  std::vector<std::string> names;
  for (const Scenario& scenario : scenarios({})) names.push_back(scenario.name);
  for (const Preset& preset : list_presets({}).presets) names.push_back(preset.name);
  return names;
}

World start(const std::string& name, const std::string& target) {
  WorldSetup setup{shipped_material_table()};
  setup.step_options.vector_target = target;
  for (const Preset& preset : list_presets({}).presets) {
    if (preset.name != name) continue;
    World world({setup.materials, Grid(setup.width, setup.height)}, setup.step_options);
    world.apply(start_of(preset, setup.width, setup.height));
    return world;
  }
  return make_world(load_scenario(name, setup.materials->set(), {}).scene, setup);
}

// The slowest second may begin at any tick.
void measure(const std::string& name, int seconds, const std::string& target) {
  World world = start(name, target);
  const int ticks = seconds * kTicksPerSecond;
  std::vector<double> times{milliseconds()};
  for (int tick = 0; tick < ticks; ++tick) {
    world.step();
    times.push_back(milliseconds());
  }
  const auto second_from = [&](int tick) { return (times[tick + kTicksPerSecond] - times[tick]) / kTicksPerSecond; };
  int slowest = 0;
  for (int tick = 1; tick + kTicksPerSecond <= ticks; ++tick) {
    if (second_from(tick) > second_from(slowest)) slowest = tick;
  }
  std::printf("%-22s mean %6.2f ms, slowest second %6.2f ms from tick %5d, hash %016llx%s\n", name.c_str(),
              (times.back() - times.front()) / ticks, second_from(slowest), slowest,
              static_cast<unsigned long long>(hash_of(world.state())),
              second_from(slowest) > kRealTime ? ", slower than real time" : "");
  std::fflush(stdout);
}

}  // namespace
}  // namespace talus

int main(int count, char** arguments) {
  const long seconds = count > 2 ? std::strtol(arguments[1], nullptr, 10) : 0;
  if (seconds < 1 || seconds > 3600) {
    std::fputs("usage: scenario_benchmark SECONDS VECTOR_TARGET [NAME...]\n", stderr);
    return 2;
  }
  try {
    const std::vector<std::string> names(arguments + 3, arguments + count);
    for (const std::string& name : names.empty() ? talus::all_names() : names) {
      talus::measure(name, static_cast<int>(seconds), arguments[2]);
    }
  } catch (const std::exception& problem) {
    std::fprintf(stderr, "%s\n", problem.what());
    return 2;
  }
}
