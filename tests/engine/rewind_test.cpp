// A keyframe that is restored in place gives the world that it would give anew, and the same future.
#include <gtest/gtest.h>

#include "engine/comparison.hpp"
#include "engine/grid/chunks.hpp"
#include "engine/history/keyframe.hpp"
#include "engine/random_agents.hpp"
#include "engine/random_air.hpp"
#include "engine/random_bodies.hpp"

namespace talus {
namespace {

struct Rewinder {
  World world;
  std::shared_ptr<const Keyframe> base{};
  std::uint64_t base_revision = 0;

  std::shared_ptr<const Keyframe> keep() {
    base = std::make_shared<const Keyframe>(world, base.get(), base_revision, [](std::size_t) { return Charge{}; });
    base_revision = world.revision();
    return base;
  }

  bool rewind(const std::shared_ptr<const Keyframe>& keyframe) {
    const bool in_place = keyframe->rewind(world, base.get(), base_revision);
    if (!in_place) world.replace(keyframe->state(), World::Cells::kKeepMemory);
    base = keyframe;
    base_revision = world.revision();
    return in_place;
  }
};

// It goes back a few ticks, as rollback play does, or to any keyframe, of an abandoned future too.
void play_with_rewinds(Random& random, const WorldState& start,
                       const std::function<std::vector<Command>(Random&, const World&)>& edits_for) {
  Rewinder tested{World(start)};
  World fresh(start);
  const MaterialId* cells = tested.world.grid().material_row(0);
  std::vector<std::shared_ptr<const Keyframe>> kept{tested.keep()};
  int in_place = 0;
  for (int turn = 0; turn < 120; ++turn) {
    for (const Command& edit : edits_for(random, fresh)) {
      tested.world.apply(edit);
      fresh.apply(edit);
    }
    if (random.chance(30)) kept.push_back(tested.keep());
    if (turn == 0 || random.chance(12)) {
      const int last = static_cast<int>(kept.size()) - 1;
      const auto keyframe = kept[random.from(random.chance(70) ? std::max(last - 2, 0) : 0, last)];
      in_place += tested.rewind(keyframe) ? 1 : 0;
      fresh.replace(keyframe->state());
      ASSERT_EQ(hash_of(tested.world.state()), hash_of(fresh.state())) << "restored, in turn " << turn;
      ASSERT_EQ(tested.world.grid().material_row(0), cells);
    }
    tested.world.step();
    fresh.step();
    ASSERT_TRUE(same_cells(fresh.grid(), tested.world.grid())) << turn;
    ASSERT_EQ(hash_of(tested.world.state()), hash_of(fresh.state())) << turn;
  }
  EXPECT_GT(in_place, 0);
}

TEST(Rewind, OfCellsAndLiquids) {
  for_seeds(21'000'000, 8, [](std::uint32_t seed, Random& random) {
    SCOPED_TRACE(seed);
    play_with_rewinds(random, random_world(random, 260, 70, seed % 2 == 0), random_edits);
  });
}

TEST(Rewind, OfAir) {
  for_seeds(22'000'000, 8, [](std::uint32_t seed, Random& random) {
    SCOPED_TRACE(seed);
    play_with_rewinds(random, random_airy_world(random, 200, 70), random_edits_with_air);
  });
}

TEST(Rewind, OfBodies) {
  for_seeds(23'000'000, 8, [](std::uint32_t seed, Random& random) {
    SCOPED_TRACE(seed);
    play_with_rewinds(random, random_body_world(random, 200, 70), random_edits_with_bodies);
  });
}

TEST(Rewind, OfAgents) {
  for_seeds(24'000'000, 8, [](std::uint32_t seed, Random& random) {
    SCOPED_TRACE(seed);
    play_with_rewinds(random, random_agent_world(random, 150, 60), random_edits_with_agents);
  });
}

TEST(Rewind, RevisesAndWakesOnlyWhatDiffers) {
  Random random(1);
  Rewinder tested{settled_shore(1, random)};
  ASSERT_TRUE(tested.world.at_rest());
  const auto settled = tested.keep();
  tested.world.apply(Paint{Rectangle{330, 2, 333, 4}, kRock});
  tested.world.step();
  const std::uint64_t before = tested.world.revision();
  ASSERT_TRUE(tested.rewind(settled));
  EXPECT_EQ(tested.world.changed_since(before), (std::vector<Rectangle>{{320, 0, 320 + kChunkWidth, kChunkHeight}}));
  EXPECT_LE(tested.world.awake_chunks().size(), 20U);  // of 70
}

}  // namespace
}  // namespace talus
