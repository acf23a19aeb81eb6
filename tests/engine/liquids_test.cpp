// Levelling, splashes and viscosity.
#include <gtest/gtest.h>

#include "engine/random_worlds.hpp"
#include "engine/rule/levelling.hpp"
#include "engine/sandbox.hpp"

namespace talus {
namespace {

// The mean number of cells of a material in the columns left <= x < right.
double depth_of(const World& world, MaterialId material, int left, int right) {
  int cells = 0;
  for (const Point& place : places_of(world, material)) cells += place.x >= left && place.x < right ? 1 : 0;
  return static_cast<double>(cells) / (right - left);
}

void settle(World& world, int most_ticks) {
  for (int tick = 0; tick < most_ticks && !world.at_rest(); ++tick) world.step();
  EXPECT_TRUE(world.at_rest());
  EXPECT_TRUE(world.awake_chunks().empty());
}

Material thickened(MaterialId like, std::uint8_t mobility) {
  Material material = named("Thick", sandbox_set().materials[like].movement);
  material.movement.spread_rate = material.movement.cascade_chance = mobility;
  return material;
}

TEST(Pressure, AUTubeLevelsWhateverItsBore) {
  for (const int bore : {1, 2, 5, 24}) {
    const int width = 2 * bore + 40;
    const Drawing tube = [&](int x, int y) {
      return y >= 150 - bore ? kBrine : x < bore ? kBrine : x < width - bore ? kRock : kAir;
    };
    World world = drawn(width, 150, tube);
    const int cells = count_of(world, kBrine);
    settle(world, 1500);
    EXPECT_NEAR(depth_of(world, kBrine, 0, bore), depth_of(world, kBrine, width - bore, width), 1) << bore;
    EXPECT_EQ(count_of(world, kBrine), cells);
  }
}

TEST(Pressure, ABodyIsExaminedHoweverLongAgoItLastWas) {
  const World world = drawn(3, 8, [](int x, int y) { return x == 0 || y == 7 ? kBrine : x == 1 ? kRock : kAir; });
  for (const int rounds : {1, 254, 255, 256, 510}) {
    Grid grid = world.grid();
    Grid moved = grid;  // takes the transfers, so that the runs stay true
    TickLog log;
    const Tick tick{grid, world.materials(), Dice(1, 0), log};
    HeldRuns runs(8);
    for (int y = 0; y < 8; ++y) runs[y].emplace_back(0, y == 7 ? 3 : 1, kBrine);
    Leveller leveller;
    leveller.examine(tick, runs, 0, 8);
    for (int round = 0; round < rounds; ++round) {
      leveller.finish({moved, tick.materials, tick.dice, log}, [](const Rectangle&) {});
    }
    leveller.examine(tick, runs, 0, 8);
    EXPECT_EQ(leveller.unlevel().size(), 1U) << rounds;
  }
}

TEST(Pressure, ATankFillsFromADryPipeBelow) {
  const Drawing works = [](int x, int y) {
    if (x < 60 && y < 80) return y >= 5 ? kBrine : kAir;
    const bool pipe = (x >= 28 && x < 32 && y < 110) || (x >= 28 && x < 202 && y >= 106 && y < 110) ||
                      (x >= 198 && x < 202 && y < 110);
    return pipe || (x >= 170 && y < 80) ? kAir : kRock;
  };
  World world = drawn(230, 112, works);
  settle(world, 6000);
  EXPECT_GT(depth_of(world, kBrine, 0, 20), 25);
  EXPECT_NEAR(depth_of(world, kBrine, 0, 20), depth_of(world, kBrine, 210, 230), 1);
}

TEST(Pressure, ALighterLiquidStandsHigher) {
  const Drawing tube = [](int x, int y) {
    return x >= 10 && x < 30 && y < 140 ? kRock : y >= 90 ? kBrine : x < 10 && y >= 30 ? kGrease : kAir;
  };
  World world = drawn(40, 150, tube);
  settle(world, 1500);
  EXPECT_EQ(depth_of(world, kGrease, 0, 10), 60);
  EXPECT_NEAR(depth_of(world, kBrine, 30, 40) - depth_of(world, kBrine, 0, 10), 60 * 20 / 30.0, 1);
}

TEST(Pressure, AFullSiphonRunsOverItsBend) {
  const Drawing siphon = [](int x, int y) {
    const bool inside = x >= 30 && x < 70 && y >= 10 && !(x >= 34 && x < 66 && y >= 14);
    const bool casing = x >= 29 && x < 71 && y >= 9 && !(x >= 35 && x < 65 && y >= 15);
    if (casing && y < 94) return inside ? kBrine : kRock;
    return x >= 49 && x < 51 && y >= 14 ? kRock : y >= (x < 50 ? 30 : 85) ? kBrine : kAir;
  };
  World world = drawn(100, 100, siphon);
  settle(world, 3000);
  EXPECT_NEAR(depth_of(world, kBrine, 0, 25), depth_of(world, kBrine, 75, 100), 1);
}

TEST(Pressure, SeparatePoolsKeepTheirLevels) {
  const Drawing pools = [](int x, int y) {
    return x == y / 2 + 20 ? kRock : y >= (x < y / 2 + 20 ? 10 : 50) ? kBrine : kAir;
  };
  World world = drawn(80, 60, pools);
  const std::vector<Point> before = places_of(world, kBrine);
  settle(world, 100);
  EXPECT_EQ(places_of(world, kBrine), before);
}

TEST(Pressure, LiquidsInAnyMazeComeToRest) {
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    Random random(seed);
    World world = drawn(
        140, 90, [](int, int) { return kAir; }, {thickened(kBrine, 30)}, seed);
    for (int shape = 0; shape < 40; ++shape) {
      Paint paint = random_paint(random, world.grid().bounds(), 2, 25);
      constexpr MaterialId kChoices[] = {kAir, kRock, kRock, kBrine, kBrine, kGrease, kExtra, kGrit};
      paint.material = kChoices[random.from(0, 7)];
      world.apply(paint);
    }
    const std::vector<std::int64_t> before = census(world.state());
    settle(world, 20'000);
    EXPECT_EQ(census(world.state()), before) << seed;
  }
}

TEST(Splash, ALiquidDoesNotClimbAStreamOfPowder) {
  World world = drawn(200, 225, [](int, int y) { return y >= 140 ? kBrine : kAir; });
  int highest = 140;
  for (int tick = 0; tick < 400; ++tick) {
    world.apply(Paint{Rectangle{92, 0, 108, 1}, kGrit, PaintOver::kAirOnly, 65});
    world.step();
    if (tick % 20 == 0) highest = std::min(highest, places_of(world, kBrine).front().y);
  }
  EXPECT_GT(highest, 80);
  EXPECT_EQ(count_of(world, kBrine), 200 * 85);
}

TEST(Splash, NothingPassesThroughABankOfPowder) {
  const Drawing pond = [](int x, int y) {
    return y >= 30 && std::abs(x - 70) <= y - 30 ? kGrit : x < 70 && y >= 42 ? kBrine : kAir;
  };
  World world = drawn(130, 60, pond);
  advance(world, 5);
  for (int tick = 0; tick < 100; ++tick) {
    world.apply(Paint{Rectangle{48, 40, 49, 41}, kGrit});
    world.step();
  }
  EXPECT_EQ(depth_of(world, kBrine, 70, 130), 0);
}

TEST(Viscosity, AThickerLiquidSpreadsMoreSlowlyAndStillLevels) {
  int last_front = 0;
  for (const std::uint8_t rate : {2, 10, 40, 100}) {
    World world =
        drawn(500, 64, [](int x, int y) { return x < 40 && y >= 10 ? kExtra : kAir; }, {thickened(kBrine, rate)});
    advance(world, 60);
    int front = 0;
    for (const Point& place : places_of(world, kExtra)) front = std::max(front, place.x - 39);
    EXPECT_GT(front, last_front * 3 / 2) << int{rate};
    last_front = front;
    settle(world, 40'000);
    EXPECT_NEAR(depth_of(world, kExtra, 0, 50), depth_of(world, kExtra, 450, 500), 2);
  }
}

TEST(Viscosity, AGrainSinksAsFastAsTheLiquidGivesWay) {
  const auto sunk = [](std::uint8_t rate) {
    World world =
        drawn(9, 300, [](int x, int y) { return x == 4 && y == 0 ? kGrit : kExtra; }, {thickened(kBrine, rate)});
    advance(world, 250);
    return places_of(world, kGrit).at(0).y;
  };
  EXPECT_GT(sunk(100), 150);
  EXPECT_GT(sunk(5), 2);
  EXPECT_LT(sunk(5), 30);
}

TEST(Viscosity, AClingingPowderEndsAsTheSameHeapLater) {
  std::vector<int> early;
  std::vector<int> late;
  for (const std::uint8_t chance : {100, 10}) {
    World world =
        drawn(160, 70, [](int x, int) { return x >= 68 && x < 92 ? kExtra : kAir; }, {thickened(kGrit, chance)});
    advance(world, 100);
    early.push_back(places_of(world, kExtra).front().y);
    settle(world, 20'000);
    late.push_back(places_of(world, kExtra).front().y);
  }
  EXPECT_GT(early[0], early[1] + 5);
  EXPECT_NEAR(late[0], late[1], 2);
}

}  // namespace
}  // namespace talus
