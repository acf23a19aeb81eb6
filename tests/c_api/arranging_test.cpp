#include <vector>

#include "c_api/host.hpp"

namespace host {
namespace {

class Arranging : public Library {
 protected:
  // An L: a bar of Stone, with Gold under its left end.
  void SetUp() override {
    world.paint(talus_rectangle(10, 10, 20, 4), stone);
    world.paint(talus_rectangle(10, 14, 4, 6), gold);
    world.set_fans({fan});
  }

  const int gold = world.materials().find("Gold");
  const TalusRectangle area{10, 10, 20, 10};
  const TalusFan fan{{26, 16, 4, 4}, {200, 0}, 0, 0, 0, {}};
};

TEST_F(Arranging, AnAreaIsPlacedInAnotherWorldFlippedTurnedAndScaled) {
  talus::World other(small_def());
  TalusPlaceDef def = talus_default_place_def(world.get(), area, 80, 40);
  def.flags = TALUS_PLACE_FLIP_ACROSS;
  def.degrees = 450;
  def.percent = 200;
  other.place(def);
  EXPECT_EQ(other.count(talus_rectangle(82, 20, 8, 40), only(stone)), 320);
  EXPECT_EQ(other.count(talus_rectangle(70, 52, 12, 8), only(gold)), 96);
  EXPECT_EQ(other.fans().at(0).velocity.y, -200);
  EXPECT_EQ(world.count(only(stone)), 80);
  def.flags = TALUS_PLACE_MOVE;
  expect_failure([&] { other.place(def); }, TALUS_ERROR_ARGUMENT, "same world");
}

TEST_F(Arranging, AMoveLeavesNothingBehindAndARefusalChangesNothing) {
  TalusPlaceDef def = talus_default_place_def(world.get(), area, 25, 17);
  def.flags = TALUS_PLACE_MOVE;
  world.place(def);
  EXPECT_EQ(world.count(only(stone)), 80);
  EXPECT_EQ(world.count(talus_rectangle(15, 12, 20, 4), only(stone)), 80);
  ASSERT_EQ(world.fans().size(), 1U);
  EXPECT_EQ(world.fans()[0].area.x, 31);

  TalusWellDef well = talus_default_well_def();
  well.position = {20, 15};
  for (int count = 0; count < 40; ++count) world.put(well);
  const auto before = world.hash();
  def = talus_default_place_def(world.get(), area, 100, 50);
  EXPECT_THROW(world.place(def), talus::Error);  // there is no room for 80 wells
  def.percent = 5;
  expect_failure([&] { world.place(def); }, TALUS_ERROR_ARGUMENT, "percent");
  def = talus_default_place_def(world.get(), {150, 0, 20, 20}, 0, 0);
  expect_failure([&] { world.place(def); }, TALUS_ERROR_ARGUMENT, "within its world");
  EXPECT_EQ(world.hash(), before);
}

TEST_F(Arranging, AResizedWorldKeepsWhatIsInItAndCanBeRestored) {
  const talus::Snapshot small = world.snapshot();
  world.resize({-40, -5, 300, 100});
  EXPECT_EQ(world.width(), 300);
  EXPECT_EQ(world.count(talus_rectangle(50, 15, 20, 4), only(stone)), 80);
  EXPECT_EQ(world.fans().at(0).area.x, 66);
  const auto hash = world.hash();
  const talus::Snapshot large = world.snapshot();
  EXPECT_THROW(world.resize({0, 0, 0, 10}), talus::Error);
  EXPECT_EQ(world.hash(), hash);
  world.restore(small);
  EXPECT_EQ(world.width(), 160);
  world.restore(large);
  EXPECT_EQ(world.hash(), hash);
}

}  // namespace
}  // namespace host
