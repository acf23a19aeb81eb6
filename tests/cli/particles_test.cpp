#include <algorithm>
#include <tuple>
#include <utility>

#include "cli/program_fixture.hpp"
#include "engine/particles/options.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/world/world.hpp"
#include "io/worlds/world_file.hpp"

namespace talus::particles_test {
namespace {

using testing::HasSubstr;

class ParticleProgram : public Program {
 protected:
  // The world that these arguments start, which is left in a.talus.
  static WorldState started(const std::string& arguments) {
    const Outcome outcome = talus("run --ticks 0 --out a.talus " + arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    Problems problems;
    return load_world("a.talus", problems);
  }

  static constexpr const char* kSmall = " --width 160 --height 90 ";
};

TEST_F(ParticleProgram, EveryOptionIsAFlagInTheHelpAndTheManual) {
  const std::string help = talus("particles --help").out;
  const std::string manual = get(TALUS_SOURCE_DIR "/docs/command-line.md");
  std::string arguments = kSmall;
  ParticleSettings wanted;
  for (const ParticleOption& option : particle_options()) {
    const std::string flag = "--" + std::string(option.name);
    EXPECT_THAT(help, HasSubstr(flag + " "));
    EXPECT_THAT(manual, HasSubstr("`" + flag));
    const double value = option.name == "gravity" ? -5 : std::min(option.range.most, 101.0);
    option.set(wanted, value);
    arguments += " " + flag + (option.kind == ParticleOption::Kind::kFlag ? "" : " " + value_text(option, value));
  }
  wanted.mute = false;  // that is the listener's, and the world does not keep it
  EXPECT_EQ(started(arguments + " --cpu --panel --perf --par-threshold 5").particles->settings, wanted);
}

TEST_F(ParticleProgram, OnlyAskingGivesAWorldParticles) {
  EXPECT_FALSE(started(kSmall).particles.used());
  EXPECT_THAT(talus("run --ticks 0 --json --particles 150 --width 300 --height 200").out,
              HasSubstr(R"("particles": 150, "bodies": 0, "cells": {"Air": 60000})"));
  EXPECT_THAT(talus("run in.json --ticks 0 --json --trails").out,
              HasSubstr(R"("particles": 2, "bodies": 0, "cells": {"Air": 48,)"));
  EXPECT_THAT(talus(std::string("particles") + kSmall).out, HasSubstr("/talus.png\n"));
}

TEST_F(ParticleProgram, AFlagBeatsAPresetInBouncysFolder) {
  std::filesystem::create_directory("bouncy");
  put("bouncy/presets.toml", "[harp]\nbase = 'harp'\ngravity = 7\nbpm = 60\nwidth = 200\nheight = 100\nseed = 9");
  const WorldState state = started("--preset Harp --bpm 90 --no-trails --spawn-at-collision --height 50");
  const ParticleSettings& settings = state.particles->settings;
  EXPECT_EQ(std::tuple(settings.gravity, settings.bpm, settings.min_particles, settings.trails, settings.spawn_mode),
            std::tuple(7, 90.0, 30, false, SpawnMode::kCollision));
  EXPECT_EQ(std::tuple(state.grid.width(), state.grid.height(), state.seed), std::tuple(200, 50, 9U));
  EXPECT_THAT(talus("--list-presets").out, HasSubstr("/bouncy/presets.toml\n  harp\n"));
  EXPECT_THAT(talus("list --json").out, HasSubstr(R"("name": "blob")"));
}

TEST_F(ParticleProgram, OpensAndChecksAPresetFile) {
  put("mine", "[b]\nmin-particles = 5\n[a]\nmin-particles = 6\n[c]\nwells = 17\nflw = true");
  EXPECT_EQ(started(std::string("mine") + kSmall).particles->particles.size(), 5U);
  EXPECT_EQ(started(std::string("mine --preset a") + kSmall).particles->particles.size(), 6U);
  const Outcome outcome = talus("check mine");
  EXPECT_EQ(outcome.status, kExitRefused);
  EXPECT_EQ(outcome.out, "mine: 2 errors (3 presets)\n");
  EXPECT_THAT(outcome.err,
              HasSubstr("mine: line 7, preset \"c\", flw: there is no such option; did you mean \"flow\""));
}

TEST_F(ParticleProgram, OptionsChangeASavedWorldWithoutRestartingIt) {
  const WorldState before = started(std::string("--preset harp") + kSmall);
  const WorldState after = started("a.talus --gravity 3 --particles 40");
  EXPECT_EQ(after.particles->settings.gravity, 3);
  EXPECT_EQ(after.particles->scene, before.particles->scene);
  ASSERT_EQ(after.particles->particles.size(), 40U);
  EXPECT_THAT(after.particles->particles.x, testing::IsSupersetOf(before.particles->particles.x));
  expect_refused(talus("run a.talus --ticks 0 --wells 2"), "its own wells");
  EXPECT_EQ(started("a.talus --preset blob").particles->scene, ParticleScene{});
}

TEST_F(ParticleProgram, AWorldThatHasOnlySeenABlastStillTakesEveryOption) {
  EXPECT_EQ(talus(std::string("run -s hourglass --ticks 0 --out a.talus") + kSmall).status, 0);
  Problems problems;
  World world(load_world("a.talus", problems));
  world.apply(Explode{{50, 50}, 10});
  save_world(world.state(), "b.talus");
  const WorldState after = started("b.talus --wells 2");
  EXPECT_EQ(after.particles->scene.wells.size(), 2U);
  EXPECT_FALSE(after.particles->particles.empty());
}

TEST_F(ParticleProgram, VerboseReportsEachSecond) {
  EXPECT_EQ(talus(std::string("run --preset billiards --ticks 300 --verbose") + kSmall).err,
            "tick 240: 12 particles, 0 births in the last second\n");
}

TEST_F(ParticleProgram, MistakesExitWithTwo) {
  put("p.json", "[mine]");
  for (const auto& [arguments, words] :
       {std::pair{"--gravity 1001", "--gravity: expected a whole number from -1000 to 1000, not \"1001\""},
        {"--particles 1,000", "--particles: expected a whole number"},
        {"--particles 2000001", "to 2000000"},
        {"--spawn-mode left", "center, collision or off"},
        {"--spawn-at-collision --spawn-mode off", "leave out one"},
        {"--preset blobs", "did you mean \"blob\""},
        {"--preset mine --presets-file none.toml", "none.toml: cannot be read"},
        {"--preset mine --presets-file p.json --out p.json", "would overwrite the preset file"},
        {"p.json --out p.json", "would overwrite the preset file"},
        {"--music-scale lydian", "major, minor, dorian"},
        {"--midi-port 1", "--out song.mid"}}) {
    expect_refused(talus(std::string("run --ticks 1 ") + arguments), words);
  }
}

TEST_F(ParticleProgram, AnEmptyMidiFileSaysWhy) {
  EXPECT_THAT(talus("run --preset billiards --ticks 1 --out a.mid").err, HasSubstr("no walls"));
  EXPECT_THAT(talus("run --preset harp --no-wall-chimes --ticks 1 --out a.mid").err, HasSubstr("add --wall-chimes"));
  EXPECT_THAT(talus("run --preset harp --ticks 0 --out a.mid").err, HasSubstr("more --ticks"));
}

}  // namespace
}  // namespace talus::particles_test
