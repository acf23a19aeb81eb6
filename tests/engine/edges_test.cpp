// Edges that are open, or that loop.
#include "engine/world/edges.hpp"

#include <gtest/gtest.h>

#include <set>

#include "engine/airy_worlds.hpp"
#include "engine/comparison.hpp"
#include "engine/eager_executor.hpp"
#include "engine/history/history.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/machine_worlds.hpp"
#include "engine/particle_worlds.hpp"

namespace talus::edges_test {
namespace {

constexpr Edges kAllOpen{Edge::kOpen, Edge::kOpen, Edge::kOpen, Edge::kOpen};
constexpr Edges kAllLoop{Edge::kLoop, Edge::kLoop, Edge::kLoop, Edge::kLoop};
constexpr Edges kOpenSides{.left = Edge::kOpen, .right = Edge::kOpen};
constexpr Edges kLoopingSides{.left = Edge::kLoop, .right = Edge::kLoop};
constexpr Edges kEndlessFall{.top = Edge::kLoop, .bottom = Edge::kLoop};

SetFixtures with_edges(const World& world, Edges edges) {
  Fixtures fixtures = world.fixtures();
  fixtures.edges = edges;
  return {fixtures};
}

void set_edges(World& world, Edges edges) { world.apply(with_edges(world, edges)); }

TEST(Edges, WhatRestsOnOneThatOpensLeavesAndWhatIsFixedStays) {
  World world = flowing_world(90, 50, [](int x, int y) {
    return y < 30 ? kAir : std::array{kGrit, kRock, kBrine, kRock, kWater, kRock, kSyrup, kRock, kVapour}[x / 10];
  });
  advance(world, 400);
  set_edges(world, kAllOpen);
  EXPECT_FALSE(world.at_rest());
  EXPECT_TRUE(rests_within(world, 20));
  for (const MaterialId gone : {kGrit, kBrine, kWater, kSyrup, kVapour}) EXPECT_EQ(count_of(world, gone), 0) << +gone;
  EXPECT_EQ(count_of(world, kRock), 800);
}

TEST(Edges, WaterFallsOutAsFastAsItFallsAndSpillsOverASide) {
  World falling = flowing_world(70, 203, [](int x, int y) { return x > 10 && x < 60 && y < 60 ? kWater : kAir; });
  set_edges(falling, {.bottom = Edge::kOpen});
  advance(falling, 215);  // the top of it falls 203 cells in 197 ticks
  EXPECT_LT(count_of(falling, kWater), 30);

  World pool = flowing_world(70, 50, [](int, int y) { return y >= 20 ? kWater : kAir; });
  set_edges(pool, {.right = Edge::kOpen});
  advance(pool, 480);
  EXPECT_LT(count_of(pool, kWater), 70 * 6);
}

TEST(Edges, AFallRoundALoopNeverEndsAndALiquidKeepsItsSpeed) {
  World world = flowing_world(90, 122, [](int x, int y) {
    return y > 20 || x % 45 < 15 || x % 45 > 34 ? kAir : x < 45 ? kGrit : kWater;
  });
  set_edges(world, kEndlessFall);
  const std::vector<std::int64_t> before = census(world.state());
  advance(world, 122 * 2 + 30);
  EXPECT_FALSE(world.at_rest());
  EXPECT_EQ(census(world.state()), before);
  EXPECT_NEAR(mean_of(world, kGrit, &Point::y), 40, 12);
  double speed = 0;
  for (const auto [x, y] : places_of(world, kWater)) speed += liquids::speed_of(world.grid().at(x, y).velocity.y);
  EXPECT_GT(speed / count_of(world, kWater), 0.8 * liquids::kGravity * 274 / 240);
}

TEST(Edges, PoolsAndHeapsSpillRoundALoopAndComeToRest) {
  for (const MaterialId material : {kGrit, kBrine, kWater}) {
    World world = flowing_world(82, 50, [&](int x, int y) {
      return x == 40 || x == 41 ? kRock : x < 40 && y >= 20 ? material : kAir;
    });
    set_edges(world, kLoopingSides);
    EXPECT_TRUE(rests_within(world, 60)) << +material;
    EXPECT_EQ(count_of(world, material), 1200);
    const int beyond = count_in(world, material, {42, 0, 82, 50});
    EXPECT_GT(beyond, material == kGrit ? 100 : 540) << +material;
    EXPECT_LT(beyond, 660) << +material;
  }
}

TEST(Edges, TheWindAndACurrentCarryCellsOver) {
  for (const Edges edges : {kOpenSides, kLoopingSides}) {
    World world = airy_world(128, 48);
    set_wind(world, 240);
    advance(world, 240);
    paint(world, kWisp, Rectangle{110, 10, 120, 14});
    paint(world, kMote, Rectangle{100, 20, 110, 24});
    paint(world, kGrit, Rectangle{100, 46, 120, 48});
    world.apply(
        SetFixtures{{.spawners = {}, .block = {}, .currents = {{{0, 40, 128, 48}, 1}}, .wind = 240, .edges = edges}});
    advance(world, 90);
    for (const MaterialId material : {kWisp, kMote, kGrit}) {
      EXPECT_EQ(count_of(world, material), edges == kOpenSides ? 0 : 40) << +material;
      EXPECT_EQ(count_in(world, material, {100, 0, 128, 48}), 0) << +material;
    }
  }
}

TEST(Edges, CreaturesWalkAndFlyOver) {
  for (const char name : {'a', 'b'}) {
    for (const Edges edges : {kOpenSides, kLoopingSides}) {
      World world = machine({"###", " # ", "###"}, 12);
      paint(world, letter(world, name), Rectangle{6, 23, 7, 24});
      set_edges(world, edges);
      const auto left = [&] { return world.creatures().empty() || world.creatures()[0].x >= 24; };
      for (int tick = 0; tick < 2400 && !left(); ++tick) world.step();
      EXPECT_TRUE(left()) << name;
      EXPECT_EQ(tally(world, name), edges == kOpenSides ? 0 : 1) << name;
    }
  }
}

TEST(Edges, ParticlesAndFlyingGrainsLeaveOrKeepTheirSpeed) {
  for (const Edges edges : {kOpenSides, kLoopingSides}) {
    World world = open_space(100, 400);
    set_edges(world, edges);
    world.apply(Launch{{80, 20}, {240, 0}});
    WorldState state = world.state();
    state.particles.edit().grains.push_back({{80, 100}, {240, 0}, {kGrit}, {80, 100}});
    world.replace(state);
    advance(world, 40);
    const std::size_t left = edges == kOpenSides ? 0 : 1;
    ASSERT_EQ(discs_of(world).size(), left);
    ASSERT_EQ(state_of(world).grains.size(), left);
    if (left == 0) continue;
    EXPECT_NEAR(place_of(world, 1).x, 25, 8);
    EXPECT_EQ(velocity_of(world, 1), (Vector2{240, 0}));
    EXPECT_NEAR(state_of(world).grains[0].position.x, 20, 4);
    EXPECT_GT(state_of(world).grains[0].velocity.x, 200);
  }
}

TEST(Edges, ABodyTumblesOutWholeUnlessItIsHeld) {
  World world = solid_world(100, 60);
  paint(world, kRock, Rectangle{60, 40, 100, 44});
  drop(world, kTimber, Rectangle{5, 50, 15, 60});
  const BodyId hung = drop(world, kIron, Rectangle{30, 40, 40, 50});
  world.apply(AddRope{{35, 5}, {35, 41}, 50});
  advance(world, 400);
  set_edges(world, kAllOpen);
  drop(world, kMasonry, Rectangle{80, 30, 96, 40}, {200, 0});
  for (int tick = 0; tick < 600; ++tick) {
    world.step();
    if (tick % 8 == 0) check_state(world.state());
  }
  ASSERT_EQ(world.bodies()->bodies.size(), 1U);
  EXPECT_GT(body_of(world, hung).pose.position.y, 57);
  EXPECT_EQ(count_of(world, kIron), 100);
  for (const MaterialId gone : {kTimber, kMasonry, kChips}) EXPECT_EQ(count_of(world, gone), 0);
}

TEST(Edges, ACartDrivesRoundALoopAndABoxFallsForEver) {
  World road = solid_world(150, 50);
  set_edges(road, kLoopingSides);
  paint(road, kRock, Rectangle{0, 44, 150, 50});
  const BodyId cart = drop(road, kTimber, Rectangle{70, 24, 110, 28});
  for (const int x : {76, 104}) {
    drop(road, kIron, disc(x, 37, 6));
    road.apply(AddHinge{{x + 0.5F, 37.5F}, {x, 37}, Point{x, 26}, Motor{500, 4}});
  }
  const std::vector<std::int64_t> before = census(road.state());
  int laps = 0;
  for (int tick = 0; tick < 1440; ++tick) {
    const float x = body_of(road, cart).pose.position.x;
    road.step();
    laps += body_of(road, cart).pose.position.x < x - 50 ? 1 : 0;
  }
  EXPECT_GE(laps, 2);
  EXPECT_EQ(road.bodies()->joints.size(), 2U);
  EXPECT_EQ(census(road.state()), before);
  EXPECT_NO_THROW(check_state(road.state()));

  World shaft = solid_world(60, 100);
  set_edges(shaft, kEndlessFall);
  const BodyId box = drop(shaft, kIron, Rectangle{20, 10, 34, 20}, {}, 90);
  advance(shaft, 300);
  EXPECT_NEAR(body_of(shaft, box).velocity.y, 750, 30);
  EXPECT_EQ(cells_in_grid(shaft, kIron), 140);
}

TEST(Edges, EveryPathAndARewindAgreeAndALoopLosesNothing) {
  for (const Edges edges : {kAllOpen, kAllLoop, Edges{Edge::kLoop, Edge::kWall, Edge::kLoop, Edge::kOpen}}) {
    World start = airy_world(131, 70);
    for (int index = 0; const MaterialId material : {kWater, kGrit, kVapour, kOil, kMote, kBrine, kDust, kWater}) {
      paint(start, material, disc(index * 19, index * 37 % 70, 14));
      ++index;
    }
    paint(start, kRock, Rectangle{0, 60, 50, 62});
    drop(start, kSlab, Rectangle{100, 30, 112, 40}, {300, 50}, 100);
    set_wind(start, -150);
    start.apply(Explode{{20, 40}, 25});
    start.apply(Launch{{60, 20}, {400, -300}});
    History history{World(start.state())};
    World reference(start.state(), {Backend::kReference, nullptr, true, ""});
    World threaded(start.state(), {Backend::kCpu, std::make_shared<EagerExecutor>(3, false), false, ""});
    history.apply(with_edges(start, edges));
    for (World* world : {&reference, &threaded}) set_edges(*world, edges);
    for (int tick = 0; tick < 120; ++tick) {
      history.step();
      reference.step();
      threaded.step();
      if (tick == 77) threaded.replace(threaded.state());
      ASSERT_EQ(hash_of(history.world().state()), hash_of(reference.state())) << tick;
    }
    EXPECT_EQ(hash_of(threaded.state()), hash_of(reference.state()));
    const auto matter = [](const World& world) {
      const std::vector<std::int64_t> counts = census(world.state());
      return std::vector(counts.begin() + 1, counts.end());
    };
    EXPECT_EQ(matter(reference) == matter(start), edges == kAllLoop);
    history.undo();
    EXPECT_EQ(history.world().fixtures().edges, Edges{});
  }
}

TEST(Edges, AndSignsAreCheckedPackedAndHashed) {
  World world = solid_world(40, 30);
  std::set<std::uint64_t> hashes{hash_of(world.state())};
  Fixtures fixtures;
  for (const Sign& sign : {Sign{1, 2, "Süß\n砂", 3}, Sign{1, 2, "Süß\n水", 3}}) {
    for (const Edges edges : {Edges{}, kOpenSides, kLoopingSides}) {
      fixtures.signs = {sign};
      fixtures.edges = edges;
      world.apply(SetFixtures{fixtures});
      EXPECT_TRUE(hashes.insert(hash_of(world.state())).second);
      EXPECT_EQ(unpack_fixtures(pack(fixtures)), fixtures);
    }
  }
  for (const Sign& bad : {Sign{40, 0, "a"}, Sign{0, 0, "a", 9}, Sign{0, 0, std::string(401, 'a')}}) {
    fixtures.signs = {bad};
    EXPECT_THROW(world.apply(SetFixtures{fixtures}), std::invalid_argument);
  }
  EXPECT_THROW(set_edges(world, {.left = Edge::kLoop}), std::invalid_argument);
  EXPECT_EQ(with_edge(kLoopingSides, kWorldSides[0], Edge::kOpen), kOpenSides);
}

}  // namespace
}  // namespace talus::edges_test
