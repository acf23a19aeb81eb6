// What comes loose when the world cuts a structure, and what blasts and blows break.
#include <gtest/gtest.h>

#include "engine/bodies/events.hpp"
#include "engine/solid_worlds.hpp"

namespace talus {
namespace {

int body_count(const World& world) { return static_cast<int>(world.bodies()->bodies.size()); }

World bridge(MaterialId left, MaterialId right) {
  World world = solid_world(200, 200);
  paint(world, kRock, Rectangle{20, 60, 40, 200});
  paint(world, kMasonry, Rectangle{160, 60, 180, 200});
  paint(world, kIron, Rectangle{48, 60, 152, 66});
  paint(world, left, Rectangle{40, 60, 48, 66});
  paint(world, right, Rectangle{152, 60, 160, 66});
  return world;
}

TEST(Structures, ASpanFallsOnlyWhenBothEndsAreCut) {
  for (const MaterialId left : {kSlab, kProp}) {
    World world = bridge(left, kProp);
    ASSERT_TRUE(rests_within(world, 6));
    EXPECT_EQ(places_of(world, kIron).front().y, left == kProp ? 194 : 60);
    EXPECT_EQ(places_of(world, kMasonry).front().y, 60);
  }
}

TEST(Structures, ErasingLoosensNothing) {
  World world = bridge(kSlab, kSlab);
  world.apply(Fill{{42, 62}, kAir});
  paint(world, kWater, Rectangle{152, 60, 160, 66});
  advance(world, 200);
  EXPECT_EQ(body_count(world), 0);
  EXPECT_EQ(places_of(world, kIron).front().y, 60);
}

TEST(Structures, ALedgeInTheAirStaysWhenNibbledAndDropsWhatIsCutOff) {
  World world = solid_world(200, 200);
  paint(world, kIron, Rectangle{40, 60, 130, 70});
  paint(world, kProp, Rectangle{90, 60, 110, 64});
  paint(world, kProp, Rectangle{130, 60, 134, 70});
  paint(world, kSlab, Rectangle{134, 60, 160, 70});
  paint(world, kProp, Rectangle{38, 60, 40, 62});
  paint(world, kTimber, Rectangle{36, 60, 38, 62});
  ASSERT_TRUE(rests_within(world, 6));
  EXPECT_EQ(count_in(world, kIron, {40, 60, 130, 70}), 900 - 80);
  EXPECT_EQ(count_in(world, kSlab, {0, 170, 200, 200}), 260);
  EXPECT_EQ(body_count(world), 1);
  EXPECT_EQ(count_in(world, kChips, {0, 195, 200, 200}), 4);  // the crumb
}

TEST(Structures, AChainThatIsCutTwiceAtOnceFallsWhole) {
  World world = solid_world(100, 200);
  paint(world, kSlab, Rectangle{48, 0, 52, 40});
  paint(world, kProp, Rectangle{48, 10, 52, 12});
  paint(world, kProp, Rectangle{48, 38, 52, 40});
  paint(world, kIron, Rectangle{30, 40, 70, 60});
  advance(world, 240);
  EXPECT_EQ(body_count(world), 2);
  EXPECT_GT(places_of(world, kIron).front().y, 150);
}

TEST(Structures, ATreeInSandLosesItsCrownAndKeepsItsStump) {
  World world = solid_world(320, 200);
  paint(world, kGrit, Rectangle{0, 170, 320, 200});
  paint(world, kSlab, Rectangle{97, 150, 103, 185});
  paint(world, kProp, Rectangle{97, 130, 103, 150});
  paint(world, kIron, Rectangle{97, 60, 103, 130});
  paint(world, kIron, disc(112, 50, 20));
  ASSERT_TRUE(rests_within(world, 10));
  EXPECT_EQ(count_in(world, kSlab, {97, 150, 103, 185}), 6 * 35);
  EXPECT_GT(mean_of(world, kIron, &Point::y), 140);
}

TEST(Structures, WhatHungFromASolidWithoutStrengthFallsWhenThatGoes) {
  std::vector<Material> materials = solid_materials();
  materials[kProp - kExtra].strength = 0;
  World world = drawn(
      100, 100, [](int x, int y) { return x < 40 || x >= 60 || y < 20 || y >= 30 ? kAir
                                          : y == 20                              ? kProp
                                                                                 : kSlab; },
      materials);
  advance(world, 240);
  EXPECT_EQ(places_of(world, kSlab).front().y, 91);
}

TEST(Structures, SolidsWithoutStrengthNeverMove) {
  std::vector<Material> materials = solid_materials();
  for (Material& material : materials) material.strength = 0;
  World world = bridge(kProp, kProp);
  world.apply(SetMaterials{std::make_shared<const MaterialTable>(sandbox_set(materials))});
  world.apply(Loosen{{world.bounds()}});
  advance(world, 200);
  EXPECT_EQ(body_count(world), 0);
  EXPECT_EQ(count_in(world, kIron, {48, 60, 152, 66}), 104 * 6);
}

TEST(Structures, ABodySplitsWhereItIsEatenThroughAsItFalls) {
  World world = solid_world(200, 400);
  const BodyId plank = drop(world, kSlab, Rectangle{50, 20, 150, 28}, {}, 90);
  paint(world, kProp, Rectangle{110, 20, 114, 28});
  advance(world, 18);
  EXPECT_EQ(body_count(world), 1);
  advance(world, 6);
  ASSERT_EQ(body_count(world), 2);
  EXPECT_EQ(body_of(world, plank).area, 60 * 8);
  EXPECT_EQ(world.bodies()->bodies[1].area, 36 * 8);
  EXPECT_NEAR(world.bodies()->bodies[1].velocity.y - body_of(world, plank).velocity.y, 52 * std::numbers::pi / 2, 6);
}

TEST(Structures, ABodyRotsAwayAsItTumbles) {
  World world = solid_world(200, 200);
  drop(world, kTimber, Rectangle{70, 20, 130, 40}, {50, 0}, 200);
  paint(world, kRot, Rectangle{99, 20, 101, 40});
  for (int tick = 0; tick < 3000; tick += 10) {
    advance(world, 10);
    ASSERT_NO_THROW(check_state(world.state())) << tick;
  }
  EXPECT_EQ(count_of(world, kRot), 0);
  EXPECT_LT(count_of(world, kTimber), 120);  // a piece may drop off before the rot has reached it
}

World charge_beside(MaterialId wall) {
  World world = solid_world(300, 160);
  paint(world, wall, Rectangle{100, 0, 108, 160});
  paint(world, kRock, Rectangle{80, 88, 100, 90});
  paint(world, kPetard, Rectangle{84, 72, 100, 88});
  paint(world, kFlash, Rectangle{83, 76, 84, 84});
  return world;
}

TEST(Blasts, BreakTheWeakIntoShardsAndRubbleAndLoseNoCell) {
  std::vector<int> gaps;
  for (const MaterialId wall : {kPane, kMasonry, kIron}) {
    World world = charge_beside(wall);
    advance(world, 80);
    gaps.push_back(1280 - count_in(world, wall, {100, 0, 108, 160}));
    EXPECT_EQ(count_of(world, wall) + count_of(world, kChips), 1280);
    EXPECT_EQ(count_in(world, wall, {120, 0, 300, 160}) > 50, wall != kIron);
  }
  EXPECT_GT(gaps[0], gaps[1]);
  EXPECT_GT(gaps[1], 250);
  EXPECT_EQ(gaps[2], 0);
}

TEST(Blasts, AreStoppedByAThinStrongWall) {
  World world = charge_beside(kPane);
  paint(world, kIron, Rectangle{100, 0, 101, 160});
  paint(world, kPetard, Rectangle{108, 70, 112, 90});
  const BodyId box = drop(world, kTimber, Rectangle{112, 150, 122, 160});
  advance(world, 100);
  EXPECT_EQ(count_of(world, kPane), 7 * 160);
  EXPECT_EQ(count_of(world, kPetard), 80);
  EXPECT_NEAR(body_of(world, box).pose.position.x, 117, 0.1);
}

TEST(Blasts, SetOffAChargeNearByAndThrowABody) {
  World world = solid_world(400, 100);
  paint(world, kPetard, Rectangle{100, 90, 104, 100});
  paint(world, kFlash, Rectangle{99, 99, 100, 100});
  paint(world, kPetard, Rectangle{125, 90, 129, 100});
  paint(world, kPetard, Rectangle{300, 90, 304, 100});
  const BodyId box = drop(world, kSlab, Rectangle{70, 88, 82, 100});
  advance(world, 50);
  EXPECT_EQ(count_in(world, kPetard, {0, 0, 200, 100}), 0);
  EXPECT_EQ(count_of(world, kPetard), 40);
  EXPECT_LT(body_of(world, box).pose.position.x, 50);
}

TEST(Blows, GlassShattersFromAHeightThatLeavesOthersWhole) {
  for (const MaterialId material : {kPane, kTimber, kIron}) {
    World world = solid_world(200, 100);
    drop(world, material, Rectangle{80, 30, 120, 54}, {}, 30);
    advance(world, 240);
    EXPECT_EQ(body_count(world) >= 4, material == kPane) << body_count(world);
    EXPECT_EQ(count_of(world, kChips) > 0, material == kPane);
    EXPECT_EQ(count_of(world, material) + count_of(world, kChips), 960);
  }
}

TEST(Blows, GlassThatIsSetDownStaysWhole) {
  World world = solid_world(200, 100);
  drop(world, kPane, Rectangle{60, 55, 140, 95});
  advance(world, 240);
  EXPECT_EQ(count_of(world, kChips), 0);
}

TEST(Blows, ABallGoesThroughAFixedPane) {
  World world = solid_world(200, 200);
  paint(world, kPane, Rectangle{0, 120, 200, 123});
  const BodyId ball = drop(world, kIron, disc(100, 20, 8));
  int broken = 0;
  for (int tick = 0; tick < 300; ++tick, world.step()) {
    for (const BodyImpact& impact : world.body_events().impacts) broken += impact.broken;
  }
  EXPECT_GT(body_of(world, ball).pose.position.y, 180);
  EXPECT_GT(broken, 10);
  EXPECT_EQ(world.grid().at(2, 121).material, kPane);
}

}  // namespace
}  // namespace talus
