// The GPU gives the reference's world, bit for bit, and moves no more cells than it must.
#include "engine/rule/gpu/gpu.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/comparison.hpp"
#include "engine/explosives.hpp"
#include "engine/history/history.hpp"
#include "engine/marked_fields.hpp"
#include "engine/particles/events.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/random_agents.hpp"
#include "engine/sandbox.hpp"
#include "platform/threads/team.hpp"

namespace talus {
namespace {

// Passes everything on to the real GPU, counts the chunks that are fetched, and can pretend to run out of room.
class WatchedGpu final : public Accelerator {
 public:
  std::unique_ptr<RemoteStepper> make_stepper(const Grid& grid, const MaterialTable& materials,
                                              const StepOptions& options) override {
    static const std::shared_ptr<Gpu> gpu = open_headless_gpu();
    if (full) throw BeyondAccelerator("no room");
    return std::make_unique<Watched>(*this, gpu->make_stepper(grid, materials, options));
  }

  std::size_t fetched = 0;
  int fetches = 0;
  bool full = false;

 private:
  class Watched final : public RemoteStepper {
   public:
    Watched(WatchedGpu& owner, std::unique_ptr<RemoteStepper> real) : owner_(owner), real_(std::move(real)) {}

    void step(const Tick& tick) override {
      if (owner_.full) throw BeyondAccelerator("no room");
      real_->step(tick);
    }
    void fetch(Grid& grid, const ChunkSet& chunks) override {
      owner_.fetched += chunks.chunks().size();
      ++owner_.fetches;
      real_->fetch(grid, chunks);
    }
    void wake(const Rectangle& changed) override { real_->wake(changed); }
    void meet(const Grid& grid, const Rectangle& cells) override { real_->meet(grid, cells); }
    [[nodiscard]] Reach reach(const MaterialTable& materials) override { return real_->reach(materials); }
    [[nodiscard]] bool at_rest() const override { return real_->at_rest(); }
    [[nodiscard]] const ChunkSet& changed_chunks() const override { return real_->changed_chunks(); }
    [[nodiscard]] std::vector<Rectangle> awake_chunks() const override { return real_->awake_chunks(); }
    [[nodiscard]] std::int64_t count_filled(const Grid& grid) override { return real_->count_filled(grid); }

   private:
    WatchedGpu& owner_;
    std::unique_ptr<RemoteStepper> real_;
  };
};

StepOptions on_gpu(std::shared_ptr<WatchedGpu> gpu = std::make_shared<WatchedGpu>(), bool sleep = true) {
  return {Backend::kGpu, nullptr, sleep, "", {}, std::move(gpu)};
}

// One world on the CPU and on the GPU.
struct Twins {
  explicit Twins(const WorldState& start, Backend backend = Backend::kCpu, bool sleep = true)
      : cpu(start, {backend, nullptr, true, ""}), gpu(start, on_gpu(watch, sleep)) {}

  void apply(const Command& command) {
    cpu.apply(command);
    gpu.apply(command);
  }
  void step(int ticks = 1) {
    for (; ticks > 0; --ticks) {
      cpu.step();
      gpu.step();
    }
  }
  [[nodiscard]] testing::AssertionResult agree() const {
    testing::AssertionResult cells = same_cells(cpu.grid(), gpu.grid());
    if (!cells) return cells << ", after tick " << cpu.tick() - 1;
    if (hash_of(cpu.state()) != hash_of(gpu.state()))
      return testing::AssertionFailure() << "the particles, the bodies or the air differ";
    return cells;
  }

  std::shared_ptr<WatchedGpu> watch = std::make_shared<WatchedGpu>();
  World cpu;
  World gpu;
};

// Half of the worlds are looked at only now and then, so that edits meet cells which are out of date.
void expect_gpu_agrees(std::uint32_t seed, int width, int height, int ticks, bool inertia) {
  SCOPED_TRACE("seed " + std::to_string(seed) + ", " + std::to_string(width) + " x " + std::to_string(height));
  Random random(seed);
  const WorldState start = random_world(random, width, height, inertia);
  Twins twins(!inertia || seed % 3 == 0 ? marked(start) : start, Backend::kReference, seed % 5 != 0);
  for (int tick = 1; tick <= ticks; ++tick) {
    for (const Command& edit : random_edits(random, twins.cpu)) twins.apply(edit);
    twins.step();
    if (seed % 2 == 0 || tick % 16 == 0 || tick == ticks) {
      ASSERT_TRUE(twins.agree());
    }
  }
}

using TheGpu = testing::TestWithParam<WorldShape>;

TEST_P(TheGpu, MatchesTheReference) {
  const WorldShape& shape = GetParam();
  shape.sample(shape.gpu_worlds, [&](std::uint32_t seed, int width, int height) {
    expect_gpu_agrees(seed, width, height, shape.gpu_ticks, shape.inertia);
  });
}

INSTANTIATE_TEST_SUITE_P(Equivalence, TheGpu, testing::ValuesIn(world_shapes()));

// Only the CPU's world is looked at for the edits, so these meet cells on the GPU that are out of date.
TEST(GpuEquivalence, BodiesAndCutsAgree) {
  for_seeds(11'000'000, 8, [](std::uint32_t seed, Random& random) {
    Twins twins(random_body_world(random, 330, 100), Backend::kCpu, seed % 3 != 0);
    for (int tick = 1; tick <= 90; ++tick) {
      for (const Command& edit : random_edits_with_bodies(random, twins.cpu)) twins.apply(edit);
      twins.step();
      if (tick % 30 == 0) {
        ASSERT_TRUE(twins.agree()) << seed;
      }
    }
  });
}

TEST(GpuEquivalence, AirAgrees) {
  for_seeds(14'000'000, 8, [](std::uint32_t seed, Random& random) {
    Twins twins(random_airy_world(random, 330, 100), Backend::kCpu, seed % 3 != 0);
    for (int tick = 1; tick <= 90; ++tick) {
      for (const Command& edit : random_edits_with_air(random, twins.cpu)) twins.apply(edit);
      twins.step();
      if (tick % 30 == 0) {
        ASSERT_TRUE(twins.agree()) << seed;
      }
    }
  });
}

TEST(GpuEquivalence, AgentsAndChoosyReactionsAgree) {
  for_seeds(17'000'000, 14, [](std::uint32_t seed, Random& random) {
    Twins twins(random_agent_world(random, 200, 70), Backend::kCpu, seed % 3 != 0);
    for (int tick = 1; tick <= 60; ++tick) {
      for (const Command& edit : random_edits_with_agents(random, twins.cpu)) twins.apply(edit);
      twins.step();
      if (tick % 20 == 0) {
        ASSERT_TRUE(twins.agree()) << seed;
      }
    }
  });
}

// Two basins, wider than a body has transfers, that are joined under a wall. Oil lies on part of one.
TEST(GpuEquivalence, WideVesselsLevel) {
  const Drawing vessels = [](int x, int y) -> MaterialId {
    if ((x == 600 && y < 60) || (x == 700 && y < 50)) return kRock;
    if (x > 700 && y > 30 && y <= 44) return kGrease;
    return y > (x < 600 ? 6 : 44) ? kBrine : kAir;
  };
  Twins twins(marked(drawn(1000, 64, vessels).state()));
  twins.step(100);
  EXPECT_TRUE(twins.agree());
  EXPECT_EQ(twins.gpu.grid().at(620, 44).material, kBrine);
}

// Busy worlds keep so much awake that a wake-up which falls short goes unnoticed. This is asleep but for one cell.
TEST(GpuEquivalence, SleepingWorldsWakeAsFarAsTheyMust) {
  for_seeds(6'000'000, 1, [](std::uint32_t seed, Random& random) {
    Twins twins(settled_shore(seed, random).state());
    int rests = 0;
    for (int round = 0; round < 40; ++round) {
      for (const Paint& paint : small_disturbance(random, twins.cpu.grid())) twins.apply(paint);
      for (int tick = 0; tick < 30 && !twins.gpu.at_rest(); ++tick) twins.step();
      ASSERT_TRUE(twins.agree()) << "seed " << seed << ", round " << round;
      if (!twins.gpu.at_rest()) continue;
      ++rests;
      EXPECT_TRUE(twins.cpu.at_rest());
      EXPECT_THAT(twins.gpu.awake_chunks(), testing::IsEmpty());
    }
    EXPECT_GT(rests, 5);
  });
}

WorldState rain(int width, int height, const std::vector<Material>& more = {}) {
  const Drawing drops = [](int x, int y) -> MaterialId {
    const int lot = below(mix(mix(x) + y), 8);
    return lot == 0 ? kGrit : lot == 1 ? kBrine : kAir;
  };
  return drawn(width, height, drops, more).state();
}

TEST(GpuWorld, FixturesAndEveryCommandMeetThePresentCells) {
  WorldState start = rain(900, 48);
  start.fixtures.spawners.push_back({{60, 10, 70, 20}, kGrease, Spawner::kCertain / 4});
  start.fixtures.currents.push_back({{250, 14, 256, 32}, 16, -8, 16});
  place_block(start, {500, 30, 540, 44});
  Twins twins(start);
  const auto clipping = std::make_shared<const Clipping>(copy_of(start, {0, 0, 70, 20}));
  for (const Command& command : std::vector<Command>{
           Paste{clipping, {630, 5}}, MoveBlock{{570, 34}}, Warm{Stroke{{10, 40}, {400, 20}, 3}, 40},
           PutWall{{{{700, 10}, {850, 44}}}}, RemoveAll{RemoveAll::Kind::kWalls}, Explode{{380, 44}, 30},
           Burst{{800, 40}, 5}, Comet{{100, 45}}, Populate{20}, Fill{{0, 0}, kGrease}, Clear{}}) {
    twins.step(7);
    twins.apply(command);
    twins.step(2);
    ASSERT_TRUE(twins.agree()) << "command " << command.index();
  }
}

TEST(GpuWorld, BlastsThrowCellsAndParticlesMeetThem) {
  Material powder = named("Powder", {1, 80, 0, true, true});
  powder.blast = 9;
  powder.lifespan = {6, 1, 10, {{"Ember"}}};
  Material ember = named("Ember", {1, 50, 0, true, true});
  ember.heat.output = 5;
  Twins twins(rain(1000, 40, {powder, ember}));
  twins.apply(Paint{Rectangle{890, 28, 900, 36}, kExtra, PaintOver::kEverything});
  twins.apply(SetParticleSettings{{.spawn_mode = SpawnMode::kOff}});
  twins.apply(Launch{{20, 5}, {900, 400}});
  std::size_t blasts = 0;
  for (int tick = 0; tick < 80; ++tick) {
    twins.step();
    blasts += twins.gpu.events().blasts.size();
  }
  EXPECT_TRUE(twins.agree());
  EXPECT_GT(blasts, 20U);
}

TEST(GpuWorld, ACellGoesOffAsItChangesStateAndAgainAsItDies) {
  Material primer = named("Primer");
  primer.blast = 3;
  primer.heat.above = {200, 0, {{"Flash"}}};
  Material flash = named("Flash");
  flash.blast = 12;
  flash.heat.output = 5;
  flash.lifespan = {1, 1, 100, {{"Glow"}}};
  Material glow = named("Glow");
  glow.heat.output = 5;
  const Drawing odd_and_even = [](int x, int y) { return y == 20 && (x == 20 || x == 81) ? kExtra : kAir; };
  Twins twins(drawn(100, 40, odd_and_even, {primer, flash, glow}).state());
  twins.apply(Warm{twins.cpu.bounds(), 500});
  twins.step();
  EXPECT_EQ(twins.gpu.events().blasts.size(), 4U);
  EXPECT_TRUE(twins.agree());
}

TEST(GpuWorld, BlastsCarryFlamesAndStopAtWalls) {
  const Drawing cloud = [](int x, int y) {
    if (x == 200) return kRock;
    return y >= 20 ? kAir : x < 4 ? kFlame : mix(x + 300 * y) % 4 == 0 ? kCharge : kAir;
  };
  Twins twins(drawn(300, 100, cloud, charge_and_flame()).state());
  twins.apply(SetParticleSettings{{.spawn_mode = SpawnMode::kOff}});
  twins.apply(Launch{{190, 40}});
  twins.apply(Launch{{205, 40}});
  twins.step(50);
  EXPECT_TRUE(twins.agree());
  EXPECT_GT(count_of(twins.gpu, kCharge), 400);
  for (const Point place : places_of(twins.gpu, kCharge)) ASSERT_GT(place.x, 200);
}

TEST(GpuWorld, CellsThatLandOnWallsRingThem) {
  Twins twins(rain(300, 64));
  twins.apply(SetParticleSettings{{.spawn_mode = SpawnMode::kOff, .wall_chimes = true}});
  twins.apply(Paint{Rectangle{0, 30, 300, 64}, kAir, PaintOver::kEverything});
  twins.apply(PutWall{{{{200, 60}, {215, 45}}}});
  twins.step(40);
  EXPECT_TRUE(twins.gpu.particles()->scene.walls[0].rung_at);
  EXPECT_TRUE(twins.agree());
}

TEST(GpuWorld, OnlyWhatIsTouchedIsFetched) {
  WorldState start = rain(1000, 64);
  start.fixtures.spawners.push_back({{70, 2, 80, 4}, kGrit});
  Twins twins(start);
  twins.step(4);
  EXPECT_EQ(twins.watch->fetched, 3U);  // the spawner's chunk, in each tick but the first
  twins.apply(Paint{Stroke{{500, 20}, {520, 20}, 2}, kRock});
  EXPECT_EQ(twins.watch->fetched, 5U);
  EXPECT_EQ(twins.gpu.state_within({900, 40, 901, 41}).grid.at(900, 40), twins.cpu.grid().at(900, 40));
  EXPECT_EQ(twins.gpu.remote_stepper()->count_filled(twins.gpu.state_within({}).grid),
            1000 * 64 - census(twins.cpu.state())[kAir]);
  EXPECT_EQ(twins.watch->fetched, 6U);

  twins.apply(SetParticleSettings{{.spawn_mode = SpawnMode::kOff}});
  twins.apply(Launch{{5, 5}});
  twins.step();
  EXPECT_LT(twins.watch->fetched, 6U + 16 * 4 * 2 / 3);
  EXPECT_TRUE(twins.agree());
}

// The air asks for one chunk after another.
TEST(GpuWorld, WhatIsNeededInEveryTickIsFetchedAtOnce) {
  WorldState start = rain(700, 96);
  start.fixtures.wind = 100;
  Twins twins(start);
  twins.step(2);
  twins.watch->fetches = 0;
  twins.step(10);
  EXPECT_EQ(twins.watch->fetches, 10);
  EXPECT_TRUE(twins.agree());
}

TEST(GpuWorld, ThreadsShareTheCopying) {
  Twins twins(marked(rain(450, 70)));
  StepOptions options = on_gpu();
  options.executor = make_team_executor(3, 1);
  twins.gpu.set_step_options(options);
  twins.step(3);
  twins.apply(Paint{Stroke{{10, 5}, {440, 65}, 4}, kRock});
  twins.step(3);
  EXPECT_TRUE(twins.agree());
}

// More fronts act in one pass of a row than its threads can deal out, and each thread has more than one stretch.
TEST(GpuEquivalence, ACombOfLiquidFlows) {
  const Drawing comb = [](int x, int y) { return y < 4 ? kAir : y == 9 ? kRock : x % 3 == 0 ? kAir : kBrine; };
  Twins twins(drawn(8000, 10, comb).state());
  twins.step(6);
  EXPECT_TRUE(twins.agree());
}

TEST(GpuWorld, HistorySeeksAndTheBackEndChangesInARunningWorld) {
  World plain(rain(130, 70));
  History history(World(plain.state(), on_gpu()));
  std::vector<std::uint64_t> hashes;
  for (int tick = 0; tick < 90; ++tick) {
    hashes.push_back(hash_of(plain.state()));
    if (tick == 20 || tick == 70) history.set_step_options({});
    if (tick == 30 || tick == 75) history.set_step_options(on_gpu());
    if (tick == 40) {
      const Paint shelf{Rectangle{20, 50, 90, 52}, kRock};
      plain.apply(shelf);
      history.apply(shelf);
    }
    plain.step();
    history.step();
  }
  EXPECT_EQ(hash_of(history.world().state()), hash_of(plain.state()));
  for (const Frame frame : {65, 45, 3}) {
    history.seek(frame);
    EXPECT_NE(history.world().remote_stepper(), nullptr);
    EXPECT_EQ(hash_of(history.world().state()), hashes[frame]) << frame;
  }
}

TEST(GpuWorld, AWorldThatOutgrowsTheGpuGoesOnWithTheCpu) {
  Twins twins(rain(130, 40));
  std::vector<std::string> reasons;
  StepOptions options = on_gpu(twins.watch);
  options.on_fallback = [&](const std::string& reason) { reasons.push_back(reason); };
  twins.gpu.set_step_options(options);
  twins.step(5);
  twins.watch->full = true;
  twins.step(5);
  EXPECT_TRUE(twins.agree());
  EXPECT_EQ(twins.gpu.step_options().backend, Backend::kCpu);

  twins.gpu.set_step_options(options);
  EXPECT_EQ(twins.gpu.remote_stepper(), nullptr);
  EXPECT_THAT(reasons, testing::ElementsAre("no room", "no room"));
  EXPECT_THROW(twins.gpu.set_step_options(on_gpu(twins.watch)), BeyondAccelerator);
  EXPECT_THROW(twins.gpu.set_step_options(on_gpu(nullptr)), std::invalid_argument);
}

}  // namespace
}  // namespace talus
