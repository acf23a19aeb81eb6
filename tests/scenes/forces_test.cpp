// All the forces together, in random worlds with random edits.
#include <gtest/gtest.h>

#include <map>
#include <numbers>
#include <sstream>

#include "engine/eager_executor.hpp"
#include "engine/history/history.hpp"
#include "engine/life/creature_cell.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/materials/agent_table.hpp"
#include "engine/particles/geometry.hpp"
#include "engine/particles/particle_state.hpp"
#include "io/worlds/world_file.hpp"
#include "scenes/mixed_worlds.hpp"

namespace talus::forces_test {
namespace {

World sized_world(Mixer& mixer, Random& random) {
  const bool thin = random.chance(10);
  const int width = thin && random.chance(50) ? random.from(2, 20) : random.from(50, 150);
  return mixer.world(width, thin ? random.from(2, 20) : random.from(40, 80));
}

WorldState saved_and_loaded(const World& world) {
  std::string bytes;
  write_world(world.state(), [&](std::string_view more) { bytes += more; });
  std::istringstream input(bytes);
  Problems problems;
  return read_world(input, "mixed.talus", problems, world.material_table());
}

testing::AssertionResult same_worlds(const World& expected, const World& actual) {
  if (const auto cells = same_cells(expected.grid(), actual.grid()); !cells) return cells;
  if (expected.fixtures() != actual.fixtures()) return testing::AssertionFailure() << "the fixtures differ";
  if (pack(*expected.bodies()) != pack(*actual.bodies())) return testing::AssertionFailure() << "the bodies differ";
  if (pack(*expected.air()) != pack(*actual.air())) return testing::AssertionFailure() << "the air differs";
  if (pack(*expected.particles()) != pack(*actual.particles()))
    return testing::AssertionFailure() << "the particles differ";
  return testing::AssertionSuccess();
}

// Beside the reference run a world with threads, one that never sleeps, one that is often saved and loaded, and one
// that often goes back in its history and returns. The seed deals out the vector targets.
void expect_one_future(std::uint32_t seed, Random& random, Mixer& mixer, bool saves) {
  const std::vector<std::string> targets = vector_targets();
  const auto target = [&](std::size_t turn) { return targets[(seed + turn) % targets.size()]; };
  const WorldState start = sized_world(mixer, random).state();
  World reference(start, {Backend::kReference, nullptr, true, ""});
  World shared(start, {Backend::kCpu, std::make_shared<EagerExecutor>(2 + seed % 5, false), true, target(0)});
  World sleepless(start, {Backend::kCpu, nullptr, false, target(1)});
  World resumed(start, {Backend::kCpu, nullptr, true, target(2)});
  History history(World(start, {Backend::kCpu, nullptr, true, target(3)}));
  std::vector<std::uint64_t> hashes{hash_of(start)};
  for (int tick = 0; tick < 150; ++tick) {
    SCOPED_TRACE("tick " + std::to_string(tick));
    for (const Command& edit : mixer.edits(reference)) {
      const bool taken = Mixer::attempt(reference, edit);
      for (World* world : {&shared, &sleepless, &resumed}) ASSERT_EQ(Mixer::attempt(*world, edit), taken);
      ASSERT_EQ(Mixer::attempt(history, edit), taken);
    }
    if (random.chance(10)) resumed.replace(saves && random.chance(30) ? saved_and_loaded(resumed) : resumed.state());
    for (World* world : {&reference, &shared, &sleepless, &resumed}) world->step();
    history.step();
    hashes.push_back(hash_of(reference.state()));
    if (random.chance(2)) {
      history.seek(random.from(0, tick));
      ASSERT_EQ(hash_of(history.world().state()), hashes[history.position()]) << "back at " << history.position();
      history.seek(history.last());
    }
    ASSERT_NO_THROW(check_state(reference.state()));
    ASSERT_TRUE(same_worlds(reference, shared)) << "with threads";
    ASSERT_TRUE(same_worlds(reference, sleepless)) << "without sleep";
    ASSERT_TRUE(same_worlds(reference, resumed)) << "resumed";
    ASSERT_TRUE(same_worlds(reference, history.world())) << "rewound";
  }
  for (const World* world : {&shared, &sleepless, &resumed}) EXPECT_EQ(hash_of(world->state()), hashes.back());
}

TEST(AllForces, GiveOneFutureToTheShippedMaterials) {
  for_seeds(31'000'000, 3, [](std::uint32_t seed, Random& random) {
    SCOPED_TRACE(seed);
    Mixer mixer = busy_mixer(random, shipped_material_table());
    expect_one_future(seed, random, mixer, true);
  });
}

TEST(AllForces, GiveOneFutureToAnyMaterials) {
  for_seeds(32'000'000, 3, [](std::uint32_t seed, Random& random) {
    SCOPED_TRACE(seed);
    Mixer mixer = wild_mixer(random);
    expect_one_future(seed, random, mixer, false);
  });
}

using Stock = std::map<std::string, std::int64_t>;

// The cells of each material, with its open doors and what diggers carry. A solid counts as what it breaks into.
Stock stock_of(const World& world) {
  std::vector<std::int64_t> counts = census(world.state());
  const auto add_cargo = [&](Cell cell) {
    if (world.materials()[cell.material].roams())
      ++counts[world.materials().agents().habits(cell.material).dug[life::cargo_of(cell)]];
  };
  for (const FlyingGrain& grain : world.particles()->grains) add_cargo(grain.cell);
  for (int y = 0; y < world.bounds().bottom; ++y) {
    for (int x = 0; x < world.bounds().right; ++x) {
      const Cell cell = world.grid().at(x, y);
      ++counts[world.grid().door(x, y)];
      add_cargo(cell);
    }
  }
  Stock stock;
  for (std::size_t id = 1; id < counts.size(); ++id) {
    if (counts[id] == 0) continue;
    const Material* material = &world.materials().definition(static_cast<MaterialId>(id));
    while (!material->debris.empty() && material->debris != material->name) {
      material = &world.materials().definition(world.materials().id_of(material->debris));
    }
    stock[material->name] += counts[id];
  }
  stock.erase("Air");
  return stock;
}

// As when it is painted there. The door takes it for its own as it closes.
bool any_door_in_a_doorway(const World& world) {
  return std::ranges::any_of(places_of(world, world.materials().id_of("Door")),
                             [&](Point place) { return world.grid().door(place.x, place.y) != kAir; });
}

bool any_open(const Edges& edges) {
  return std::ranges::any_of(kWorldSides, [&](const WorldSide& side) { return edges.*side.edge == Edge::kOpen; });
}

TEST(AllForces, LoseNoCellAndDoubleNone) {
  for_seeds(33'000'000, 12, [](std::uint32_t seed, Random& random) {
    Mixer mixer = busy_mixer(random, inert_materials());
    World world = sized_world(mixer, random);
    Stock stock = stock_of(world);
    for (int tick = 0; tick < 400; ++tick) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", tick " + std::to_string(tick));
      for (const Command& edit : mixer.edits(world)) {
        Mixer::attempt(world, edit);
        if (std::holds_alternative<Paint>(edit) || std::holds_alternative<Paste>(edit)) stock = stock_of(world);
        ASSERT_EQ(stock_of(world), stock) << "after a command of kind " << edit.index();
      }
      if (Fixtures fixtures = world.fixtures(); any_open(fixtures.edges) || !fixtures.spawners.empty()) {
        fixtures.spawners.clear();
        if (any_open(fixtures.edges)) fixtures.edges = {};
        world.apply(SetFixtures{fixtures});
      }
      const bool merges = any_door_in_a_doorway(world);
      world.step();
      if (merges) stock["Door"] = std::min(stock["Door"], stock_of(world)["Door"]);
      ASSERT_EQ(stock_of(world), stock);
    }
  });
}

// Takes away all that could keep a world going: a fall without end, too.
void stop_the_sources(World& world) {
  Edges edges = world.fixtures().edges;
  if (edges.top == Edge::kLoop) edges.top = edges.bottom = Edge::kWall;
  world.apply(SetFixtures{{.spawners = {}, .block = {}, .edges = edges}});
  for (Actor actor : std::vector(world.fixtures().actors)) {
    actor.velocity = {};
    actor.density = 20;
    world.apply(PutActor{actor});
  }
  world.apply(RemoveAll{RemoveAll::Kind::kEmitters});
  world.apply(SetParticleSettings{{.wall_elasticity = 0.3, .particle_elasticity = 0.3, .spawn_mode = SpawnMode::kOff}});
  WorldState state = world.state();
  if (state.bodies.used()) {
    for (Joint& joint : state.bodies.edit().joints) joint.motor.reset();
  }
  world.replace(std::move(state));
}

World played_and_left(Random& random) {
  Mixer mixer(random, inert_materials(), palette_of(random, *inert_materials(), plain_names(), 0));
  World world = sized_world(mixer, random);
  for (int tick = 0; tick < 120; ++tick) {
    for (const Command& edit : mixer.edits(world)) {
      if (!std::holds_alternative<Warm>(edit)) Mixer::attempt(world, edit);  // heat takes minutes to leave
    }
    world.step();
  }
  stop_the_sources(world);
  return world;
}

// About one in thirty takes longer, or never does, for the reasons that the manual gives among the limits of each
// force.
TEST(AllForces, MostlyComeToRestAndThenStayThere) {
  int worlds = 0;
  int restless = 0;
  for_seeds(34'000'000, 10, [&](std::uint32_t seed, Random& random) {
    World world = played_and_left(random);
    world.apply(RemoveAll{RemoveAll::Kind::kParticles});
    ++worlds;
    if (!rests_within(world, 40)) {
      ++restless;
      return;
    }
    World watcher(world.state(), {Backend::kCpu, nullptr, false, ""});
    advance(watcher, 130);
    EXPECT_TRUE(same_worlds(world, watcher)) << seed;
  });
  EXPECT_LE(restless, worlds / 30.0 + std::sqrt(worlds));
}

struct Mechanics {
  double mass = 0;
  double energy = 0;  // of motion and of height
};

// Of all that can move. The particles must fall as the rest do.
Mechanics mechanics_of(const World& world) {
  Mechanics sums;
  const auto add = [&](double mass, float y, Vector2 velocity) {
    sums.mass += mass;
    sums.energy += mass * (liquids::kGravity * (world.bounds().bottom - double{y}) + physics::square(velocity) / 2);
  };
  for (int y = 0; y < world.bounds().bottom; ++y) {
    for (int x = 0; x < world.bounds().right; ++x) {
      const Cell cell = world.grid().at(x, y);
      if (!is_matter(cell.material) || world.body_at({x, y}) != kNoBody) continue;
      add(world.materials()[cell.material].mass, static_cast<float>(y) + 0.5F,
          {liquids::speed_of(cell.velocity.x), liquids::speed_of(cell.velocity.y)});
    }
  }
  for (const Body& body : world.bodies()->bodies) {
    add(body.mass, body.pose.position.y, body.velocity);
    sums.energy += body.inertia * physics::square(body.spin) / 2;
  }
  for (const FlyingGrain& grain : world.particles()->grains)
    add(world.materials()[grain.cell.material].mass, grain.position.y, grain.velocity);
  const Particles& discs = world.particles()->particles;
  for (std::size_t index = 0; index < discs.size(); ++index) {
    add(std::numbers::pi * physics::square(discs.radius[index]), discs.y[index], discs.velocity(index));
  }
  return sums;
}

// Nothing drives it, and nothing leaves it. It is so large that a grain which hops in a full vessel does not tell.
World closed_world(Random& random, const std::vector<std::vector<const char*>>& names) {
  Mixer mixer(random, inert_materials(), palette_of(random, *inert_materials(), names, 0));
  const int width = random.from(50, 150);
  World world = mixer.world(width, random.from(40, 80));
  stop_the_sources(world);
  for (const Actor& actor : std::vector(world.fixtures().actors)) world.apply(RemoveActor{actor.id});
  world.apply(HoldWell{});
  world.apply(SetParticleSettings{{.gravity = liquids::kGravity, .spawn_mode = SpawnMode::kOff}});
  if (any_open(world.fixtures().edges)) world.apply(SetFixtures{});
  return world;
}

// Places are whole cells, so it may seem to gain the height of one.
TEST(AllForces, NeverGiveBodiesAndPowdersEnergy) {
  for_seeds(36'000'000, 16, [](std::uint32_t seed, Random& random) {
    const auto names = plain_names();
    World world = closed_world(random, {names.begin() + 2, names.end()});
    world.apply(RemoveAll{RemoveAll::Kind::kParticles});
    const Mechanics start = mechanics_of(world);
    while (world.tick() < 500) {
      advance(world, 4);
      ASSERT_LE(mechanics_of(world).energy, start.energy + start.mass * liquids::kGravity)
          << "seed " << seed << ", tick " << world.tick();
    }
  });
}

// A splash, a crater or a jet through a slit has more than it was given, but only for a moment.
TEST(AllForces, LeaveNoWorldWithMoreEnergy) {
  for_seeds(35'000'000, 8, [](std::uint32_t seed, Random& random) {
    World world = closed_world(random, plain_names());
    const Mechanics start = mechanics_of(world);
    advance(world, 6 * kTicksPerSecond);
    EXPECT_LE(mechanics_of(world).energy, start.energy + start.mass * liquids::kGravity) << seed;
  });
}

}  // namespace
}  // namespace talus::forces_test
