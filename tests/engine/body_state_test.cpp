// Bodies on every path, in history and the clipboard, and at their limits.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <limits>
#include <numeric>

#include "engine/eager_executor.hpp"
#include "engine/history/history.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/random_bodies.hpp"

namespace talus {
namespace {

// As a file would give it back.
WorldState repacked(WorldState state) {
  state.bodies.edit() = unpack_bodies(pack(*state.bodies));
  return state;
}

// One world is made afresh from its state every few ticks, and so has remembered nothing.
TEST(BodyEquivalence, EveryPathAndEveryResumptionAgrees) {
  std::size_t most_bodies = 0;
  for_seeds(11'000'000, 12, [&](std::uint32_t seed, Random& random) {
    SCOPED_TRACE(seed);
    const int width = seed % 6 == 0 ? random.from(1, 20) : random.from(60, 200);
    const WorldState start =
        random_body_world(random, width, seed % 6 == 3 ? random.from(1, 20) : random.from(40, 100));
    World reference(start, {Backend::kReference, nullptr, true, ""});
    World tuned(start, {Backend::kCpu, std::make_shared<EagerExecutor>(3, false), true, ""});
    World resumed(start);
    for (int tick = 0; tick < 200; ++tick) {
      const std::vector<Command> edits = random_edits_with_bodies(random, reference);
      if (tick % 7 == 0) resumed.replace(repacked(resumed.state()));
      for (World* world : {&reference, &tuned, &resumed}) {
        for (const Command& edit : edits) world->apply(edit);
        world->step();
      }
      for (const World* world : {&tuned, &resumed}) {
        ASSERT_TRUE(same_cells(reference.grid(), world->grid())) << tick;
        ASSERT_EQ(pack(*reference.bodies()), pack(*world->bodies())) << tick;
      }
      most_bodies = std::max(most_bodies, reference.bodies()->bodies.size());
    }
    EXPECT_EQ(hash_of(tuned.state()), hash_of(reference.state()));
  });
  EXPECT_GT(most_bodies, 10U);
}

TEST(BodyEquivalence, SleepersWakeAsTheyWouldInAWorldThatRemembersNothing) {
  for_seeds(12'000'000, 2, [](std::uint32_t /*seed*/, Random& random) {
    World sleeper = solid_world(260, 90, 0.6);
    paint(sleeper, kGrit, Rectangle{0, 70, 120, 90});
    paint(sleeper, kMasonry, Rectangle{120, 50, 130, 90});
    paint(sleeper, kBrine, Rectangle{130, 66, 260, 90});
    for (int x = 4; x < 240; x += 14) drop(sleeper, kSlab, Rectangle{x, 30, x + 12, 30 + random.from(4, 16)});
    World watcher(sleeper.state(), {Backend::kCpu, nullptr, false, ""});
    int rests = 0;
    for (int round = 0; round < 20; ++round) {
      Paint paint = random_paint(random, sleeper.bounds(), kExtra - 1, 4);
      watcher.replace(watcher.state());
      for (World* world : {&sleeper, &watcher}) world->apply(paint);
      for (int tick = 0; tick < 1000 && (tick < 4 || !sleeper.at_rest()); ++tick) {
        for (World* world : {&sleeper, &watcher}) world->step();
      }
      ASSERT_EQ(hash_of(watcher.state()), hash_of(sleeper.state())) << round;
      rests += sleeper.at_rest() ? 1 : 0;
    }
    EXPECT_GT(rests, 10);
  });
}

// With no chemistry, and debris for everything, the count of cells that are not Air can only stay.
TEST(BodyEquivalence, NoCellIsEverLostOrDoubled) {
  for_seeds(13'000'000, 8, [](std::uint32_t seed, Random& random) {
    World world = solid_world(150, 90, 2, seed);
    for (int count = 0; count < 40; ++count) {
      const Shape shape = random_paint(random, world.bounds(), 2, 24).shape;
      paint(world, random.byte(kGrit, kChips), shape);
      world.apply(Loosen{{shape},
                         std::nullopt,
                         {static_cast<float>(random.from(-900, 900)), static_cast<float>(random.from(-900, 900))}});
    }
    const auto matter = [&] {
      const std::vector<std::int64_t> counts = census(world.state());
      return std::vector{std::accumulate(counts.begin() + 1, counts.end(), std::int64_t{0}), counts[kWater],
                         counts[kVapour], counts[kGrit]};
    };
    const std::vector<std::int64_t> before = matter();
    for (int tick = 0; tick < 400; ++tick) {
      for (const Command& edit : random_body_edits(random, world)) {
        if (std::holds_alternative<BodyCommand>(edit)) world.apply(edit);
      }
      world.step();
      ASSERT_EQ(matter(), before) << "seed " << seed << ", tick " << tick;
    }
  });
}

TEST(BodyEquivalence, OnePinnedHash) {
  for (const std::string& target : vector_targets()) {
    std::uint64_t hashes = 0;
    for (std::uint32_t seed = 1; seed <= 6; ++seed) {
      Random random(seed);
      World world(random_body_world(random, 130, 70), {Backend::kCpu, nullptr, true, target});
      for (int tick = 0; tick < 150; ++tick, world.step()) {
        for (const Command& edit : random_body_edits(random, world)) world.apply(edit);
      }
      hashes ^= hash_of(world.state());
    }
    EXPECT_EQ(hashes, 0x304f52b7b9aaa2d5U) << target;
  }
}

TEST(BodyHistory, SeekingGivesEachFrameBack) {
  Random random(5);
  World start = solid_world(160, 90);
  paint(start, kWater, Rectangle{0, 60, 160, 90});
  History history(std::move(start));
  std::vector<std::uint64_t> hashes;
  for (int frame = 0; frame < 400; ++frame) {
    hashes.push_back(hash_of(history.world().state()));
    for (const Command& edit : random_body_edits(random, history.world())) history.apply(edit);
    history.step();
  }
  ASSERT_FALSE(history.world().bodies()->bodies.empty());
  for (int frame = 399; frame >= 0; frame -= 13) {
    history.seek(frame);
    EXPECT_EQ(hash_of(history.world().state()), hashes[frame]) << frame;
  }
}

TEST(BodyClipboard, ACopyOfACartDrives) {
  World world = solid_world(600, 100);
  drop(world, kTimber, Rectangle{20, 72, 80, 80});
  for (const int x : {28, 72}) {
    drop(world, kIron, disc(x, 91, 8));
    world.apply(AddHinge{{static_cast<float>(x) + 0.5F, 91.5F}, {x, 91}, Point{x, 76}, Motor{360, 2}});
  }
  paint(world, kSlab, Rectangle{10, 62, 30, 66});
  world.apply(Paste{std::make_shared<const Clipping>(copy_of(world.state(), {10, 60, 90, 100})), {310, 60}});
  ASSERT_EQ(world.bodies()->bodies.size(), 6U);
  ASSERT_EQ(world.bodies()->joints.size(), 4U);
  advance(world, 480);
  const std::vector<Body>& bodies = world.bodies()->bodies;
  EXPECT_GT(bodies[0].pose.position.x, 120);
  EXPECT_NEAR(bodies[3].pose.position.x, bodies[0].pose.position.x + 300, 2);
  EXPECT_EQ(count_in(world, kSlab, {310, 62, 330, 66}), 80);
}

TEST(BodyClipboard, WhatIsPastedOverTheEdgeIsNotJoinedToTheWorld) {
  World world = solid_world(200, 100);
  drop(world, kSlab, Rectangle{10, 10, 20, 20});
  drop(world, kSlab, Rectangle{40, 10, 50, 20});
  world.apply(AddRope{{15, 15}, {45, 15}});
  world.apply(AddHinge{{30, 15}, {15, 15}, Point{45, 15}});
  world.apply(Paste{std::make_shared<const Clipping>(copy_of(world.state(), {0, 0, 60, 30})), {170, 0}});
  EXPECT_EQ(world.bodies()->bodies.size(), 3U);
  EXPECT_EQ(world.bodies()->joints.size(), 2U);
}

TEST(BodyLimit, PastItTheSmallestTurnToDebris) {
  World world = solid_world(760, 480);
  int cells = 0;
  for (int index = 0; index < kMaxBodies + 100; ++index) {
    const Point corner{index % 108 * 7, index / 108 * 6};
    const int width = index % 82 == 0 ? 3 : 4;
    paint(world, kSlab, Rectangle{corner.x, corner.y, corner.x + width, corner.y + 4});
    cells += 4 * width;
  }
  world.apply(Loosen{{world.bounds()}});
  EXPECT_EQ(world.bodies()->bodies.size(), kMaxBodies);
  EXPECT_EQ(count_of(world, kSlab) + count_of(world, kChips), cells);
  EXPECT_EQ(count_of(world, kChips), 100 * 12);
}

TEST(BodyLimit, FarPastItTheLargestStillStays) {
  World world = solid_world(1000, 380);
  for (int index = 0; index < 2 * kMaxBodies + 100; ++index) {
    const Point corner{index % 200 * 5, index / 200 * 4};
    paint(world, kSlab, Rectangle{corner.x, corner.y, corner.x + 4, corner.y + 3});
  }
  paint(world, kSlab, Rectangle{0, 350, 30, 380});
  world.apply(Loosen{{world.bounds()}});
  EXPECT_EQ(world.bodies()->bodies.size(), kMaxBodies);
  EXPECT_EQ(body_of(world, world.body_at({10, 360})).area, 900);
  EXPECT_EQ(count_of(world, kSlab), 900 + (kMaxBodies - 1) * 12);
  EXPECT_NO_THROW(check_state(world.state()));
}

TEST(BodyLimit, TheSmallestAndTheLongestWorldsStaySound) {
  for (const Point size : {Point{1, 1}, Point{1, 40}, Point{40, 1}, Point{kMaxSide, 12}, Point{12, kMaxSide}}) {
    Random random(size.x);
    World world = solid_world(size.x, size.y);
    drop(world, kSlab,
         Rectangle{size.x - 30, size.y - 30, size.x, size.y}.clipped_to({0, 0, kMaxSide - 8, kMaxSide - 8}), {900, 900},
         900);
    for (int tick = 0; tick < 120; ++tick, world.step()) {
      for (const Command& edit : random_body_edits(random, world)) world.apply(edit);
    }
    EXPECT_NO_THROW(check_state(world.state())) << size.x << " by " << size.y;
  }
}

TEST(BodyLimit, HingesThatCannotAllHoldLeaveAWorldThatCanBeSaved) {
  for_seeds(14'000'000, 6, [](std::uint32_t seed, Random& random) {
    World world = solid_world(120, 60, seed % 2 == 0 ? kLeastMass : kMostMass);
    for (int x = 0; x < 120; x += 20) drop(world, x % 40 == 0 ? kSlab : kIron, Rectangle{x, 20, x + 4, 23 + x / 4});
    const auto far = [&] { return static_cast<float>(random.from(-kMaxCoordinate, kMaxCoordinate)); };
    for (int count = 0; count < 12; ++count) {
      world.apply(AddHinge{{far(), far()},
                           {20 * random.from(0, 5), 21},
                           Point{20 * random.from(0, 6), 21},
                           Motor{kTopSpin, kMostTorque}});
    }
    for (int tick = 0; tick < 60; ++tick) {
      advance(world, 2);
      ASSERT_NO_THROW(check_state(world.state())) << seed;
    }
  });
}

// Its cells wait behind those of the block that it is hinged to, which is then pinned.
TEST(BodyLimit, ABuriedBodyStaysInTheWorld) {
  World world = solid_world(140, 140);
  drop(world, kSlab, Rectangle{0, 20, 140, 140});
  const BodyId bob = drop(world, kIron, Rectangle{2, 10, 8, 16});
  world.apply(AddHinge{{70, 18}, {5, 13}, Point{70, 30}});
  advance(world, 120);
  ASSERT_EQ(cells_in_grid(world, kIron), 0);
  world.apply(Pin{Rectangle{130, 130, 131, 131}});
  world.apply(Unjoin{{70, 18}, 5});
  advance(world, 1200);
  EXPECT_LE(body_of(world, bob).pose.position.y, 140);
  EXPECT_EQ(count_of(world, kIron), 36);
  EXPECT_TRUE(world.at_rest());
}

TEST(BodyLimit, OnceIdsHaveWrappedABlowMovesOnlyItsOwnShards) {
  World world = solid_world(300, 120);
  const BodyId pebble = drop(world, kSlab, Rectangle{280, 116, 284, 120});
  advance(world, 200);
  const Pose asleep = body_of(world, pebble).pose;
  WorldState state = world.state();
  state.bodies.edit().last_id = 65534;
  world.replace(std::move(state));
  drop(world, kPane, Rectangle{20, 70, 70, 100}, {0, 500});
  advance(world, 20);
  ASSERT_GT(world.bodies()->bodies.size(), 4U);
  EXPECT_EQ(body_of(world, pebble).velocity, Vector2{});
  EXPECT_EQ(body_of(world, pebble).pose, asleep);
}

TEST(BodyLimit, APieceLargerThanTheLargestIsGround) {
  World world = solid_world(700, 500);
  paint(world, kSlab, Rectangle{20, 20, 680, 440});
  world.apply(Loosen{{world.bounds()}});
  world.apply(LoosenPiece{{100, 100}});
  EXPECT_TRUE(world.bodies()->bodies.empty());
}

TEST(BodyCommands, AValueOutOfRangeIsRefusedAndChangesNothing) {
  World world = solid_world(100, 100);
  const BodyId box = drop(world, kSlab, Rectangle{40, 40, 60, 60});
  const float no_number = std::numeric_limits<float>::quiet_NaN();
  const std::uint64_t hash = hash_of(world.state());
  for (const BodyCommand& command : std::vector<BodyCommand>{
           SetMotion{box, {no_number, 0}}, SetMotion{box, {}, kTopSpin + 1}, Loosen{{world.bounds()}, 200},
           Grab{{1e30F, 0}}, Pull{{0, 0}, 0}, AddHinge{{50, 50}, {50, 50}, std::nullopt, Motor{0, -1}},
           AddRope{{50, 50}, {INT32_MIN, 0}}, Unjoin{{0, 0}, no_number}}) {
    EXPECT_THROW(world.apply(command), std::invalid_argument) << command.index();
  }
  EXPECT_EQ(hash_of(world.state()), hash);
}

TEST(BodyCommands, LoosenPieceTearsOutOneMaterialOnlyIfAsked) {
  World world = solid_world(100, 100);
  paint(world, kMasonry, Rectangle{0, 90, 100, 100});
  paint(world, kTimber, Rectangle{40, 60, 50, 90});
  paint(world, kTimber, Rectangle{10, 10, 20, 20});
  paint(world, kIron, Rectangle{20, 10, 30, 20});
  world.apply(LoosenPiece{{45, 70}, false});
  EXPECT_EQ(world.body_at({45, 70}), kNoBody);
  world.apply(LoosenPiece{{45, 70}, true});
  EXPECT_EQ(body_of(world, world.body_at({45, 70})).area, 300);
  world.apply(LoosenPiece{{15, 15}, false});
  EXPECT_NEAR(body_of(world, world.body_at({25, 15})).mass, 60 + 780, 0.1);
}

TEST(BodyCommands, CellsThatAreLoosenedAgainKeepTheirJoints) {
  World world = solid_world(100, 100);
  drop(world, kSlab, Rectangle{40, 20, 60, 30});
  world.apply(AddHinge{{50, 22}, {50, 22}});
  world.apply(Loosen{{world.bounds()}});
  advance(world, 240);
  ASSERT_EQ(world.bodies()->joints.size(), 1U);
  EXPECT_EQ(count_in(world, kSlab, {40, 20, 60, 30}), 200);
}

TEST(BodyState, AnImpossibleOneIsRefusedWithItsCause) {
  World world = solid_world(100, 100);
  drop(world, kSlab, Rectangle{40, 40, 60, 60});
  drop(world, kSlab, Rectangle{10, 40, 30, 60});
  world.apply(AddRope{{50, 50}, {20, 50}});
  const std::vector<std::pair<const char*, void (*)(WorldState&)>> damages{
      {"body 1 has a cell that is not solid", [](WorldState& state) { state.grid.set(50, 50, {}); }},
      {"body 2 has an id", [](WorldState& state) { state.bodies.edit().bodies[1].id = 1; }},
      {"body 1 has a mass", [](WorldState& state) { state.bodies.edit().bodies[0].mass = 0; }},
      {"body 1 has a speed", [](WorldState& state) { state.bodies.edit().bodies[0].spin = 1e9; }},
      {"body 1 is not where", [](WorldState& state) { state.bodies.edit().bodies[0].pose.position.x = 500; }},
      {"body 1 has an impossible shape",
       [](WorldState& state) { state.bodies.edit().bodies[0].cells.box.bottom += 1; }},
      {"body 1 reaches beyond", [](WorldState& state) { state.bodies.edit().bodies[0].radius = 1; }},
      {"body 1 sleeps", [](WorldState& state) { state.bodies.edit().bodies[0].island = 2; }},
      {"joint 1 holds no cell", [](WorldState& state) { state.bodies.edit().joints[0].first.body = 9; }}};
  for (const auto& [cause, damage] : damages) {
    WorldState state = world.state();
    damage(state);
    EXPECT_THAT([&state] { check_state(state); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(cause)));
  }
}

// Whatever a damaged file holds, it is refused or it plays.
TEST(BodyState, DamagedBytesAreRefusedOrPlaySoundly) {
  Random random(6);
  World world = solid_world(100, 70);
  for (int x = 5; x < 80; x += 16) drop(world, kSlab, Rectangle{x, 40, x + 15, 52}, {}, 300);
  world.apply(AddRope{{10, 45}, {26, 45}});
  world.apply(AddHinge{{42, 45}, {42, 45}, Point{58, 45}, Motor{90}});
  world.apply(Grab{{75, 45}});
  advance(world, 70);
  int played = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string bytes = pack(*world.bodies());
    bytes[random.from(0, static_cast<int>(bytes.size()) - 1)] = static_cast<char>(random.byte(0, 255));
    WorldState state = world.state();
    try {
      state.bodies.edit() = unpack_bodies(bytes);
      check_state(state);
    } catch (const std::invalid_argument&) {
      continue;
    }
    World damaged(std::move(state));
    advance(damaged, 12);
    ASSERT_NO_THROW(check_state(damaged.state())) << round;
    ++played;
  }
  EXPECT_GT(played, 100);
}

}  // namespace
}  // namespace talus
