// Particles that are more than fit.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <numbers>

#include "engine/eager_executor.hpp"
#include "engine/particle_worlds.hpp"
#include "engine/particles/pair_grid.hpp"
#include "engine/random_worlds.hpp"

namespace talus::particle_crowds_test {
namespace {

// So many discs in a square in the middle of a world, of which some may be giants.
World crowd(int side, int count, int spread, int speed, int giants = 0, const ParticleSettings& settings = calm()) {
  World world = open_space(side, side, settings);
  Random random(count);
  const auto number = [&](int most) { return static_cast<float>(random.from(-50 * most, 50 * most)) / 100; };
  for (int index = 0; index < count; ++index) {
    const Vector2 place{static_cast<float>(side) / 2 + number(spread), static_cast<float>(side) / 2 + number(spread)};
    world.apply(Launch{place, {number(2 * speed), number(2 * speed)}, index < giants ? 40 : 1.5F + number(1)});
  }
  return world;
}

struct Meetings {
  std::size_t listed = 0;
  std::size_t drawn = 0;
};

Meetings meetings_in(const World& world) {
  Particles all = discs_of(world);
  physics::PairGrid grid;
  physics::Starts starts;
  const WorkSharer alone(nullptr);
  grid.lay_out(physics::sample_of(all), all.size(), physics::kTickSeconds);
  alone.share_batches(all.size(), 1,
                      [&](std::size_t begin, std::size_t end) { grid.file(grid.paths_of(all, starts), begin, end); });
  grid.sort(all, starts, alone);
  const physics::Paths paths = grid.paths_of(all, starts);
  grid.find_crowds(paths, {static_cast<float>(world.bounds().right), static_cast<float>(world.bounds().bottom)}, 1,
                   alone);
  physics::PairList pairs;
  grid.find_pairs(paths, physics::particle_kernels_for({}), 0, paths.count, pairs);
  Meetings meetings{pairs.count};
  grid.for_each_crowded(0, paths.count, [&](std::uint32_t first, std::uint32_t second, float /*crowding*/) {
    meetings.drawn += first < second && second < paths.count ? 1 : paths.count;
  });
  return meetings;
}

TEST(ParticleCrowds, EachMeetsOnlyAFewHoweverThickTheyLie) {
  for (const auto& [spread, giants] : {std::pair{0, 0}, {60, 0}, {60, 600}, {60, 9000}}) {
    const Meetings meetings = meetings_in(crowd(160, 20'000, spread, 300, giants));
    EXPECT_LT(meetings.listed, 20'000U) << spread << ", " << giants;
    EXPECT_THAT(meetings.drawn, testing::AllOf(testing::Gt(19'000U), testing::Lt(20'000U))) << spread << ", " << giants;
  }
}

TEST(ParticleCrowds, TheClosestPackingIsNoCrowd) {
  for (const float radius : {0.25F, 1.5F, 10.0F}) {
    for (const float speed : {0.0F, 600.0F}) {
      World world = open_space(1300, 1300);
      for (int index = 0; index < 3600; ++index) {
        const int row = index / 60;
        const Vector2 place{static_cast<float>(2 * (index % 60) + row % 2),
                            std::numbers::sqrt3_v<float> * static_cast<float>(row)};
        world.apply(Launch{place * radius + Vector2{20, 20}, {speed, 0}, radius});
      }
      const Meetings meetings = meetings_in(world);
      EXPECT_EQ(meetings.drawn, 0U);
      EXPECT_EQ(meetings.listed, 60 * 59 + 59 * 119U);
    }
  }
}

TEST(ParticleCrowds, KeepMomentumAndEnergy) {
  for (const int giants : {0, 200}) {
    World world = crowd(3000, 6000, 30, 300, giants);
    const ParticleSums before = sums_of(world);
    int collisions = 0;
    for (int tick = 0; tick < 20; ++tick) {
      world.step();
      collisions += world.events().collisions;
    }
    const ParticleSums after = sums_of(world);
    EXPECT_GT(collisions, 20'000);
    EXPECT_NEAR(after.momentum_x / after.mass, before.momentum_x / before.mass, 1e-3);
    EXPECT_NEAR(after.momentum_y / after.mass, before.momentum_y / before.mass, 1e-3);
    EXPECT_NEAR(after.energy / before.energy, 1, 1e-5);
  }
}

// Packed as closely as can be, they would lie 50 cells from the middle, as the root of the mean square.
TEST(ParticleCrowds, SpreadEvenlyFromOneSpotWithoutGainingSpeed) {
  World world = crowd(400, 2000, 0, 0);
  advance(world, 2 * kTicksPerSecond);
  Vector2 squares;
  for (std::size_t index = 0; index < discs_of(world).size(); ++index) {
    const Vector2 away = discs_of(world).position(index) - Vector2{200, 200};
    squares = squares + Vector2{physics::square(away.x), physics::square(away.y)} * (1.0F / 2000);
  }
  EXPECT_GT(std::sqrt(squares.x + squares.y), 50);
  EXPECT_NEAR(squares.x / squares.y, 1, 0.25);
  EXPECT_EQ(sums_of(world).energy, 0);
}

TEST(ParticleCrowds, StayOnTheirSideOfAWall) {
  World world = crowd(200, 3000, 10, 300);
  world.apply(PutWall{{{{108, 0}, {108, 200}}}});
  advance(world, 30);
  EXPECT_EQ(count_right_of(world, 108), 0);
}

TEST(ParticleCrowds, AreTheSameOnEveryPath) {
  const WorldState start = crowd(150, 9000, 70, 900, 60, {.matter = true, .self_gravity = true}).state();
  std::vector<StepOptions> variants{{Backend::kReference, nullptr, true, ""}};
  for (const std::string& target : vector_targets()) {
    const int jobs = 1 + static_cast<int>(variants.size());
    variants.push_back({Backend::kCpu, std::make_shared<EagerExecutor>(jobs, jobs == 2), true, target});
  }
  std::vector<std::uint64_t> hashes;
  for (const StepOptions& options : variants) {
    World world(start, options);
    for (int tick = 0; tick < 6; ++tick) {
      world.step();
      if (hashes.size() == 2) world.replace(world.state());
    }
    hashes.push_back(hash_of(world.state()));
  }
  EXPECT_THAT(hashes, testing::Each(hashes[0]));
}

}  // namespace
}  // namespace talus::particle_crowds_test
