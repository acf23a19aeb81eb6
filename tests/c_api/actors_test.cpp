#include <cmath>
#include <random>

#include "c_api/host.hpp"

namespace host {
namespace {

class Actors : public Library {
 protected:
  static constexpr int kFloor = 80;

  Actors() { world.paint(talus_rectangle(0, kFloor, 160, 10), stone); }

  static TalusActorDef standing_at(int x, int feet = kFloor) {
    return talus_default_actor_def(7, {x, feet - 12, 6, 12});
  }
  [[nodiscard]] TalusActor hero() const { return world.actor(7).value(); }
  [[nodiscard]] int feet() const { return hero().area.y + hero().area.height; }

  void walk(float speed, int ticks) {
    world.set_actor_velocity(7, {speed, hero().velocity.y});
    world.step(ticks);
  }
};

TEST_F(Actors, OneFallsLandsAndRests) {
  world.put(standing_at(20, 30));
  world.step(60);
  EXPECT_NEAR(hero().position.y, 18 + 600.0 / 2 / 16, 0.5);
  EXPECT_EQ(hero().blocked, 0);
  EXPECT_FALSE(world.at_rest());
  world.step(180);
  EXPECT_EQ(std::tuple(hero().position.y, hero().blocked, hero().ground), std::tuple(68, TALUS_SIDE_BELOW, stone));
  EXPECT_TRUE(world.at_rest());
  EXPECT_EQ(world.count(only(TALUS_EDGE)), 72);
  world.remove_actor(7);
  EXPECT_EQ(world.cell(22, 70).material, TALUS_AIR);
  EXPECT_TRUE(world.actors().empty());
}

TEST_F(Actors, ASweptBoxOfAnyHeightSlidesOnFromWhereItLands) {
  for (int tenths = 51; tenths < 150; ++tenths) {
    const TalusVector extent{6, static_cast<float>(tenths) / 10};
    TalusHit hit{};
    ASSERT_TRUE(talus_world_sweep_box(world.get(), {10, 10}, extent, {0, 70}, nullptr, &hit));
    EXPECT_NEAR(hit.position.y + extent.y, kFloor, 1e-4);
    EXPECT_FALSE(talus_world_sweep_box(world.get(), hit.position, extent, {5, 0}, nullptr, nullptr)) << tenths;
  }
}

TEST_F(Actors, OneClimbsStepsAndSlopesAndFollowsThemDownButStopsAtAWall) {
  const std::vector<TalusPoint> hill{{30, 80}, {30, 76}, {40, 76}, {60, 56}, {70, 56}, {94, 80}};
  world.paint(talus_polygon(hill.data(), hill.size()), stone);
  world.paint(talus_rectangle(130, kFloor - 5, 4, 5), stone);
  world.put(standing_at(10));
  int highest = kFloor;
  for (int frame = 0; frame < 150; ++frame) {
    walk(60, 4);
    highest = std::min(highest, feet());
    ASSERT_NE(hero().blocked & TALUS_SIDE_BELOW, 0) << frame;
  }
  EXPECT_EQ(highest, 56);
  EXPECT_EQ(std::pair(hero().position.x, hero().blocked), std::pair(124.0F, TALUS_SIDE_BELOW | TALUS_SIDE_RIGHT));
}

TEST_F(Actors, NoneGoesThroughAThinWallAtTopSpeed) {
  world.paint(talus_rectangle(100, 0, 1, kFloor), stone);
  world.put(standing_at(10));
  walk(TALUS_TOP_ACTOR_SPEED, 60);
  EXPECT_EQ(hero().area.x, 94);
}

TEST_F(Actors, OneWadesSlowlyAndKnowsInWhat) {
  const int oil = world.materials().find("Oil");
  world.put(standing_at(10));
  world.paint(talus_rectangle(0, kFloor - 6, 160, 6), oil);
  world.step(20);
  EXPECT_EQ(std::pair(hero().depth, hero().liquid), std::pair(6, oil));
  const std::int64_t before = world.count(only(oil));
  walk(60, 240);
  EXPECT_NEAR(hero().position.x, 10 + 60 * (1 - 0.45 / 2), 5);
  EXPECT_EQ(world.count(only(oil)), before);
  EXPECT_EQ(world.count(talus_rectangle(0, 0, 160, kFloor - 12), only(oil)), 0);
}

TEST_F(Actors, ALightOneFloatsAndAHeavyOneSinks) {
  world.paint(talus_rectangle(0, 40, 160, 40), water);
  TalusActorDef def = standing_at(40, 30);
  def.density = 0.6F;
  world.put(def);
  def.id = 8;
  def.area.x = 110;
  def.density = 2;
  world.put(def);
  world.step(1200);
  EXPECT_NEAR(hero().depth, 0.6 * 12, 2);
  EXPECT_EQ(hero().ground, TALUS_AIR);
  EXPECT_EQ(std::pair(world.actor(8)->depth, world.actor(8)->ground), std::pair(12, stone));
  EXPECT_EQ(world.count(only(water)), 160 * 40);
}

TEST_F(Actors, OnePloughsShallowSandAndWalksOverItIfItCannot) {
  for (const int plough : {3, 0}) {
    world.paint(talus_rectangle(0, 0, 160, kFloor), TALUS_AIR);
    TalusActorDef def = standing_at(10);
    def.plough = plough;
    world.put(def);
    world.paint(talus_rectangle(30, kFloor - 1, 8, 1), sand);
    world.step(20);
    walk(60, 120);
    EXPECT_EQ(hero().area.x, 40 + (hero().position.x > 40 ? 1 : 0));
    EXPECT_EQ(world.count(talus_rectangle(30, 0, 8, kFloor), only(sand)), plough > 0 ? 0 : 8);
    EXPECT_EQ(world.count(only(sand)), 8);
  }
}

TEST_F(Actors, SandPilesOnItsHeadAndADuneHoldsItDown) {
  TalusActorDef def = standing_at(60);
  def.area.width = 20;
  world.put(def);
  world.paint(talus_rectangle(66, 60, 8, 4), sand);
  world.step(200);
  EXPECT_GT(hero().load, 24);
  EXPECT_EQ(hero().load, world.count(talus_rectangle(0, 0, 160, kFloor - 12), only(sand)));
  world.set_actor_velocity(7, {0, -150});
  world.step(30);
  EXPECT_LT(feet(), kFloor - 10);
  world.step(200);
  EXPECT_EQ(world.count(only(sand)), 32);

  world.paint(talus_rectangle(0, 20, 160, 60), sand);
  world.step(100);
  const int buried = feet();
  world.set_actor_velocity(7, {60, -150});
  world.step(30);
  EXPECT_EQ(std::pair(hero().area.x, feet()), std::pair(60, buried));
}

TEST_F(Actors, OneShovesWhatItsStrengthAllows) {
  world.paint(talus_rectangle(40, kFloor - 10, 14, 10), world.materials().find("Wood"));
  const int crate = world.loosen(talus_rectangle(40, kFloor - 10, 14, 10));
  TalusActorDef def = standing_at(30);
  def.strength = world.body(crate)->mass * 0.7F;
  world.put(def);
  walk(40, 360);
  EXPECT_NEAR(world.body(crate)->position.x, 47, 1.5);
  def.strength *= 4;
  def.area = hero().area;
  world.put(def);
  walk(40, 360);
  EXPECT_GT(world.body(crate)->position.x, 70);
  EXPECT_EQ(world.body(crate)->cell_count, 140);
}

TEST_F(Actors, OneRidesOnABody) {
  world.paint(talus_rectangle(20, kFloor - 8, 40, 8), world.materials().find("Wood"));
  const int sledge = world.loosen(talus_rectangle(20, kFloor - 8, 40, 8));
  world.put(standing_at(37, 60));
  world.step(120);
  EXPECT_EQ(hero().ground_body, sledge);
  for (int tick = 0; tick < 240; ++tick) {
    world.set_body_motion(sledge, {50, 0});
    world.step();
  }
  EXPECT_GT(world.body(sledge)->position.x, 80);
  EXPECT_NEAR(hero().position.x + 3, world.body(sledge)->position.x, 4);
}

TEST_F(Actors, ARompLosesNoCellAndGoesOnExactlyFromASaveOrASnapshot) {
  world.paint(talus_rectangle(0, 55, 160, 25), water);
  world.paint(talus_disc(40, 30, 14), sand);
  world.paint(talus_rectangle(100, 30, 24, 6), world.materials().find("Wood"));
  world.loosen(talus_rectangle(100, 30, 24, 6));
  world.put(standing_at(70, 20));
  const std::pair before(world.count(only(water)), world.count(only(sand)));
  const auto romp = [](talus::World& played, unsigned seed) {
    std::mt19937 random(seed);
    for (int turn = 0; turn < 30; ++turn) {
      const auto speed = [&] { return static_cast<float>(random() % 601) - 300; };
      played.set_actor_velocity(7, {speed(), speed()});
      played.step(25);
    }
    return played.hash();
  };
  romp(world, 1);
  const talus::Snapshot middle = world.snapshot();
  const std::string bytes = world.bytes();
  TalusWorldDef def = talus_default_world_def();
  def.source = text_source(bytes, "middle");
  talus::World loaded(def);
  const std::uint64_t end = romp(world, 2);
  EXPECT_EQ(std::pair(world.count(only(water)), world.count(only(sand))), before);
  EXPECT_EQ(romp(loaded, 2), end);
  world.restore(middle);
  EXPECT_EQ(romp(world, 2), end);
  world.set_actor_velocity(7, {1, 2});
  EXPECT_NE(world.hash(), end);
}

TEST_F(Actors, OneKeepsItsCellsThroughWallsPaintAndAResize) {
  world.put(standing_at(20));
  const std::vector<TalusVector> line{{5, 74}, {25.5F, 74}};
  world.remove_item(world.put(talus_default_wall_def(line.data(), 2)));
  world.paint(talus_disc(22, 70, 4), sand);
  world.resize({10, 0, 150, 90});
  EXPECT_EQ(hero().area.x, 10);
  EXPECT_EQ(world.count(only(TALUS_EDGE)), 72);
  world.resize({12, 0, 100, 90});
  EXPECT_FALSE(world.actor(7));
  EXPECT_EQ(world.count(only(TALUS_EDGE)), 0);
}

TEST_F(Actors, AFaultyOneIsRefusedAndChangesNothing) {
  world.put(standing_at(20));
  const std::uint64_t before = world.hash();
  const auto refused = [&](const char* words, const std::function<void(TalusActorDef&)>& spoil) {
    TalusActorDef def = standing_at(20);
    spoil(def);
    expect_failure([&] { world.put(def); }, TALUS_ERROR_ARGUMENT, words);
  };
  refused("actor 7 would cover the solid at 20, 80", [](auto& def) { ++def.area.y; });
  refused("does not lie within", [](auto& def) { def.area.x = -1; });
  refused("overlaps another", [](auto& def) { def.id = 3; });
  refused("cannot be 0", [](auto& def) { def.id = 0; });
  refused("the speed of actor 7 must be from -960 to 960", [](auto& def) { def.velocity.x = NAN; });
  refused("the step of actor 7 must be from 0 to 12, not 13", [](auto& def) { def.step = 13; });
  expect_failure([&] { world.set_actor_velocity(9, {}); }, TALUS_ERROR_ARGUMENT, "no actor with the id 9");
  EXPECT_EQ(world.hash(), before);
}

TEST_F(Actors, ASweptBoxSlidesAlongAFloorAndStopsAtAWall) {
  world.paint(talus_rectangle(100, 70, 1, 10), stone);
  EXPECT_FALSE(world.sweep_box({10, 70}, {6, 10}, {84, 0}));
  const TalusHit hit = world.sweep_box({10.5F, 70}, {5.5F, 10}, {168, 0}).value();
  EXPECT_EQ(std::tuple(hit.cell.x, hit.position.x, hit.normal.x, hit.fraction, hit.material),
            std::tuple(100, 94.5F, -1, 0.5F, stone));
  EXPECT_EQ(world.sweep_box({-500, -520}, {4, 4}, {1e6F, 1e6F})->normal.x, -1);
  EXPECT_EQ(world.sweep_box({20, 0}, {4, 4}, {0, 1e30F})->position.y, 76);
  EXPECT_EQ(world.sweep_box({20, 78}, {4, 4}, {0, 0})->normal.y, 0);
  const TalusFilter wet = only(water);
  EXPECT_FALSE(world.sweep_box({20, 78}, {4, 4}, {9, 9}, &wet));
  EXPECT_FALSE(world.sweep_box({20, 78}, {4, 4}, {NAN, 0}));
}

TEST_F(Actors, ASweepAgreesWithSmallSteps) {
  world.paint(talus_rectangle(0, 0, 160, 80), stone, nullptr, 1);
  std::mt19937 random(5);
  const auto between = [&](int least, int most) {
    return static_cast<float>(least * 64 + static_cast<int>(random() % (64 * (most - least)))) / 64;
  };
  const TalusFilter solid = only(stone);
  int hits = 0;
  for (int round = 0; round < 200; ++round) {
    const TalusVector corner{between(-10, 160), between(-10, 70)};
    const TalusVector extent{between(1, 6), between(1, 6)};
    const TalusVector way{between(-30, 30), between(-30, 30)};
    const auto overlaps = [&](double time) {
      const double x = corner.x + way.x * time;
      const double y = corner.y + way.y * time;
      const auto left = static_cast<int>(std::floor(x));
      const auto top = static_cast<int>(std::floor(y));
      return world.count(talus_rectangle(left, top, static_cast<int>(std::ceil(x + extent.x)) - left,
                                         static_cast<int>(std::ceil(y + extent.y)) - top),
                         solid) > 0;
    };
    const std::optional<TalusHit> hit = world.sweep_box(corner, extent, way);
    const double end = hit ? hit->fraction - 1e-5 : 1;
    for (int part = 0; part < 50 && end > 0; ++part) ASSERT_FALSE(overlaps(end * part / 49)) << round;
    ASSERT_TRUE(!hit || overlaps(hit->fraction + 1e-5)) << round;
    hits += hit ? 1 : 0;
  }
  EXPECT_THAT(hits, testing::AllOf(testing::Gt(50), testing::Lt(180)));
}

}  // namespace
}  // namespace host
