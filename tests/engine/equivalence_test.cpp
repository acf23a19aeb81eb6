// Every way of running the rule gives the reference's world, bit for bit.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "engine/eager_executor.hpp"
#include "engine/random_worlds.hpp"
#include "engine/rule/rule.hpp"
#include "engine/sandbox.hpp"

namespace talus {
namespace {

struct Variant {
  std::string name;
  World world;
};

// Every target runs with sleep, and one without. The seed deals out the job counts, so a few seeds in a row try every
// combination.
std::vector<Variant> variants_of(const WorldState& state, std::size_t seed) {
  std::vector<Variant> variants;
  std::vector<std::string> targets = vector_targets();
  targets.pop_back();  // the one with no vectors is the reference itself
  const auto add = [&](std::size_t target, std::size_t turn, bool sleep) {
    constexpr int kJobs[] = {1, 2, 7};
    const int jobs = kJobs[turn % 3];
    const auto executor = jobs == 1 ? nullptr : std::make_shared<EagerExecutor>(jobs, jobs == 2 && target == 0);
    variants.push_back({targets[target] + ", " + std::to_string(jobs) + " jobs" + (sleep ? "" : ", no sleep"),
                        World(state, {Backend::kCpu, executor, sleep, targets[target]})});
  };
  for (std::size_t target = 0; target < targets.size(); ++target) add(target, seed + target, true);
  if (!targets.empty()) add(seed / 3 % targets.size(), seed, false);
  return variants;
}

std::string describe(Cell cell) {
  return std::to_string(cell.material) + "/" + std::to_string(cell.life) + "/" + std::to_string(cell.grain) + "/" +
         std::to_string(cell.heat);
}

testing::AssertionResult same_cells(const Grid& expected, const Grid& actual) {
  for (int y = 0; y < expected.height(); ++y) {
    bool same = true;
    for (int plane = 0; plane < Grid::kPlanes; ++plane) {
      const std::uint8_t* row = expected.row(plane, y);
      same = same && std::equal(row - 1, row + expected.width() + 1, actual.row(plane, y) - 1);
    }
    if (same) continue;
    int x = -1;
    while (expected.at(x, y) == actual.at(x, y)) ++x;
    return testing::AssertionFailure() << "the first difference is at " << x << ", " << y << ": "
                                       << describe(actual.at(x, y)) << " for " << describe(expected.at(x, y));
  }
  return testing::AssertionSuccess();
}

void expect_all_paths_agree(std::uint32_t seed, int width, int height, int ticks) {
  SCOPED_TRACE("seed " + std::to_string(seed) + ", " + std::to_string(width) + " x " + std::to_string(height));
  Random random(seed);
  const WorldState start = random_world(random, width, height);
  World reference(start, {Backend::kReference, nullptr, true, ""});
  std::vector<Variant> variants = variants_of(start, seed);
  const auto apply = [&](const Command& command) {
    reference.apply(command);
    for (Variant& variant : variants) variant.world.apply(command);
  };

  for (int tick = 0; tick < ticks; ++tick) {
    if (random.chance(6)) {
      apply(random_paint(random, start.grid.bounds(), reference.materials().count(), random.chance(70) ? 1 : 20));
    }
    if (random.chance(2)) {
      const int degrees = random.chance(70) ? random.from(-9, 9) : random.from(-4000, 4000);
      apply(Warm{random_paint(random, start.grid.bounds(), 2, random.chance(50) ? 1 : 20).shape, degrees});
    }
    if (random.from(0, 400) == 0) apply(SetMaterials{random_materials(random)});
    reference.step();
    for (Variant& variant : variants) {
      variant.world.step();
      ASSERT_TRUE(same_cells(reference.grid(), variant.world.grid())) << variant.name << ", tick " << tick;
    }
  }
  EXPECT_NO_THROW(check_state(reference.state()));
}

// TALUS_TEST_ROUNDS=N tries N times as many worlds.
void for_seeds(std::uint32_t first, int count, const std::function<void(std::uint32_t, Random&)>& test) {
  const char* rounds = std::getenv("TALUS_TEST_ROUNDS");
  for (int index = 0; index < count * (rounds != nullptr ? std::stoi(rounds) : 1); ++index) {
    Random sizes(~(first + index));
    test(first + index, sizes);
    if (testing::Test::HasFailure()) return;
  }
}

TEST(Equivalence, TinyAndThinWorlds) {
  for_seeds(1'000'000, 24, [](std::uint32_t seed, Random& sizes) {
    constexpr int kSides[] = {1, 1, 2, 3, 15, 16, 17, 63, 64, 65, 129};
    const int width = kSides[sizes.from(0, 10)];
    expect_all_paths_agree(seed, width, kSides[sizes.from(0, 10)], 60);
  });
}

TEST(Equivalence, WorldsOfSeveralChunksEachWay) {
  for_seeds(2'000'000, 12, [](std::uint32_t seed, Random& sizes) {
    const int width = sizes.from(130, 260);
    expect_all_paths_agree(seed, width, sizes.from(60, 130), 120);
  });
}

TEST(Equivalence, WorldsWiderThanALiquidReaches) {
  for_seeds(3'000'000, 10, [](std::uint32_t seed, Random& sizes) {
    const int width = sizes.from(520, 800);
    expect_all_paths_agree(seed, width, sizes.from(8, 36), 150);
  });
}

TEST(Equivalence, WorldsOfMoreThanSixtyFourChunksARow) {
  for_seeds(4'000'000, 3, [](std::uint32_t seed, Random& sizes) {
    const int width = sizes.from(4100, 4300);
    expect_all_paths_agree(seed, width, sizes.from(4, 18), 40);
  });
}

TEST(Equivalence, TallWorlds) {
  for_seeds(5'000'000, 10, [](std::uint32_t seed, Random& sizes) {
    const int width = sizes.from(4, 70);
    expect_all_paths_agree(seed, width, sizes.from(200, 330), 150);
  });
}

// A heap, a wall and a wide pool.
World settled_shore(std::uint32_t seed, Random& random) {
  Material powder = named("Powder", {1, 80, random.byte(0, 1), true, true});
  powder.movement.angle_of_repose = random.byte(kGentlestRepose, kSteepestRepose);
  const Drawing shore = [](int x, int y) {
    return y < 50 ? kAir : x < 110 ? kExtra : x == 200 ? kRock : x > 200 && y > 70 ? kBrine : kAir;
  };
  World world = drawn(640, 112, shore, {powder}, seed);
  for (int tick = 0; tick < 3000 && !world.at_rest(); ++tick) world.step();
  return world;
}

// A single cell added or taken away at a surface, or deep down; or a grain on a ledge in the air.
std::vector<Paint> small_disturbance(Random& random, const Grid& grid) {
  const int x = random.chance(50) ? random.from(0, grid.width() - 1)
                                  : random.from(1, grid.width() / 64 - 1) * 64 + random.from(-3, 2);
  int y = 0;
  while (y < grid.height() - 1 && grid.at(x, y).material == kAir) ++y;
  const auto cell = [x](int row, MaterialId material) {
    return Paint{Rectangle{x, row, x + 1, row + 1}, material, PaintOver::kEverything};
  };
  switch (random.from(0, 3)) {
    case 0:
      return {cell(y, kAir)};
    case 1:
      return {cell(random.from(y, grid.height() - 1), kAir)};
    case 2:
      return {cell(y - 1, random.byte(kGrit, kGrease))};
    default:
      y -= random.from(2, 30);
      return {cell(y, kGrit), Paint{Rectangle{x - 1, y + 1, x + 2, y + 2}, kRock}};
  }
}

// Busy worlds keep so much awake that a wake-up which falls short goes unnoticed. These are asleep but for one cell.
TEST(Equivalence, SleepingWorldsWakeAsFarAsTheyMust) {
  for_seeds(6'000'000, 4, [](std::uint32_t seed, Random& random) {
    World sleeper = settled_shore(seed, random);
    World watcher(sleeper.state(), {Backend::kCpu, nullptr, false, ""});
    int rests = 0;
    for (int round = 0; round < 150; ++round) {
      for (const Paint& paint : small_disturbance(random, sleeper.grid())) {
        sleeper.apply(paint);
        watcher.apply(paint);
      }
      for (int tick = 0; tick < 60 && (tick < 2 || !sleeper.at_rest()); ++tick) {
        sleeper.step();
        watcher.step();
      }
      ASSERT_TRUE(same_cells(watcher.grid(), sleeper.grid())) << "seed " << seed << ", round " << round;
      rests += sleeper.at_rest() ? 1 : 0;
    }
    EXPECT_GT(rests, 50);
  });
}

// A change to this hash is a change to the rule: raise kRuleVersion with it.
TEST(Equivalence, OnePinnedHashOnEveryTarget) {
  for (const std::string& target : vector_targets()) {
    std::uint64_t hashes = 0;
    for (std::uint32_t seed = 1; seed <= 10; ++seed) {
      Random random(seed);
      World world(random_world(random, 130, 70), {Backend::kCpu, nullptr, true, target});
      for (int tick = 0; tick < 40; ++tick) world.step();
      hashes ^= hash_of(world.state());
    }
    EXPECT_EQ(hashes, 0x09b7980b201bcebcU) << target;
  }
  EXPECT_EQ(kRuleVersion, 2U);
}

}  // namespace
}  // namespace talus
