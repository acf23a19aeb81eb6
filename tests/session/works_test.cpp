#include <functional>
#include <thread>

#include "io/presets/preset.hpp"
#include "io/worlds/world_file.hpp"
#include "session/session_fixture.hpp"

namespace talus {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Keeping = SessionFixture;

TEST_F(Keeping, WorkIsOfferedAfterAKillWithItsUnsavedMaterials) {
  const fs::path path = overlay(R"({"name": "Goo"})");
  library().import(path);
  make("Mine", 40);
  paint("Mine");
  const std::uint64_t before = hash();
  kill_and_start();
  ASSERT_TRUE(session->crashed_work());
  session->answer_crash(true);
  EXPECT_EQ(hash(), before);
  EXPECT_EQ(controller().title(), "Test World");
  EXPECT_EQ(library().overlay(), path);
  EXPECT_TRUE(library().unsaved());
}

TEST_F(Keeping, ACrashIsOfferedUntilItIsAnswered) {
  paint("Sand");
  kill_and_start();
  start("killed");
  EXPECT_TRUE(session->crashed_work());
  session->answer_crash(false);
  start("killed");
  EXPECT_FALSE(session->crashed_work());
  ASSERT_TRUE(reopen());
  EXPECT_EQ(cells("Sand"), 12);
}

TEST_F(Keeping, ARunningInstanceIsNoCrash) {
  paint("Sand");
  ASSERT_TRUE(session->autosave_now());
  EXPECT_FALSE(Session(empty_world(), options()).crashed_work());
}

TEST_F(Keeping, AWorldThatIsOnlyWatchedIsNoWork) {
  controller().perform(Action::kStep);
  controller().load_scenario("hourglass");
  controller().perform(Action::kStep);
  controller().perform(Action::kReset);
  undo();
  undo();
  start();
  EXPECT_THAT(session->works().list(), IsEmpty());
}

TEST_F(Keeping, WhateverReplacesTheWorldLeavesTheWork) {
  session->save(folder / "other.talus");
  const std::vector<std::function<void()>> replacements{
      [&] { controller().load_scenario("hourglass"); },     [&] { controller().new_world(20, 20); },
      [&] { controller().perform(Action::kNextScenario); }, [&] { controller().perform(Action::kReset); },
      [&] { controller().perform(Action::kClear); },        [&] { controller().start_preset({}); },
      [&] { session->open(folder / "other.talus"); }};
  std::size_t count = 0;
  for (const auto& replace : replacements) {
    start();
    paint("Stone");
    const std::uint64_t before = hash();
    replace();
    controller().apply(Paint{Rectangle{0, 0, 9, 9}, id("Wood"), PaintOver::kEverything});
    start();
    ASSERT_EQ(titles().size(), count += 2);
    ASSERT_TRUE(reopen(1));
    EXPECT_EQ(hash(), before) << count / 2;
  }
  EXPECT_TRUE(is_closed_to_others(folder / "state"));
}

TEST_F(Keeping, UndoingALoadGoesOnWithTheSameWork) {
  paint("Stone");
  controller().load_scenario("hourglass");
  undo();
  paint("Wood", 10);
  start();
  ASSERT_EQ(session->works().list().size(), 1U);
  ASSERT_TRUE(reopen());
  EXPECT_EQ(cells("Stone") + cells("Wood"), 24);
}

TEST_F(Keeping, ALookAtThePastIsNotKeptOverThePresent) {
  controller().perform(Action::kStep);
  paint("Stone");
  controller().perform(Action::kStep);
  controller().perform(Action::kToStart);
  start();
  ASSERT_TRUE(reopen());
  EXPECT_EQ(cells("Stone"), 12);
}

TEST_F(Keeping, EditsThatARewindDropsAreInTheBin) {
  controller().perform(Action::kStep);
  paint("Stone");
  controller().perform(Action::kStep);
  controller().perform(Action::kBack);
  controller().perform(Action::kBack);
  paint("Wood");
  start();
  EXPECT_THAT(titles(), ElementsAre("Test World"));
  EXPECT_THAT(titles(true), ElementsAre("Test World"));
  ASSERT_TRUE(reopen(0));
  EXPECT_EQ(cells("Wood"), 12);
  ASSERT_TRUE(reopen(1));
  EXPECT_EQ(cells("Stone"), 12);
}

TEST_F(Keeping, TwoWindowsThatGoOnFromOneWorkKeepAllThree) {
  paint("Stone");
  start();
  {
    Session other(empty_world(), options());
    ASSERT_TRUE(other.open_work(other.works().list().at(0)));
    ASSERT_TRUE(reopen());
    other.controller().apply(Paint{Rectangle{20, 0, 22, 1}, id("Wood")});
  }
  paint("Wood", 10);
  start();
  EXPECT_EQ(titles().size(), 2U);
  EXPECT_EQ(titles(true).size(), 1U);
  for (const auto& [place, wood] : {std::pair{0, 12}, {1, 2}, {2, 0}}) {
    ASSERT_TRUE(reopen(place));
    EXPECT_EQ(cells("Stone"), 12);
    EXPECT_EQ(cells("Wood"), wood);
  }
}

TEST_F(Keeping, AWorkThatAnotherWindowIsStillAtStaysOutOfTheBin) {
  paint("Stone");
  ASSERT_TRUE(session->autosave_now());
  {
    Session other(empty_world(), options());
    ASSERT_TRUE(other.open_work(other.works().list().at(0)));
    other.controller().apply(Paint{Rectangle{20, 0, 22, 1}, id("Wood")});
  }
  EXPECT_EQ(titles().size(), 2U);
}

TEST_F(Keeping, AWorkThatAnotherWindowHasTakenFurtherStaysOutOfTheBin) {
  paint("Stone");
  ASSERT_TRUE(session->autosave_now());
  const fs::path world = folder / "state/autosave" / (session->works().id_in_play() + ".talus");
  fs::last_write_time(world, fs::last_write_time(world) - std::chrono::minutes(1));
  Session other(empty_world(), options());
  ASSERT_TRUE(other.open_work(other.works().list().at(0)));
  paint("Wood", 10);
  start();
  other.controller().apply(Paint{Rectangle{20, 0, 22, 1}, id("Wood")});
  ASSERT_TRUE(other.autosave_now());
  EXPECT_EQ(titles().size(), 2U);
}

TEST_F(Keeping, WhatSweepsAwayWallsOrEveryCellLeavesTheWork) {
  for (const Action action : {Action::kRestart, Action::kClearWalls, Action::kCut}) {
    start();
    controller().apply(PutWall{{{{4, 20}, {40, 28}}}});
    paint("Stone");
    const std::uint64_t before = hash();
    controller().perform(Action::kSelectAll);
    controller().perform(action);
    EXPECT_NE(hash(), before);
    start();
    ASSERT_TRUE(reopen());
    EXPECT_EQ(hash(), before) << info_of(action).label;
  }
}

TEST_F(Keeping, AWorkIsRenamedBinnedPutBackAndErasedOnlyByChoice) {
  Works& works = session->works();
  paint("Stone");
  controller().new_world(20, 20);
  paint("Wood");
  ASSERT_TRUE(session->autosave_now());
  works.rename(works.list()[0], "  Hut ");
  works.rename(works.list()[1], "Ґанок");
  EXPECT_EQ(controller().title(), "Hut");
  EXPECT_THAT(titles(), ElementsAre("Hut", "Ґанок"));

  works.set_binned(works.list()[0], true);
  works.set_binned(works.list()[1], true);
  ASSERT_TRUE(session->autosave_now());
  const std::vector<Work> seen = works.list();
  EXPECT_THAT(titles(true), ElementsAre("Hut", "Ґанок"));
  works.set_binned(works.list()[1], false);
  works.empty_bin(seen);
  start();
  EXPECT_THAT(titles(), ElementsAre("Ґанок"));
  EXPECT_THAT(titles(true), IsEmpty());
  EXPECT_EQ(std::distance(fs::directory_iterator(folder / "state/autosave"), {}), 3);
}

TEST_F(Keeping, AWorkComesBackInItsWorkspaceAndWithItsPicture) {
  controller().apply(Paint{Rectangle{0, 16, 48, 32}, id("Sand")});
  controller().set_mode(Mode::kParticles);
  controller().set_paused(true);
  const Picture picture = work_picture(controller().world());
  EXPECT_GT(picture.rgb.at(std::size_t{3} * (320 * 170 + 160)), 150);  // sand
  EXPECT_LT(picture.rgb.at(std::size_t{3} * (320 * 10 + 160)), 50);
  start();
  EXPECT_EQ(session->picture_maker(session->works().list().at(0))(), picture);
  ASSERT_TRUE(reopen());
  EXPECT_EQ(controller().mode(), Mode::kParticles);
  EXPECT_TRUE(controller().paused());
}

TEST_F(Keeping, AWorldOfAnyShapeHasAPicture) {
  for (const auto& [width, height] : {std::pair{1, 1}, {kMaxSide, 1}, {1, kMaxSide}}) {
    EXPECT_EQ(work_picture(World({shipped_material_table(), Grid(width, height)})).rgb.size(), 3U * 320 * 180);
  }
}

// Version 0.1.0 kept no picture, and a label of two keys.
TEST_F(Keeping, TheFirstReleasesAutosavesAreWorks) {
  paint("Stone");
  const std::uint64_t before = hash();
  fs::create_directories(folder / "old/autosave");
  for (const char* name : {"2026-01-02-030405-77.talus", "2026-01-02-030405-78.talus"}) {
    save_world(controller().world().state(), folder / "old/autosave" / name);
  }
  file("old/autosave/2026-01-02-030405-77.json", R"({"title": "Dam", "overlay": ""})");
  const Picture picture = work_picture(controller().world());
  start("old");
  EXPECT_THAT(titles(), testing::UnorderedElementsAre("Dam", "Recovered world"));
  EXPECT_EQ(session->picture_maker(session->works().list().at(0))(), picture);
  ASSERT_TRUE(reopen());
  EXPECT_EQ(hash(), before);
}

TEST_F(Keeping, ADamagedWorkIsRefusedAndStays) {
  fs::create_directories(folder / "state/autosave");
  file("state/autosave/cut.talus", "\x1f\x8b");
  EXPECT_FALSE(reopen());
  EXPECT_THAT(told(), HasSubstr("could not be opened"));
  start();
  EXPECT_EQ(titles().size(), 1U);
}

#ifndef _WIN32  // it needs a SmallDisk
TEST_F(Keeping, AFullDiskGivesOneNoticeAndLosesNothing) {
  paint("Sand");
  ASSERT_TRUE(session->autosave_now());
  paint("Stone", 10);
  std::string first;
  std::string later;
  {
    const SmallDisk disk;
    // The notice comes from a save in the background.
    while (!session->update(now += Session::kAutosaveInterval)) std::this_thread::yield();
    first = told();
    controller().new_world(20, 20);
    poll(3, Session::kAutosaveInterval);
    later = session->autosave_now() ? "saved" : told();
  }
  EXPECT_THAT(first, HasSubstr("not being autosaved"));
  EXPECT_THAT(first, HasSubstr(".talus: cannot be written"));
  EXPECT_EQ(later, "");
  fs::copy(folder / "state", folder / "killed", fs::copy_options::recursive);

  start();  // there is room again for the work that was left meanwhile
  ASSERT_TRUE(reopen());
  EXPECT_EQ(cells("Stone"), 12);
  start("killed");
  ASSERT_TRUE(reopen());
  EXPECT_EQ(cells("Sand"), 12);
  EXPECT_EQ(cells("Stone"), 0);
}
#endif

}  // namespace
}  // namespace talus
