#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "engine/random_worlds.hpp"
#include "engine/sandbox.hpp"

namespace talus {
namespace {

double mean(const std::vector<Point>& places, int Point::*axis) {
  double sum = 0;
  for (const Point& place : places) sum += place.*axis;
  return sum / static_cast<double>(places.size());
}

// The difference between the deepest column of a material and the shallowest.
int unevenness(const World& world, MaterialId material) {
  std::vector<int> depths(world.grid().width());
  for (const Point& place : places_of(world, material)) ++depths[place.x];
  const auto [least, most] = std::minmax_element(depths.begin(), depths.end());
  return *most - *least;
}

TEST(Motion, EveryGrainKeepsItsShadeAndLife) {
  Random random(3);
  World world = drawn(150, 70, [&](int, int) { return random.chance(40) ? kAir : random.from(kRock, kVapour); });
  const auto grains = [&] {
    std::vector<int> all;
    for (int y = 0; y < 70; ++y) {
      for (int x = 0; x < 150; ++x) {
        const Cell cell = world.grid().at(x, y);
        all.push_back(cell.material << 16 | cell.life << 8 | cell.shade());
      }
    }
    std::sort(all.begin(), all.end());
    return all;
  };
  const std::vector<int> before = grains();
  const std::vector<Point> rocks = places_of(world, kRock);
  const std::vector<Point> grit = places_of(world, kGrit);
  advance(world, 300);
  EXPECT_EQ(grains(), before);
  EXPECT_EQ(places_of(world, kRock), rocks);
  EXPECT_NE(places_of(world, kGrit), grit);
}

TEST(Motion, AGrainFallsOneCellATick) {
  World world = drawn(201, 120, [](int x, int y) { return x == 100 && y == 0 ? kGrit : kAir; });
  advance(world, 100);
  EXPECT_EQ(places_of(world, kGrit).at(0).y, 100);
}

TEST(Motion, AFallingBodyDoesNotStretch) {
  for (const MaterialId material : {kGrit, kBrine}) {
    World world = drawn(200, 400, [&](int x, int y) { return x >= 50 && x < 150 && y < 100 ? material : kAir; });
    advance(world, 250);
    const std::vector<Point> places = places_of(world, material);
    EXPECT_EQ(places.back().y, 349);
    EXPECT_GE(places.front().y, 244);
  }
}

TEST(Motion, AFallingBodyCarriesItsGasAlong) {
  const Drawing body = [](int x, int y) {
    return y >= 60 ? kAir : (x * 7 + y * 3) % 31 == 0 && y > 0 ? kVapour : kBrine;
  };
  World world = drawn(100, 200, body);
  advance(world, 100);
  EXPECT_GT(mean(places_of(world, kBrine), &Point::y), 29.5 + 100 - 10);
}

TEST(Motion, NothingDriftsSideways) {
  for (const MaterialId material : {kGrit, kBrine, kVapour}) {
    double drift = 0;
    for (int seed = 1; seed <= 16; ++seed) {
      World world = drawn(
          256, 96, [&](int x, int y) { return x >= 112 && x < 144 && y >= 20 && y < 76 ? material : kAir; }, {}, seed);
      advance(world, 90);
      drift += (mean(places_of(world, material), &Point::x) - 127.5) / 16;
    }
    EXPECT_NEAR(drift, 0, 0.5) << int{material};
  }
}

TEST(Motion, AThinDiagonalWallHolds) {
  for (const MaterialId material : {kGrit, kBrine}) {
    World world = drawn(64, 64, [&](int x, int y) { return x == y ? kRock : x > y && y < 40 ? material : kAir; });
    advance(world, 400);
    for (const Point& place : places_of(world, material)) ASSERT_GT(place.x, place.y);
  }
  World world = drawn(64, 64, [](int x, int y) { return x == y ? kRock : x < y && y > 24 ? kVapour : kAir; });
  advance(world, 400);
  for (const Point& place : places_of(world, kVapour)) ASSERT_LT(place.x, place.y);
}

TEST(Motion, ABrokenDamLevelsAndSleeps) {
  World world = drawn(500, 128, [](int x, int y) { return x < 120 && y >= 28 ? kBrine : kAir; });
  advance(world, 1500);
  EXPECT_LE(unevenness(world, kBrine), 2);
  EXPECT_TRUE(world.awake_chunks().empty());
}

TEST(Motion, LiquidsSideBySideEndInLayers) {
  World world = drawn(120, 40, [](int x, int) { return x < 60 ? kBrine : kGrease; });
  advance(world, 3000);
  EXPECT_LE(unevenness(world, kBrine), 1);
  EXPECT_TRUE(world.awake_chunks().empty());
}

TEST(Motion, GasSpreadsUnderTheCeilingAndSleeps) {
  World world = drawn(60, 60, [](int x, int y) { return x < 20 && y >= 30 ? kVapour : kAir; });
  advance(world, 1000);
  EXPECT_LE(places_of(world, kVapour).back().y, 10);
  EXPECT_TRUE(world.awake_chunks().empty());
}

TEST(Motion, LayersSortByDensity) {
  constexpr MaterialId kLayers[] = {kGrit, kBrine, kGrease, kVapour};
  World world = drawn(64, 80, [&](int, int y) { return kLayers[y / 20]; });
  advance(world, 2000);
  for (int layer = 0; layer < 4; ++layer) {
    EXPECT_NEAR(mean(places_of(world, kLayers[layer]), &Point::y), 69.5 - 20 * layer, 0.5);
  }
  EXPECT_TRUE(world.awake_chunks().empty());
}

TEST(Motion, EqualDensitiesAndSolidsAreNotDisplaced) {
  const Material twin = named("Twin", sandbox_set().materials[kBrine].movement);
  const Material lead = named("Lead", {1, 250, 50, true, true});
  constexpr MaterialId kLayers[] = {kExtra, kBrine, kExtra + 1, kGrit, kExtra + 1, kRock};
  const Drawing stacked = [&](int, int y) { return kLayers[y / 2]; };
  World world = drawn(20, 12, stacked, {twin, lead});
  advance(world, 50);
  for (int y = 0; y < 12; ++y) EXPECT_EQ(world.grid().at(y, y).material, stacked(y, y));
}

TEST(Motion, ASleepingPileHasNoLooseGrain) {
  World world = drawn(200, 80, [](int x, int y) { return x >= 80 && x < 120 && y < 70 ? kGrit : kAir; });
  advance(world, 2500);
  ASSERT_TRUE(world.awake_chunks().empty());
  for (const Point& place : places_of(world, kGrit)) {
    for (const int across : {-1, 0, 1}) ASSERT_NE(world.grid().at(place.x + across, place.y + 1).material, kAir);
  }
}

// In degrees, from how much wider a heap is at a fifth of its height than at four fifths.
double slope_of(const World& world, MaterialId material) {
  std::vector<int> widths(world.grid().height());
  const std::vector<Point> places = places_of(world, material);
  for (const Point& place : places) ++widths[place.y];
  const int top = places.front().y;
  const int fifth = (world.grid().height() - top) / 5;
  return std::atan2(2.0 * 3 * fifth, widths[top + 4 * fifth] - widths[top + fifth]) * 180 / std::acos(-1.0);
}

TEST(Motion, PowdersRestAtTheirOwnAngles) {
  for (const std::uint8_t angle : {24, 33, 40, 45}) {
    Material powder = named("Powder", sandbox_set().materials[kGrit].movement);
    powder.movement.angle_of_repose = angle;
    World world = drawn(360, 150, [](int x, int) { return x >= 155 && x < 205 ? kExtra : kAir; }, {powder});
    advance(world, 4000);
    EXPECT_TRUE(world.at_rest());
    EXPECT_NEAR(slope_of(world, kExtra), angle, 2.5);
  }
}

TEST(Motion, AHeavyStreamBuildsAHeapNotASpire) {
  World world = drawn(300, 240, [](int, int) { return kAir; });
  for (int tick = 0; tick < 1500; ++tick) {
    if (tick < 1250) world.apply(Paint{Rectangle{147, 0, 153, 1}, kGrit});
    world.step();
  }
  EXPECT_LT(slope_of(world, kGrit), 52);
}

TEST(Motion, WithoutCascadingGrainsStandInATower) {
  World world =
      drawn(9, 60, [](int x, int y) { return x == 4 && y < 30 ? kExtra : kAir; }, {named("Brick", {1, 80, 0, true})});
  advance(world, 100);
  EXPECT_EQ(places_of(world, kExtra).front(), (Point{4, 30}));
  EXPECT_TRUE(world.awake_chunks().empty());
}

TEST(Motion, AnAnchorHoldsUntilItsTagGoes) {
  Material glue = named("Glue", sandbox_set().materials[kBrine].movement);
  glue.anchor = "sticky";
  World world = drawn(20, 40, [](int x, int y) { return y == 5 ? kRock : y == 6 && x < 10 ? kExtra : kAir; }, {glue});
  advance(world, 60);
  EXPECT_EQ(mean(places_of(world, kExtra), &Point::y), 6);
  EXPECT_TRUE(world.awake_chunks().empty());

  world.apply(Paint{Rectangle{0, 5, 20, 6}, kAir, PaintOver::kEverything});
  advance(world, 100);
  EXPECT_EQ(mean(places_of(world, kExtra), &Point::y), 39);
}

TEST(Motion, ASleepingFaceSeesACliffAppearInTheChunkAbove) {
  World world = drawn(64, 26, [](int x, int y) { return y >= 24 && x < y + 6 ? kGrit : kAir; });
  advance(world, 5);
  ASSERT_TRUE(world.at_rest());
  world.apply(Paint{Rectangle{15, 11, 18, 12}, kRock});
  world.apply(Paint{Rectangle{16, 10, 17, 11}, kGrit});  // 14 behind and 15 above the face at 30, 25
  advance(world, 30);
  EXPECT_EQ(world.grid().at(31, 25).material, kGrit);
}

TEST(Motion, ASleepingFrontSeesADropOpenFarAway) {
  World world = drawn(400, 8, [](int x, int y) { return y >= 4 ? kRock : y == 3 && x < 10 ? kBrine : kAir; });
  advance(world, 20);
  ASSERT_TRUE(world.awake_chunks().empty());
  world.apply(Paint{Rectangle{264, 4, 265, 5}, kAir, PaintOver::kEverything});
  advance(world, 20);
  EXPECT_EQ(world.grid().at(264, 4).material, kBrine);
}

}  // namespace
}  // namespace talus
