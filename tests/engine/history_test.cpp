#include "engine/history/history.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "engine/random_worlds.hpp"
#include "engine/sandbox.hpp"

namespace talus {
namespace {

std::uint64_t hash_now(const History& history) { return hash_of(history.world().state()); }

// Never at rest: grit rains into a drain.
World rain(int width = 130, int height = 60) {
  Material drain = named("Drain");
  drain.reactions.push_back({TargetType::kMaterial, "Grit", 100, ScanSample::kAll, false, {}, {{"Air"}}});
  WorldState state = drawn(width, height, [&](int, int y) { return y == height - 1 ? kExtra : kAir; }, {drain}).state();
  state.fixtures.spawners.push_back({{0, 0, width, 1}, kGrit, Spawner::kCertain / 4});
  place_block(state, {width / 2, height / 2, width / 2 + 9, height / 2 + 4});
  return World(std::move(state));
}

void edit(History& history, const Command& command) {
  history.begin_edit();
  history.apply(command);
}

void run(History& history, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) history.step();
}

void meddle(History& history, Random& random) {
  const World& world = history.world();
  const Point place{random.from(0, 120), random.from(0, 50)};
  switch (random.from(0, 11)) {
    case 0:
      return history.undo();
    case 1:
      return history.redo();
    case 2:
      history.begin_edit();
      return history.load(random.chance(50) ? rain().state() : random_world(random, random.from(1, 140), 40));
    case 3:
      return edit(history, SetMaterials{random_materials(random)});
    case 4:
      return edit(history, Fill{place, 1});
    case 5:
      return edit(history, Paste{std::make_shared<Clipping>(copy_of(world.state(), {5, 5, 40, 30})), place});
    case 6:
      return edit(history, MoveBlock{place});
    default:
      if (random.chance(50)) history.begin_edit();
      return history.apply(random_paint(random, world.grid().bounds(), world.materials().count(), 12));
  }
}

// Steps, edits, seeks and forks at random, and checks each seek against the hash that the frame first had.
void expect_exact_scrubbing(std::uint32_t seed, std::size_t budget) {
  SCOPED_TRACE("seed " + std::to_string(seed) + ", budget " + std::to_string(budget));
  Random random(seed);
  History history(rain(), {budget, 900});
  std::vector<std::uint64_t> firsts{hash_now(history)};
  std::uint64_t present = firsts[0];
  for (int round = 0; round < 90; ++round) {
    const Frame frame = random.chance(50) ? history.position() - random.from(0, 3)
                                          : random.from(static_cast<int>(history.first()), history.last());
    if (random.chance(50)) {
      history.seek(frame);
      const Frame reached = history.position();
      ASSERT_EQ(hash_now(history), reached == history.last() ? present : firsts[reached]) << "frame " << reached;
      if (random.chance(75)) history.seek(history.last());
      continue;
    }
    history.fork();
    firsts.resize(history.last() + 1);
    for (int ticks = random.from(0, 90); ticks > 0; --ticks) {
      history.step();
      firsts.push_back(hash_now(history));
      ASSERT_LE(history.bytes(), budget);
    }
    while (random.chance(60)) meddle(history, random);
    present = hash_now(history);
    ASSERT_LE(history.bytes(), budget);
  }
}

TEST(History, EveryFrameComesBackAsItFirstWas) {
  for (std::uint32_t seed = 1; seed <= 3; ++seed) expect_exact_scrubbing(seed, HistoryOptions{}.budget);
}

TEST(History, ItStaysExactUnderAnyBudget) {
  for (const std::size_t budget : {0, 50'000, 120'000, 400'000}) expect_exact_scrubbing(budget + 7, budget);
}

TEST(History, ItThinsKeyframesBeforeItForgets) {
  History history(rain(), {150'000, 6000});
  run(history, 6000);
  EXPECT_EQ(history.first(), 0);
  EXPECT_LT(history.keyframe_count(), 30U);  // of the 101 that were made
  run(history, 9000);
  EXPECT_GT(history.first(), 0);
  EXPECT_LE(history.first(), 9000);
}

TEST(History, KeyframesShareWhatHasNotChanged) {
  History history(drawn(640, 320, [](int, int y) { return y > 20 ? kRock : kAir; }));
  const std::size_t first = history.bytes();
  run(history, 1200);
  EXPECT_LE(history.keyframe_count(), 2U);
  for (int round = 0; round < 10; ++round) {
    edit(history, Paint{Stroke{{50 * round, 3}, {50 * round, 3}, 2}, kGrit});
    run(history, 120);
  }
  EXPECT_GE(history.keyframe_count(), 10U);
  EXPECT_LT(history.bytes(), first * 3 / 2);
}

TEST(History, SteppingBackReplaysFewTicks) {
  History history(rain());
  run(history, 1000);
  int ticks = 0;
  history.set_step_options(
      {Backend::kCpu, nullptr, true, "", [&](Stage stage) { ticks += stage == Stage::kMove ? 1 : 0; }});
  for (int step = 0; step < 300; ++step) history.seek(history.position() - 1);
  EXPECT_EQ(history.position(), 700);
  EXPECT_LT(ticks, 300 * 6);  // from the regular keyframes alone it would be 30 a step
}

TEST(History, UndoAndRedoWalkThroughEveryKindOfEdit) {
  History history(rain());
  EXPECT_FALSE(history.can_undo());
  const std::vector<std::function<void()>> edits{
      [&] {
        for (int x = 0; x < 20; ++x) {
          history.apply(Paint{Stroke{{x, 9}, {x + 1, 9}, 2}, kRock});
          history.step();
        }
      },
      [&] { history.apply(SetMaterials{std::make_shared<const MaterialTable>(sandbox_set())}); },
      [&] { history.apply(Clear{}); },
      [&] { history.load(rain(70, 33).state()); },
  };
  std::vector<std::uint64_t> hashes;
  for (const auto& perform : edits) {
    run(history, 70);
    hashes.push_back(hash_now(history));
    history.begin_edit();
    perform();
  }
  run(history, 5);
  hashes.push_back(hash_now(history));

  for (int step = 3; step >= 0; --step) {
    history.undo();
    EXPECT_EQ(hash_now(history), hashes[step]);
  }
  EXPECT_FALSE(history.can_undo());
  run(history, 30);  // running on does not cost the redo
  for (int step = 1; step <= 4; ++step) {
    history.redo();
    EXPECT_EQ(hash_now(history), hashes[step]);
  }
  EXPECT_FALSE(history.can_redo());

  history.undo();
  edit(history, Paint{Rectangle{0, 0, 5, 5}, kRock});
  EXPECT_FALSE(history.can_redo());
}

TEST(History, AnEditInThePastForksButAnIdleOneDoesNot) {
  History history(rain());
  run(history, 300);
  history.seek(100);
  edit(history, Paint{Rectangle{-9, -9, -1, -1}, kRock});
  EXPECT_EQ(history.last(), 300);
  EXPECT_FALSE(history.can_undo());
  edit(history, Paint{Rectangle{0, 0, 9, 9}, kRock});
  EXPECT_EQ(history.last(), 100);
}

TEST(History, AReplayOutlivesWhatItWasTakenFrom) {
  History history(rain());
  std::vector<std::uint64_t> firsts{hash_now(history)};
  for (int frame = 0; frame < 400; ++frame) {
    if (frame == 200) history.load(rain(70, 33).state());
    if (frame % 50 == 0) edit(history, Paint{Rectangle{frame / 8, 9, frame / 8 + 5, 12}, kBrine});
    history.step();
    firsts.push_back(hash_now(history));
  }
  Replay replay = history.replay(130, 390);
  std::thread player([&] {
    for (Frame frame = 130; frame < 410; frame += 7) {
      replay.advance_to(frame);
      EXPECT_EQ(hash_of(replay.world().state()), firsts[std::min<Frame>(frame, 390)]);
    }
  });
  history.seek(10);
  run(history, 200);
  player.join();
}

}  // namespace
}  // namespace talus
