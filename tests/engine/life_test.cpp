// Creatures and growing tips.
#include <gtest/gtest.h>

#include "engine/life/creature_cell.hpp"
#include "engine/life/nest_plan.hpp"
#include "engine/life/sightings.hpp"
#include "engine/limits.hpp"
#include "engine/machine_worlds.hpp"

namespace talus::life_test {
namespace {

void release(World& world, char name, Point cell) {
  paint(world, letter(world, name), Rectangle{cell.x, cell.y, cell.x + 1, cell.y + 1});
}

// The box around all the places where the one creature has been.
Rectangle range_of(World& world, int ticks) {
  Rectangle range;
  for (int tick = 0; tick < ticks; ++tick) {
    world.step();
    for (const Point cell : world.creatures()) range = range.joined_with({cell.x, cell.y, cell.x + 1, cell.y + 1});
  }
  return range;
}

TEST(Creatures, EachKeepsToItsHabitatAndRangesThroughIt) {
  for (const auto& [name, home] : {std::pair{'w', Rectangle{0, 20, 40, 60}}, {'m', {60, 20, 100, 60}}}) {
    World world = machine({"  #  ", "~~#::", "~~#::"}, 20);
    release(world, name, {home.left + 20, 40});
    const std::vector<std::int64_t> before = census(world.state());
    const Rectangle range = range_of(world, 12000);
    EXPECT_EQ(range.clipped_to(home.grown(1)), range) << name;
    EXPECT_GT(range.width() * range.height(), 800) << name;
    EXPECT_EQ(census(world.state()), before) << name;
  }
}

TEST(Creatures, AWalkerFallsAndThenNeverLeavesTheGroundButAFlierDoes) {
  for (const char name : {'a', 'b'}) {
    World world = machine({"    ", "    ", " #  ", "####"}, 16);
    release(world, name, {48, 20});
    advance(world, 60);
    int aloft = 0;
    for (int tick = 0; tick < 4000; ++tick) {
      world.step();
      const Point at = world.creatures().at(0);
      const auto firm = [&](Point step) {
        return world.materials()[world.grid().at(at.x + step.x, at.y + step.y).material].fixed();
      };
      aloft += std::any_of(life::kHeadings.begin(), life::kHeadings.end(), firm) ? 0 : 1;
    }
    EXPECT_EQ(aloft > 2000, name == 'b') << aloft;
    EXPECT_EQ(aloft == 0, name == 'a') << aloft;
  }
}

TEST(Creatures, NoneGetsThroughAThinDiagonalWall) {
  World world = drawn(
      40, 40, [](int x, int y) { return x + y == 39 ? kRock : kAir; }, machine_materials());
  for (int x = 0; x < 10; ++x) release(world, x % 2 == 0 ? 'a' : 'b', {x, 5});
  advance(world, 6000);
  EXPECT_EQ(world.creatures(), creatures_in(world.state(), world.bounds()));
  EXPECT_EQ(world.creatures().size(), 10U);
  for (const Point cell : world.creatures()) EXPECT_LT(cell.x + cell.y, 39);
}

TEST(Creatures, AFishDiesInAirWithinItsBreathAndTheWorldRests) {
  std::vector<Material> materials = machine_materials();
  material_called(materials, "w").creature.remains = "Grit";
  World world = machine({"    ", "  w ", "    "}, 1, materials);
  advance(world, 3 * kTicksPerSecond / 2);
  EXPECT_EQ(tally(world, 'w'), 1);
  EXPECT_FALSE(world.at_rest());
  EXPECT_TRUE(settles(world, kTicksPerSecond));
  EXPECT_EQ(tally(world, ':'), 1);
}

TEST(Creatures, EatBreedUpToTheirCrowdAndStarveWithoutFood) {
  std::vector<Material> materials = machine_materials();
  Creature& fish = material_called(materials, "w").creature;
  fish.eats = {{TargetType::kMaterial, "g", 100, "Water"}};
  fish.stamina = 10;
  fish.breed_chance = 50;
  fish.crowd = 5;
  fish.sight = 64;
  fish.remains = "Water";
  World world = machine({"~~~~", "~~~~", "gggg"}, 10, materials);
  release(world, 'w', {20, 10});
  int most = 0;
  for (int second = 0; second < 400 && tally(world, 'w') > 0; ++second) {
    advance(world, kTicksPerSecond);
    most = std::max(most, tally(world, 'w'));
  }
  EXPECT_EQ(most, 6);
  EXPECT_EQ(tally(world, 'w'), 0);
  EXPECT_LT(tally(world, 'g'), 100);
  EXPECT_EQ(tally(world, '~') + tally(world, 'g'), 1200);
}

TEST(Creatures, FleeWhatTheyFear) {
  std::vector<Material> materials = machine_materials();
  const auto distance = [&] {
    World world = machine({"#g      g", "#g      g"}, 10, materials);
    paint(world, kRock, Rectangle{10, 0, 20, 20});
    release(world, 'b', {60, 10});
    return range_of(world, 10000).left - 20;
  };
  EXPECT_LT(distance(), 5);
  material_called(materials, "b").creature.flees = "sticky";
  EXPECT_GT(distance(), 8);
}

TEST(Creatures, DiggersTunnelDownAndCarryEveryGrainUp) {
  World world = machine({"      ", "      ", "eeeeee", "eeeeee", "eeeeee"}, 20);
  for (int x = 20; x < 100; x += 4) release(world, 'a', {x, 39});
  advance(world, 60000);
  int carried = 0;
  for (const Point ant : world.creatures()) carried += life::cargo_of(world.grid().at(ant.x, ant.y)) != 0 ? 1 : 0;
  EXPECT_EQ(tally(world, 'e') + tally(world, ':') + carried, 7200);
  EXPECT_GT(tally(world, ':'), 150);
  const std::vector<Point> air = places_of(world, kAir);
  EXPECT_GT(air.back().y, 60);
}

TEST(Creatures, DiggersKeepToThePlanAndPackLooseWalls) {
  World world = machine({"      ", "      ", "::::::", "::::::", "::::::"}, 20);
  for (int x = 20; x < 100; x += 4) release(world, 'a', {x, 39});
  advance(world, 60000);
  const life::NestPlan plan(world.materials().agents().habits(letter(world, 'a')).size, 100);
  const std::vector<Point> walls = cells_of(world, 'e');
  EXPECT_GT(walls.size(), 50U);
  for (const Point cell : places_of(world, kAir)) {
    EXPECT_TRUE(cell.y < 56 || plan.has(cell, 1)) << cell.x << ", " << cell.y;
  }
  EXPECT_GT(places_of(world, kAir).back().y, 60);
}

// A world of this height, with a floor.
World plot(int height) {
  return drawn(
      160, height, [&](int, int y) { return y == height - 1 ? kRock : kAir; }, machine_materials());
}

TEST(Growth, ATreeIsScaledToALowWorld) {
  World world = plot(90);
  release(world, 'y', {80, 88});
  EXPECT_TRUE(settles(world));
  EXPECT_NEAR(88 - places_of(world, kTimber).front().y, 26, 8);
}

TEST(Growth, OfSeedlingsSideBySideOneGrowsAndNoneUnderItsCrown) {
  World world = plot(200);
  const auto trunks = [&] {
    EXPECT_TRUE(settles(world));
    const std::vector<Point> wood = places_of(world, kTimber);
    return std::count_if(wood.begin(), wood.end(), [](Point cell) { return cell.y == 198; }) / 3;
  };
  for (const int x : {50, 56, 62}) release(world, 'y', {x, 198});
  EXPECT_EQ(trunks(), 1);
  for (const int x : {44, 150}) release(world, 'y', {x, 198});
  EXPECT_EQ(trunks(), 2);
}

TEST(Growth, ATreeIsOnePieceWithATrunkBranchesAndACrown) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    World world = drawn(
        160, 200, [](int, int y) { return y >= 96 ? kRock : kAir; }, machine_materials(), seed);
    release(world, 'y', {80, 95});
    EXPECT_TRUE(settles(world));
    EXPECT_EQ(tally(world, 'y'), 0);
    const std::vector<Point> wood = places_of(world, kTimber);
    EXPECT_NEAR(95 - wood.front().y, 55, 20);
    EXPECT_EQ(std::count_if(wood.begin(), wood.end(), [](Point cell) { return cell.y == 95; }), 3);
    EXPECT_GT(tally(world, 'g'), 15);
    world.apply(Fill{{80, 95}, kRock});
    EXPECT_EQ(count_of(world, kTimber), 0) << seed;
  }
}

TEST(Growth, DestroysNoGasHoweverLittleAirThereIs) {
  for (const int air : {0, 3, 30}) {
    World world = drawn(
        80, 120, [&](int x, int y) { return below(mix(x + y * 80), 100) < air ? kAir : kVapour; }, machine_materials());
    release(world, 'y', {40, 119});
    const int gas = count_of(world, kVapour);
    advance(world, 400);
    EXPECT_EQ(count_of(world, kVapour), gas) << air;
    EXPECT_EQ(count_of(world, kTimber) > 10, air > 0) << air;
  }
}

TEST(Growth, ACrownStaysOnItsSideOfAWall) {
  std::vector<Material> materials = machine_materials();
  material_called(materials, "y").growth.crown_radius = 12;
  World world = drawn(
      60, 200, [](int, int y) { return y == 20 ? kRock : kAir; }, materials);
  release(world, 'y', {30, 39});
  EXPECT_TRUE(settles(world));
  EXPECT_EQ(cells_of(world, 'g').at(0).y, 21);
}

TEST(Growth, ATipFindsWhatItSeeks) {
  std::vector<Material> materials = machine_materials();
  Material& bolt = material_called(materials, "y");
  bolt.movement.y_direction = 1;
  bolt.growth = {.stem = "B", .length = 400, .speed = 2400, .wander = 30, .seeks = "sticky"};
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    World world = drawn(
        200, 100, [](int, int) { return kAir; }, materials, seed);
    material_called(materials, "L").tags["sticky"] = 100;
    world.apply(SetMaterials{std::make_shared<const MaterialTable>(sandbox_set(materials))});
    paint(world, letter(world, 'L'), Rectangle{150, 60, 154, 100});
    release(world, 'y', {100, 0});
    advance(world, 24);
    EXPECT_EQ(states_of(world, 'L')[0], '1') << seed;
  }
}

}  // namespace
}  // namespace talus::life_test
