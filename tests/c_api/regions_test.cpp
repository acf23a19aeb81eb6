#include <algorithm>
#include <cstdint>
#include <vector>

#include "c_api/host.hpp"

namespace host {
namespace {

class Regions : public Library {
 protected:
  static talus::World reloaded(const talus::World& region) {
    const std::string bytes = region.bytes();
    TalusWorldDef def = talus_default_world_def();
    def.source = text_source(bytes, "region.talus");
    return talus::World(def);
  }

  void launch_at(float x, float y) {
    TalusParticleDef def = talus_default_particle_def();
    def.position = {x, y};
    def.velocity = {30, -5};
    def.radius = 2;
    world.launch(def);
  }

  const int wood = world.materials().find("Wood");
  const TalusRectangle left{0, 0, 64, 90};
};

TEST_F(Regions, WhatScrollsAwayComesBackFromItsFile) {
  world.paint(talus_rectangle(0, 80, 160, 10), stone);
  world.paint(talus_rectangle(50, 70, 30, 10), sand);
  world.paint(talus_rectangle(10, 20, 8, 8), wood);
  world.warm(talus_rectangle(0, 80, 5, 5), 200);
  world.loosen(talus_rectangle(10, 20, 8, 8));
  world.set_fans({{{20, 40, 4, 4}, {200, 0}, 0, 0, 0, {}}});
  launch_at(30, 10);
  launch_at(64, 10);  // on the cut
  const talus::World before = reloaded(world);

  const talus::World kept = reloaded(world.copy_region(left));
  world.scroll(64, 0);
  EXPECT_EQ(world.count(only(sand)), 160);
  EXPECT_EQ(world.count(talus_rectangle(96, 0, 64, 90), only(TALUS_AIR)), 64 * 90);
  EXPECT_TRUE(world.bodies().empty() && world.fans().empty());
  world.scroll(-64, 0);
  world.put_region(kept, 0, 0);

  for (int y = 0; y < 90; ++y) EXPECT_TRUE(std::equal(world.row(y), world.row(y) + 160, before.row(y))) << y;
  EXPECT_EQ(world.cell(2, 82).temperature, before.cell(2, 82).temperature);
  EXPECT_EQ(world.body(world.body_at(12, 22)).value().cell_count, 64);
  EXPECT_EQ(world.fans().at(0).area.x, 20);
  const std::vector<TalusParticle> discs = world.particles();
  ASSERT_EQ(discs.size(), 2U);
  EXPECT_EQ(discs[0].position.x + discs[1].position.x, 94);
  EXPECT_NE(discs[0].id, discs[1].id);
  EXPECT_EQ(discs[1].velocity.x, 30);

  talus::World twin = reloaded(world);
  world.step(50);
  twin.step(50);
  EXPECT_EQ(world.hash(), twin.hash());
}

TEST_F(Regions, AScrollKeepsBodiesTheWindAndThePointerToTheCells) {
  world.paint(talus_rectangle(100, 20, 8, 8), wood);
  world.loosen(talus_rectangle(100, 20, 8, 8));
  const int id = world.body_at(102, 22);
  world.blow(talus_rectangle(120, 50, 12, 12), {300, 0});
  const float wind = world.air(125, 55).velocity.x;
  ASSERT_GT(wind, 100);
  const std::uint8_t* row = world.row(6);
  world.scroll(64, 16);
  EXPECT_EQ(world.body_at(38, 6), id);
  EXPECT_EQ(world.air(61, 39).velocity.x, wind);
  EXPECT_EQ(row[38], wood);

  talus::World twin = reloaded(world);
  world.step(30);
  twin.step(30);
  EXPECT_EQ(world.hash(), twin.hash());
  world.scroll(1, 0);
  EXPECT_EQ(world.air(61, 39).velocity.x, 0);
}

TEST_F(Regions, NoGrainIsLostOrDoubledEvenInFlight) {
  world.paint(talus_rectangle(0, 50, 160, 40), sand);
  world.blast({64, 50}, 20);
  world.step(8);
  const talus::World kept = world.copy_region(left);
  ASSERT_GT(kept.grains().size(), 20U);
  world.put_region(kept, 0, 0);
  EXPECT_EQ(world.count(only(sand)), 160 * 40);
  world.scroll(64, 0);
  world.scroll(-64, 0);
  world.put_region(kept, 0, 0);
  EXPECT_EQ(world.count(only(sand)), 160 * 40);
}

TEST_F(Regions, PuttingOneBackDoublesNothingThatCrossesItsEdge) {
  world.set_fans({{{50, 40, 28, 4}, {200, 0}, 0, 0, 0, {}}});
  const std::vector<TalusVector> points{{40, 20}, {100, 20}};
  world.put(talus_default_wall_def(points.data(), points.size()));
  const std::int64_t walled = world.count(only(TALUS_EDGE));
  for (int round = 0; round < 70; ++round) world.put_region(world.copy_region(left), 0, 0);
  const std::vector<TalusFan> fans = world.fans();
  ASSERT_EQ(fans.size(), 2U);
  EXPECT_EQ(fans[0].area.width + fans[1].area.width, 28);
  EXPECT_EQ(world.count(only(TALUS_EDGE)), walled);
  world.put_region(talus::World(small_def()).copy_region(left), 0, 0);
  EXPECT_EQ(world.cell(50, 20).material, TALUS_AIR);
  EXPECT_EQ(world.cell(80, 20).material, TALUS_EDGE);
}

TEST_F(Regions, LooseCellsMakeWayForAnActor) {
  world.paint(talus_rectangle(0, 40, 64, 50), water);
  const talus::World kept = world.copy_region(left);
  world.put(talus_default_actor_def(1, {20, 45, 6, 12}));
  world.put_region(kept, 0, 0);
  EXPECT_EQ(world.count(talus_rectangle(0, 0, 64, 90), only(water)), 64 * 50);
  EXPECT_EQ(world.count(only(TALUS_EDGE)), 72);
}

TEST_F(Regions, AFullOneSpillsWhatAnActorDisplacesOrIsRefused) {
  world.paint(talus_rectangle(0, 0, 64, 90), water);
  const talus::World kept = world.copy_region(left);
  world.paint(talus_rectangle(0, 0, 64, 90), TALUS_AIR);
  world.put(talus_default_actor_def(1, {20, 45, 6, 12}));
  world.put_region(kept, 0, 0);
  EXPECT_EQ(world.count(only(water)), 64 * 90);
  EXPECT_EQ(world.count(talus_rectangle(64, 0, 1, 90), only(water)), 72);

  world.paint(talus_rectangle(64, 0, 1, 90), wood);
  const auto before = world.hash();
  expect_failure([&] { world.put_region(kept, 0, 0); }, TALUS_ERROR_ARGUMENT, "must make way");
  EXPECT_EQ(world.hash(), before);
}

TEST_F(Regions, WhatSpillsTakesNoDoorAndIsNotLostUnderAWall) {
  const int door = world.materials().find("Door");
  const std::vector<TalusVector> points{{40, 80}, {64, 80}};
  world.paint(talus_rectangle(0, 0, 64, 90), water);
  world.put(talus_default_wall_def(points.data(), points.size()));
  const talus::World kept = world.copy_region(left);
  const std::int64_t drops = kept.count(only(water));
  world.remove_all(TALUS_ALL_WALLS);
  world.paint(talus_rectangle(0, 0, 160, 90), TALUS_AIR);
  world.paint(talus_rectangle(64, 84, 1, 6), door);
  world.paint(talus_rectangle(65, 89, 1, 1), world.materials().find("Battery"));
  world.step(30);
  ASSERT_EQ(world.count(only(door)), 0);

  world.put(talus_default_actor_def(1, {20, 45, 6, 12}));
  world.put_region(kept, 0, 0);
  EXPECT_EQ(world.count(only(water)), drops);
  world.paint(talus_rectangle(0, 0, 64, 90), TALUS_AIR);
  world.paint(talus_rectangle(65, 89, 1, 1), TALUS_AIR);
  world.step(60);
  EXPECT_EQ(world.count(only(door)), 6);
}

TEST_F(Regions, BadOnesAreRefusedAndChangeNothing) {
  TalusWellDef well = talus_default_well_def();
  well.position = {20, 15};
  for (int count = 0; count < 40; ++count) world.put(well);
  launch_at(100, 10);
  const talus::World kept = world.copy_region(left);
  const auto before = world.hash();
  expect_failure([&] { (void)world.copy_region({100, 0, 64, 90}); }, TALUS_ERROR_ARGUMENT, "within its world");
  expect_failure([&] { world.put_region(kept, 97, 0); }, TALUS_ERROR_ARGUMENT, "must fit");
  expect_failure([&] { world.put_region(world, 0, 0); }, TALUS_ERROR_ARGUMENT, "into itself");
  expect_failure([&] { world.put_region(kept, 96, 0); }, TALUS_ERROR_ARGUMENT, "wells");
  expect_failure([&] { world.scroll(INT32_MIN, 0); }, TALUS_ERROR_ARGUMENT, "across");
  EXPECT_EQ(world.hash(), before);

  world.remove_all(TALUS_ALL_WELLS);
  world.set_fans(std::vector<TalusFan>(1000, {{4, 4, 4, 4}, {200, 0}, 0, 0, 0, {}}));
  expect_failure([&] { world.put_region(world.copy_region(left), 96, 0); }, TALUS_ERROR_ARGUMENT, "at most 1000");
}

}  // namespace
}  // namespace host
