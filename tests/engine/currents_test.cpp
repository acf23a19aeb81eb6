#include <gtest/gtest.h>

#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "engine/sandbox.hpp"

namespace talus::currents_test {
namespace {

constexpr Rectangle kWhole{0, 0, 40, 20};

WorldState with_current(const Current& current, const Drawing& drawing) {
  WorldState state = drawn(kWhole.width(), kWhole.height(), drawing).state();
  state.fixtures.currents = {current};
  return state;
}

int one_grain(int x, int y) { return x == 2 && y == 19 ? kGrit : kAir; }

TEST(Currents, AGrainHopsOnceATickUntilItLeaves) {
  World world(with_current({{0, 0, 10, 20}, 3}, one_grain));
  for (const int x : {5, 8, 11, 11}) {
    world.step();
    EXPECT_EQ(places_of(world, kGrit), (std::vector<Point>{{x, 19}}));
  }
  advance(world, 3);
  EXPECT_TRUE(world.at_rest());
}

TEST(Currents, CarryThroughLighterFluidsOnly) {
  const auto reached = [](MaterialId medium) {
    World world(with_current({{2, 19, 3, 20}, 5}, [&](int x, int y) {
      return y < 19 ? kAir : x == 2 ? kBrine : medium;
    }));
    world.step();
    return places_of(world, kBrine).front().x;
  };
  EXPECT_EQ(reached(kGrease), 7);
  EXPECT_EQ(reached(kGrit), 2);
  EXPECT_EQ(reached(kRock), 2);
}

TEST(Currents, AThinDiagonalWallHoldsAndNothingIsLost) {
  World world(with_current({kWhole, 4, -4, 12}, [](int x, int y) {
    return x == y ? kRock : x < y - 6 ? kGrit : kAir;
  }));
  const std::vector<std::int64_t> counts = census(world.state());
  const std::vector<Point> before = places_of(world, kGrit);
  advance(world, 100);
  check_state(world.state());
  EXPECT_EQ(census(world.state()), counts);
  EXPECT_NE(places_of(world, kGrit), before);
  for (const Point grain : places_of(world, kGrit)) EXPECT_LT(grain.x, grain.y);
}

TEST(Currents, SleepingChunksChangeNothing) {
  WorldState state = drawn(200, 90, [](int x, int y) { return y > 70 && x < 150 ? 1 + x / 25 % 5 : 0; }).state();
  state.fixtures.currents = {{{20, 30, 130, 80}, 5, -3, 2, 60, {90, 15, 70}},
                             {{100, 0, 200, 90}, -2, 1, 4, 5, {200, 9}}};
  World tuned(state);
  StepOptions options;
  options.backend = Backend::kReference;
  World reference(state, options);
  for (int tick = 0; tick < 260; ++tick) {
    tuned.step();
    reference.step();
    ASSERT_EQ(hash_of(tuned.state()), hash_of(reference.state())) << tick;
  }
}

TEST(Timing, FixturesWorkOnlyInTheirTicks) {
  World blown(with_current({kWhole, 1, 0, 0, 100, {10, 2, 5}}, one_grain));
  advance(blown, 10);
  EXPECT_EQ(places_of(blown, kGrit).front().x, 2);
  EXPECT_FALSE(blown.at_rest());
  advance(blown, 11);
  EXPECT_EQ(places_of(blown, kGrit).front().x, 7);

  WorldState state = with_current({kWhole, 0, 0, 0, 100, {0, 1}}, [](int, int) { return kAir; });
  state.fixtures.spawners = {{{5, 0, 6, 1}, kBrine, Spawner::kCertain, {30, 1}}};
  World poured(std::move(state));
  advance(poured, 30);
  EXPECT_EQ(count_of(poured, kBrine), 0);
  EXPECT_FALSE(poured.at_rest());
  advance(poured, 60);
  EXPECT_EQ(count_of(poured, kBrine), 1);
  EXPECT_TRUE(poured.at_rest());
}

TEST(Currents, EveryMemberIsHashedAndChecked) {
  const std::vector<Current> sound{{kWhole},
                                   {{1, 0, 40, 20}},
                                   {kWhole, 1},
                                   {kWhole, 0, 1},
                                   {kWhole, 0, 0, 1},
                                   {kWhole, 0, 0, 0, 1},
                                   {kWhole, 0, 0, 0, 100, {1}},
                                   {kWhole, 0, 0, 0, 100, {0, 1}},
                                   {kWhole, 0, 0, 0, 100, {0, 0, 1}}};
  std::set<std::uint64_t> hashes;
  for (const Current& current : sound) hashes.insert(hash_of(World(with_current(current, one_grain)).state()));
  EXPECT_EQ(hashes.size(), sound.size());

  for (const Current& current : std::vector<Current>{{kWhole.grown(1)},
                                                     {kWhole, 17},
                                                     {kWhole, 0, -17},
                                                     {kWhole, 0, 0, -1},
                                                     {kWhole, 0, 0, 0, 101},
                                                     {kWhole, 0, 0, 0, 100, {0, 0, -1}}}) {
    EXPECT_THROW(check_state(with_current(current, one_grain)), std::invalid_argument);
  }
}

}  // namespace
}  // namespace talus::currents_test
