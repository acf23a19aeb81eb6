// Random worlds in which every force is at work at once, and random things to do to them.
#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/random_agents.hpp"
#include "engine/world/edges.hpp"
#include "io/materials/material_file.hpp"

namespace talus {

// The shipped materials, but nothing becomes anything else unless it breaks, and nothing gives off heat.
inline const std::shared_ptr<const MaterialTable>& inert_materials() {
  static const auto table = [] {
    MaterialSet set = shipped_material_table()->set();
    for (Material& material : set.materials) {
      material.reactions.clear();
      material.lifespan = {};
      material.heat = {material.heat.conductivity, material.heat.capacity, kRoomTemperature, 0, {}, {}};
      material.smothered.clear();
      material.blast = material.clones = 0;
      material.growth = {};
      Creature& creature = material.creature;
      creature = {.gait = creature.gait, .speed = creature.speed, .habitat = creature.habitat, .digs = creature.digs};
      if (creature.gait == Gait::kWalk) creature.habitat.clear();  // or it would tread that away
    }
    return std::make_shared<const MaterialTable>(std::move(set));
  }();
  return table;
}

// It paints with a few materials, so that they meet often.
class Mixer {
 public:
  Mixer(Random& random, std::shared_ptr<const MaterialTable> materials, std::vector<MaterialId> palette)
      : random_(random), materials_(std::move(materials)), palette_(std::move(palette)) {}

  // A pool, a bed and shapes, of which some are loose; the block, actors, walls and particles.
  World world(int width, int height) {
    World world({materials_, Grid(width, height), static_cast<std::uint64_t>(random_.from(0, 1 << 30)),
                 static_cast<std::uint64_t>(random_.from(0, 99))});
    bounds_ = world.bounds();
    for (const int left : {0, width / 2}) {
      paint(world, material(), Rectangle{left, random_.from(height / 2, height), left + width / 2, height});
    }
    for (int count = random_.from(4, 20); count > 0; --count) {
      const Shape where = shape(12);
      const MaterialId what = material();
      if (const Rectangle* box = std::get_if<Rectangle>(&where); box != nullptr && random_.chance(30)) {
        paint_box(world, what, box->grown(4), 2);
      } else {
        paint(world, what, where);
      }
      if (random_.chance(50)) world.apply(Loosen{{where}, what});
    }
    if (random_.chance(40)) {
      WorldState state = World({materials_, Grid(width, height)}).state();
      place_block(state, area(12));
      state.seed = world.state().seed;
      state.tick = world.tick();
      const auto all = std::make_shared<const Clipping>(copy_of(world.state(), bounds_));
      world.replace(std::move(state));
      world.apply(Paste{all, {0, 0}});
    }
    for (int count = 0; count < 4; ++count) {
      for (const Command& command : {for_particles(), for_actors()}) attempt(world, command);
    }
    if (random_.chance(60)) world.apply(for_edges(world));
    return world;
  }

  // Before one tick: mostly nothing.
  std::vector<Command> edits(const World& world) {
    switch (random_.from(0, 59)) {
      case 0:
      case 1:
        return {Paint{shape(8), material(), random_.chance(50) ? PaintOver::kAirOnly : PaintOver::kEverything}};
      case 2:
        return {Paint{shape(8), kAir, PaintOver::kEverything}};
      case 3:
        return {Warm{shape(20), random_.from(-400, 1500)}};
      case 4:
        return {Stir{shape(30), random_.from(-900, 900), random_.from(-900, 900)}};
      case 5:
        return {Flip{cell()}, Recolor{shape(20), {random_.byte(0, 255), 0, 9}}};
      case 6:
      case 7:
        return {for_particles()};
      case 8:
        return {Explode{place(), random_.from(0, 30), random_.chance(10)}};
      case 9:
        return {for_actors()};
      case 10:
        return {random_.chance(30) ? for_edges(world) : for_fixtures(world)};
      case 11:
      case 12:
        return {nudge_block(world)};
      default:
        return random_.chance(40) ? random_air_edits(random_, world) : for_bodies(world);
    }
  }

  // Returns false if the world refuses it, as it does an actor with no room.
  template <typename Target>
  static bool attempt(Target& target, const Command& command) {
    try {
      target.apply(command);
    } catch (const std::invalid_argument&) {
      return false;
    }
    return true;
  }

 private:
  MaterialId material() { return palette_[random_.from(0, static_cast<int>(palette_.size()) - 1)]; }
  Shape shape(int radius) { return random_paint(random_, bounds_, 2, radius).shape; }
  float number(int most) { return static_cast<float>(random_.from(-most, most)); }
  Point cell() { return {random_.from(0, bounds_.right - 1), random_.from(0, bounds_.bottom - 1)}; }
  Vector2 place() {
    const auto [x, y] = cell();
    return {static_cast<float>(x) + 0.25F, static_cast<float>(y) + 0.5F};
  }
  Rectangle area(int side) {
    const auto [x, y] = cell();
    return Rectangle{x, y, x + random_.from(1, side), y + random_.from(1, side)}.clipped_to(bounds_);
  }

  Command for_particles() {
    switch (random_.from(0, 11)) {
      case 0:
        return SetParticleSettings{{.gravity = random_.from(-1, 6) * 100,
                                    .wall_elasticity = random_.from(0, 4) / 4.0,
                                    .particle_elasticity = random_.from(0, 4) / 4.0,
                                    .matter = random_.chance(30),
                                    .self_gravity = random_.chance(20),
                                    .spawn_mode = static_cast<SpawnMode>(random_.from(0, 2)),
                                    .particle_size = random_.from(1, 8) / 2.0,
                                    .wall_chimes = true}};
      case 1:
      case 2:
        return PutWall{{.points = {place(), place()}, .gate = 2 * random_.from(0, 1)}};
      case 3:
        return RemoveItem{static_cast<ItemId>(random_.from(1, 4))};
      case 4:
        return PutEmitter{{place(), 45, 20}};
      case 5:
        return HoldWell{Well{place()}, 30};
      case 6:
        return Comet{place()};
      case 7:
        return Launch{place(), {number(900), number(900)}};
      case 8:
        return Burst{place()};
      default:
        return Populate{8};
    }
  }

  Command for_actors() {
    const auto id = static_cast<ActorId>(random_.from(1, 3));
    if (random_.chance(15)) return RemoveActor{id};
    const Rectangle box = area(10);
    return PutActor{{.id = id,
                     .area = box,
                     .velocity = {number(200), number(200)},
                     .gravity = 600,
                     .density = static_cast<float>(random_.from(1, 4)) / 2,
                     .strength = 500,
                     .step = box.height() / 3,
                     .plough = box.height() / 2}};
  }

  Command for_edges(const World& world) {
    Fixtures fixtures = world.fixtures();
    const auto edge = random_.chance(50) ? Edge::kLoop : random_.chance(60) ? Edge::kWall : Edge::kOpen;
    fixtures.edges = with_edge(fixtures.edges, kWorldSides[random_.from(0, 3)], edge);
    return SetFixtures{fixtures};
  }

  Command for_fixtures(const World& world) {
    Fixtures fixtures = world.fixtures();
    fixtures.currents.clear();
    fixtures.spawners.clear();
    if (random_.chance(50)) fixtures.currents.push_back({area(40), random_.from(-4, 4), random_.from(-4, 4), 1, 50});
    if (random_.chance(30)) fixtures.spawners.push_back({area(6), material(), 200'000, {}, random_.from(-1, 1) * 200});
    return SetFixtures{fixtures};
  }

  Command nudge_block(const World& world) {
    const Rectangle block = world.fixtures().block.value_or(Rectangle{});
    return MoveBlock{{block.left + random_.from(-8, 8), block.top + random_.from(-8, 8)}};
  }

  std::vector<Command> for_bodies(const World& world) {
    std::vector<Command> commands = random_body_edits(random_, world);
    std::erase_if(commands, [](const Command& command) { return std::holds_alternative<SetMaterials>(command); });
    for (Command& command : commands) {
      if (auto* stroke = std::get_if<Paint>(&command)) stroke->material = material();
    }
    return commands;
  }

  Random& random_;
  std::shared_ptr<const MaterialTable> materials_;
  std::vector<MaterialId> palette_;
  Rectangle bounds_;
};

// One from each list of names, and so many more from all that there are.
inline std::vector<MaterialId> palette_of(Random& random, const MaterialTable& materials,
                                          const std::vector<std::vector<const char*>>& lists, int others) {
  std::vector<MaterialId> palette;
  palette.reserve(lists.size() + others);
  for (const std::vector<const char*>& names : lists) {
    palette.push_back(materials.id_of(names[random.from(0, static_cast<int>(names.size()) - 1)]));
  }
  for (; others > 0; --others) palette.push_back(random.byte(1, materials.count() - 1));
  return palette;
}

// Liquids, powders and solids that are no source of anything.
inline std::vector<std::vector<const char*>> plain_names() {
  return {{"Water"},
          {"Water", "Oil", "Salt Water", "Quicksilver", "Alcohol"},
          {"Sand", "Gravel", "Sawdust", "Iron Filings", "Snow"},
          {"Wood", "Ice", "Rubber"},
          {"Metal", "Glass", "Brick", "Stone"}};
}

// For the shipped materials or inert_materials().
inline Mixer busy_mixer(Random& random, const std::shared_ptr<const MaterialTable>& materials) {
  std::vector<std::vector<const char*>> names = plain_names();
  names.insert(names.end(), {{"Battery", "Clock", "Touch Sensor", "Pressure Sensor"},
                             {"Door", "Pump", "Electromagnet", "Filter", "Wire"},
                             {"Door", "Portal In", "Cloner", "Ant", "Fish", "Bird", "Worm"},
                             {"Portal Out", "Steam", "Smoke", "Haze", "Fire", "Lava", "Gunpowder", "TNT"}});
  return {random, materials, palette_of(random, *materials, names, 3)};
}

// With materials that have any fields at all.
inline Mixer wild_mixer(Random& random) {
  const auto materials =
      with_agents(*with_air(*with_strengths(*random_materials(random, true), random), random), random);
  std::vector<MaterialId> palette = palette_of(random, *materials, {}, 8);
  palette.insert(palette.end(), {1, 2});
  return {random, materials, palette};
}

}  // namespace talus
