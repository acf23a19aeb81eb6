// Burns down a building of Wood that fills the default world, and prints how long its ticks took on one thread.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <numeric>
#include <vector>

#include "engine/bodies/body_state.hpp"
#include "engine/limits.hpp"
#include "engine/world/world.hpp"
#include "io/materials/material_file.hpp"

namespace talus {
namespace {

constexpr int kTicks = 40 * kTicksPerSecond;
constexpr double kRealTime = 1000.0 / kTicksPerSecond;

// Nine storeys of twelve rooms, lit at the foot of every wall.
World building() {
  World world({shipped_material_table(), Grid(kDefaultWidth, kDefaultHeight), 1});
  const auto paint = [&](const char* name, const Rectangle& area) {
    world.apply(Paint{area, world.materials().find(name).value_or(kAir), PaintOver::kEverything});
  };
  for (int y = 40; y < kDefaultHeight; y += 80) paint("Wood", {35, y, 1245, y + 8});
  for (int x = 35; x < 1245; x += 100) {
    paint("Wood", {x, 40, x + 10, kDefaultHeight});
    paint("Burning Wood", {x, 700, x + 3, 710});
  }
  return world;
}

}  // namespace
}  // namespace talus

int main() {
  using namespace talus;
  std::vector<double> times(kTicks);
  std::size_t most_bodies = 0;
  int most_cells = 0;
  World world = building();
  world.step();
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    world.step();
    time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    most_bodies = std::max(most_bodies, world.bodies()->bodies.size());
    for (const Body& body : world.bodies()->bodies) most_cells = std::max(most_cells, body.area);
  }
  const auto slowest = std::max_element(times.begin(), times.end());
  std::printf("mean %.2f ms; slowest %.2f ms, at tick %td; %td of %d ticks over %.2f ms\n",
              std::accumulate(times.begin(), times.end(), 0.0) / kTicks, *slowest, slowest - times.begin() + 1,
              std::count_if(times.begin(), times.end(), [](double time) { return time > kRealTime; }), kTicks,
              kRealTime);
  std::printf("at most %zu bodies; the largest had %d cells\n", most_bodies, most_cells);
}
