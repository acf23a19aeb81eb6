// Worlds for the tests of canvases and world files. They do not depend on the shipped materials.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "engine/bodies/body_state.hpp"
#include "engine/rule/dice.hpp"
#include "engine/world/world.hpp"
#include "io/files/problem.hpp"

namespace talus {

inline std::shared_ptr<const MaterialTable> sample_materials() {
  MaterialSet set;
  for (const char* name : {"Stone", "Sand", "Cr\u00e8me \"fra\u00eeche\""}) set.materials.emplace_back().name = name;
  set.core_count = 3;
  set.materials[2].movement = {.density = 80, .can_fall = true, .can_cascade = true};
  set.materials[2].lifespan.initial = 200;
  set.materials[3].movement = {.density = 30, .can_fall = true, .is_fluid = true, .is_liquid = true};
  set.materials[3].lifespan = {.initial = 90, .tick = 1, .chance = 50, .on_death = {{"Sand", 1}}};
  return std::make_shared<const MaterialTable>(set);
}

// Every cell at random, with any material, lifespan and shade.
inline WorldState random_world(int width, int height, std::uint64_t seed) {
  WorldState state{sample_materials(), Grid(width, height), seed, seed * 3};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const std::uint32_t roll = Dice(seed, 0).row(Purpose::kAge, y).roll(x);
      state.grid.set(x, y, state.materials->create(below(roll, 4), roll >> 8, roll));
    }
  }
  return state;
}

// A plank on a hinge and a rope, a held box, and a box that has come to rest, all of Stone.
inline World world_with_bodies() {
  MaterialSet set = sample_materials()->set();
  set.materials[1].strength = 80;
  World world({std::make_shared<const MaterialTable>(set), Grid(48, 32)});
  for (const Rectangle& cells : {Rectangle{4, 4, 20, 7}, {30, 4, 34, 8}, {40, 28, 44, 32}}) {
    world.apply(Paint{cells, 1});
    world.apply(BodyCommand{Loosen{{cells}}});
  }
  world.apply(BodyCommand{AddHinge{{5.5F, 5.5F}, {5, 5}, {}, Motor{30, 2}}});
  world.apply(BodyCommand{AddRope{{18, 5}, {18, 0}, 20}});
  world.apply(BodyCommand{Grab{{31, 5}}});
  for (int tick = 0; tick < 200; ++tick) world.step();
  return world;
}

// The message that `read` is refused with.
template <typename Read>
std::string refusal_of(const Read& read) {
  try {
    static_cast<void>(read());
  } catch (const Refused& refused) {
    return refused.what();
  }
  return "not refused";
}

}  // namespace talus
