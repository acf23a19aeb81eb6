#include "io/presets/preset_catalog.hpp"

#include <cstdlib>

#include "engine/particles/particle_state.hpp"
#include "presets/preset_fixture.hpp"
#include "system.hpp"

namespace talus::preset_catalog_test {
namespace {

using testing::HasSubstr;
using PresetCatalog = PresetFolderTest;

TEST_F(PresetCatalog, TheTwelveBuiltInsStartInAnyWorld) {
  std::string found;
  for (const Preset& preset : list_presets({}).presets) {
    EXPECT_EQ(preset.problems, Problems{});
    EXPECT_FALSE(preset.description.empty());
    for (const int side : {1, 400}) {
      World world({sample_materials(), Grid(side, side)});
      world.apply(start_of(preset, side, side));
      const ParticleState& state = *world.state().particles;
      if (side > 1) {
        found += preset.name;
        for (const std::size_t count : {state.particles.size(), state.scene.walls.size(), state.scene.wells.size()}) {
          found += " " + std::to_string(count);
        }
        found += ", ";
      }
      for (int tick = 0; tick < 4; ++tick) world.step();
      EXPECT_NO_THROW(check_state(world.state())) << preset.name;
    }
  }
  EXPECT_EQ(found,
            "fireworks 20 0 0, blob 40 0 0, billiards 12 0 0, peace 90 0 0, orbits 40 0 2, mandala 20 0 0, "
            "accretion 100 0 0, percussion 16 13 0, marimba 12 11 0, pachinko 8 55 0, harp 30 6 2, clockwork 2 9 0, ");
}

TEST_F(PresetCatalog, FindsANameAsPeopleTypeIt) {
  EXPECT_EQ(load_preset("HARP", {}).name, "harp");
  EXPECT_EQ(load_preset("snow", {}).name, "peace");
  EXPECT_THAT(refusal_of([] { return load_preset("orbit", {}); }), HasSubstr("did you mean \"orbits\""));
}

TEST_F(PresetCatalog, AUsersPresetShadowsABuiltInAndALaterFiles) {
  const PresetFiles files{put("a.toml", "[Pachinko]\nbase = 'pachinko'\ngravity = 1"),
                          put("b.toml", "[pachinko]\ngravity = 2\n[more]\ngravity = 3")};
  EXPECT_EQ(load_preset("pachinko", files).settings.gravity, 1);
  EXPECT_EQ(load_preset("pachinko", files).layout.walls.size(), 55U);
  EXPECT_EQ(load_preset("more", files).settings.gravity, 3);
  const std::vector<Preset> all = list_presets(files).presets;
  ASSERT_EQ(all.size(), 13U);
  EXPECT_EQ(all[11].file, files[0]);
  EXPECT_EQ(all[12].name, "more");
}

TEST_F(PresetCatalog, ABrokenFileDoesNotStopABuiltIn) {
  for (const std::filesystem::path& file : {put("broken.toml", "[mine"), folder() / "missing.toml"}) {
    const Problems problems = load_preset("harp", {file}).problems;
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_FALSE(has_errors(problems));
    EXPECT_THAT(refusal_of([&] { return load_preset("mine", {file}); }), HasSubstr(problems[0].cause));
    EXPECT_EQ(list_presets({file}).problems.size(), 1U);
  }
  EXPECT_THAT(refusal_of([] { return load_preset("harp", {put("bad.toml", "[harp]\nbpm = 1")}); }), HasSubstr("bpm"));
}

TEST_F(PresetCatalog, LooksInItsOwnFolderAndThenInBouncys) {
  set_variable("XDG_CONFIG_HOME", folder());
  const std::filesystem::path bouncys = put("bouncy/presets.toml", "");
  EXPECT_EQ(user_preset_files(), PresetFiles{bouncys});
  const std::filesystem::path own = put("talus/presets.toml", "");
  EXPECT_EQ(user_preset_files(), (PresetFiles{own, bouncys}));
  EXPECT_EQ(user_preset_files("given.toml"), PresetFiles{"given.toml"});
  set_variable("XDG_CONFIG_HOME", "");
}

}  // namespace
}  // namespace talus::preset_catalog_test
