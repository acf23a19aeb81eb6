// Cells that land on walls play them.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "engine/particle_worlds.hpp"

namespace talus::landings_test {
namespace {

struct Rung {
  std::uint64_t tick;  // the world's, afterwards
  ChimeEvent chime;
};

World with_roofs(int roofs, double bpm = 0, bool chimes = true) {
  World world = open_space(40 * roofs, 200, {.spawn_mode = SpawnMode::kOff, .bpm = bpm, .wall_chimes = chimes});
  for (int roof = 0; roof < roofs; ++roof) {
    const auto left = static_cast<float>(40 * roof);
    world.apply(PutWall{{.points = {{left + 8, 72}, {left + 20, 60}, {left + 32, 72}}, .note = roof}});
  }
  return world;
}

// Pours into the row at the top on each tick, and takes away what has run off.
std::vector<Rung> rung_in(World& world, int ticks, MaterialId poured = kAir) {
  std::vector<Rung> rung;
  for (int tick = 0; tick < ticks; ++tick) {
    for (int x = 18; poured != kAir && x < world.grid().width(); x += 40)
      world.apply(Paint{Rectangle{x, 0, x + 2, 1}, poured});
    world.apply(Paint{Rectangle{0, 190, world.grid().width(), 200}, kAir, PaintOver::kEverything});
    world.step();
    for (const ChimeEvent& chime : world.events().chimes) rung.push_back({world.tick(), chime});
  }
  return rung;
}

TEST(Landings, OneGrainOrDropRingsItsWallOnceAsItArrives) {
  for (const MaterialId material : {kGrit, kBrine}) {
    World world = with_roofs(2);
    world.apply(Paint{Rectangle{60, 40, 61, 41}, material});
    World twin(world.state());
    const std::vector<Rung> rung = rung_in(world, 300);
    ASSERT_EQ(rung.size(), 1U);
    while (twin.tick() < rung[0].tick) twin.step();
    const MaterialId* row = twin.grid().material_row(40 + static_cast<int>(twin.tick()));
    const auto column = static_cast<float>(std::find(row, row + 80, material) - row);
    EXPECT_NEAR(rung[0].tick, 20, 4);
    EXPECT_EQ(rung[0].chime.note, 1);
    EXPECT_EQ(rung[0].chime.position.x, column + 0.5F);
    EXPECT_EQ(state_of(world).scene.walls[1].rung_at, rung[0].tick - 1);
  }
}

TEST(Landings, AThrownGrainRingsTheWallThatItComesDownOn) {
  World world = open_space(200, 200, {.spawn_mode = SpawnMode::kOff, .wall_chimes = true});
  world.apply(PutWall{{.points = {{0, 150}, {200, 150}}}});
  world.apply(Paint{Rectangle{100, 100, 101, 101}, kGrit});
  world.apply(Explode{{100, 101}, 3});
  ASSERT_EQ(state_of(world).grains.size(), 1U);
  EXPECT_EQ(rung_in(world, 400).size(), 1U);
}

TEST(Landings, NothingRingsWithChimesOffUnderGasOrUnderAHeap) {
  World off = with_roofs(1, 0, false);
  EXPECT_TRUE(rung_in(off, 200, kGrit).empty());
  World gassy = with_roofs(1);
  gassy.apply(Paint{Rectangle{0, 20, 40, 120}, kVapour});
  EXPECT_TRUE(rung_in(gassy, 200).empty());

  World buried = open_space(40, 200, {.spawn_mode = SpawnMode::kOff, .wall_chimes = true});
  buried.apply(PutWall{{.points = {{0, 150}, {40, 150}}}});
  buried.apply(Paint{Rectangle{0, 140, 40, 150}, kGrit});
  rung_in(buried, 10);
  EXPECT_TRUE(rung_in(buried, 300, kGrit).empty());
}

TEST(Landings, StreamsAreThinnedAndEveryWallGetsItsTurn) {
  World world = with_roofs(6);
  const std::vector<Rung> rung = rung_in(world, 1200, kGrit);
  EXPECT_GT(rung.size(), 30U);
  std::map<ItemId, std::uint64_t> last;
  for (std::size_t index = 1; index < rung.size(); ++index) {
    EXPECT_GE(rung[index].tick - rung[index - 1].tick, 20U);
    EXPECT_GE(rung[index].tick - std::exchange(last[rung[index].chime.wall], rung[index].tick), 48U);
  }
  EXPECT_EQ(last.size(), 6U);
}

TEST(Landings, WithATempoTheyKeepToItsGridAndStressTheBeat) {
  World world = with_roofs(6, 120);
  std::array<float, 4> energy{};
  for (const auto& [tick, chime] : rung_in(world, 2400, kBrine)) {
    ASSERT_EQ(tick % 30, 0U);
    energy.at(tick / 30 % 4) += chime.energy;
  }
  EXPECT_GT(energy[0], 2 * energy[2]);
  EXPECT_GT(energy[2], energy[1]);
  EXPECT_GT(energy[1], 0);
}

TEST(Landings, AreTheSameOnEveryBackend) {
  World tuned = with_roofs(3);
  World reference = with_roofs(3);
  StepOptions plain;
  plain.backend = Backend::kReference;
  reference.set_step_options(plain);
  EXPECT_EQ(rung_in(tuned, 200, kBrine).size(), rung_in(reference, 200, kBrine).size());
  EXPECT_EQ(hash_of(tuned.state()), hash_of(reference.state()));
}

}  // namespace
}  // namespace talus::landings_test
