#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <limits>
#include <stdexcept>

#include "engine/eager_executor.hpp"
#include "engine/history/history.hpp"
#include "engine/particle_worlds.hpp"
#include "engine/particles/options.hpp"
#include "engine/random_worlds.hpp"

namespace talus {
namespace {

// Every force, filter and kind of birth at once. Without `loose` cells, the grid's rule has no part in it.
World busy_particles(bool loose) {
  World world = drawn(420, 300, [loose](int x, int y) {
    if (std::abs(x - 300) + std::abs(y - 200) < 25) return kRock;
    return loose && y > 270 ? (x < 200 ? kGrit : kBrine) : kAir;
  });
  const ParticleScene scene{
      {{.points = {{140, 0}, {150, 150}, {140, 300}}, .gate = 3}, {.points = {{200, 60}, {400, 90}}, .pass_note = 2}},
      {{{50, 50}, true}},
      {{{300, 20}, 170, 20, 9, 2}}};
  world.apply(StartParticles{{.matter = true,
                              .flow = true,
                              .self_gravity = true,
                              .spawn_mode = SpawnMode::kCollision,
                              .explosion_threshold = 1000,
                              .particle_size = 1.25,
                              .wells = 3,
                              .bpm = 300},
                             scene});
  world.apply(Populate{1500});
  world.apply(Launch{{30, 100}, {9000, 4000}, 12});
  return world;
}

std::uint32_t digest_of_particles(const World& world) {
  std::uint32_t digest = 0;
  for (const std::uint8_t byte : pack(state_of(world))) digest = mix(digest + byte);
  return digest;
}

TEST(ParticleExactness, EveryTargetAndJobCountMatchesTheReference) {
  std::vector<StepOptions> variants(1);
  variants[0].backend = Backend::kReference;
  for (const std::string& target : vector_targets()) {
    const int jobs = static_cast<int>(variants.size());
    variants.push_back(
        {Backend::kCpu, std::make_shared<EagerExecutor>(jobs * 2 - 1, jobs == 2), jobs % 2 == 0, target});
  }
  std::vector<std::uint64_t> hashes;
  for (const StepOptions& options : variants) {
    World world = busy_particles(true);
    world.set_step_options(options);
    advance(world, 24);
    hashes.push_back(hash_of(world.state()));
  }
  EXPECT_THAT(hashes, testing::Each(hashes[0]));
}

// A change that moves this gives saved worlds a different future, and so raises kRuleVersion.
TEST(ParticleExactness, TheHashIsPinned) {
  World world = busy_particles(false);
  advance(world, 300);
  EXPECT_TRUE(state_of(world).memory.exploded_at);
  EXPECT_EQ(digest_of_particles(world), 470765910U);
}

TEST(ParticleExactness, AWorldGoesOnFromItsBytes) {
  World world = busy_particles(true);
  World resumed = busy_particles(true);
  for (int round = 0; round < 8; ++round) {
    advance(world, 7);
    advance(resumed, 7);
    WorldState state = resumed.state();
    state.particles.edit() = unpack_particles(pack(*state.particles));
    resumed.replace(std::move(state));
  }
  EXPECT_EQ(hash_of(resumed.state()), hash_of(world.state()));
}

TEST(ParticleBytes, DamageIsRefusedOrLeavesAWorldThatRuns) {
  World small = open_space(60, 40, {.matter = true});
  small.apply(PutWall{{.points = {{30, 0}, {30, 40}}, .gate = 2}});
  small.apply(PutEmitter{{{5, 5}}});
  small.apply(Paint{Rectangle{0, 38, 4, 40}, kGrit});
  small.apply(Populate{12});
  advance(small, 20);
  small.apply(Explode{{2, 38}});
  std::string bytes = pack(state_of(small));
  int refused = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    EXPECT_THROW(std::ignore = unpack_particles(bytes.substr(0, at)), std::invalid_argument);
    const char sound = std::exchange(bytes[at], at % 2 == 0 ? '\xff' : '\x7f');
    try {
      WorldState state = small.state();
      state.particles.edit() = unpack_particles(bytes);
      World world(std::move(state));
      advance(world, 2);
      EXPECT_NO_THROW(check_state(world.state())) << "byte " << at;
    } catch (const std::invalid_argument&) {
      ++refused;
    }
    bytes[at] = sound;
  }
  EXPECT_GT(refused, 100);
  bytes.push_back(0);
  EXPECT_THROW(std::ignore = unpack_particles(bytes), std::invalid_argument);
}

TEST(ParticleCommands, BadValuesAreRefusedAndChangeNothing) {
  constexpr float kNotANumber = std::numeric_limits<float>::quiet_NaN();
  const std::vector<std::pair<Command, std::string>> cases{
      {SetParticleSettings{{.gravity = 1001}}, "gravity must be a whole number from -1000 to 1000"},
      {SetParticleSettings{{.wall_elasticity = kNotANumber}}, "wall-elasticity must be a number from 0 to 1.5"},
      {StartParticles{{.bpm = 10}}, "bpm must be a number from 30 to 300, or 0 for off"},
      {StartParticles{{.beat_div = 3}}, "beat-div must be 1, 2, 4 or 8"},
      {StartParticles{{}, {.wells = std::vector<Well>(65)}}, "at most 64 wells"},
      {PutWall{{{{1, 1}}}}, "wall 1 needs two points"},
      {PutWall{{{{1, 1}, {51, 1}}}}, "wall 1 does not lie within the world"},
      {PutWall{{.points = {{1, 1}, {2, 2}}, .gate = 2, .pass_note = 0}}, "both a gate and a pass note"},
      {PutEmitter{{{1, 1}, 0, 21}}, "emitter 1 needs a rate"},
      {Populate{kMaxParticles + 1}, "at most 2000000 particles"},
      {Burst{{kNotANumber, 0}}, "finite"},
      {Launch{{1, 1}, {kNotANumber, 0}}, "speed"},
      {Launch{{1, 1}, {}, 65}, "radius"},
      {Explode{{1, 1}, 256}, "radius"}};
  World world = drawn(50, 50, [](int /*x*/, int /*y*/) { return kAir; });
  for (const auto& refusal : cases) {
    EXPECT_THAT([&] { world.apply(refusal.first); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(refusal.second)));
  }
  world.apply(RemoveItem{4});
  world.step();
  EXPECT_FALSE(world.state().particles.used());
}

TEST(ParticleCommands, AnyMixtureInAnyWorldLeavesASoundState) {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    Random random(seed);
    const int width = seed < 4 ? random.from(1, 4) : random.from(5, 120);
    const int height = seed % 4 == 0 ? random.from(1, 4) : random.from(5, 90);
    World world(random_world(random, width, height));
    const auto place = [&] {
      return Vector2{static_cast<float>(random.from(0, 2 * width)) / 2,
                     static_cast<float>(random.from(0, 2 * height)) / 2};
    };
    for (int round = 0; round < 6; ++round) {
      ParticleSettings settings;
      for (const ParticleOption& option : particle_options()) {
        const double value = random.chance(50) ? option.range.least : option.range.most;
        if (random.chance(40) && option.name != "particles") option.set(settings, value);
      }
      const std::vector<Command> commands{
          SetParticleSettings{settings},
          StartParticles{settings},
          Populate{20},
          Burst{place()},
          Comet{place()},
          Explode{place(), 12},
          PutWall{{.points = {place(), place(), place()}, .gate = 2 * random.from(0, 1)}},
          PutEmitter{{place(), 45, 20}},
          HoldWell{Well{place()}},
          RemoveItem{static_cast<ItemId>(random.from(1, 6))}};
      for (const Command& command : commands) {
        if (random.chance(40)) world.apply(command);
      }
      advance(world, 9);
      ASSERT_NO_THROW(check_state(world.state())) << "seed " << seed;
    }
  }
}

TEST(ParticleHistory, RewindsAndUndoesExactlyWithinItsBudget) {
  constexpr std::size_t kBudget = sizeof(MaterialTable) + kExtra * sizeof(Material) + 102'000;
  History history(open_space(200, 150, {.explosion_threshold = 0}), {.budget = kBudget});
  std::vector<std::uint64_t> hashes{hash_of(history.world().state())};
  history.apply(Populate{300});
  for (int tick = 0; tick < 400; ++tick) {
    if (tick == 330) {
      history.begin_edit();
      history.apply(PutWall{{{{0, 75}, {200, 80}}}});
    }
    history.step();
    hashes.push_back(hash_of(history.world().state()));
    ASSERT_LE(history.bytes(), kBudget);
  }
  EXPECT_GT(history.bytes(), 300 * 44U);
  for (const Frame frame : {399, 331, 200, 335, 400}) {
    history.seek(frame);
    EXPECT_EQ(hash_of(history.world().state()), hashes[frame]) << "frame " << frame;
  }
  history.undo();
  EXPECT_EQ(hash_of(history.world().state()), hashes[330]);
  history.redo();
  EXPECT_EQ(hash_of(history.world().state()), hashes[400]);
}

}  // namespace
}  // namespace talus
