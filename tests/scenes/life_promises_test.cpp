// The shipped creatures and plants do what their descriptions say, and the scenarios of the group Life what they
// promise.
#include <gtest/gtest.h>

#include "engine/limits.hpp"
#include "scenes/machine_bench.hpp"

namespace talus::life_promises_test {
namespace {

constexpr int kSecond = kTicksPerSecond;
constexpr int kMinute = 60 * kSecond;

// 96 x 64, with its lower half of one material, and a row of another at a height.
MachineBench habitat(const char* ground, const char* name, int y) {
  MachineBench bench(96, 64);
  bench.box(ground, {0, 32, 96, 64});
  for (int x = 8; x < 96; x += 16) bench.dab(name, {x, y}, 0);
  return bench;
}

TEST(Living, AntsTunnelInPlainDirt) {
  MachineBench bench = habitat("Dirt", "Ant", 30);
  EXPECT_GT(bench.run(2 * kMinute).count("Air", {0, 40, 96, 64}), 20);
  EXPECT_GE(bench.count("Ant"), 4);
}

TEST(Living, FishBringAlgaeToAPlainPondAndDieInAir) {
  MachineBench pond = habitat("Water", "Fish", 48);
  EXPECT_TRUE(pond.comes(5 * kMinute, [&] { return pond.count("Algae") > 20; }));
  EXPECT_GE(pond.count("Fish"), 4);
  MachineBench land(32, 32);
  land.dab("Fish", {16, 16}, 0);
  EXPECT_EQ(land.run(8 * kSecond).count("Fish"), 0);
  EXPECT_EQ(land.run(kMinute).count("Water"), 1);
}

TEST(Living, WormsTurnDirtToSoil) { EXPECT_GT(habitat("Dirt", "Worm", 48).run(2 * kMinute).count("Soil"), 20); }

TEST(Living, GrassTakesToSoilAndMossToStoneButNotTheOtherWayRound) {
  EXPECT_GT(habitat("Soil", "Grass", 31).run(3 * kMinute).count("Grass"), 60);
  EXPECT_GT(habitat("Stone", "Moss", 31).run(3 * kMinute).count("Moss"), 60);
  EXPECT_EQ(habitat("Stone", "Grass", 31).run(2 * kMinute).count("Grass"), 0);
  EXPECT_EQ(habitat("Soil", "Moss", 31).run(kMinute).count("Moss"), 0);
}

TEST(Living, AnAcornBecomesATreeThatSeedsAndRots) {
  MachineBench bench(96, 120);
  bench.box("Soil", {0, 116, 96, 120});
  bench.dab("Acorn", {48, 115}, 0);
  EXPECT_GT(bench.run(40 * kSecond).count("Foliage"), 100);
  EXPECT_TRUE(bench.comes(10 * kMinute, [&] { return bench.count("Acorn") > 0; }));
  const int wood = bench.count("Wood");
  bench.box("Fungus", {40, 115, 56, 116});
  EXPECT_TRUE(bench.comes(2 * kMinute, [&] { return bench.count("Wood") < wood / 4; }));
}

TEST(Living, AlgaeKeepACreeperFromChokingAPond) {
  MachineBench bench = habitat("Water", "Algae", 48);
  bench.run(kMinute).dab("Plant", {48, 63}, 1);
  EXPECT_EQ(bench.run(30 * kSecond).count("Plant"), 0);
  EXPECT_GT(bench.count("Water"), 2500);
}

TEST(Living, CreaturesDieOfFireFrostAndAcid) {
  for (const char* name : {"Ant", "Bird", "Firefly", "Fish", "Worm", "Algae"}) {
    for (const char* harm : {"Lava", "Liquid Nitrogen", "Acid"}) {
      MachineBench bench(16, 16);
      bench.box(harm, {0, 0, 16, 16});
      bench.dab(name, {8, 8}, 0);
      EXPECT_EQ(bench.run(kSecond).count(name), 0) << name << " in " << harm;
    }
  }
}

TEST(Promise, InTheTerrariumAllLiveATreeGrowsAndThePondStaysOpen) {
  MachineBench bench = opened("terrarium", 4);
  const int foliage = bench.count("Foliage");
  const int pond = bench.count("Water");
  EXPECT_TRUE(bench.comes(20 * kSecond, [&] { return bench.count("Vapour") > 0; }));
  EXPECT_GT(bench.run(30 * kSecond).count("Foliage"), foliage);
  EXPECT_GT(bench.count("Water"), pond * 9 / 10);
  for (const char* name : {"Ant", "Fish", "Bird", "Worm", "Firefly", "Algae", "Plant", "Grass", "Moss"}) {
    EXPECT_GE(bench.count(name), 3 * 16) << name;
  }
}

TEST(Promise, TheAntsDigDeepAndRaiseMounds) {
  MachineBench bench = opened("ant-farm", 4);
  const Rectangle depths{110, 360, 1170, 640};
  EXPECT_EQ(bench.count("Air", depths), 0);
  EXPECT_GT(bench.run(2 * kMinute).count("Air", depths), 1000);
  EXPECT_GT(bench.count("Dirt", {0, 0, 1280, 290}), 2000);
}

}  // namespace
}  // namespace talus::life_promises_test
