// Random worlds whose air moves, and random things to do to it.
#pragma once

#include "engine/airy_worlds.hpp"
#include "engine/random_bodies.hpp"

namespace talus {

// Any material may get a drag, give gas, or need air.
inline std::shared_ptr<const MaterialTable> with_air(const MaterialTable& materials, Random& random) {
  MaterialSet set = materials.set();
  for (std::size_t id = 1; id < set.materials.size(); ++id) {
    Material& material = set.materials[id];
    if (id == 1 || random.chance(60)) material.movement.drag = random.byte(1, 100);
    if (random.chance(25)) material.gas = random.byte(1, 40);
    if (random.chance(15)) material.smothered = set.materials[random.from(0, materials.count() - 1)].name;
  }
  return std::make_shared<const MaterialTable>(std::move(set));
}

// Half have any chemistry at all, and half the tamer airy_materials(), with a bell of air under water.
inline WorldState random_airy_world(Random& random, int width, int height) {
  if (random.chance(50)) {
    World world(random_world(random, width, height, true));
    world.apply(SetMaterials{with_air(*with_strengths(world.materials(), random), random)});
    return world.state();
  }
  World world = airy_world(width, height);
  paint(world, kWater, Rectangle{0, height / 3, width / 2, height});
  paint(world, kRock, Rectangle{8, height / 2, 30, height / 2 + 16});
  paint(world, kAir, Rectangle{10, height / 2 + 2, 28, height / 2 + 16});
  for (int count = 0; count < 20; ++count) {
    const Shape shape = random_paint(random, world.bounds(), 2, 10).shape;
    const MaterialId material = random.byte(kTimber, kSilk);
    paint(world, material, shape);
    if (random.chance(30)) world.apply(Loosen{{shape}, material});
  }
  return world.state();
}

// Before one tick: mostly nothing.
inline std::vector<Command> random_air_edits(Random& random, const World& world) {
  const Shape shape = random_paint(random, world.bounds(), 2, 20).shape;
  const auto speed = [&] { return random.from(-kTopWind, kTopWind); };
  Fixtures fixtures = world.fixtures();
  switch (random.from(0, 70)) {
    case 0:
    case 1:
      return {Blow{shape, speed(), speed()}};
    case 2:
    case 3:
      return {Pump{shape, random.from(-300, 900)}};
    case 4: {
      const Point corner{random.from(0, world.bounds().right - 1), random.from(0, world.bounds().bottom - 1)};
      const Rectangle area{corner.x, corner.y, random.from(corner.x + 1, world.bounds().right),
                           random.from(corner.y + 1, world.bounds().bottom)};
      fixtures.fans = {{area, speed(), speed(), {0, random.from(0, 20), random.from(20, 60)}}};
      return {SetFixtures{fixtures}};
    }
    case 5:
      fixtures.wind = random.chance(30) ? speed() : 0;
      return {SetFixtures{fixtures}};
    default:
      return {};
  }
}

inline std::vector<Command> random_edits_with_air(Random& random, const World& world) {
  return random.chance(60) ? random_air_edits(random, world) : random_edits_with_bodies(random, world);
}

}  // namespace talus
