#include <gtest/gtest.h>

#include "engine/random_worlds.hpp"
#include "engine/sandbox.hpp"

namespace talus {
namespace {

World with_block(const World& world, const Rectangle& block) {
  WorldState state = world.state();
  place_block(state, block);
  return World(std::move(state));
}

TEST(Edits, ReplacePaintsOverOneMaterial) {
  World world = drawn(6, 1, [](int x, int) { return x; });
  world.apply(Paint{world.grid().bounds(), kRock, PaintOver::kOneMaterial, 100, kBrine});
  EXPECT_EQ(census(world.state()), (std::vector<std::int64_t>{1, 2, 1, 0, 1, 1}));
}

TEST(Edits, FillFollowsAMazeButNotADiagonal) {
  // A winding corridor on the left, and a thin diagonal wall.
  World world = drawn(60, 41, [](int x, int y) {
    return x - 19 == y || (x < 19 + y && y % 2 == 1 && x != (y % 4 == 1 ? 0 : 15)) ? kRock : kAir;
  });
  world.apply(Fill{{5, 20}, kBrine});
  for (const Point& place : places_of(world, kAir)) ASSERT_GT(place.x - 19, place.y);
  for (const Point& place : places_of(world, kBrine)) ASSERT_LT(place.x - 19, place.y);
  const std::uint64_t revision = world.revision();
  world.apply(Fill{{5, 20}, kBrine});
  world.apply(Fill{{-1, 99}, kGrit});
  EXPECT_EQ(world.revision(), revision);
}

TEST(Edits, PasteMatchesNamesAndKeepsWhatIsUnderItsAir) {
  const World source = drawn(3, 1, [](int x, int) { return x == 0 ? kGrit : x == 1 ? kAir : kBrine; });
  World world = drawn(4, 1, [](int, int) { return kRock; });
  MaterialSet fewer = sandbox_set();
  fewer.materials = {fewer.materials[kAir], fewer.materials[kGrit], fewer.materials[kRock]};
  world.apply(SetMaterials{std::make_shared<const MaterialTable>(fewer)});
  world.apply(Paste{std::make_shared<Clipping>(copy_of(source.state(), {-5, -5, 9, 9})), {1, 0}});
  EXPECT_EQ(places_of(world, 1), (std::vector<Point>{{1, 0}}));
  EXPECT_EQ(count_of(world, 2), 3);
  EXPECT_EQ(world.grid().at(1, 0).shade(), source.grid().at(0, 0).shade());
}

TEST(Edits, TheBlockLosesNoGrainWhereverItIsDragged) {
  World world = with_block(drawn(200, 120, [](int x, int y) { return y < 50    ? kAir
                                                                     : x < 100 ? kGrit
                                                                               : kBrine; }),
                           {80, 10, 130, 34});
  const std::vector<std::int64_t> before = census(world.state());
  Random random(2);
  for (int drag = 0; drag < 100; ++drag) {
    const Point to{random.from(0, 150), random.from(0, 96)};
    world.apply(MoveBlock{to});
    ASSERT_EQ(world.state().fixtures.block, (Rectangle{to.x, to.y, to.x + 50, to.y + 24}));
    advance(world, random.from(0, 3));
    ASSERT_EQ(census(world.state()), before);
    ASSERT_NO_THROW(check_state(world.state()));
  }
}

TEST(Edits, TheBlockStopsAtWallsAndWhereGrainsHaveNoWayOut) {
  const World tank = drawn(60, 30, [](int x, int) { return x == 30 ? kRock : x > 30 ? kBrine : kAir; });
  World world = with_block(tank, {2, 2, 12, 12});
  const std::uint64_t before = hash_of(world.state());
  for (const Point to : {Point{25, 5}, Point{40, 5}}) world.apply(MoveBlock{to});
  world.apply(Paint{Rectangle{2, 2, 12, 12}, kAir, PaintOver::kEverything});
  EXPECT_EQ(hash_of(world.state()), before);
  world.apply(MoveBlock{{-99, 99}});
  EXPECT_EQ(world.state().fixtures.block, (Rectangle{0, 20, 10, 30}));
}

TEST(Edits, SpawnersFillAirAtTheirRateAndKeepAWorldFromResting) {
  WorldState state = drawn(500, 300, [](int, int) { return kAir; }).state();
  state.fixtures.spawners.push_back({{0, 0, 500, 1}, kGrit, Spawner::kCertain / 50});
  World world(state);
  advance(world, 200);
  EXPECT_NEAR(count_of(world, kGrit), 2000, 150);
  world.apply(Paint{world.grid().bounds(), kRock, PaintOver::kEverything});
  advance(world, 3);
  EXPECT_TRUE(world.at_rest());
  state.fixtures.spawners[0].chance = 1;
  World slow(state);
  advance(slow, 3);
  EXPECT_FALSE(slow.at_rest());
}

TEST(Edits, TheChangedRegionsCoverEveryChange) {
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    Random random(seed);
    World world(random_world(random, 200, 70));
    Grid mirror = world.grid();
    for (int round = 0; round < 25; ++round) {
      const std::uint64_t seen = world.revision();
      if (random.chance(30)) world.apply(random_paint(random, mirror.bounds(), world.materials().count(), 9));
      advance(world, random.from(0, 9));
      for (const Rectangle& area : world.changed_since(seen)) {
        for (int y = area.top; y < area.bottom; ++y) {
          for (int x = area.left; x < area.right; ++x) mirror.set(x, y, world.grid().at(x, y));
        }
      }
      const WorldState& state = world.state();
      ASSERT_EQ(hash_of({state.materials, mirror, state.seed, state.tick}), hash_of(state)) << "seed " << seed;
    }
  }
}

TEST(Edits, ASmallChangeReportsASmallRegion) {
  World world = drawn(640, 320, [](int, int) { return kAir; });
  advance(world, 2);
  const std::uint64_t seen = world.revision();
  world.apply(Paint{Rectangle{100, 100, 101, 101}, kRock});
  advance(world, 5);
  EXPECT_EQ(world.changed_since(seen), (std::vector<Rectangle>{{64, 96, 128, 112}}));
}

}  // namespace
}  // namespace talus
