#include <gtest/gtest.h>

#include "engine/sandbox.hpp"

namespace talus {
namespace {

constexpr MaterialId kProduct = kExtra + 1;
constexpr MaterialId kByproduct = kExtra + 2;
constexpr int kSites = 100 * 100;

Reaction with_rock(std::vector<Transition> self, std::vector<Transition> target, double chance = 100) {
  return {TargetType::kMaterial, "Rock", chance, ScanSample::kFirstToReact, false, std::move(self), std::move(target)};
}

std::vector<Material> cast_of(std::vector<Reaction> reactions, Lifespan lifespan = {77, 0, 100, {}}) {
  std::vector<Material> cast{named("Agent"), named("Product"), named("Byproduct")};
  cast[0].reactions = std::move(reactions);
  cast[0].lifespan = std::move(lifespan);
  cast[1].lifespan.initial = 11;
  return cast;
}

// kSites agents after one tick, each alone with rock beneath it, or on all four sides.
World after_one_tick(const std::vector<Material>& cast, bool surrounded = false) {
  const Drawing sites = [&](int x, int y) {
    if (x % 3 == 1 && y % 3 == 1) return kExtra;
    return (surrounded ? x % 3 == 1 || y % 3 == 1 : x % 3 == 1 && y % 3 == 2) ? kRock : kAir;
  };
  World world = drawn(300, 300, sites, cast);
  world.step();
  return world;
}

TEST(Chemistry, ALifespanCountsDownAndEnds) {
  World world = drawn(
      1, 1, [](int, int) { return kExtra; }, cast_of({}, {10, 4, 100, {{"Product"}}}));
  advance(world, 2);
  EXPECT_EQ(world.grid().at(0, 0).life, 2);
  world.step();
  EXPECT_EQ(world.grid().at(0, 0).material, kProduct);
  EXPECT_EQ(world.grid().at(0, 0).life, 11);
}

TEST(Chemistry, AgeingChancesAreExactEvenWhenSmall) {
  for (const std::uint8_t chance : {1, 30}) {
    World world = drawn(
        500, 2000, [](int, int) { return kExtra; }, cast_of({}, {1, 1, chance, {{"Product"}}}));
    world.step();
    EXPECT_NEAR(count_of(world, kProduct), chance * 10'000, chance == 1 ? 500 : 2000);  // 3/256 would give 11,719
  }
}

TEST(Chemistry, OutcomesFollowTheirWeights) {
  const World world = after_one_tick(cast_of({with_rock({{"Product", 6}, {"Air", 0}, {"", 3}, {"Byproduct", 1}}, {})}));
  EXPECT_NEAR(count_of(world, kProduct), 0.6 * kSites, 200);
  EXPECT_NEAR(count_of(world, kByproduct), 0.1 * kSites, 150);
  EXPECT_EQ(count_of(world, kProduct) + count_of(world, kByproduct) + count_of(world, kExtra), kSites);
}

TEST(Chemistry, ATagsIntensityIsTheChance) {
  Reaction reaction = with_rock({}, {{"Product"}}, 100);
  reaction.target_type = TargetType::kTag;
  reaction.target = "sticky";
  EXPECT_NEAR(count_of(after_one_tick(cast_of({reaction})), kProduct), 0.25 * kSites, 200);
}

TEST(Chemistry, TwoReactionsWithOneNeighbourRollApart) {
  const World world = after_one_tick(cast_of({with_rock({{"Product"}}, {}, 30), with_rock({{"Byproduct"}}, {}, 30)}));
  EXPECT_NEAR(count_of(world, kProduct), 0.3 * kSites, 200);
  EXPECT_NEAR(count_of(world, kByproduct), 0.7 * 0.3 * kSites, 200);
}

TEST(Chemistry, ScanSampleChoosesOneNeighbourOrAll) {
  Reaction reaction = with_rock({}, {{"Product"}});
  const World first = after_one_tick(cast_of({reaction}), true);
  EXPECT_EQ(count_of(first, kProduct), kSites);
  EXPECT_EQ(first.grid().at(1, 2).material, kProduct);  // the one below is tried first
  reaction.scan_sample = ScanSample::kAll;
  EXPECT_EQ(count_of(after_one_tick(cast_of({reaction}), true), kProduct), 4 * kSites);
}

TEST(Chemistry, HaltSkipsTheLaterReactions) {
  Reaction idle = with_rock({{"", 1}}, {});
  EXPECT_EQ(count_of(after_one_tick(cast_of({idle, with_rock({{"Product"}}, {})})), kProduct), kSites);
  idle.halt_update = true;
  EXPECT_EQ(count_of(after_one_tick(cast_of({idle, with_rock({{"Product"}}, {})})), kProduct), 0);
}

TEST(Chemistry, LifespanBasesAreSeenFromTheCellThatChanges) {
  const auto lives = [](LifespanBase base) {
    const World world = after_one_tick(cast_of({with_rock({{"Product", 1, base}}, {{"Product", 1, base}})}));
    return std::pair<int, int>{world.grid().at(1, 1).life, world.grid().at(1, 2).life};
  };
  EXPECT_EQ(lives(LifespanBase::kInitial), std::pair(11, 11));
  EXPECT_EQ(lives(LifespanBase::kSelf), std::pair(77, 255));
  EXPECT_EQ(lives(LifespanBase::kReactor), std::pair(255, 77));
}

TEST(Chemistry, OneCellIsNeverConsumedTwice) {
  const Drawing board = [](int x, int y) { return x % 2 == 0 && y % 2 == 0 ? kRock : kExtra; };
  World world = drawn(90, 90, board, cast_of({with_rock({{"Product"}}, {{"Byproduct"}})}));
  advance(world, 5);
  EXPECT_GT(count_of(world, kByproduct), 2000);  // a few of the 2,025 rocks lose all their agents to others
  EXPECT_EQ(count_of(world, kProduct), count_of(world, kByproduct));
}

TEST(Chemistry, SpreadIsOneCellATickInEveryDirection) {
  Reaction spread = with_rock({}, {{"Agent"}});
  spread.scan_sample = ScanSample::kAll;
  World world = drawn(
      161, 161, [](int x, int y) { return x == 80 && y == 80 ? kExtra : kRock; }, cast_of({spread}));
  advance(world, 70);
  EXPECT_EQ(count_of(world, kExtra), 2 * 70 * 71 + 1);  // a diamond
}

TEST(Chemistry, ARareReactionKeepsItsChunkAwakeUntilItIsSpent) {
  World world = drawn(
      2, 1, [](int x, int) { return x == 0 ? kExtra : kRock; }, cast_of({with_rock({}, {{"Air"}}, 1)}));
  for (int tick = 0; tick < 3000 && count_of(world, kRock) == 1; ++tick) {
    ASSERT_FALSE(world.awake_chunks().empty());
    world.step();
  }
  advance(world, 2);
  EXPECT_EQ(count_of(world, kRock), 0);
  EXPECT_TRUE(world.awake_chunks().empty());
}

}  // namespace
}  // namespace talus
