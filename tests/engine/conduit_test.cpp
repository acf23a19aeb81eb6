// Cloners, filters, portals and pumps.
#include <gtest/gtest.h>

#include "engine/machine_worlds.hpp"

namespace talus::conduit_test {
namespace {

int count_in(const World& world, char name, const Rectangle& area) {
  const std::vector<Point> cells = cells_of(world, name);
  return static_cast<int>(
      std::count_if(cells.begin(), cells.end(), [&](Point cell) { return area.contains(cell.x, cell.y); }));
}

TEST(Cloners, MakeTheFirstLooseMaterialUntilThereIsNoRoom) {
  World world = machine({"     ", "#KKK ", "     "}, 4);
  EXPECT_TRUE(settles(world));
  EXPECT_EQ(tally(world, '#'), 16);
  paint(world, kGrit, Rectangle{8, 3, 9, 4});
  world.step();
  paint(world, kWater, Rectangle{12, 3, 13, 4});
  EXPECT_TRUE(settles(world));
  EXPECT_GT(tally(world, ':'), 80);
  EXPECT_EQ(tally(world, '~'), 1);
}

TEST(Cloners, KeepTheirMaterialByName) {
  World world = machine({"f", "K", "#"});
  world.step();
  std::vector<Material> reversed = machine_materials();
  std::reverse(reversed.begin(), reversed.end());
  World other = machine({"", " ", "", "", ""}, 1, reversed);
  other.apply(Paste{std::make_shared<Clipping>(copy_of(world.state(), {0, 1, 1, 2})), {0, 0}});
  EXPECT_TRUE(settles(other));
  EXPECT_EQ(tally(other, 'f'), 4);
}

TEST(Filters, PassOnlyWhatTheyName) {
  World world = machine({"#~~#", "#::#", "#~:#", "#FF#", "#  #", "#  #", "#  #"}, 8);
  paint(world, kAir, Rectangle{8, 8, 24, 16});
  const std::vector<std::int64_t> before = census(world.state());
  EXPECT_TRUE(settles(world, 6000));
  EXPECT_EQ(census(world.state()), before);
  EXPECT_EQ(count_in(world, ':', {0, 32, 32, 56}), 0);
  EXPECT_GE(count_in(world, '~', {0, 32, 32, 56}), 48);
}

TEST(Filters, MayBeOfAnyThickness) {
  std::vector<std::string_view> rows(200, "F");
  rows.front() = "~";
  rows.back() = " ";
  World world = machine(rows);
  world.step();
  EXPECT_EQ(cells_of(world, '~').at(0).y, 199);
}

TEST(Filters, LevelTwoPoolsAndRest) {
  World world = machine({"~F ", "~F "}, 10);
  EXPECT_TRUE(settles(world, 8000));
  EXPECT_NEAR(count_in(world, '~', {20, 0, 30, 20}), 100, 12);
}

TEST(Portals, CarryCellsAcrossTheWorldWithTheirHeat) {
  World world = machine({" : #    ", "   # OO ", "III#    ", "####    ", "####    "}, 8);
  world.apply(Warm{Rectangle{8, 0, 16, 8}, 500});
  advance(world, 60);
  EXPECT_EQ(count_in(world, ':', {32, 16, 64, 40}), 64);
  const Point grain = cells_of(world, ':').back();
  EXPECT_GT(degrees_of(world.grid().heat(grain.x, grain.y)), 200);
}

TEST(Portals, WithNoWayOutHoldWhatFallsOnThemAndRest) {
  World world = machine({":###", "I#O#", "####"}, 4);
  EXPECT_TRUE(settles(world));
  EXPECT_EQ(count_in(world, ':', {0, 0, 4, 4}), 16);
}

TEST(Pumps, LiftWaterUpAPipeOnlyWhileLive) {
  World world = machine({"    #     ",  //
                         "    # #   ",  //
                         "    # #   ",  //
                         "    # ####",  //
                         "  BS-P#   ",  //
                         "~~~~#~#   ",  //
                         "~~~~~~#   ",  //
                         "~~~~~~#   "},
                        8);
  const int water = tally(world, '~');
  EXPECT_TRUE(settles(world));
  EXPECT_EQ(count_in(world, '~', {0, 0, 80, 32}), 0);
  world.apply(Flip{cells_of(world, 'S').at(0)});
  advance(world, 600);
  EXPECT_GE(count_in(world, '~', {40, 0, 80, 32}), 256);
  EXPECT_EQ(tally(world, '~'), water);
}

TEST(Pumps, KeepTheirRateWithABubbleAtTheIntake) {
  World world = machine({"    # #      ", "~~~~# #      ", "~~~~BP#      ", "~~~~#~#      ", "~~~~~~#      "}, 12);
  paint(world, kAir, Rectangle{60, 36, 72, 38});
  advance(world, 20);
  EXPECT_GT(count_in(world, '~', {60, 0, 156, 24}), 220);
}

TEST(Pumps, RestAgainstAFullTank) {
  World world = machine({"#B#####", "~P~~~~#", "#######"}, 6);
  const std::vector<Point> before = cells_of(world, '~');
  EXPECT_TRUE(settles(world));
  EXPECT_EQ(cells_of(world, '~'), before);
}

}  // namespace
}  // namespace talus::conduit_test
