// Parts of a machine and a creature of each gait, for the tests of all that shows them.
#pragma once

#include <memory>
#include <utility>

#include "engine/world/world.hpp"

namespace talus::menagerie {

enum : MaterialId { kRock = 1, kBrine, kLoam, kCell, kLead, kLever, kButton, kBeetle, kCarp, kSwift, kGrub, kShoot };

inline constexpr Color kLiveLead{255, 240, 90};

inline MaterialSet materials() {
  MaterialSet set;
  const auto add = [&](const char* name, Color darkest, Color lightest) -> Material& {
    Material& material = set.materials.emplace_back();
    material.name = name;
    material.color_min = darkest;
    material.color_max = lightest;
    material.steps = 64;
    return material;
  };
  add("Rock", {90, 90, 90}, {90, 90, 90});
  add("Brine", {0, 40, 160}, {0, 40, 160}).movement = {
      .density = 20, .can_fall = true, .can_cascade = true, .is_fluid = true, .is_liquid = true};
  add("Loam", {60, 200, 60}, {60, 200, 60});
  add("Cell", {0, 90, 0}, {0, 90, 0}).electric.role = ElectricRole::kSource;
  add("Lead", {100, 40, 20}, {160, 100, 80}).electric = {
      .role = ElectricRole::kConductor, .color = kLiveLead, .emission = 90, .drives = true};
  add("Lever", {40, 70, 40}, {50, 80, 50}).electric.role = ElectricRole::kSwitch;
  add("Button", {40, 40, 90}, {40, 40, 90}).electric.role = ElectricRole::kTouchSensor;
  add("Beetle", {200, 0, 0}, {255, 0, 0}).creature = {.gait = Gait::kWalk, .size = 8, .digs = {"Loam"}};
  add("Carp", {200, 0, 0}, {255, 0, 0}).creature = {.gait = Gait::kSwim, .size = 10, .habitat = {"Brine"}};
  add("Swift", {200, 0, 0}, {255, 0, 0}).creature = {.gait = Gait::kFly, .size = kLargestCreature};
  add("Grub", {200, 0, 0}, {255, 0, 0}).creature = {.gait = Gait::kBurrow, .size = 9, .habitat = {"Loam"}};
  Material& shoot = add("Shoot", {0, 200, 0}, {0, 200, 0});
  shoot.movement.y_direction = -1;
  shoot.growth.stem = "Rock";
  return set;
}

inline WorldState empty_pen(int width = 160, int height = 100, MaterialSet set = materials()) {
  return {std::make_shared<MaterialTable>(std::move(set)), Grid(width, height)};
}

inline void put(World& world, Point cell, MaterialId material) {
  world.apply(Paint{Stroke{cell, cell}, material, PaintOver::kEverything});
}

inline constexpr Point kLeverCell{25, 11};

// Each creature in its habitat, under a circuit whose switch is open.
inline World stocked_pen() {
  World world(empty_pen());
  for (const auto& [area, material] : {std::pair<Rectangle, MaterialId>{{0, 70, 160, 100}, kRock},
                                       {{50, 70, 100, 95}, kBrine},
                                       {{110, 72, 155, 95}, kLoam},
                                       {{10, 10, 20, 14}, kCell},
                                       {{20, 10, 30, 14}, kLever},
                                       {{30, 10, 70, 14}, kLead}}) {
    world.apply(Paint{area, material, PaintOver::kEverything});
  }
  put(world, {20, 69}, kBeetle);
  put(world, {75, 82}, kCarp);
  put(world, {100, 40}, kSwift);
  put(world, {130, 84}, kGrub);
  return world;
}

}  // namespace talus::menagerie
