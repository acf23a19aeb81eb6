#include <gtest/gtest.h>

#include <map>

#include "engine/particle_worlds.hpp"
#include "engine/random_worlds.hpp"

namespace talus {
namespace {

// 300 x 200, with an upright wall at 150 and particles on its left.
World divided_arena(Wall divider, int count, float speed, const ParticleSettings& settings = calm()) {
  World world = open_space(300, 200, settings);
  divider.points = {{150, 0}, {150, 77}, {150, 200}};
  world.apply(PutWall{divider});
  for (int index = 0; index < count; ++index) {
    const int row = index / 20;
    const Vector2 place{static_cast<float>(10 + index % 20 * 6), static_cast<float>(10 + row * 6)};
    world.apply(Launch{place, direction_of(static_cast<float>(index * 47 % 360)) * speed, 0, index % 3});
  }
  return world;
}

// Counts the particles that change sides, tick by tick.
class Turnstile {
 public:
  void watch(const World& world) {
    const Particles& all = discs_of(world);
    for (std::size_t index = 0; index < all.size(); ++index) {
      if ((all.x[index] > 150) != (all.previous_x[index] > 150)) ++by_note[all.traits[index].note];
    }
  }
  [[nodiscard]] int total() { return by_note[0] + by_note[1] + by_note[2]; }

  std::map<int, int> by_note;
};

TEST(ParticleWalls, AGateLeaksExactlyWhatItGrantsAt20000CellsASecond) {
  // The turnstile cannot see one that goes through and is knocked back within a tick, so the easiest gate has few.
  for (const int gate : {2, 5, 16}) {
    World world = divided_arena({.points = {}, .gate = gate}, gate == 2 ? 10 : 60, kMaxParticleSpeed);
    Turnstile turnstile;
    for (int tick = 0; tick < 240; ++tick) {
      world.step();
      turnstile.watch(world);
    }
    // Those still in the gate may be on either side of it.
    const int granted = static_cast<int>(state_of(world).scene.walls[0].strikes) / gate;
    int on_their_way = 0;
    for (const ParticleMemory::Passage& passage : state_of(world).memory.passages) {
      on_their_way += (place_of(world, passage.particle).x - 150) * velocity_of(world, passage.particle).x < 0 ? 1 : 0;
    }
    EXPECT_GT(granted, 50);
    EXPECT_EQ(turnstile.total() + on_their_way, granted) << "gate " << gate;
  }
}

TEST(ParticleWalls, ASlowParticleGetsAllTheWayThroughAGateInSilence) {
  World world = divided_arena({.points = {}, .gate = 2}, 0, 0);
  world.apply(Launch{{130, 40}, {50, 0}, 8});
  world.apply(Launch{{120, 140}, {50, 0}, 8});
  std::size_t chimes = 0;
  for (int tick = 0; tick < 240; ++tick) {
    world.step();
    chimes += world.events().chimes.size();
  }
  EXPECT_EQ(chimes, 1U);
  EXPECT_EQ(velocity_of(world, 1).x, -50);
  EXPECT_NEAR(place_of(world, 2).x, 170, 0.1);
  EXPECT_TRUE(state_of(world).memory.passages.empty());
}

TEST(ParticleWalls, APassNoteLetsOnlyItsOwnThrough) {
  World world = divided_arena({.points = {}, .pass_note = 1}, 90, kMaxParticleSpeed);
  Turnstile turnstile;
  for (int tick = 0; tick < 120; ++tick) {
    world.step();
    turnstile.watch(world);
  }
  EXPECT_GT(turnstile.by_note[1], 100);
  EXPECT_EQ(turnstile.total(), turnstile.by_note[1]);
}

TEST(ParticleWalls, NothingSpawnsSplitsBurstsOrIsCrowdedAcross) {
  for (const float speed : {300.0F, kMaxParticleSpeed}) {
    World world =
        divided_arena({.points = {}, .pass_note = 9}, 200, speed,
                      {.gravity = 0, .matter = true, .spawn_mode = SpawnMode::kCollision, .explosion_threshold = 0});
    world.apply(HoldWell{Well{{200, 77}}, 1000});
    for (int tick = 0; tick < 100; ++tick) {
      if (tick % 20 == 0) world.apply(Burst{{149, 77}});
      world.step();
      ASSERT_EQ(count_right_of(world, 150), 0) << "tick " << tick;
    }
    EXPECT_GT(population_of(world), 400);
  }
}

TEST(ParticleWalls, NothingCollidesOrFusesThrough) {
  ParticleSettings settings = calm();
  settings.matter = true;
  World world = divided_arena({}, 2, 0, settings);
  world.apply(Launch{{149.5F, 150}, {5, 0}, 4});
  world.apply(Launch{{150.5F, 150}, {-5, 0}, 4});
  for (int tick = 0; tick < 20; ++tick) {
    world.step();
    EXPECT_EQ(world.events().collisions, 0);
  }
  EXPECT_EQ(population_of(world), 4);
  EXPECT_EQ(count_right_of(world, 150), 1);
}

TEST(ParticleWalls, AJaggedPenHoldsAtAnySpeed) {
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    Random random(seed);
    World world = open_space(300, 300, {.gravity = 1000, .wall_elasticity = 0.3 * seed, .spawn_mode = SpawnMode::kOff});
    Wall pen;
    for (int corner = 0; corner < 24; ++corner) {
      pen.points.push_back(Vector2{150, 150} +
                           direction_of(static_cast<float>(15 * corner)) * static_cast<float>(random.from(30, 110)));
    }
    pen.points.push_back(pen.points[0]);
    world.apply(PutWall{pen});
    for (int index = 0; index < 40; ++index) {
      const Vector2 heading = direction_of(static_cast<float>(index * 9));
      world.apply(Launch{Vector2{150, 150} + heading * 20, heading * kMaxParticleSpeed,
                         static_cast<float>(random.from(1, 12)) / 4});
    }
    advance(world, 120);
    for (std::size_t index = 0; index < 40; ++index) {
      int crossings = 0;
      for (std::size_t corner = 0; corner < 24; ++corner) {
        crossings += physics::Segment{pen.points[corner], pen.points[corner + 1]}.blocks(
                         {discs_of(world).position(index), {-7, -3}})
                         ? 1
                         : 0;
      }
      ASSERT_EQ(crossings % 2, 1) << "seed " << seed;
    }
  }
}

TEST(ParticleWalls, AParticleSlidesDownADeadSlope) {
  World world = open_space(400, 400, {.wall_elasticity = 0, .spawn_mode = SpawnMode::kOff});
  world.apply(PutWall{{{{0, 0}, {50, 50}, {300, 300}}}});
  world.apply(Launch{{22.2F, 20}});
  advance(world, 2 * kTicksPerSecond);
  EXPECT_NEAR(place_of(world, 1).x, 122, 1);
  EXPECT_NEAR(place_of(world, 1).x - place_of(world, 1).y, 1.5 * std::sqrt(2), 0.05);
}

TEST(ParticleChimes, TellTheWallItsNoteAndTheBlow) {
  World world = divided_arena({.points = {}, .note = 7, .midi_note = 40, .midi_channel = 3}, 0, 0);
  world.apply(Launch{{148, 30}, {300, 400}});
  world.step();
  ASSERT_EQ(world.events().chimes.size(), 1U);
  const ChimeEvent& chime = world.events().chimes[0];
  EXPECT_EQ(chime.position.x, 150);
  EXPECT_EQ(chime.energy, 300);
  EXPECT_EQ(chime.wall, state_of(world).scene.walls[0].id);
  EXPECT_EQ(chime.note, 7);
  EXPECT_EQ(chime.midi_note, 40);
  EXPECT_EQ(chime.midi_channel, 3);
  EXPECT_EQ(state_of(world).scene.walls[0].rung_at, 0U);
  world.step();
  EXPECT_TRUE(world.events().chimes.empty());
}

TEST(ParticleChimes, SpareSilentWallsSoftBlowsRattlesAndAllButTheHardest) {
  const auto chimes_in = [](World& world, int ticks) {
    std::size_t chimes = 0;
    for (int tick = 0; tick < ticks; ++tick) {
      world.step();
      chimes += world.events().chimes.size();
    }
    return chimes;
  };
  World silent = divided_arena({.points = {}, .silent = true}, 20, 900);
  EXPECT_EQ(chimes_in(silent, 100), 0U);
  World soft = divided_arena({}, 0, 0);
  soft.apply(Launch{{148, 30}, {39, 0}});
  EXPECT_EQ(chimes_in(soft, 100), 0U);

  World rattle = open_space(100, 100);
  rattle.apply(PutWall{{{{6, 0}, {6, 100}}}});
  rattle.apply(Launch{{3, 50}, {2000, 0}});
  EXPECT_EQ(chimes_in(rattle, 240), 9U);

  World volley = divided_arena({}, 0, 0);
  for (int index = 1; index <= 12; ++index)
    volley.apply(Launch{{148.4F, static_cast<float>(10 * index)}, {static_cast<float>(50 * index), 0}});
  ASSERT_EQ(chimes_in(volley, 1), 8U);
  EXPECT_EQ(volley.events().chimes.front().energy, 600);
  EXPECT_EQ(volley.events().chimes.back().energy, 250);
}

TEST(ParticleChimes, TheLongerTheWallTheLowerItsNote) {
  for (int step = 0; step <= 81; ++step) {
    const auto length = static_cast<float>(5 * std::pow(1.07, step));
    const double share = std::clamp(length / std::hypot(1280, 720), 0.015, 0.6);
    const Wall wall{{{0, 0}, {length / 2, 0}, {length / 2, length / 2}}};
    EXPECT_EQ(note_of(wall, 1280, 720), std::lround(10 * (1 - std::log(share / 0.015) / std::log(40)))) << length;
  }
}

}  // namespace
}  // namespace talus
