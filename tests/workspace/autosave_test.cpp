#include <thread>

#include "engine/particles/particle_state.hpp"
#include "workspace/workspace_fixture.hpp"

namespace talus {
namespace {

class Keeping : public WorkspaceFixture {
 protected:
  // A copy of the folder is what a kill leaves: the same files, and a lock that nobody holds.
  void kill_and_start() {
    ASSERT_TRUE(workspace->autosave_now());
    fs::copy(folder / "state", folder / "killed", fs::copy_options::recursive);
    start("killed");
  }
};

TEST_F(Keeping, WorkIsOfferedAfterAKillWithItsUnsavedMaterials) {
  const fs::path path = overlay(R"({"name": "Goo"})");
  library().import(path);
  make("Mine", 40);
  paint("Mine");
  const std::uint64_t before = hash();
  kill_and_start();
  ASSERT_TRUE(workspace->earlier_work());
  EXPECT_TRUE(workspace->earlier_work()->crashed);
  ASSERT_TRUE(workspace->recover());
  EXPECT_EQ(hash(), before);
  EXPECT_EQ(controller().title(), "Test World");
  EXPECT_EQ(library().overlay(), path);
  EXPECT_TRUE(library().unsaved());
}

TEST_F(Keeping, AnOpenedPresetsParticlesAreKept) {
  ASSERT_TRUE(workspace->open(file("mine.toml", "[mine]\nbase = 'harp'\nmin-particles = 7"))) << told();
  const std::uint64_t before = hash();
  kill_and_start();
  ASSERT_TRUE(workspace->recover());
  EXPECT_EQ(hash(), before);
  EXPECT_EQ(controller().world().state().particles->particles.size(), 7U);
}

TEST_F(Keeping, ACrashIsOfferedUntilItIsAnswered) {
  paint("Sand");
  kill_and_start();
  start("killed");
  EXPECT_TRUE(workspace->earlier_work().value().crashed);
  workspace->decline_recovery();
  start("killed");
  EXPECT_FALSE(workspace->earlier_work().value().crashed);
  ASSERT_TRUE(workspace->recover());
  EXPECT_EQ(cells("Sand"), 12);
}

TEST_F(Keeping, ARunningInstanceIsNoCrash) {
  paint("Sand");
  ASSERT_TRUE(workspace->autosave_now());
  EXPECT_FALSE(Workspace(empty_world(), options()).earlier_work());
}

TEST_F(Keeping, TheLastWorkOutlivesAQuitAndARunThatOnlyWatches) {
  paint("Sand");
  start();
  controller().perform(Action::kStep);
  start();
  EXPECT_FALSE(workspace->earlier_work().value().crashed);
  ASSERT_TRUE(workspace->recover());
  EXPECT_EQ(cells("Sand"), 12);
}

TEST_F(Keeping, OnlyTheNewestRunsAreKept) {
  for (std::size_t run = 0; run < Autosave::kRunsKept + 3; ++run) {
    paint("Sand");
    start();
  }
  EXPECT_EQ(std::distance(fs::directory_iterator(folder / "state/autosave"), {}), 2 * Autosave::kRunsKept);
}

TEST_F(Keeping, AFullDiskGivesOneNoticeAndKeepsTheOldAutosave) {
  paint("Sand");
  ASSERT_TRUE(workspace->autosave_now());
  paint("Stone", 10);
  std::string first;
  std::string later;
  {
    const SmallDisk disk;
    // The notice comes from a save in the background.
    while (!workspace->update(now += Workspace::kAutosaveInterval)) std::this_thread::yield();
    first = told();
    poll(3, Workspace::kAutosaveInterval);
    later = workspace->autosave_now() ? "saved" : told();
  }
  EXPECT_THAT(first, HasSubstr("not being autosaved"));
  EXPECT_THAT(first, HasSubstr(".talus: cannot be written"));
  EXPECT_EQ(later, "");
  fs::copy(folder / "state", folder / "killed", fs::copy_options::recursive);
  EXPECT_TRUE(workspace->autosave_now());

  start("killed");
  ASSERT_TRUE(workspace->recover());
  EXPECT_EQ(cells("Sand"), 12);
  EXPECT_EQ(cells("Stone"), 0);
}

TEST_F(Keeping, SettingsAreRemembered) {
  workspace->settings().theme = "Tide";
  workspace->settings().window_width = 1111;
  controller().look().bloom = false;
  controller().look().bloom_strength = 1.5F;
  controller().assign_digit(1, id("Lava"));
  workspace->save(folder / "a.talus");
  const ViewOptions look = controller().look();
  start();
  EXPECT_EQ(workspace->settings().theme, "Tide");
  EXPECT_EQ(workspace->settings().window_width, 1111);
  EXPECT_EQ(controller().look(), look);
  EXPECT_EQ(controller().hotbar().names()[0], "Lava");
  EXPECT_EQ(workspace->request(FilePurpose::kOpen).folder, folder);
  EXPECT_EQ(told(), "");
}

TEST_F(Keeping, DamagedSettingsAreAWarning) {
  fs::create_directory(folder / "config");
  file("config/settings.json", R"({"theme": "Tide", "window_width": "wide"})");
  start();
  EXPECT_EQ(workspace->settings().theme, "Tide");
  EXPECT_THAT(told(), HasSubstr("settings.json: line 1, window_width: "));
  file("config/settings.json", R"({"theme": )");
  start();
  EXPECT_THAT(told(), HasSubstr("warning: " + (folder / "config/settings.json").string()));
}

}  // namespace
}  // namespace talus
