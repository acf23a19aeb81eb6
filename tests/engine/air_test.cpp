// What wind, heat and pressure do.
#include <gtest/gtest.h>

#include "engine/airy_worlds.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/particles/particles.hpp"
#include "engine/random_worlds.hpp"

namespace talus {
namespace {

TEST(Wind, CarriesCellsByTheirDragAndLeavesTheRest) {
  World world = airy_world(600, 64);
  set_wind(world, 200);
  advance(world, 2400);
  paint(world, kMote, Rectangle{20, 10, 26, 16});
  paint(world, kDust, Rectangle{20, 60, 40, 64});
  paint(world, kGrit, Rectangle{300, 63, 320, 64});
  advance(world, 240);
  const float wind = air_at(world, 120, 12).wind.x;
  EXPECT_NEAR(wind, 200, 40);
  EXPECT_NEAR(mean_of(world, kMote, &Point::x) - 22.5, wind, wind / 10);
  EXPECT_GT(mean_of(world, kDust, &Point::x), 32);
  EXPECT_LT(mean_of(world, kDust, &Point::x), 200);
  EXPECT_NEAR(mean_of(world, kGrit, &Point::x), 309.5, 0.5);
}

TEST(Wind, BlowsOutOfTheWorldOnlyAGasThatWouldDieAnyway) {
  World world = airy_world(64, 64);
  set_wind(world, 400);
  advance(world, 240);
  paint(world, kMote, Rectangle{60, 10, 64, 14});
  paint(world, kWisp, Rectangle{62, 40, 64, 44});
  advance(world, 20);
  EXPECT_EQ(count_of(world, kMote), 16);
  EXPECT_EQ(count_of(world, kWisp), 0);
}

TEST(Wind, AWallOneCellThickKeepsItOutAtEveryAlignment) {
  for (int offset = 0; offset < 16; ++offset) {
    World world = airy_world(160, 80);
    const Rectangle box{60 + offset % 4, 20 + offset / 4, 93 + offset % 4, 51 + offset / 4};
    paint_box(world, kRock, box, 1);
    add_fan(world, {Rectangle{30, 10, 50, 70}, 400, 0});
    world.apply(Pump{Rectangle{100, 0, 160, 80}, 200});
    advance(world, 200);
    ASSERT_GT(air_at(world, 40, 14).wind.x, 200);
    for (int x = box.left + 4; x < box.right - 4; x += 4) {
      const AirSample inside = air_at(world, x, 36);
      EXPECT_EQ(inside.wind, Vector2{}) << offset;
      EXPECT_EQ(inside.pressure, 0) << offset;
    }
  }
}

TEST(Wind, ShedsEddiesBehindAnObstacle) {
  World world = airy_world(480, 200);
  paint(world, kRock, disc(120, 103, 20));
  set_wind(world, 200);
  advance(world, 900);
  int turns = 0;
  float side = 1;
  for (int tick = 0; tick < 960; ++tick, world.step()) {
    if (air_at(world, 240, 103).wind.y * side > -20) continue;
    side = -side;
    ++turns;
  }
  // A Strouhal number of 0.2 would give 8.
  EXPECT_GE(turns, 5);
  EXPECT_LE(turns, 12);
}

TEST(Wind, PushesLightBodiesAndNotHeavyOnes) {
  const auto travel = [](MaterialId material) {
    World world = airy_world(400, 80);
    const BodyId box = drop(world, material, Rectangle{40, 64, 56, 80});
    set_wind(world, 160);
    advance(world, 480);
    return body_of(world, box).pose.position.x - 48;
  };
  EXPECT_GT(travel(kSilk), 40);
  EXPECT_NEAR(travel(kIron), 0, 1);
}

TEST(Wind, PushesParticles) {
  World world = airy_world(400, 200);
  world.apply(StartParticles{{.spawn_mode = SpawnMode::kOff, .explosion_threshold = 0, .particles = 40}});
  set_wind(world, 300);
  advance(world, 1920);
  const Particles& particles = world.particles()->particles;
  int downwind = 0;
  for (std::size_t index = 0; index < particles.size(); ++index) downwind += particles.position(index).x > 300 ? 1 : 0;
  EXPECT_GT(downwind, 35);
}

TEST(Wind, RaisesWavesAndHeapsWaterDownwind) {
  World world = airy_world(240, 100);
  paint(world, kRock, Rectangle{0, 66, 240, 100});
  paint(world, kAir, Rectangle{4, 66, 236, 96});
  paint(world, kWater, Rectangle{4, 72, 236, 96});
  ASSERT_TRUE(rests_within(world, 10));
  const double before = mean_of(world, kWater, &Point::x);
  set_wind(world, 400);
  advance(world, 720);
  EXPECT_GT(mean_of(world, kWater, &Point::x), before + 1);
}

TEST(Wind, DiesAwayAndThenTheWorldRests) {
  World world = airy_world(200, 120);
  const std::uint64_t still = pack(AirState(world.bounds())).size();
  world.apply(Blow{disc(100, 60, 20), 300, -100});
  advance(world, 10);
  EXPECT_FALSE(world.at_rest());
  EXPECT_GT(air_at(world, 104, 60).wind.x, 50);
  ASSERT_TRUE(rests_within(world, 20));
  EXPECT_EQ(pack(*world.air()).size(), still);
}

TEST(Wind, DoesNotFeedOnItselfInNarrowPassages) {
  const WorldState empty = airy_world(64, 48).state();
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const auto anywhere = [&] { return Point{random.from(0, 63), random.from(0, 47)}; };
    World world(empty);
    for (int count = 0; count < 9; ++count) paint(world, kRock, Stroke{anywhere(), anywhere(), random.from(0, 3)});
    for (int count = 0; count < 4; ++count) {
      const Point middle = anywhere();
      world.apply(Pump{disc(middle.x, middle.y, 12), 600});
      advance(world, 10);
    }
    EXPECT_TRUE(rests_within(world, 40)) << seed;
  }
}

TEST(AirHeat, HotAirRisesAndColdAirSinks) {
  for (const MaterialId source : {kStove, kChiller}) {
    World world = airy_world(160, 240);
    paint(world, source, Rectangle{70, 118, 90, 122});
    advance(world, 720);
    const int sign = source == kStove ? -1 : 1;
    float along = 0;
    float against = 0;
    float speed = 0;
    for (int x = 40; x < 120; x += 4) {
      along += std::abs(air_at(world, x, 120 + 40 * sign).degrees - 20);
      against += std::abs(air_at(world, x, 120 - 40 * sign).degrees - 20);
      speed += air_at(world, x, 120 + 40 * sign).wind.y;
    }
    EXPECT_GT(along, 10 * against + 20);
    EXPECT_GT(speed * static_cast<float>(sign), 0);
  }
}

TEST(AirHeat, AChimneyDrawsAirInAtItsFoot) {
  World world = airy_world(160, 200);
  paint(world, kRock, Rectangle{62, 40, 64, 180});
  paint(world, kRock, Rectangle{88, 40, 90, 200});
  paint(world, kStove, Rectangle{72, 196, 88, 200});
  advance(world, 960);
  EXPECT_GT(air_at(world, 60, 190).wind.x, 20);
  EXPECT_LT(air_at(world, 76, 50).wind.y, -20);
}

TEST(AirHeat, AClosedRoomWarmsAndItsNeighbourDoesNot) {
  World world = airy_world(160, 60);
  paint_box(world, kRock, Rectangle{10, 10, 70, 60}, 2);
  paint_box(world, kRock, Rectangle{90, 10, 150, 60}, 2);
  paint(world, kStove, Rectangle{30, 54, 46, 58});
  advance(world, 1200);
  EXPECT_GT(air_at(world, 18, 16).degrees, 60);
  EXPECT_EQ(air_at(world, 98, 16).degrees, 20);
}

TEST(AirHeat, AHotThingCoolsInAClosedRoomAsItWouldWithNoWarmAir) {
  const auto heat_left = [](World world) {
    paint_box(world, kRock, Rectangle{8, 8, 32, 40}, 2);
    paint(world, kIron, Rectangle{16, 20, 24, 28});
    world.apply(Warm{Rectangle{16, 20, 24, 28}, 500});
    advance(world, 30 * 240);
    return world.grid().heat(20, 24);
  };
  EXPECT_NEAR(heat_left(airy_world(40, 40)), heat_left(solid_world(40, 40)), 10 * kHeatPerDegree);
}

TEST(AirHeat, AHotCloudCoolsThroughAndRests) {
  World world = airy_world(64, 64);
  paint(world, kMote, Rectangle{0, 0, 16, 16});
  world.apply(Warm{Rectangle{0, 0, 16, 16}, 300});
  EXPECT_TRUE(rests_within(world, 60));
}

TEST(AirHeat, FireGoesOutInASealedSpaceAndNotInTheOpen) {
  World world = airy_world(160, 60);
  paint_box(world, kRock, Rectangle{10, 36, 50, 60}, 1);
  paint(world, kCoals, Rectangle{18, 58, 42, 59});
  paint(world, kCoals, Rectangle{108, 58, 132, 59});
  advance(world, 2400);
  EXPECT_EQ(count_in(world, kCoals, {0, 0, 80, 60}), 0);
  EXPECT_EQ(count_in(world, kCoals, {80, 0, 160, 60}), 24);
}

TEST(AirPressure, ASealedRoomKeepsItAsleepUntilItIsHoled) {
  World world = airy_world(120, 80);
  paint_box(world, kRock, Rectangle{31, 21, 82, 62}, 1);
  world.apply(Pump{Rectangle{32, 22, 81, 61}, 200});
  ASSERT_TRUE(rests_within(world, 20));
  EXPECT_NEAR(air_at(world, 56, 40).pressure, 2, 0.1);
  paint(world, kAir, Rectangle{81, 36, 82, 44});
  advance(world, 20);
  EXPECT_GT(air_at(world, 84, 40).wind.x, 100);
  ASSERT_TRUE(rests_within(world, 30));
  EXPECT_EQ(air_at(world, 56, 40).pressure, 0);
}

TEST(AirPressure, AWallBurstsAtItsStrength) {
  const auto bursts = [](MaterialId wall, int hundredths) {
    World world = airy_world(120, 80);
    paint_box(world, wall, Rectangle{30, 38, 82, 80}, 2);
    for (int step = 0; step < hundredths; step += 5, world.step()) world.apply(Pump{Rectangle{32, 40, 80, 78}, 5});
    advance(world, 480);
    return air_at(world, 56, 60).pressure < static_cast<float>(hundredths) / 200;
  };
  EXPECT_FALSE(bursts(kPane, 80));
  EXPECT_TRUE(bursts(kPane, 120));
  EXPECT_FALSE(bursts(kMasonry, 450));
  EXPECT_TRUE(bursts(kMasonry, 550));
  EXPECT_FALSE(bursts(kRock, 6000));
}

TEST(AirPressure, ABoilerBurstsOnlyIfItIsSealed) {
  for (const bool sealed : {true, false}) {
    World world = airy_world(160, 160);
    paint_box(world, kPane, Rectangle{60, 110, 100, 160}, 2);
    paint(world, kSpirit, Rectangle{62, 130, 98, 158});
    paint(world, kStove, Rectangle{68, 150, 92, 158});
    if (!sealed) paint(world, kAir, Rectangle{72, 110, 88, 112});
    advance(world, 1200);
    EXPECT_EQ(count_of(world, kChips) > 0, sealed);
  }
}

TEST(AirPressure, ACannonDrivesItsShot) {
  World world = airy_world(640, 200);
  paint(world, kRock, Rectangle{10, 100, 110, 120});
  paint(world, kAir, Rectangle{14, 104, 110, 116});
  paint(world, kCordite, Rectangle{14, 104, 34, 116});
  paint(world, kFlash, Rectangle{14, 108, 16, 112});
  const BodyId shot = drop(world, kIron, Rectangle{36, 105, 50, 116});
  advance(world, 240);
  EXPECT_GT(body_of(world, shot).pose.position.x, 200);
}

TEST(AirPressure, SteamLiftsAPiston) {
  World world = airy_world(100, 200);
  paint(world, kRock, Rectangle{32, 20, 68, 200});
  paint(world, kAir, Rectangle{36, 20, 64, 196});
  paint(world, kSpirit, Rectangle{36, 176, 64, 196});
  paint(world, kStove, Rectangle{42, 192, 58, 196});
  const BodyId piston = drop(world, kIron, Rectangle{36, 156, 64, 168});
  paint(world, kRock, Rectangle{36, 168, 38, 170});
  paint(world, kRock, Rectangle{62, 168, 64, 170});
  float highest = 200;
  for (int tick = 0; tick < 1200; ++tick, world.step())
    highest = std::min(highest, body_of(world, piston).pose.position.y);
  EXPECT_LT(highest, 140);
}

TEST(AirPressure, AWaveIsRoundAndAWallShieldsFromIt) {
  World world = airy_world(400, 400);
  paint(world, kRock, Rectangle{110, 140, 111, 260});
  world.apply(Pump{disc(200, 200, 12), 300});
  const std::array<Point, 4> ears{{{300, 200}, {271, 271}, {200, 100}, {100, 200}}};
  std::array<float, 4> peaks{};
  std::array<int, 4> times{};
  for (int tick = 0; tick < 70; ++tick, world.step()) {
    for (std::size_t ear = 0; ear < ears.size(); ++ear) {
      const float pressure = air_at(world, ears[ear].x, ears[ear].y).pressure;
      if (pressure > peaks[ear]) std::tie(peaks[ear], times[ear]) = std::pair(pressure, tick);
    }
  }
  for (const int ear : {1, 2}) {
    EXPECT_NEAR(times[ear], times[0], 3);
    EXPECT_NEAR(peaks[ear] / peaks[0], 1, 0.25);
  }
  EXPECT_LT(peaks[3], peaks[0] / 3);
}

// Boyle's law leaves 1 / (1 + 0.45) of the air, under 90 cells of water.
TEST(AirPressure, ABellHoldsWaterBackUntilItIsHoled) {
  World world = airy_world(160, 160);
  paint(world, kWater, Rectangle{0, 20, 160, 160});
  paint(world, kRock, Rectangle{63, 88, 97, 120});
  const Rectangle inside{65, 90, 95, 120};
  paint(world, kAir, inside);
  ASSERT_TRUE(rests_within(world, 40));
  EXPECT_NEAR(count_in(world, kWater, inside), 900 * 0.31, 60);
  paint(world, kAir, Rectangle{76, 88, 84, 90});
  advance(world, 2400);
  EXPECT_GT(count_in(world, kWater, inside), 880);
}

}  // namespace
}  // namespace talus
