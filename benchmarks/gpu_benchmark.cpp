// gpu_benchmark WORLD WIDTH HEIGHT TICKS [SKIPPED [cpu]]: where the GPU's time goes, pass by pass, in one of the worlds
// of "talus bench", or in a gale over the sloshing one. The ticks that are timed come after the skipped ones. With
// "cpu" it times all of the CPU's threads instead.
#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <exception>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/rule/gpu/gpu.hpp"
#include "io/materials/material_file.hpp"
#include "platform/threads/team.hpp"
#include "shells/cli/bench_worlds.hpp"

namespace talus {
namespace {

using Clock = std::chrono::steady_clock;

WorldState gale_world(std::shared_ptr<const MaterialTable> materials, int width, int height, std::uint64_t seed) {
  World world(sloshing_world(std::move(materials), width, height, seed));
  world.apply(SetFixtures{{.spawners = {}, .block = {}, .wind = 200}});
  return world.state();
}

// A card slows its clock while a world is being made, and needs longer than a short run to raise it again.
void warm_up(World& scratch) {
  for (const auto until = Clock::now() + std::chrono::seconds(2); Clock::now() < until;) scratch.step();
}

double seconds_to_step(World& world, int ticks) {
  const auto before = Clock::now();
  for (int tick = 0; tick < ticks; ++tick) world.step();
  return std::chrono::duration<double>(Clock::now() - before).count();
}

void report(const World& world, int ticks, double seconds, const std::string& where) {
  const double cells = static_cast<double>(world.bounds().width()) * world.bounds().height();
  fmt::print("{:.3f} ms a tick, {:.1f} Gcells/s, hash {:016x}, on {}\n", 1000 * seconds / ticks,
             cells * ticks / seconds / 1e9, hash_of(world.state()), where);
}

void measure(const std::vector<std::string>& arguments) {
  const std::map<std::string, decltype(&busy_world)> makers{{"busy", busy_world},
                                                            {"warm", warm_world},
                                                            {"chemistry", chemistry_world},
                                                            {"settled", settled_world},
                                                            {"gale", gale_world}};
  const WorldState start =
      makers.at(arguments.at(0))(shipped_material_table(), std::stoi(arguments.at(1)), std::stoi(arguments.at(2)), 1);
  const int ticks = std::stoi(arguments.at(3));
  const int skipped = arguments.size() > 4 ? std::stoi(arguments[4]) : 0;
  const std::shared_ptr<Executor> team = make_team_executor();
  if (arguments.size() > 5 && arguments[5] == "cpu") {
    World world(start, {Backend::kCpu, team, true, ""});
    seconds_to_step(world, skipped);
    return report(world, ticks, seconds_to_step(world, ticks), fmt::format("{} threads", team->concurrency()));
  }

  const std::shared_ptr<Gpu> gpu = open_headless_gpu();
  World scratch(busy_world(shipped_material_table(), 4096, 4096, 1), {Backend::kGpu, team, false, "", {}, gpu});
  // The timers cost time of their own, so the whole is measured without them.
  for (const bool timed : {true, false}) {
    World world(start, {Backend::kGpu, team, true, "", {}, gpu});
    warm_up(scratch);
    seconds_to_step(world, skipped);
    gpu->time_passes(timed);
    const double seconds = seconds_to_step(world, ticks);
    for (const auto& [name, spent] : gpu->time_passes(false)) fmt::print("{} {:.3f}, ", name, 1000 * spent / ticks);
    if (timed) fmt::print("\n");
    if (!timed) report(world, ticks, seconds, gpu->name());
  }
}

}  // namespace
}  // namespace talus

int main(int argc, char** argv) {
  try {
    talus::measure({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr,
                 "%s\nusage: gpu_benchmark busy|warm|chemistry|settled|gale WIDTH HEIGHT TICKS [SKIPPED [cpu]]\n",
                 error.what());
    return 1;
  }
}
