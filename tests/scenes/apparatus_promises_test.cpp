// The still and the gold rush do what their descriptions promise, in a small world.
#include <gtest/gtest.h>

#include <cmath>

#include "engine/bodies/body_state.hpp"
#include "scenes/machine_bench.hpp"

namespace talus::apparatus_promises_test {
namespace {

TEST(Promise, TheStillFillsItsFlaskWithAlcoholAndKeepsTheWater) {
  constexpr Rectangle kPot{180, 360, 460, 620};
  constexpr Rectangle kFlask{516, 444, 780, 664};
  MachineBench still = opened("still");
  const int wash = still.count("Wash", kPot);
  EXPECT_EQ(still.count("Water", kPot) + still.count("Alcohol", kFlask), 0);
  still.run(6000);
  EXPECT_LT(still.count("Wash", kPot), wash / 50);
  EXPECT_NEAR(still.count("Water", kPot), wash / 2.0, wash / 20.0);
  EXPECT_GT(still.count("Alcohol", kFlask), wash * 2 / 5);
  EXPECT_LT(still.count("Water", kFlask), wash / 100);
}

TEST(Promise, TheGoldRushFillsTwoCartsAndItsWaterGoesRound) {
  constexpr Rectangle kLeftCart{190, 518, 490, 624};
  constexpr Rectangle kRightCart{790, 518, 1090, 624};
  MachineBench mine = opened("gold-rush");
  const auto water = [&] { return census(mine.world.state())[mine.id("Water")]; };
  const auto before = water();
  EXPECT_TRUE(mine.comes(1500, [&] { return std::abs(mine.world.bodies()->bodies.at(0).pose.turn.y) > 0.9F; }));
  mine.run(1500);
  EXPECT_GT(mine.count("Red Sand", kLeftCart), 4000);
  EXPECT_GT(mine.count("Gold Dust", kRightCart), 4000);
  EXPECT_EQ(mine.count("Gold Dust", kLeftCart), 0);
  EXPECT_GT(mine.count("Water", {570, 60, 710, 210}), 200);
  EXPECT_EQ(water(), before);
}

}  // namespace
}  // namespace talus::apparatus_promises_test
