#include <gtest/gtest.h>

#include "engine/particle_worlds.hpp"

namespace talus {
namespace {

// 200 x 200, filled from row 120 down and settled.
World bed_of(MaterialId material, const ParticleSettings& settings = {.spawn_mode = SpawnMode::kOff}) {
  World world =
      with_settings(drawn(200, 200, [material](int /*x*/, int y) { return y >= 120 ? material : kAir; }), settings);
  advance(world, 100);
  return world;
}

// Returns the most that were in the air at once.
std::size_t land_all_grains(World& world) {
  const std::vector<std::int64_t> before = census(world.state());
  std::size_t most = 0;
  for (int tick = 0; tick < 2400 && (tick < 60 || !state_of(world).grains.empty()); ++tick) {
    most = std::max(most, state_of(world).grains.size());
    world.step();
    if (tick % 16 != 0) continue;
    const std::vector<std::int64_t> now = census(world.state());
    EXPECT_TRUE(std::equal(now.begin() + 1, now.end(), before.begin() + 1)) << "tick " << tick;
  }
  EXPECT_EQ(state_of(world).grains.size(), 0U);
  for (MaterialId material = kRock; material <= kVapour; ++material)
    EXPECT_EQ(std::ssize(places_of(world, material)), before[material]);
  EXPECT_NO_THROW(check_state(world.state()));
  return most;
}

TEST(ParticlesAndCells, BounceOffSolidsAsOffWalls) {
  World world = bed_of(kRock, calm());
  world.apply(Launch{{50, 110}, {100, 300}});
  for (int tick = 0; tick < 20 && !world.events().hardest_impact; ++tick) world.step();
  EXPECT_EQ(velocity_of(world, 1), (Vector2{100, -300}));
  EXPECT_EQ(world.events().hardest_impact.value_or(ImpactEvent{}).material, kRock);

  World ramp = with_settings(drawn(200, 200, [](int x, int y) { return x + y > 200 ? kRock : kAir; }), calm());
  ramp.apply(Launch{{100.3F, 80}, {0, 300}});
  advance(ramp, 30);
  EXPECT_NEAR(velocity_of(ramp, 1).x, -300, 1);
}

TEST(ParticlesAndCells, NeverPassAThinLineOfSolid) {
  for (const float radius : {0.25F, 1.5F, 5.0F}) {
    World world = with_settings(drawn(120, 120, [](int x, int y) { return x == y ? kRock : kAir; }),
                                {.spawn_mode = SpawnMode::kOff});
    for (int index = 0; index < 24; ++index) {
      const Vector2 heading = direction_of(static_cast<float>(15 * index));
      world.apply(Launch{Vector2{85, 35} + heading * 20, heading * (index % 2 == 0 ? kMaxParticleSpeed : 100), radius});
    }
    advance(world, 100);
    for (std::uint32_t id = 1; id <= 24; ++id) ASSERT_GT(place_of(world, id).x, place_of(world, id).y) << radius;
  }
}

TEST(ParticlesAndCells, GatherNoSpeedWhileTheyAreStuck) {
  World world = with_settings(drawn(40, 10, [](int x, int y) { return y == 9 && x == 21 ? kGrit : kAir; }),
                              {.gravity = 600, .spawn_mode = SpawnMode::kOff});
  for (int tenths = 0; tenths < 20; ++tenths) {
    world.apply(RemoveAll{});
    world.apply(Launch{{19.5F + static_cast<float>(tenths) / 10, 8.5F}});
    advance(world, 200);
    EXPECT_LT(physics::length(discs_of(world).velocity(0)), 50) << tenths;
  }
}

TEST(ParticlesAndCells, FloatInADenseLiquidAndSinkInALightOne) {
  for (const MaterialId liquid : {kBrine, kGrease}) {
    World world = bed_of(liquid);
    world.apply(Launch{{50, 160}, {600, 0}, 3});
    advance(world, kTicksPerSecond);
    EXPECT_LT(velocity_of(world, 1).x, 20);
    advance(world, 8 * kTicksPerSecond);
    EXPECT_NEAR(place_of(world, 1).y, liquid == kBrine ? 120.5 : 197, 0.5);
  }
}

TEST(ParticlesAndCells, SplashAndDigOnlyWhenFast) {
  for (const MaterialId material : {kGrit, kBrine}) {
    World slow = bed_of(material);
    slow.apply(Launch{{100, 114}, {0, 60}, 4});
    EXPECT_EQ(land_all_grains(slow), 0U);

    World fast = bed_of(material);
    fast.apply(Launch{{100, 100}, {0, 900}, 4});
    advance(fast, 10);
    EXPECT_EQ(fast.grid().at(100, 124).material, kAir);
    EXPECT_GT(land_all_grains(fast), 100U);
  }
}

TEST(ParticlesAndCells, OneAtRestOnSandFallsWhenTheSandGoes) {
  World world = bed_of(kGrit);
  world.apply(Launch{{100, 110}, {40, 0}});
  advance(world, 4 * kTicksPerSecond);
  EXPECT_TRUE(world.at_rest());
  EXPECT_NEAR(place_of(world, 1).y, 118.5, 0.05);
  world.apply(Paint{world.grid().bounds(), kAir, PaintOver::kEverything});
  advance(world, kTicksPerSecond);
  EXPECT_NEAR(place_of(world, 1).y, 168.5, 0.5);
}

TEST(ParticlesAndCells, OneBuriedInSandWorksItsWayOut) {
  World world = bed_of(kGrit);
  world.apply(Launch{{100, 140}});
  advance(world, 3 * kTicksPerSecond);
  EXPECT_NEAR(place_of(world, 1).y, 118.5, 0.1);
}

TEST(WallsAndCells, AWallHoldsSandAndLiquidUntilItIsRemoved) {
  for (const MaterialId material : {kGrit, kBrine}) {
    World world = open_space(100, 100);
    world.apply(PutWall{{{{5, 10}, {41.3F, 70.8F}, {60, 64}, {95, 10}}}});
    world.apply(Paint{Rectangle{35, 5, 65, 25}, material});
    advance(world, 400);
    for (const Point place : places_of(world, material)) ASSERT_LT(place.y, 71);
    world.apply(RemoveItem{state_of(world).scene.walls[0].id});
    EXPECT_TRUE(places_of(world, kUnderWall).empty());
    advance(world, 400);
    EXPECT_EQ(count_of(world, material), 600);
    for (const Point place : places_of(world, material)) ASSERT_GT(place.y, 71);
  }
}

TEST(WallsAndCells, AWallDrawnThroughSandLosesNoneAndSharesItsCells) {
  World world = bed_of(kGrit);
  world.apply(PutWall{{{{0, 150}, {200, 150}}}});
  world.apply(PutWall{{{{100, 100}, {100, 200}}}});
  EXPECT_EQ(count_of(world, kGrit), 200 * 80);
  world.apply(RemoveItem{state_of(world).scene.walls[0].id});
  EXPECT_EQ(places_of(world, kUnderWall).size(), 100U);
  land_all_grains(world);
}

TEST(WallsAndCells, AWallLeavesSolidsWholeAndClosesWhereTheyGo) {
  World world = bed_of(kRock);
  world.apply(PutWall{{{{100, 100}, {100, 200}}}});
  world.step();
  EXPECT_EQ(count_of(world, kRock), 200 * 80);
  world.apply(Paint{Rectangle{0, 150, 200, 160}, kAir, PaintOver::kEverything});
  check_state(world.state());
  World twin(world.state());
  world.step();
  twin.step();
  EXPECT_EQ(hash_of(twin.state()), hash_of(world.state()));
  EXPECT_EQ(places_of(world, kUnderWall).size(), 30U);
  world.apply(RemoveItem{state_of(world).scene.walls[0].id});
  EXPECT_TRUE(places_of(world, kUnderWall).empty());
  EXPECT_EQ(count_of(world, kRock), 200 * 70);
}

TEST(Blasts, ThrowNothingBehindASolidOrAWall) {
  for (const bool wall : {false, true}) {
    World world = bed_of(kGrit);
    if (wall) {
      world.apply(PutWall{{{{110.5F, 0}, {110.5F, 200}}}});
    } else {
      world.apply(Paint{Rectangle{110, 0, 111, 200}, kRock, PaintOver::kEverything});
    }
    world.apply(Explode{{100, 130}, 40});
    EXPECT_GT(state_of(world).grains.size(), 1500U);
    for (const FlyingGrain& grain : state_of(world).grains) ASSERT_LT(grain.position.x, 111);
  }
}

TEST(WallsAndCells, TheBlockLeavesAWallWholeAndStopsParticles) {
  WorldState state = open_space(100, 100).state();
  place_block(state, {10, 10, 30, 30});
  World world(std::move(state));
  world.apply(PutWall{{{{20, 0}, {20, 100}}}});
  world.apply(MoveBlock{{60, 60}});
  EXPECT_NO_THROW(check_state(world.state()));
  world.apply(Launch{{70, 50}, {0, 100}});
  advance(world, 40);
  EXPECT_EQ(velocity_of(world, 1).y, -100);
}

TEST(Blasts, ThrowGrainsThatAllLandAgain) {
  World world = bed_of(kGrit);
  world.apply(Paint{Rectangle{0, 110, 200, 120}, kBrine});
  world.apply(Paint{Rectangle{0, 0, 200, 30}, kVapour});
  world.apply(Paint{Rectangle{125, 125, 130, 130}, kRock, PaintOver::kEverything});
  world.apply(Launch{{130, 90}});
  world.apply(Explode{{100, 130}, 40});
  EXPECT_EQ(world.grid().at(100, 140).material, kAir);
  EXPECT_EQ(world.grid().at(127, 127).material, kRock);
  EXPECT_GT(velocity_of(world, 1).x, 100);
  EXPECT_GT(land_all_grains(world), 3500U);
}

TEST(Blasts, GrainsStayInASealedVesselAndFindTheRoomThatIsLeft) {
  World world = drawn(120, 120, [](int x, int y) {
    const int distance = std::abs(x - 60) + std::abs(y - 60);
    return distance < 50 ? kBrine : distance == 50 ? kRock : kAir;
  });
  world.apply(Explode{{50, 80}, 15});
  land_all_grains(world);
  for (const Point place : places_of(world, kBrine)) ASSERT_LT(std::abs(place.x - 60) + std::abs(place.y - 60), 50);
}

TEST(Blasts, GrainsLodgeInAFullVesselUntilItHasRoom) {
  const Rectangle vessel{10, 10, 110, 50};
  World world = drawn(120, 60, [&](int x, int y) {
    return vessel.contains(x, y) ? kGrit : vessel.grown(1).contains(x, y) ? kRock : kAir;
  });
  world.apply(Explode{{30, 30}, 4});
  world.apply(Paint{vessel, kGrit, PaintOver::kAirOnly});
  const std::size_t thrown = state_of(world).grains.size();
  ASSERT_GT(thrown, 20U);
  for (int second = 0; second < 60 && !world.at_rest(); ++second) advance(world, kTicksPerSecond);
  ASSERT_TRUE(world.at_rest());
  EXPECT_EQ(state_of(world).grains.size(), thrown);

  World loaded(world.state());
  for (World* one : {&world, &loaded}) {
    one->apply(Paint{Rectangle{109, 10, 110, 11}, kAir, PaintOver::kEverything});
    EXPECT_FALSE(one->at_rest());
    advance(*one, 60);
    EXPECT_EQ(state_of(*one).grains.size(), thrown - 1);
    EXPECT_TRUE(one->at_rest());
    one->apply(Paint{Rectangle{60, 9, 61, 10}, kAir, PaintOver::kEverything});
    land_all_grains(*one);
  }
  EXPECT_EQ(hash_of(loaded.state()), hash_of(world.state()));
}

TEST(Blasts, FlyingGrainsKeepTheirHeatAndFollowAChangeOfMaterials) {
  World world = bed_of(kGrit);
  world.apply(Warm{world.grid().bounds(), 100});
  world.apply(Explode{{100, 120}, 10});
  EXPECT_EQ(state_of(world).grains.at(0).cell.heat, 100 * kHeatPerDegree);
  MaterialSet set = sandbox_set();
  std::swap(set.materials[kGrit], set.materials[kGrease]);
  world.apply(SetMaterials{std::make_shared<const MaterialTable>(set)});
  EXPECT_EQ(count_of(world, kGrease), 200 * 80);
  world.apply(Clear{});
  EXPECT_EQ(count_of(world, kGrease), 0);
}

}  // namespace
}  // namespace talus
