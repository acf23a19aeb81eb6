// What current does: doors, magnets, fans and motors.
#include <gtest/gtest.h>

#include "engine/air/air_state.hpp"
#include "engine/machine_worlds.hpp"

namespace talus::loads_test {
namespace {

void flip(World& world) { world.apply(Flip{cells_of(world, 'S').at(0)}); }

World sluice() { return machine({"  BS     ", "~~#G     ", "~~~G     ", "~~~G     "}, 10); }

TEST(Doors, OpenAndCloseUnderWaterWithNoCellLost) {
  World world = sluice();
  const std::vector<std::int64_t> before = census(world.state());
  flip(world);
  world.step();
  EXPECT_EQ(tally(world, 'G'), 0);
  advance(world, 600);
  EXPECT_EQ(world.grid().at(80, 39).material, kWater);
  flip(world);
  EXPECT_TRUE(settles(world, 6000));
  EXPECT_EQ(census(world.state()), before);
  EXPECT_EQ(cells_of(world, 'G'), cells_of(sluice(), 'G'));
}

TEST(Doors, WaitForABodyAndLetOneFall) {
  World world = machine({"      ", "      ", "BSGGG#", "      ", "      "}, 10);
  const BodyId crate = drop(world, kTimber, Rectangle{30, 0, 40, 20});
  advance(world, 300);
  flip(world);
  advance(world, 50);
  flip(world);
  advance(world, 2);
  EXPECT_LT(tally(world, 'G'), 300);
  EXPECT_TRUE(settles(world));
  EXPECT_EQ(count_of(world, kTimber), 200);
  EXPECT_GT(body_of(world, crate).pose.position.y, 14);
}

TEST(Doors, WhileOpenAreCopiedErasedAndRenumbered) {
  World world = sluice();
  flip(world);
  world.step();
  const Clipping copy = copy_of(world.state(), world.bounds());
  EXPECT_EQ(std::count_if(copy.cells.begin(), copy.cells.end(),
                          [&](Cell cell) { return cell.material == letter(world, 'G'); }),
            300);

  paint(world, kAir, Rectangle{30, 30, 40, 40});
  std::vector<Material> reversed = machine_materials();
  std::reverse(reversed.begin(), reversed.end());
  world.apply(SetMaterials{std::make_shared<const MaterialTable>(sandbox_set(reversed))});
  flip(world);
  advance(world, 8);
  EXPECT_EQ(tally(world, 'G'), 200);
}

TEST(Doors, OfNoMaterialThatOpensAreRefused) {
  WorldState state = sluice().state();
  state.grid.row(Grid::kDoorPlane, 3)[70] = kRock;
  EXPECT_THROW(check_state(state), std::invalid_argument);
}

TEST(Magnets, LiftFilingsOutOfSandAndDropThem) {
  World world = machine({"BSMM  ", "      ", "      ", " f::f "}, 8);
  advance(world, 100);
  const auto lifted = [&](char name) {
    const std::vector<Point> cells = cells_of(world, name);
    return std::count_if(cells.begin(), cells.end(), [](Point cell) { return cell.y < 18; });
  };
  flip(world);
  advance(world, 200);
  EXPECT_GT(lifted('f'), 100);
  EXPECT_EQ(lifted(':'), 0);
  flip(world);
  EXPECT_TRUE(settles(world));
  EXPECT_EQ(lifted('f'), 0);
  EXPECT_EQ(tally(world, 'f'), 128);
}

TEST(Magnets, PullTowardsTheirCellsWhateverTheirShape) {
  World world = machine({"BMMMMMM", " M    M", " M    M", "       ", " #ff## "}, 8);
  advance(world, 300);
  const std::vector<Point> filings = cells_of(world, 'f');
  EXPECT_EQ(std::count_if(filings.begin(), filings.end(), [](Point cell) { return cell.y < 32; }), 128);
  EXPECT_EQ(std::count_if(filings.begin(), filings.end(),
                          [](Point cell) { return cell.x > 28 && cell.x < 36 && cell.y > 12; }),
            0);
}

TEST(Magnets, HoldAnIronBodyAndNotAWoodenOne) {
  World world = machine({"BSMMMM", "      ", "      ", "      "}, 8);
  const BodyId iron = drop(world, kIron, Rectangle{18, 24, 28, 32});
  const BodyId wood = drop(world, kTimber, Rectangle{34, 24, 44, 32});
  EXPECT_TRUE(settles(world));
  flip(world);
  advance(world, 600);
  EXPECT_NEAR(body_of(world, iron).pose.position.y, 12, 1);
  EXPECT_NEAR(body_of(world, wood).pose.position.y, 28, 1);
  flip(world);
  EXPECT_TRUE(settles(world));
  EXPECT_NEAR(body_of(world, iron).pose.position.y, 28, 1);
}

TEST(Drives, AWiredFanBlowsOnlyWhileItIsLive) {
  World world = machine({"          ", "          ", "BS-       "}, 16);
  world.apply(SetFixtures{{.spawners = {}, .block = {}, .fans = {{{40, 8, 56, 32}, 200}}}});
  EXPECT_TRUE(settles(world));
  EXPECT_EQ(air_at(*world.air(), 48, 20).wind.x, 0);
  flip(world);
  advance(world, 20);
  EXPECT_GT(air_at(*world.air(), 48, 20).wind.x, 100);
  flip(world);
  EXPECT_TRUE(settles(world, 20000));
}

TEST(Drives, AWiredMotorTurnsOnlyWhileItIsLive) {
  World world = machine({"        ", "        ", "BS-     ", "        ", "        "}, 10);
  const BodyId wheel = drop(world, kIron, disc(48, 25, 12));
  world.apply(AddHinge{body_of(world, wheel).pose.position, {48, 25}, {}, Motor{180}});
  EXPECT_TRUE(settles(world));
  EXPECT_EQ(body_of(world, wheel).spin, 0);
  flip(world);
  advance(world, 100);
  EXPECT_NEAR(body_of(world, wheel).spin, std::numbers::pi, 0.1);
  flip(world);
  advance(world, 1200);
  EXPECT_LT(body_of(world, wheel).spin, 2);
}

TEST(Bounce, KeepsItsShareOfTheSpeedOnEitherSide) {
  for (const bool floor : {false, true}) {
    World world = machine({"    ", "    ", "    ", "    ", floor ? "RRRR" : "####"}, 24);
    const BodyId box = drop(world, floor ? kIron : letter(world, 'R'), Rectangle{40, 0, 52, 12});
    float fastest = 0;
    for (int tick = 0; tick < 400 && body_of(world, box).velocity.y >= 0; ++tick) {
      fastest = body_of(world, box).velocity.y;
      world.step();
    }
    EXPECT_NEAR(-body_of(world, box).velocity.y / fastest, 0.8, 0.05) << floor;
    EXPECT_TRUE(settles(world, 4000));
  }
}

}  // namespace
}  // namespace talus::loads_test
