// What is jammed comes to rest, and what is only slow does not.
#include <gtest/gtest.h>

#include "engine/airy_worlds.hpp"
#include "engine/particle_worlds.hpp"

namespace talus {
namespace {

TEST(Rest, ComesToABodyThatAHingePullsAgainstASolid) {
  for (int across = -30; across <= 30; across += 5) {
    World world = solid_world(100, 80);
    paint(world, kRock, Stroke{{0, 46}, {99, 58}, 3});
    paint(world, kRock, Rectangle{30, 30, 33, 50});
    paint(world, kRock, Rectangle{62, 30, 65, 54});
    drop(world, kTimber, Rectangle{40, 38, 54, 41});
    drop(world, kTimber, Rectangle{50 + across, 70, 58 + across, 74});
    world.apply(AddHinge{{41.5F, 39.5F}, {41, 39}, Point{52 + across, 72}});
    WorldState state = world.state();
    BodyState& bodies = state.bodies.edit();
    bodies.joints.at(0).second.anchor = bodies.bodies.at(1).pose.center + Vector2{3, 1};
    world.replace(std::move(state));
    EXPECT_TRUE(rests_within(world, 15)) << across;
  }
}

TEST(Rest, DoesNotComeToAPendulumInFullSwing) {
  World world = solid_world(120, 100);
  const BodyId bob = drop(world, kIron, disc(90, 60, 5));
  world.apply(AddRope{{90, 60}, {60, 10}});
  for (int tick = 0; tick < 10 * kTicksPerSecond; ++tick, world.step()) ASSERT_FALSE(body_of(world, bob).asleep());
}

TEST(Rest, ComesToGrainsInAFullVesselThoughABodyLiesElsewhere) {
  const Rectangle vessel{10, 20, 70, 50};
  World world = solid_world(120, 60);
  paint(world, kRock, vessel.grown(1));
  paint(world, kChips, vessel);
  drop(world, kIron, Rectangle{100, 52, 108, 60});
  world.apply(Explode{{30, 30}, 4});
  paint(world, kChips, vessel);
  const std::size_t thrown = state_of(world).grains.size();
  ASSERT_GT(thrown, 20U);
  EXPECT_TRUE(rests_within(world, 60));
  EXPECT_EQ(state_of(world).grains.size(), thrown);
}

TEST(Rest, ComesToAParticleInTooNarrowASlot) {
  World world = open_space(40, 40, {.gravity = 100, .wall_elasticity = 0.3, .spawn_mode = SpawnMode::kOff});
  world.apply(Launch{{20.3F, 20.5F}, {0, 4}});
  paint(world, kRock, Rectangle{0, 17, 40, 19});
  paint(world, kRock, Rectangle{0, 21, 40, 23});
  EXPECT_TRUE(rests_within(world, 2));
}

TEST(Rest, ComesToParticlesThatJostleAfloat) {
  for (const int count : {20, 40, 60}) {
    World world = with_settings(
        solid_world(40, 60),
        {.gravity = 100, .wall_elasticity = 0.3, .particle_elasticity = 0.3, .spawn_mode = SpawnMode::kOff});
    world.apply(Populate{count});
    paint(world, kWater, Rectangle{0, 20, 40, 60});
    paint(world, kRock, Stroke{{0, 34}, {20, 18}, 1});
    paint(world, kRock, Stroke{{39, 34}, {20, 18}, 1});
    EXPECT_TRUE(rests_within(world, 40)) << count;
  }
}

TEST(Rest, DoesNotComeToAParticleThatSinksSlowly) {
  World world = with_settings(solid_world(20, 200), {.gravity = 12, .spawn_mode = SpawnMode::kOff});
  paint(world, kOil, world.bounds());
  world.apply(Launch{{10, 10}});
  advance(world, 13 * kTicksPerSecond);
  EXPECT_FALSE(state_of(world).stopped);
  EXPECT_GT(place_of(world, 1).y, 30);
  EXPECT_LT(place_of(world, 1).y, 60);
}

TEST(Rest, ComesToAirThatPressesAPistonAgainstItsStop) {
  World world = airy_world(64, 64);
  paint(world, kRock, Rectangle{12, 20, 52, 64});
  paint(world, kAir, Rectangle{16, 28, 48, 60});
  paint(world, kAir, Rectangle{24, 20, 40, 28});
  paint(world, kRock, Rectangle{16, 32, 18, 34});
  paint(world, kRock, Rectangle{46, 32, 48, 34});
  drop(world, kPane, Rectangle{16, 28, 48, 32});
  world.apply(Pump{Rectangle{16, 32, 48, 60}, 150});
  EXPECT_TRUE(rests_within(world, 30));
  EXPECT_GT(air_at(world, 32, 48).pressure, 1.2);
}

TEST(Rest, ComesToAirOnceItHasBurstAShellSmallerThanAShard) {
  for (int x = 8; x < 128; x += 4) {
    World world = airy_world(256, 48);
    const Rectangle inside{x, 29, x + 3, 32};
    paint_box(world, kPane, inside.grown(1), 1);
    world.apply(Pump{inside, 300});
    EXPECT_TRUE(rests_within(world, 20)) << x;
    EXPECT_LT(count_of(world, kPane), 16) << x;
  }
}

}  // namespace
}  // namespace talus
