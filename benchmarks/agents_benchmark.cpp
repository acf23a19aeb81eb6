// Prints what circuits and creatures cost on one thread, in the default world.
#include <chrono>
#include <cstdio>

#include "engine/world/world.hpp"
#include "io/materials/material_file.hpp"

namespace talus {
namespace {

constexpr int kTicks = 1200;

World empty_world() { return World({shipped_material_table(), Grid(kDefaultWidth, kDefaultHeight), 1}); }

void paint(World& world, const char* name, const Rectangle& area) {
  world.apply(Paint{area, world.materials().id_of(name), PaintOver::kEverything});
}

// 90 rows of 79 gates, each 4 cells square, with wires between them.
World board(const char* source, const char* gate) {
  World world = empty_world();
  for (int y = 2; y < kDefaultHeight; y += 8) {
    paint(world, "Wire", {4, y + 1, kDefaultWidth, y + 3});
    paint(world, source, {0, y, 4, y + 4});
    for (int x = 16; x < kDefaultWidth; x += 16) paint(world, gate, {x, y, x + 4, y + 4});
  }
  return world;
}

// A dam break, with or without a battery in its way.
World flood(const char* obstacle) {
  World world = empty_world();
  paint(world, "Salt Water", {0, 240, 640, kDefaultHeight});
  paint(world, obstacle, {600, 700, 620, kDefaultHeight});
  return world;
}

World flock() {
  World world = empty_world();
  for (int y = 10; y < kDefaultHeight; y += 28) {
    for (int x = 10; x < kDefaultWidth; x += 32) paint(world, "Bird", {x, y, x + 1, y + 1});
  }
  return world;
}

void time_ticks(const char* name, World world) {
  for (int tick = 0; tick < 200; ++tick) world.step();
  const auto start = std::chrono::steady_clock::now();
  for (int tick = 0; tick < kTicks; ++tick) world.step();
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  std::printf("%-44s %9.5f ms\n", name, taken.count() / kTicks);
}

}  // namespace
}  // namespace talus

int main() {
  using namespace talus;
  time_ticks("7,110 Not Gates behind batteries, at rest", board("Battery", "Not Gate"));
  time_ticks("7,110 Toggles that count 90 clocks", board("Clock", "Toggle"));
  time_ticks("7,110 Not Gates that follow 90 clocks", board("Clock", "Not Gate"));
  time_ticks("a flood of brine", flood("Stone"));
  time_ticks("the same over a battery", flood("Battery"));
  time_ticks("1,040 birds", flock());
}
