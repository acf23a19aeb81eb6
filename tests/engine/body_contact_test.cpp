// What bodies do to liquids, powders and particles, and those to them.
#include <gtest/gtest.h>

#include "engine/bodies/events.hpp"
#include "engine/particles/events.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/solid_worlds.hpp"

namespace talus {
namespace {

World pond(double slab_mass, int width = 320) {
  World world = solid_world(width, 200, slab_mass);
  paint(world, kWater, Rectangle{0, 100, width, 200});
  return world;
}

int surface_at(const World& world, int x) {
  int y = 0;
  while (y < world.grid().height() && world.grid().at(x, y).material != kWater) ++y;
  return y;
}

int draught_of(const World& world) { return places_of(world, kSlab).back().y + 1 - surface_at(world, 10); }

Polygon hull_shape() {
  return {{{100, 58}, {103, 58}, {103, 95}, {217, 95}, {217, 58}, {220, 58}, {220, 98}, {100, 98}}};
}

TEST(Floating, TheDraughtIsThatOfArchimedes) {
  for (const double mass : {0.1, 0.3, 0.6, 0.9}) {
    World world = pond(mass);
    drop(world, kSlab, Rectangle{120, 76, 200, 96});
    ASSERT_TRUE(rests_within(world, 40)) << mass;
    EXPECT_NEAR(count_in(world, kSlab, {0, surface_at(world, 10), 320, 200}) / 80.0, 20 * mass, 1.1);
    EXPECT_EQ(cells_in_grid(world, kWater), 32000);
  }
}

TEST(Floating, WhatIsBetweenTwoLiquidsInMassFloatsBetweenThem) {
  World world = pond(0.85, 160);
  paint(world, kOil, Rectangle{0, 50, 160, 100});
  const BodyId box = drop(world, kSlab, Rectangle{60, 20, 100, 36});
  advance(world, 2400);
  EXPECT_NEAR(body_of(world, box).pose.position.y, surface_at(world, 10), 8);
}

TEST(Floating, AHeavyHullFloatsDryUntilItIsHoled) {
  World world = pond(3);
  const BodyId hull = drop(world, kSlab, hull_shape());
  ASSERT_TRUE(rests_within(world, 40));
  EXPECT_NEAR(draught_of(world), 582 * 3 / 120.0, 1.5);
  const int keel = places_of(world, kSlab).back().y;
  EXPECT_EQ(count_in(world, kWater, {112, 0, 208, keel - 3}), 0);

  for (const Point place : places_of(world, kSlab)) {
    if (place.x >= 150 && place.x < 158) paint(world, kAir, Rectangle{place.x, place.y, place.x + 1, place.y + 1});
  }
  advance(world, 2400);
  EXPECT_GT(body_of(world, hull).pose.position.y, 170);
  EXPECT_EQ(count_of(world, kWater), 32000);
}

// Its own splash must not throw it up again.
// A box of 60 by 56 with nothing inside.
BodyId drop_crate(World& world, int wall, Vector2 velocity, float spin) {
  const Rectangle outside{70, 30, 130, 86};
  paint(world, kSlab, outside);
  paint(world, kAir, outside.grown(-wall));
  world.apply(Loosen{{outside}, kSlab, velocity, spin});
  return world.bodies()->last_id;
}

int count_inside(const World& world, BodyId id, MaterialId material) {
  const Body& body = body_of(world, id);
  const Stamp stamp(body.stamped);
  const std::vector<Point> places = places_of(world, material);
  return static_cast<int>(std::count_if(places.begin(), places.end(), [&](Point place) {
    const Point own = stamp.to_own(place);
    return body.cells.box.contains(own.x, own.y);
  }));
}

// Only spray that it overtakes gets in. It has room for 2,900 cells.
TEST(Floating, AThinCrateStaysDryHoweverFastItPlunges) {
  for (const float speed : {0.0F, 400.0F, 900.0F}) {
    World world = pond(8, 200);
    const BodyId crate = drop_crate(world, 2, {0, speed}, 20);
    advance(world, 200);
    EXPECT_LT(count_inside(world, crate, kWater), 50) << speed;
  }
}

TEST(Floating, ASealedCrateKeepsItsGas) {
  World world = solid_world(200, 140);
  const BodyId crate = drop_crate(world, 3, {30, -100}, 60);
  paint(world, kVapour, Rectangle{73, 33, 127, 70});
  advance(world, 200);
  EXPECT_EQ(count_inside(world, crate, kVapour), 54 * 37);
}

TEST(Floating, ALongHullThatSettlesPutsNoWaterInsideOrOnItself) {
  World world = pond(4, 800);
  paint(world, kSlab, Rectangle{160, 50, 640, 100});
  paint(world, kAir, Rectangle{163, 53, 637, 98});
  world.apply(Loosen{{world.bounds()}});
  for (int round = 0; round < 6; ++round) {
    advance(world, 20);
    const int deck = places_of(world, kSlab).front().y;
    EXPECT_EQ(count_in(world, kWater, {170, 0, 630, deck + 44}), 0) << round;
  }
  EXPECT_GT(draught_of(world), 10);
}

TEST(Floating, ASleeperFeelsNoDropButFollowsTheLevelAndACurrent) {
  World world = pond(0.5, 120);
  const BodyId raft = drop(world, kSlab, Rectangle{20, 90, 50, 102});
  const BodyId wreck = drop(world, kIron, Rectangle{80, 190, 100, 200});
  ASSERT_TRUE(rests_within(world, 40));
  paint(world, kWater, Rectangle{30, 86, 32, 87});
  paint(world, kAir, Rectangle{84, 186, 94, 187});
  advance(world, 4);
  EXPECT_TRUE(body_of(world, raft).asleep());
  EXPECT_TRUE(body_of(world, wreck).asleep());
  world.apply(Stir{Rectangle{60, 170, 120, 190}, 200, 0});
  advance(world, 2);
  EXPECT_FALSE(body_of(world, wreck).asleep());

  const float height = body_of(world, raft).pose.position.y;
  paint(world, kAir, Rectangle{0, 140, 120, 150});
  ASSERT_TRUE(rests_within(world, 60));
  EXPECT_NEAR(body_of(world, raft).pose.position.y, height + 10, 2);
}

TEST(Floating, ALightWideRaftCalmsDown) {
  World world = pond(0.1, 400);
  const BodyId raft = drop(world, kSlab, Rectangle{140, 60, 260, 72}, {}, 10);
  advance(world, 480);
  for (int tick = 0; tick < 960; ++tick, world.step()) ASSERT_NEAR(body_of(world, raft).pose.position.y, 95, 5) << tick;
}

TEST(Floating, ABlockDoesNotBounceForEverOnARaftOfGrains) {
  std::vector<Material> materials = solid_materials(0.6);
  materials[kOil - kExtra] = flowing("Oil", 200, 100);
  materials[kOil - kExtra].mass = 13.5;
  for (const int width : {14, 19, 24}) {
    World world = drawn(
        120, 80, [](int /*x*/, int y) { return y >= 50   ? kOil
                                               : y >= 44 ? kGrit
                                                         : kAir; }, materials);
    const BodyId block = drop(world, kSlab, Rectangle{40, 10, 40 + width, 22}, {}, 90);
    advance(world, 4 * kTicksPerSecond);
    for (int tick = 0; tick < 2 * kTicksPerSecond; ++tick) {
      world.step();
      ASSERT_GT(body_of(world, block).pose.position.y + 6, 44) << width;  // its foot stays in the raft
    }
  }
}

TEST(Floating, SandAndCargoWeighABargeDown) {
  for (const bool sand : {true, false}) {
    World world = pond(1.5);
    drop(world, kSlab, hull_shape());
    advance(world, 960);
    if (sand) paint(world, kGrit, Rectangle{145, 70, 175, 85});
    if (!sand) drop(world, kIron, Rectangle{150, 84, 170, 92});
    ASSERT_TRUE(rests_within(world, 40));
    EXPECT_NEAR(draught_of(world), (582 * 1.5 + (sand ? 450 * 80 / 30.0 : 160 * 7.8)) / 120, 2.5);
    EXPECT_EQ(count_in(world, kGrit, {90, 0, 230, 125}), sand ? 450 : 0);
  }
}

TEST(Floating, ADroppedBlockMakesAWaveAndASplashEvent) {
  World world = pond(1, 400);
  advance(world, 1000);
  drop(world, kIron, Rectangle{60, 10, 100, 40});
  int highest = 100;
  int splashes = 0;
  for (int tick = 0; tick < 480; ++tick) {
    world.step();
    if (world.particles()->grains.empty()) highest = std::min(highest, surface_at(world, 250));
    for (const BodyImpact& impact : world.body_events().impacts) splashes += impact.struck == kWater ? 1 : 0;
  }
  EXPECT_LT(highest, 94);  // to displace it only raises the pond by 3
  EXPECT_EQ(splashes, 1);
  EXPECT_EQ(count_of(world, kWater), 40000);
}

World river() {
  WorldState state = pond(0.5, 500).state();
  state.fixtures.currents.push_back({.area = {0, 90, 500, 135}, .across = 1, .down = 0, .chance = 50});
  return World(std::move(state));
}

TEST(Floating, ACurrentCarriesARaft) {
  World world = river();
  const BodyId raft = drop(world, kSlab, Rectangle{60, 92, 110, 102});
  advance(world, 960);
  EXPECT_GT(body_of(world, raft).pose.position.x, 200);
}

TEST(Floating, ACurrentTurnsAWaterWheel) {
  World world = river();
  const std::vector<Shape> paddles{Stroke{{205, 75}, {295, 75}, 1}, Stroke{{250, 30}, {250, 120}, 1},
                                   Stroke{{218, 43}, {282, 107}, 1}, Stroke{{218, 107}, {282, 43}, 1}};
  for (const Shape& shape : paddles) paint(world, kTimber, shape);
  world.apply(Loosen{paddles});
  world.apply(AddHinge{{250.5F, 75.5F}, {250, 75}});
  double turned = 0;
  for (int tick = 0; tick < 1440; ++tick, world.step()) turned += world.bodies()->bodies[0].spin / 240;
  EXPECT_LT(turned, -std::numbers::pi);
}

TEST(Floating, AThickStreamTurnsAWheelByItsWeight) {
  World world = solid_world(400, 400);
  for (const Shape spoke : {Stroke{{100, 230}, {300, 230}, 3}, Stroke{{200, 130}, {200, 330}, 3},
                            Stroke{{130, 160}, {270, 300}, 3}, Stroke{{130, 300}, {270, 160}, 3}}) {
    paint(world, kTimber, spoke);
  }
  world.apply(LoosenPiece{{200, 230}});
  world.apply(AddHinge{{200.5F, 230.5F}, {200, 230}});
  double turned = 0;
  for (int tick = 0; tick < 720; ++tick, world.step()) {
    world.apply(Paint{disc(260, 30, 16), kWater});
    paint(world, kAir, Rectangle{0, 370, 400, 400});
    turned += world.bodies()->bodies[0].spin / 240;
  }
  EXPECT_GT(turned, std::numbers::pi / 2);
}

TEST(Powders, ABodyDigsInByItsWeightAndTakesNoGrain) {
  std::vector<float> depths;
  for (const double mass : {0.5, 8.0}) {
    World world = solid_world(200, 200, mass);
    paint(world, kGrit, Rectangle{0, 140, 200, 200});
    const BodyId box = drop(world, kSlab, Rectangle{85, 10, 115, 30});
    ASSERT_TRUE(rests_within(world, 10));
    EXPECT_EQ(cells_in_grid(world, kGrit), 12000);
    EXPECT_EQ(cells_in_grid(world, kSlab), 600);
    depths.push_back(body_of(world, box).pose.position.y + 10 - 140);
  }
  EXPECT_TRUE(depths[0] > -1 && depths[0] < 6) << depths[0];
  EXPECT_TRUE(depths[1] > 10 && depths[1] < 40) << depths[1];
}

TEST(Powders, AHeapOfBlocksAndGritFallsAsleep) {
  World world = solid_world(130, 260, 2);
  for (int index = 0; index < 60; ++index) {
    const Point corner{index % 5 * 25 + 2 + index * 7 % 5, index / 5 * 20 + 4};
    drop(world, kSlab, Rectangle{corner.x, corner.y, corner.x + 8 + index * 5 % 11, corner.y + 6 + index % 7}, {},
         static_cast<float>(index * 37 % 400 - 200));
    paint(world, kGrit, Rectangle{corner.x, corner.y + 14, corner.x + 12, corner.y + 17});
  }
  EXPECT_TRUE(rests_within(world, 20));
  EXPECT_EQ(count_of(world, kGrit), 60 * 36);
}

TEST(Powders, ABoxFullOfSandDoesNotRestOnItsOwnLoad) {
  World world = solid_world(100, 300);
  const BodyId box = drop(world, kSlab, Rectangle{30, 10, 70, 50});
  paint(world, kGrit, Rectangle{34, 14, 66, 46});
  ASSERT_TRUE(rests_within(world, 10));
  EXPECT_GT(body_of(world, box).pose.position.y, 270);
  EXPECT_EQ(cells_in_grid(world, kGrit), 32 * 32);
}

World weightless_particles() {
  World world = solid_world(300, 100);
  world.apply(StartParticles{{.gravity = 0, .spawn_mode = SpawnMode::kOff, .explosion_threshold = 0}});
  world.apply(RemoveAll{RemoveAll::Kind::kParticles});
  return world;
}

TEST(BodiesAndParticles, AParticleBouncesOffABodyAndKnocksItOver) {
  World world = weightless_particles();
  const BodyId domino = drop(world, kTimber, Rectangle{150, 60, 156, 100});
  ASSERT_TRUE(rests_within(world, 2));
  world.apply(Launch{.position = {100, 66}, .velocity = {400, 0}, .radius = 4});
  advance(world, 40);
  EXPECT_LT(world.particles()->particles.velocity(0).x, 0);
  advance(world, 200);
  EXPECT_GT(body_of(world, domino).pose.position.y, 92);
}

TEST(BodiesAndParticles, ABodyBatsAParticle) {
  World world = weightless_particles();
  world.apply(Launch{.position = {100, 40}, .velocity = {0, 0}, .radius = 4});
  drop(world, kIron, Rectangle{40, 20, 60, 50}, {300, 0});
  advance(world, 40);
  EXPECT_GT(world.particles()->particles.velocity(0).x, 300);
}

TEST(BodiesAndParticles, ABodyRingsTheWallThatItLandsOn) {
  World world = weightless_particles();
  world.apply(PutWall{{.points = {{50, 80}, {250, 80}}, .note = 3}});
  const BodyId box = drop(world, kSlab, Rectangle{140, 20, 160, 30});
  std::vector<int> notes;
  for (int tick = 0; tick < 240; ++tick) {
    world.step();
    for (const ChimeEvent& chime : world.events().chimes) notes.push_back(chime.note);
  }
  ASSERT_FALSE(notes.empty());
  EXPECT_EQ(notes[0], 3);
  EXPECT_NEAR(body_of(world, box).pose.position.y, 75, 0.5);
}

}  // namespace
}  // namespace talus
