// The air on every path, in history, and when it is damaged.
#include <gtest/gtest.h>

#include "engine/eager_executor.hpp"
#include "engine/history/history.hpp"
#include "engine/random_air.hpp"

namespace talus {
namespace {

// As a file would give it back.
WorldState with_air_repacked(WorldState state) {
  if (state.air.used()) state.air.edit() = unpack_air(pack(*state.air), state.grid.bounds());
  return state;
}

// One world is made afresh from its state every few ticks, and so has remembered nothing.
TEST(AirEquivalence, EveryPathAndEveryResumptionAgrees) {
  std::size_t most_pockets = 0;
  for_seeds(14'000'000, 24, [&](std::uint32_t seed, Random& random) {
    SCOPED_TRACE(seed);
    const int width = seed % 6 == 0 ? random.from(1, 20) : random.from(60, 200);
    const WorldState start =
        random_airy_world(random, width, seed % 6 == 3 ? random.from(1, 20) : random.from(40, 100));
    World reference(start, {Backend::kReference, nullptr, true, ""});
    World tuned(start, {Backend::kCpu, std::make_shared<EagerExecutor>(3, false), true, ""});
    World resumed(start);
    for (int tick = 0; tick < 160; ++tick) {
      const std::vector<Command> edits = random_edits_with_air(random, reference);
      if (tick % 7 == 0) resumed.replace(with_air_repacked(resumed.state()));
      for (World* world : {&reference, &tuned, &resumed}) {
        for (const Command& edit : edits) world->apply(edit);
        world->step();
      }
      for (const World* world : {&tuned, &resumed}) {
        ASSERT_TRUE(same_cells(reference.grid(), world->grid())) << tick << (world == &resumed ? ", resumed" : "");
        ASSERT_EQ(hash_of(reference.state()), hash_of(world->state()))
            << tick << (world == &resumed ? ", resumed" : "");
      }
      most_pockets = std::max(most_pockets, reference.air()->pockets.size());
    }
    EXPECT_NO_THROW(check_state(tuned.state()));
  });
  EXPECT_GT(most_pockets, 0U);
}

TEST(AirEquivalence, StillAirWakesAsItWouldInAWorldThatRemembersNothing) {
  for_seeds(15'000'000, 2, [](std::uint32_t /*seed*/, Random& random) {
    World sleeper = airy_world(200, 70);
    for (int x = 4; x < 180; x += 30) paint_box(sleeper, kRock, Rectangle{x, 30, x + 31, 70}, 1);
    paint(sleeper, kDust, Rectangle{100, 24, 160, 30});
    World watcher(sleeper.state(), {Backend::kCpu, nullptr, false, ""});
    int rests = 0;
    for (int round = 0; round < 10; ++round) {
      const Shape spot = disc(random.from(0, 199), random.from(28, 69), random.from(0, 5));
      const Command edit = round % 2 == 0 ? Command{Pump{spot, 300}}
                                          : Command{Paint{spot, random.byte(kAir, kRock), PaintOver::kEverything}};
      watcher.replace(watcher.state());
      for (World* world : {&sleeper, &watcher}) world->apply(edit);
      for (int tick = 0; tick < 3000 && (tick < 4 || !sleeper.at_rest()); ++tick) {
        for (World* world : {&sleeper, &watcher}) world->step();
      }
      ASSERT_EQ(hash_of(watcher.state()), hash_of(sleeper.state())) << round;
      rests += sleeper.at_rest() ? 1 : 0;
    }
    EXPECT_GT(rests, 7);
  });
}

// As when a world that was stored before there were any forces is opened beside today's materials.
TEST(AirEquivalence, SpareMaterialsThatAreAddedChangeNoOtherCell) {
  for_seeds(19'000'000, 12, [](std::uint32_t seed, Random& random) {
    World stored(random_world(random, 100, 60));
    MaterialSet set = stored.materials().set();
    if (set.materials.size() > 200) return;
    Material haze = named("Haze", {.density = 1, .is_fluid = true, .drag = 100});
    for (Material material : {haze, flowing("Soap", 30, 100), solid("Chips", 20, 1)}) {
      material.spare = true;
      material.tags.clear();
      set.materials.push_back(material);
    }
    World opened(stored.state());
    opened.apply(SetMaterials{std::make_shared<const MaterialTable>(set)});
    for (World* world : {&stored, &opened}) advance(*world, 150);
    EXPECT_TRUE(same_cells(stored.grid(), opened.grid())) << seed;
  });
}

TEST(AirEquivalence, NoCellIsEverLostOrDoubled) {
  for_seeds(16'000'000, 6, [](std::uint32_t seed, Random& random) {
    World world = airy_world(150, 90, 1, seed);
    for (int count = 0; count < 30; ++count) {
      const MaterialId material = std::array{kRock, kWater, kMote, kDust, kAir}[count % 5];
      paint(world, material, random_paint(random, world.bounds(), 2, 24).shape);
    }
    const auto matter = [&] {
      const std::vector<std::int64_t> counts = census(world.state());
      return std::vector(counts.begin() + 1, counts.end());
    };
    const std::vector<std::int64_t> before = matter();
    for (int tick = 0; tick < 400; ++tick) {
      for (const Command& edit : random_air_edits(random, world)) world.apply(edit);
      world.step();
      ASSERT_EQ(matter(), before) << "seed " << seed << ", tick " << tick;
    }
  });
}

TEST(AirEquivalence, OnePinnedHash) {
  for (const std::string& target : vector_targets()) {
    std::uint64_t hashes = 0;
    for (std::uint32_t seed = 1; seed <= 6; ++seed) {
      Random random(seed);
      World world(random_airy_world(random, 130, 70), {Backend::kCpu, nullptr, true, target});
      for (int tick = 0; tick < 150; ++tick, world.step()) {
        for (const Command& edit : random_air_edits(random, world)) world.apply(edit);
      }
      hashes ^= hash_of(world.state());
    }
    EXPECT_EQ(hashes, 0xe0ba3c333d8a66f8U) << target;
  }
}

TEST(AirHistory, SeekingGivesEachFrameBack) {
  Random random(5);
  World start = airy_world(160, 90);
  paint(start, kMote, Rectangle{40, 20, 100, 40});
  paint(start, kStove, Rectangle{120, 86, 140, 90});
  History history(std::move(start));
  std::vector<std::uint64_t> hashes;
  for (int frame = 0; frame < 400; ++frame) {
    hashes.push_back(hash_of(history.world().state()));
    for (const Command& edit : random_air_edits(random, history.world())) history.apply(edit);
    history.step();
  }
  ASSERT_GT(air_at(history.world(), 130, 82).degrees, 21);
  for (int frame = 399; frame >= 0; frame -= 13) {
    history.seek(frame);
    EXPECT_EQ(hash_of(history.world().state()), hashes[frame]) << frame;
  }
}

// Whatever a damaged file holds, it is refused or it plays.
TEST(AirState, DamagedBytesAreRefusedOrPlaySoundly) {
  Random random(6);
  World world = airy_world(60, 40);
  paint(world, kWater, Rectangle{0, 14, 40, 40});
  paint(world, kRock, Rectangle{8, 18, 30, 34});
  paint(world, kAir, Rectangle{10, 20, 28, 34});
  paint(world, kStove, Rectangle{46, 36, 56, 40});
  advance(world, 70);
  ASSERT_FALSE(world.air()->pockets.empty());
  int played = 0;
  int refused = 0;
  for (int round = 0; round < 600; ++round) {
    std::string bytes = pack(*world.air());
    const int size = static_cast<int>(bytes.size());
    const int place =
        std::array{random.from(0, 40), random.from(0, size - 1), random.from(size - 200, size - 1)}[round % 3];
    bytes[place] = static_cast<char>(random.byte(0, 255));
    WorldState state = world.state();
    try {
      state.air.edit() = unpack_air(bytes, world.bounds());
      check_state(state);
    } catch (const std::invalid_argument&) {
      ++refused;
      continue;
    }
    World damaged(std::move(state));
    advance(damaged, 12);
    ASSERT_NO_THROW(check_state(damaged.state())) << round;
    ++played;
  }
  EXPECT_GT(played, 40);
  EXPECT_GT(refused, 40);
}

}  // namespace
}  // namespace talus
