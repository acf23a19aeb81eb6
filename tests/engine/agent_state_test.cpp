// Circuits, conduits and living things on every path.
#include <gtest/gtest.h>

#include "engine/eager_executor.hpp"
#include "engine/random_agents.hpp"

namespace talus::agent_state_test {
namespace {

// One world is made afresh from its state every few ticks, and so has remembered nothing.
TEST(AgentEquivalence, EveryPathAndEveryResumptionAgrees) {
  std::size_t notes = 0;
  for_seeds(17'000'000, 30, [&](std::uint32_t seed, Random& random) {
    SCOPED_TRACE(seed);
    const int width = seed % 6 == 0 ? random.from(1, 20) : random.from(60, 150);
    const WorldState start =
        random_agent_world(random, width, seed % 6 == 3 ? random.from(1, 20) : random.from(30, 70));
    const std::vector<std::string> targets = vector_targets();
    World reference(start, {Backend::kReference, nullptr, true, ""});
    World tuned(start,
                {Backend::kCpu, std::make_shared<EagerExecutor>(3, false), true, targets[seed % targets.size()]});
    World resumed(start);
    const auto notes_of = [](const World& world) {
      return world.circuit_events().tick + 1 == world.tick() ? world.circuit_events().notes.size() : 0;
    };
    for (int tick = 0; tick < 140; ++tick) {
      const std::vector<Command> edits = random_edits_with_agents(random, reference);
      if (tick % 7 == 0) resumed.replace(resumed.state());
      for (World* world : {&reference, &tuned, &resumed}) {
        for (const Command& edit : edits) world->apply(edit);
        world->step();
      }
      for (const World* world : {&tuned, &resumed}) {
        SCOPED_TRACE(std::to_string(tick) + (world == &resumed ? ", resumed" : ""));
        ASSERT_TRUE(same_cells(reference.grid(), world->grid()));
        ASSERT_EQ(hash_of(reference.state()), hash_of(world->state()));
        ASSERT_EQ(notes_of(reference), notes_of(*world));
      }
      notes += notes_of(reference);
    }
    EXPECT_NO_THROW(check_state(tuned.state()));
  });
  EXPECT_GT(notes, 0U);
}

// Few of these worlds come to rest, so fewer rounds would not do.
TEST(AgentEquivalence, AWorldAtRestStaysAsItIs) {
  int rests = 0;
  for (std::uint32_t seed = 18'000'000; seed < 18'000'040; ++seed) {
    Random random(~seed);
    World world(random_agent_world(random, 70, 24));
    if (!settles(world, 400)) continue;
    ++rests;
    World reference(world.state(), {Backend::kReference, nullptr, true, ""});
    advance(reference, 130);
    ASSERT_TRUE(same_cells(world.grid(), reference.grid())) << seed;
  }
  EXPECT_GT(rests, 3);
}

TEST(AgentEquivalence, OnePinnedHash) {
  std::uint64_t hashes = 0;
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    Random random(seed);
    World world(random_agent_world(random, 100, 50));
    advance(world, 100);
    hashes ^= hash_of(world.state());
  }
  EXPECT_EQ(hashes, 0xdddfcf429d0ec3fbU);
}

}  // namespace
}  // namespace talus::agent_state_test
