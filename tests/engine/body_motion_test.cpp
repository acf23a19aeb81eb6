// How bodies fall, stack, roll and are joined.
#include <gtest/gtest.h>

#include "engine/bodies/events.hpp"
#include "engine/bodies/mechanics.hpp"
#include "engine/random_worlds.hpp"
#include "engine/solid_worlds.hpp"

namespace talus {
namespace {

TEST(Stamp, MapsCellsOneToOneAndCloseToThePose) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const auto fraction = [&] { return static_cast<float>(random.from(0, 999)) / 1000; };
    const float angle = fraction() * 6.2832F;
    const Pose pose{
        {70 + fraction(), 40 + fraction()}, {200 + fraction(), 150 + fraction()}, {std::cos(angle), std::sin(angle)}};
    const Stamp stamp(pose);
    Bitmap cells({30, 20, 140, 61});
    for (int count = 0; count < 900; ++count) cells.add(random.from(30, 139), random.from(20, 60));
    std::vector<int> tables;
    std::vector<int> offsets(cells.count());
    stamp.list_offsets(cells, {0, 0, 400, 300}, 512, tables, offsets.data());
    const int* offset = offsets.data();
    cells.for_each([&](int x, int y) {
      const Point place = stamp.to_world(x, y);
      ASSERT_EQ(stamp.to_own(place), (Point{x, y}));
      ASSERT_EQ(*offset++, place.y * 512 + place.x);
      ASSERT_TRUE(stamp.around(cells.box).contains(place.x, place.y));
      ASSERT_LT(bodies::length(bodies::middle_of(place) - pose.to_world(bodies::middle_of({x, y}))), 1.5F);
    });
  }
}

TEST(Bodies, FallAsGravitySaysAndKeepTheirCellsAtAnyAngle) {
  World world = solid_world(120, 500);
  const BodyId box = drop(world, kSlab, Rectangle{40, 20, 77, 31}, {}, 400);
  for (int tick = 0; tick < 240; ++tick) {
    world.step();
    ASSERT_EQ(cells_in_grid(world, kSlab), 37 * 11) << tick;
  }
  EXPECT_NEAR(body_of(world, box).pose.position.y - 25.5, 300, 2);
  EXPECT_NEAR(mean_of(world, kSlab, &Point::y) - 25, 300, 2);
}

TEST(Bodies, CarryTheirCellsShadesAndHeat) {
  World world = solid_world(64, 200);
  drop(world, kSlab, Rectangle{20, 10, 30, 20});
  const Cell corner = world.grid().at(20, 10);
  world.apply(Warm{Rectangle{20, 10, 30, 20}, 500});
  advance(world, 100);
  const Point moved = places_of(world, kSlab).front();
  EXPECT_GT(moved.y, 50);
  EXPECT_EQ(world.grid().at(moved.x, moved.y).shade(), corner.shade());
  EXPECT_GT(degrees_of(world.grid().heat(moved.x + 5, moved.y + 5)), 450);
  EXPECT_TRUE(world.grid().at_room_temperature({0, 0, 64, moved.y}));
}

// Its socket fits too closely for all its contacts to be met.
TEST(Bodies, AStakeThatComesLooseInItsSocketIsNotShotOut) {
  const WorldState empty = solid_world(100, 70).state();
  for (int lean = 10; lean < 40; ++lean) {
    World world(empty);
    paint(world, kRock, Rectangle{10, 40, 90, 60});
    const BodyId stake = drop(world, kSlab, Stroke{{30, 52}, {30 + lean, 30}, 1 + lean % 2});
    float fastest = 0;
    for (int tick = 0; tick < 240; ++tick) {
      world.step();
      fastest = std::max(fastest, bodies::length(body_of(world, stake).velocity));
    }
    EXPECT_LT(fastest, 80) << lean;  // as after a fall of five cells
  }
}

TEST(Bodies, APlankTipsOffALedgeOnlyIfItsMiddleIsBeyond) {
  for (const int left : {50, 70}) {
    World world = solid_world(300, 200);
    paint(world, kRock, Rectangle{0, 100, 100, 200});
    const BodyId plank = drop(world, kSlab, Rectangle{left, 94, left + 80, 100});
    ASSERT_TRUE(rests_within(world, 6));
    EXPECT_EQ(body_of(world, plank).pose.position.y > 150, left == 70);
    EXPECT_EQ(cells_in_grid(world, kSlab), 480);
  }
}

TEST(Bodies, AStackNeitherSinksNorDriftsAndThenChangesNothing) {
  World world = solid_world(200, 300);
  for (int index = 0; index < 20; ++index) drop(world, kSlab, Rectangle{85, 287 - 13 * index, 115, 299 - 13 * index});
  ASSERT_TRUE(rests_within(world, 8));
  EXPECT_EQ(count_in(world, kSlab, {83, 60, 117, 300}), 20 * 360);
  const std::uint64_t revision = world.revision();
  advance(world, 100);
  EXPECT_EQ(world.revision(), revision);
  EXPECT_TRUE(world.awake_chunks().empty());
}

TEST(Bodies, ASleepingStackFallsWhenItsLedgeIsErased) {
  World world = solid_world(100, 200);
  paint(world, kRock, Rectangle{20, 60, 80, 62});
  drop(world, kSlab, Rectangle{40, 50, 60, 60});
  const BodyId top = drop(world, kSlab, Rectangle{42, 40, 58, 50});
  ASSERT_TRUE(rests_within(world, 2));
  paint(world, kAir, Rectangle{20, 60, 80, 62});
  ASSERT_TRUE(rests_within(world, 4));
  EXPECT_GT(body_of(world, top).pose.position.y, 180);
}

TEST(Bodies, NoneFallsAsleepInTheAirWheneverItsLedgeGoes) {
  for (int ticks = 100; ticks < 140; ticks += 2) {
    World world = solid_world(40, 80);
    paint(world, kRock, Rectangle{0, 30, 40, 32});
    const BodyId box = drop(world, kSlab, Rectangle{10, 20, 20, 30});
    advance(world, ticks);
    paint(world, kAir, Rectangle{0, 30, 40, 32});
    advance(world, 160);
    EXPECT_GT(body_of(world, box).pose.position.y, 70) << ticks;
  }
}

TEST(Bodies, SlideOnlyOnASlopeSteeperThanTheirFriction) {
  for (const int drop_in_200 : {50, 200}) {
    World world = solid_world(260, 260);
    paint(world, kRock, Polygon{{{0, 50}, {200, 50 + drop_in_200}, {200, 260}, {0, 260}}});
    const BodyId plank = drop(world, kSlab,
                              Polygon{{{10, 42 + drop_in_200 / 20},
                                       {50, 42 + drop_in_200 / 4},
                                       {50, 48 + drop_in_200 / 4},
                                       {10, 48 + drop_in_200 / 20}}});
    ASSERT_TRUE(rests_within(world, 8));
    EXPECT_EQ(body_of(world, plank).pose.position.x > 150, drop_in_200 == 200);
  }
}

// A disc that rolls has two thirds of the acceleration of one that slides.
TEST(Bodies, AWheelRollsDownAGentleStair) {
  World world = solid_world(400, 120);
  paint(world, kRock, Polygon{{{0, 50}, {400, 90}, {400, 120}, {0, 120}}});
  const BodyId wheel = drop(world, kSlab, disc(20, 38, 12));
  advance(world, 480);
  const Body& body = body_of(world, wheel);
  EXPECT_NEAR(body.pose.position.x - 20.5, 600 * 0.0995 * 2 / 3 * 2, 16);
  EXPECT_NEAR(body.spin * 12.5, body.velocity.x, 8);
}

TEST(Bodies, NeverPassAThinWallAtAnySpeedOrSlope) {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    World world = solid_world(200, 120);
    const int lean = random.from(-60, 60);
    paint(world, kRock, Stroke{{120 + lean, 0}, {120 - lean, 119}});
    const Shape shape = round % 3 == 0 ? disc(25, 60, random.from(2, 12))
                                       : Rectangle{10, 55, 10 + random.from(12, 30), 55 + random.from(1, 9)};
    drop(world, kSlab, shape,
         {static_cast<float>(random.from(300, kTopBodySpeed)), static_cast<float>(random.from(-200, 200))},
         static_cast<float>(random.from(-2000, 2000)));
    const int cells = count_of(world, kSlab);
    const int wall = count_of(world, kRock);
    advance(world, 200);
    for (const Point place : places_of(world, kSlab))
      ASSERT_LE(place.x, 121 + lean - 2.0 * lean * place.y / 119) << round;
    EXPECT_EQ(count_of(world, kSlab), cells);
    EXPECT_EQ(count_of(world, kRock), wall);
  }
}

TEST(Bodies, AGreatWeightDoesNotPressASmallBodyThroughAThinFloor) {
  World world = solid_world(300, 200);
  paint(world, kRock, Rectangle{0, 150, 300, 151});
  for (const int left : {70, 140, 210}) drop(world, kSlab, Rectangle{left, 144, left + 6, 150});
  const BodyId weight = drop(world, kIron, Rectangle{40, 20, 260, 120});
  ASSERT_TRUE(rests_within(world, 6));
  EXPECT_EQ(count_in(world, kSlab, {0, 143, 300, 150}), 3 * 36);
  EXPECT_NEAR(body_of(world, weight).pose.position.y, 94, 0.5);
}

// Two that had hooked into each other would never rest, or would hang in the air.
TEST(Bodies, AShowerOfShapesComesToRestOnTheFloor) {
  World world = solid_world(300, 600);
  Random random(3);
  for (int index = 0; index < 90; ++index) {
    const int x = index % 9 * 32 + random.from(4, 8);
    const int y = index / 9 * 32 + 4;
    const Shape corner = Polygon{{{x, y}, {x + 20, y}, {x + 20, y + 4}, {x + 4, y + 4}, {x + 4, y + 20}, {x, y + 20}}};
    const Shape shape = index % 3 == 0   ? disc(x + 9, y + 9, 8)
                        : index % 3 == 1 ? Shape(Rectangle{x, y, x + 16, y + 16})
                                         : corner;
    drop(world, kSlab, shape, {static_cast<float>(random.from(-200, 200)), 0},
         static_cast<float>(random.from(-360, 360)));
  }
  const int cells = count_of(world, kSlab);
  ASSERT_TRUE(rests_within(world, 10));
  EXPECT_EQ(count_of(world, kSlab), cells);
  EXPECT_GT(count_in(world, kSlab, {0, 470, 300, 600}), cells * 0.998);
}

TEST(Bodies, AnImpactIsAnEventOfItsTick) {
  World world = solid_world(100, 130);
  paint(world, kRock, Rectangle{0, 120, 100, 130});
  const BodyId box = drop(world, kSlab, Rectangle{40, 35, 50, 45});
  while (world.body_events().impacts.empty() && world.tick() < 200) world.step();
  ASSERT_EQ(world.body_events().impacts.size(), 1U);
  const BodyImpact impact = world.body_events().impacts[0];
  EXPECT_EQ(world.body_events().tick, world.tick() - 1);
  EXPECT_EQ(std::tuple(impact.body, impact.other, impact.material, impact.struck, impact.broken),
            std::tuple(box, kNoBody, kSlab, kRock, 0));
  EXPECT_NEAR(impact.speed, 300, 10);
  EXPECT_NEAR(impact.mass, 100, 15);
  EXPECT_NEAR(impact.position.y, 120, 4);
  world.step();
  EXPECT_TRUE(world.body_events().impacts.empty());
}

TEST(Joints, APendulumKeepsItsLengthAndItsPeriod) {
  World world = solid_world(300, 200);
  const BodyId bob = drop(world, kIron, disc(180, 167, 4));
  world.apply(AddRope{{180, 167}, {150, 20}});
  std::vector<std::uint64_t> turns;
  for (float before = 0; world.tick() < 2400; world.step()) {
    const Body& body = body_of(world, bob);
    ASSERT_NEAR(bodies::length(body.pose.position - Vector2{150.5F, 20.5F}), 150, 0.2);
    if (before > 0 && body.velocity.x <= 0) turns.push_back(world.tick());
    before = body.velocity.x;
  }
  ASSERT_GE(turns.size(), 2U);
  EXPECT_NEAR(static_cast<double>(turns[1] - turns[0]) / 240, 2 * std::numbers::pi * std::sqrt(150.0 / 600), 0.05);
}

void hang_bridge(World& world) {
  for (int x = 20; x < 212; x += 12) {
    drop(world, kSlab, Rectangle{x, 60, x + 11, 65});
    world.apply(AddHinge{{static_cast<float>(x) - 0.5F, 62.5F}, {x + 2, 62}, Point{x - 4, 62}});
  }
  world.apply(AddHinge{{210, 62.5F}, {209, 62}});
}

TEST(Joints, AChainThatSwingsAndABridgeThatBearsALoadComeToRest) {
  World world = solid_world(480, 160, 0.6);
  hang_bridge(world);
  const BodyId load = drop(world, kIron, disc(110, 20, 14));
  BodyId bob = kNoBody;
  for (int x = 352; x <= 460; x += 12) {
    bob = drop(world, x == 460 ? kIron : kTimber, disc(x, 20, x == 460 ? 7 : 3));
    world.apply(AddRope{{x, 20}, {x - 12, 20}});
  }
  ASSERT_TRUE(rests_within(world, 60));
  EXPECT_LT(body_of(world, load).pose.position.y, 100);
  EXPECT_NEAR(body_of(world, bob).pose.position.x, 340.5, 2);
}

TEST(Joints, ABallStopsRockingOnABridgeWhereverItLands) {
  for (int middle = 106; middle < 113; ++middle) {
    World world = solid_world(240, 160, 0.6);
    hang_bridge(world);
    drop(world, kIron, disc(middle, 20, 14));
    EXPECT_TRUE(rests_within(world, 30)) << middle;
  }
}

TEST(Joints, ASeeSawSinksOnItsHeavierSide) {
  World world = solid_world(200, 120);
  const BodyId plank = drop(world, kSlab, Rectangle{30, 100, 170, 105});
  world.apply(AddHinge{{100, 102.5F}, {100, 102}});
  drop(world, kTimber, Rectangle{34, 88, 46, 100});
  drop(world, kIron, Rectangle{130, 88, 142, 100});
  ASSERT_TRUE(rests_within(world, 6));
  EXPECT_NEAR(degrees_of(body_of(world, plank)), 12.4, 1);
  EXPECT_LT(bodies::length(body_of(world, plank).pose.position - Vector2{100, 102.5F}), 0.1);
}

TEST(Joints, AMotorDrivesACartAtItsWheelsSpeed) {
  World world = solid_world(500, 100);
  const BodyId cart = drop(world, kTimber, Rectangle{20, 72, 80, 80});
  for (const int x : {28, 72}) {
    drop(world, kIron, disc(x, 91, 8));
    world.apply(AddHinge{bodies::middle_of({x, 91}), {x, 91}, Point{x, 76}, Motor{360, 2}});
  }
  advance(world, 600);
  EXPECT_NEAR(body_of(world, cart).velocity.x, 2 * std::numbers::pi * 8.6, 3);
  EXPECT_NEAR(degrees_of(body_of(world, cart)), 0, 1);
}

// The arm's weight acts half way to its rim, so a torque of 0.2 holds it where the sine is 0.4.
TEST(Joints, AWeakMotorStalls) {
  for (const float torque : {0.2F, 1.0F}) {
    World world = solid_world(200, 200);
    const BodyId arm = drop(world, kSlab, Rectangle{98, 100, 102, 160});
    world.apply(AddHinge{{100, 101}, {100, 101}, std::nullopt, Motor{15, torque}});
    advance(world, 1440);
    EXPECT_NEAR(degrees_of(body_of(world, arm)), torque == 1 ? 90 : 23.6, 3);
  }
}

TEST(Joints, ARopeLetsGoWhenTheCellThatItHoldsIsGoneOrItIsCut) {
  for (const bool cut : {false, true}) {
    World world = solid_world(100, 200);
    paint(world, kRock, Rectangle{40, 10, 60, 14});
    const BodyId box = drop(world, kSlab, Rectangle{45, 50, 55, 60});
    world.apply(AddRope{{50, 12}, {50, 50}});
    ASSERT_TRUE(rests_within(world, 20));
    EXPECT_NEAR(body_of(world, box).pose.position.y, 55, 1);
    world.apply(cut ? Command(Unjoin{{51, 30}, 2}) : Paint{Rectangle{50, 12, 51, 13}, kAir, PaintOver::kEverything});
    EXPECT_TRUE(world.bodies()->joints.empty());
    advance(world, 240);
    EXPECT_GT(body_of(world, box).pose.position.y, 180);
  }
}

TEST(Joints, AHingeOutlastsPinningAndLooseningAgain) {
  World world = solid_world(200, 200);
  drop(world, kSlab, Rectangle{100, 50, 160, 54});
  world.apply(AddHinge{{101, 52}, {101, 52}});
  advance(world, 60);
  world.apply(Pin{disc(101, 52, 2)});
  const std::vector<Point> pinned = places_of(world, kSlab);
  advance(world, 60);
  EXPECT_EQ(places_of(world, kSlab), pinned);
  world.apply(LoosenPiece{pinned[100]});
  advance(world, 400);
  EXPECT_NE(places_of(world, kSlab), pinned);
  EXPECT_LT(mean_of(world, kSlab, &Point::y), 85);
}

TEST(Hand, LiftsAndThrowsAndLetsGoByItself) {
  World world = solid_world(400, 200);
  const BodyId box = drop(world, kIron, Rectangle{20, 180, 40, 200});
  world.apply(Grab{{30, 190}});
  world.apply(Pull{{30, 60}, 200});
  advance(world, 150);
  EXPECT_NEAR(body_of(world, box).pose.position.y, 60, 2);
  for (int frame = 1; frame <= 20; ++frame) {
    world.apply(Pull{{30.0F + 5.0F * static_cast<float>(frame), 60}, frame < 20 ? 8 : 4});
    advance(world, 4);
  }
  EXPECT_FALSE(world.bodies()->hand);
  advance(world, 20);
  EXPECT_NEAR(body_of(world, box).velocity.x, 300, 30);
}

TEST(Hand, WhatItHasHeldStillFallsWhenLetGo) {
  World world = solid_world(40, 80);
  const BodyId box = drop(world, kSlab, Rectangle{10, 20, 20, 30});
  world.apply(Grab{{15, 25}});
  advance(world, 200);
  world.apply(LetGo{});
  advance(world, 160);
  EXPECT_GT(body_of(world, box).pose.position.y, 70);
}

TEST(Hand, CannotDragABodyThroughAWall) {
  World world = solid_world(200, 100);
  paint(world, kRock, Rectangle{100, 0, 101, 100});
  drop(world, kSlab, Rectangle{20, 80, 50, 84});
  world.apply(Grab{{48, 82}});
  world.apply(Pull{{100'000, 30}, 600});
  advance(world, 600);
  EXPECT_EQ(count_in(world, kSlab, {0, 0, 100, 100}), 120);
}

}  // namespace
}  // namespace talus
