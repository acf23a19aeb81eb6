// Random worlds that have bodies, and random things to do to those.
#pragma once

#include "engine/comparison.hpp"
#include "engine/solid_worlds.hpp"

namespace talus {

// Most solids get a strength, and anything at all for debris.
inline std::shared_ptr<const MaterialTable> with_strengths(const MaterialTable& materials, Random& random) {
  MaterialSet set = materials.set();
  for (std::size_t id = 1; id < set.materials.size(); ++id) {
    Material& material = set.materials[id];
    if (id == 1 || random.chance(80)) material.strength = random.byte(1, random.chance(50) ? 20 : 255);
    if (random.chance(70)) material.mass = random.from(1, random.chance(50) ? 1000 : 25'000) / 1000.0;
    if (random.chance(80)) material.debris = set.materials[random.from(0, materials.count() - 1)].name;
    if (material.blast > 0) material.blast = random.byte(1, 20);
  }
  return std::make_shared<const MaterialTable>(std::move(set));
}

inline std::vector<Command> random_body_edits(Random& random, const World& world) {
  const Rectangle bounds = world.bounds();
  const std::vector<Body>& bodies = world.bodies()->bodies;
  const auto place = [&] {
    if (bodies.empty() || random.chance(30))
      return Point{random.from(-2, bounds.right + 1), random.from(-2, bounds.bottom + 1)};
    const Vector2 middle = bodies[random.from(0, static_cast<int>(bodies.size()) - 1)].pose.position;
    return Point{static_cast<int>(middle.x), static_cast<int>(middle.y)};
  };
  const auto number = [&](int most) { return static_cast<float>(random.from(-most, most)); };
  const auto spot = [&] {
    const Point cell = place();
    return Vector2{static_cast<float>(cell.x), static_cast<float>(cell.y)};
  };
  const Paint paint = random_paint(random, bounds, world.materials().count(), 16);
  switch (random.from(0, 80)) {
    case 0:
    case 1:
    case 2:
    case 3:
      return {Paint{paint.shape, world.materials().find("Slab").value_or(1), PaintOver::kEverything},
              Loosen{{paint.shape}, std::nullopt, {number(900), number(900)}, number(900)}};
    case 4:
      return {Loosen{{paint.shape}}};
    case 5:
      return {LoosenPiece{place(), random.chance(50)}};
    case 6:
      return {Pin{paint.shape}};
    case 7:
      return {Grab{spot()}, Pull{spot(), random.from(1, 60)}};
    case 8:
      return {
          AddHinge{spot(), place(), place(), random.chance(50) ? std::optional(Motor{number(900), 5}) : std::nullopt}};
    case 9:
      return {AddRope{place(), place()}};
    case 10:
      return {Unjoin{spot(), 5}};
    case 11: {
      const Point corner = place();
      const Rectangle area = Rectangle{corner.x, corner.y, corner.x, corner.y}.grown(20);
      return {Paste{std::make_shared<const Clipping>(copy_of(world.state(), area)), place()}};
    }
    case 12:
      if (random.chance(10)) return {SetMaterials{with_strengths(*random_materials(random, true), random)}};
      return {};
    default:
      return {};
  }
}

// Half have any chemistry at all, and half the tamer solid_materials(), in which bodies last and fall asleep.
inline WorldState random_body_world(Random& random, int width, int height) {
  World world = random.chance(50) ? solid_world(width, height, 0.7) : World(random_world(random, width, height, true));
  if (!world.materials().any_strength()) {
    world.apply(SetMaterials{with_strengths(world.materials(), random)});
    return world.state();
  }
  paint(world, random.chance(50) ? kWater : kGrit, Rectangle{0, height * 2 / 3, width / 2, height});
  for (int count = 0; count < 24; ++count) {
    const Shape shape = random_paint(random, world.bounds(), 2, 16).shape;
    const MaterialId material = random.byte(kTimber, kSlab);
    paint(world, material, shape);
    if (random.chance(60)) world.apply(Loosen{{shape}, material});
  }
  WorldState state = world.state();
  state.bodies.edit().last_id = 65530;  // so that ids wrap round, and pass those in use
  return state;
}

// Before one tick: mostly nothing.
inline std::vector<Command> random_edits_with_bodies(Random& random, const World& world) {
  if (!random.chance(50)) return random_body_edits(random, world);
  std::vector<Command> edits = random_edits(random, world);
  std::erase_if(edits, [](const Command& edit) { return std::holds_alternative<SetMaterials>(edit); });
  return edits;
}

}  // namespace talus
