// Every way of running the rule gives the reference's world, bit for bit.
#include <gtest/gtest.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "engine/comparison.hpp"
#include "engine/eager_executor.hpp"
#include "engine/flowing_worlds.hpp"
#include "engine/limits.hpp"
#include "engine/marked_fields.hpp"
#include "engine/random_worlds.hpp"
#include "engine/rule/rule.hpp"
#include "engine/rule/simd/kernels.hpp"
#include "engine/sandbox.hpp"

namespace talus {
namespace {

struct Variant {
  std::string name;
  World world;
};

// A target with no kernels falls back on the reference, and to compare that with itself would prove nothing.
std::vector<std::string> tuned_targets() {
  std::vector<std::string> targets = vector_targets();
  std::erase_if(targets, [](const std::string& target) { return !tuned::kernels_for(target); });
  if (targets.empty()) throw std::runtime_error("this build has no vector target for this processor");
  return targets;
}

// Every target runs with sleep, and one without. The seed deals out the job counts, so a few seeds in a row try every
// combination.
std::vector<Variant> variants_of(const WorldState& state, std::size_t seed) {
  std::vector<Variant> variants;
  const std::vector<std::string> targets = tuned_targets();
  const auto add = [&](std::size_t target, std::size_t turn, bool sleep) {
    constexpr int kJobs[] = {1, 2, 7};
    const int jobs = kJobs[turn % 3];
    const auto executor = jobs == 1 ? nullptr : std::make_shared<EagerExecutor>(jobs, jobs == 2 && target == 0);
    variants.push_back({targets[target] + ", " + std::to_string(jobs) + " jobs" + (sleep ? "" : ", no sleep"),
                        World(state, {Backend::kCpu, executor, sleep, targets[target]})});
  };
  for (std::size_t target = 0; target < targets.size(); ++target) add(target, seed + target, true);
  add(seed / 3 % targets.size(), seed, false);
  return variants;
}

void expect_all_paths_agree(const WorldState& start, std::uint32_t seed, Random& random, int ticks) {
  SCOPED_TRACE("seed " + std::to_string(seed) + ", " + std::to_string(start.grid.width()) + " x " +
               std::to_string(start.grid.height()));
  World reference(start, {Backend::kReference, nullptr, true, ""});
  std::vector<Variant> variants = variants_of(start, seed);
  const auto apply = [&](const Command& command) {
    reference.apply(command);
    for (Variant& variant : variants) variant.world.apply(command);
  };

  for (int tick = 0; tick < ticks; ++tick) {
    for (const Command& edit : random_edits(random, reference)) apply(edit);
    reference.step();
    for (Variant& variant : variants) {
      variant.world.step();
      ASSERT_TRUE(same_cells(reference.grid(), variant.world.grid())) << variant.name << ", tick " << tick;
    }
  }
  EXPECT_NO_THROW(check_state(reference.state()));
}

using EveryPath = testing::TestWithParam<WorldShape>;

TEST_P(EveryPath, MatchesTheReference) {
  const WorldShape& shape = GetParam();
  shape.sample(shape.worlds, [&](std::uint32_t seed, int width, int height) {
    Random random(seed);
    const WorldState start = random_world(random, width, height, shape.inertia);
    // Marks stir every cell, so most worlds with inertia go without.
    expect_all_paths_agree(!shape.inertia || seed % 3 == 0 ? marked(start) : start, seed, random, shape.ticks);
  });
}

INSTANTIATE_TEST_SUITE_P(Equivalence, EveryPath, testing::ValuesIn(world_shapes()));

// As in a shipped scenario: its materials are a few among many, and few of its cells have a tint or a velocity.
TEST(Equivalence, ScatteredMaterialsAndRareMarks) {
  for_seeds(6'500'000, 10, [](std::uint32_t seed, Random& random) {
    World world(random_world(random, 200, 70));
    MaterialSet set = world.materials().set();
    for (int spare = random.from(kMaxMaterials - 60, kMaxMaterials); std::ssize(set.materials) < spare;) {
      Material unused;
      unused.name = "Unused " + std::to_string(set.materials.size());
      set.materials.insert(set.materials.begin() + random.from(1, static_cast<int>(set.materials.size())), unused);
    }
    world.apply(SetMaterials{std::make_shared<const MaterialTable>(set)});
    WorldState start = world.state();
    const WorldState all_marked = marked(start);
    for (int mark = 0; mark < 60; ++mark) {
      const int x = random.from(0, 199);
      const int y = random.from(0, 69);
      start.grid.set(x, y, all_marked.grid.at(x, y));
    }
    expect_all_paths_agree(start, seed, random, 40);
  });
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

// Long enough for pools to land, sleep and wake. A world made afresh from the state has remembered nothing.
TEST(Equivalence, PoolsLandAndWakeAlikeWithOrWithoutSleep) {
  for_seeds(9'000'000, 2, [](std::uint32_t seed, Random& random) {
    World sleeper = flowing_world(
        300, 80,
        [](int x, int y) {
          return x == 150 || y > 60 + x % 150 / 10 ? kRock : y > 50 ? kWater : x < 40 && y > 20 ? kGrit : kAir;
        },
        seed);
    World watcher(sleeper.state(), {Backend::kCpu, nullptr, false, ""});
    int rests = 0;
    for (int round = 0; round < 30; ++round) {
      const Paint paint = random_paint(random, sleeper.bounds(), sleeper.materials().count(), round % 3 == 0 ? 8 : 1);
      sleeper.apply(paint);
      watcher.replace(watcher.state());
      watcher.apply(paint);
      for (int tick = 0; tick < 1500 && (tick < 8 || !sleeper.at_rest()); ++tick) {
        sleeper.step();
        watcher.step();
      }
      ASSERT_TRUE(same_cells(watcher.grid(), sleeper.grid())) << "seed " << seed << ", round " << round;
      rests += sleeper.at_rest() ? 1 : 0;
    }
    EXPECT_GT(rests, 5);
  });
}

TEST(Equivalence, OnePinnedHashWithInertia) {
  for (const std::string& target : vector_targets()) {
    std::uint64_t hashes = 0;
    for (std::uint32_t seed = 1; seed <= 6; ++seed) {
      Random random(seed);
      World world(random_world(random, 130, 70, true), {Backend::kCpu, nullptr, true, target});
      advance(world, 100);
      hashes ^= hash_of(world.state());
    }
    EXPECT_EQ(hashes, 0xf30a592762c321acU) << target;
  }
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
    EXPECT_EQ(hashes, 0x1f351113506d8087U) << target;
  }
  EXPECT_EQ(kRuleVersion, 3U);
}

}  // namespace
}  // namespace talus
