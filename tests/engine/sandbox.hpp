// A few plain materials, and worlds drawn from a function, for tests of what the rule does.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "engine/rule/dice.hpp"
#include "engine/world/world.hpp"

namespace talus {

inline constexpr MaterialId kRock = 1;
inline constexpr MaterialId kGrit = 2;
inline constexpr MaterialId kBrine = 3;
inline constexpr MaterialId kGrease = 4;
inline constexpr MaterialId kVapour = 5;
inline constexpr MaterialId kExtra = 6;  // the first of a test's own materials

inline Material named(std::string name, Movement movement = {}) {
  Material material;
  material.name = std::move(name);
  material.movement = movement;
  return material;
}

inline MaterialSet sandbox_set(const std::vector<Material>& extra = {}) {
  MaterialSet set;
  set.tags = {"sticky"};
  set.materials.push_back(named("Rock", {1, 100}));
  set.materials.push_back(named("Grit", {1, 80, 50, true, true}));
  set.materials.push_back(named("Brine", {1, 30, 10, true, true, true, true}));
  set.materials.push_back(named("Grease", {1, 20, 5, true, true, true, true}));
  set.materials.push_back(named("Vapour", {-1, 5, 100, true, true, true, true}));
  set.materials[kRock].tags["sticky"] = 25;
  set.materials.insert(set.materials.end(), extra.begin(), extra.end());
  return set;
}

using Drawing = std::function<int(int x, int y)>;

inline World drawn(int width, int height, const Drawing& material_at, const std::vector<Material>& extra = {},
                   std::uint64_t seed = 1) {
  WorldState state{std::make_shared<const MaterialTable>(sandbox_set(extra)), Grid(width, height), seed};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      state.grid.set(x, y, state.materials->create(static_cast<MaterialId>(material_at(x, y)), 0, mix(x + y * width)));
    }
  }
  return World(std::move(state));
}

inline void advance(World& world, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) world.step();
}

inline std::vector<Point> places_of(const World& world, MaterialId material) {
  std::vector<Point> places;
  for (int y = 0; y < world.grid().height(); ++y) {
    for (int x = 0; x < world.grid().width(); ++x) {
      if (world.grid().at(x, y).material == material) places.push_back({x, y});
    }
  }
  return places;
}

inline int count_of(const World& world, MaterialId material) {
  return static_cast<int>(census(world.state())[material]);
}

}  // namespace talus
