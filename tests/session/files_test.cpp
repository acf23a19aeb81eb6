#include <algorithm>
#include <thread>

#include "app/session/folder_listing.hpp"
#include "engine/particles/particle_state.hpp"
#include "render/cpu/png.hpp"
#include "session/session_fixture.hpp"
#include "video/clip.hpp"

namespace talus {
namespace {

using Files = SessionFixture;

TEST_F(Files, EveryKindOpensByItsContentAndUndoes) {
  paint("Stone");
  ASSERT_TRUE(session->save(folder / "world.talus"));
  ASSERT_TRUE(session->save(folder / "canvas.JSON"));
  EXPECT_EQ(read_file(folder / "canvas.JSON", kMegabyte)[0], '{');
  file("image", encode_png(controller().world().state()));
  file("scene", R"({"shapes": [{"material": "Stone", "rectangle": [[0, 0], [50, 50]]}]})");
  fs::rename(folder / "world.talus", folder / "world.json");
  fs::rename(folder / "canvas.JSON", folder / "canvas.png");
  start();
  const std::uint64_t before = hash();
  for (const auto& [name, filled] :
       {std::pair{"world.json", 12}, {"canvas.png", 12}, {"image", 12}, {"scene", 24 * 16}}) {
    ASSERT_TRUE(session->open(folder / name)) << told();
    EXPECT_EQ(48 * 32 - cells("Air"), filled) << name;
    EXPECT_EQ(controller().title(), name);
    EXPECT_FALSE(session->save_in_place());
    undo();
    EXPECT_EQ(hash(), before);
  }
}

TEST_F(Files, ARefusedFileChangesNothingAndSaysWhy) {
  ASSERT_TRUE(session->save(folder / "whole.talus"));
  file("cut.talus", read_file(folder / "whole.talus", kMegabyte).substr(0, 200));
  file("scene.json", "{\"shapes\":\n 3}");
  file("notes.txt", "notes");
  overlay(R"({"name": "Sand"})");
  const std::uint64_t revision = controller().world().revision();
  for (const std::string start : {"cut.talus: ", "scene.json: line 2, shapes: expected", "notes.txt: this is neither",
                                  "mine.json: none of its materials", "missing: cannot be read"}) {
    EXPECT_FALSE(session->open(folder / start.substr(0, start.find(':'))));
    EXPECT_THAT(told(), HasSubstr("error: " + (folder / start).string()));
  }
  EXPECT_EQ(controller().world().revision(), revision);
}

TEST_F(Files, SavingAfterAnUndoNeverWritesToTheOtherFile) {
  fs::create_directory(folder / "other");
  session->save(folder / "other/a.talus");
  session->save(folder / "a.talus");
  start();
  session->open(folder / "a.talus");
  session->open(folder / "other/a.talus");
  EXPECT_EQ(suggested_file(), folder / "other/a.talus");
  EXPECT_EQ(controller().title(), "a.talus");
  undo();
  EXPECT_EQ(suggested_file(), folder / "a.talus");
  undo();
  EXPECT_FALSE(session->save_in_place());
}

TEST_F(Files, SavingAfterAResetOrAClearAsksForAName) {
  const fs::path path = folder / "a.talus";
  paint("Stone");
  session->save(path);
  const std::string saved = read_file(path, kMegabyte);
  for (const Action action : {Action::kReset, Action::kClear}) {
    controller().perform(action);
    EXPECT_FALSE(session->save_in_place());
    EXPECT_NE(suggested_file(), path);
    undo();
    EXPECT_EQ(suggested_file(), path);
  }

  // The file still holds what Reset goes back to, until it is saved.
  session->open(path);
  controller().perform(Action::kReset);
  paint("Wood", 10);
  EXPECT_TRUE(session->save_in_place());
  const std::string newer = read_file(path, kMegabyte);
  EXPECT_NE(newer, saved);
  controller().perform(Action::kReset);
  EXPECT_FALSE(session->save_in_place());
  EXPECT_EQ(read_file(path, kMegabyte), newer);
}

TEST_F(Files, AFileThatAnotherWindowHasSavedIsNotWrittenOverUnasked) {
  const fs::path path = folder / "a.talus";
  session->save(path);
  Session other(empty_world(), options());
  other.open(path);
  other.controller().apply(Paint{Rectangle{0, 0, 9, 9}, id("Stone")});
  EXPECT_TRUE(other.save_in_place());
  EXPECT_TRUE(other.save_in_place());
  const std::string theirs = read_file(path, kMegabyte);

  paint("Wood");
  EXPECT_FALSE(session->save_in_place());
  EXPECT_THAT(told(), HasSubstr("a.talus holds newer work"));
  EXPECT_EQ(suggested_file(), folder / "a-2.talus");
  EXPECT_EQ(read_file(path, kMegabyte), theirs);
}

TEST_F(Files, APresetOpensAmongTheParticlesAtItsOwnSize) {
  ASSERT_TRUE(session->open(file("mine.toml", "[mine]\nwidth = 400\nheight = 300"))) << told();
  EXPECT_EQ(controller().mode(), Mode::kParticles);
  EXPECT_EQ(controller().world().bounds(), (Rectangle{0, 0, 400, 300}));
}

TEST_F(Files, ThePlayersMuteStaysOutOfAnExportedPreset) {
  controller().apply(PutWall{{{{4, 20}, {40, 28}}}});
  controller().perform(Action::kToggleMute);
  ASSERT_TRUE(session->export_scene());
  const auto is_preset = [](const fs::directory_entry& entry) { return entry.path().extension() == ".toml"; };
  ASSERT_TRUE(session->open(*std::find_if(fs::directory_iterator(folder), {}, is_preset))) << told();
  EXPECT_EQ(controller().world().particles()->scene.walls.size(), 1U);
  EXPECT_FALSE(controller().world().particles()->settings.mute);
}

#ifndef _WIN32  // it needs a SmallDisk
TEST_F(Files, AFailedSaveSaysSoAndKeepsTheOldFile) {
  EXPECT_FALSE(session->save("/dev/full"));
  EXPECT_EQ(told(), "The world was not saved\nerror: /dev/full: cannot be written: the disk is full\n");
  make("Mine");
  const fs::path path = file("old", "precious");
  bool saved = false;
  {
    const SmallDisk disk;
    saved = session->save(path) || library().save(path);
  }
  EXPECT_FALSE(saved);
  EXPECT_TRUE(library().unsaved());
  EXPECT_EQ(read_file(path, kMegabyte), "precious");
  library().save(folder / "mine.json");
  EXPECT_FALSE(session->save(folder / "mine.json"));
}
#endif

TEST_F(Files, AScreenshotShowsWhereParticlesHaveBeen) {
  controller().apply(SetParticleSettings{{.gravity = 0, .trails = true}});
  controller().apply(Launch{{30, 4}, {400, 100}});
  for (int tick = 0; tick < 24; ++tick) controller().perform(Action::kStep);  // it bounces in the tenth
  session->screenshot({});
  const std::string taken = read_file(folder / "pictures/test-world.png", kMegabyte);
  EXPECT_NE(taken, encode_png(controller().world().state())) << "that has one straight streak";

  controller().perform(Action::kStep);
  controller().perform(Action::kBack);
  session->screenshot({});
  EXPECT_EQ(read_file(folder / "pictures/test-world-2.png", kMegabyte), taken);
}

TEST_F(Files, ParticlesAndWallsAreExportedAndAutosaved) {
  controller().apply(PutWall{{{{4, 20}, {40, 28}}}});
  controller().apply(Burst{{20, 10}});
  ASSERT_TRUE(session->export_scene());
  EXPECT_THAT(told(), HasSubstr("Saved " + (folder / "talus-scene-").string()));
  ASSERT_TRUE(session->autosave_now());

  controller().perform(Action::kStep);  // no cell changes
  const std::uint64_t last = hash();
  start();
  ASSERT_TRUE(reopen());
  EXPECT_EQ(hash(), last);
}

TEST_F(Files, ScreenshotsAndClipsOverwriteNothing) {
  paint("Sand");
  session->screenshot({});
  session->screenshot({});
  EXPECT_TRUE(fs::exists(folder / "pictures/test-world.png") && fs::exists(folder / "pictures/test-world-2.png"));

  for (int tick = 0; tick < 30; ++tick) controller().perform(Action::kStep);
  const FileRequest request = session->request(FilePurpose::kExportGif);
  ASSERT_TRUE(session->export_clip(request.folder / request.name, 0, 30, {}));
  EXPECT_FALSE(session->export_clip(folder / "second.gif", 0, 30, {}));
  for (told(); session->export_progress(); session->update(now)) std::this_thread::yield();
  EXPECT_THAT(told(), HasSubstr("Saved "));
  EXPECT_TRUE(read_file(folder / "pictures/test-world.gif", kMegabyte).starts_with("GIF89a"));
  EXPECT_EQ(session->request(FilePurpose::kExportGif).name, "test-world-2.gif");

  session->export_clip(folder / "none/a.gif", 0, 30, {});
  for (; session->export_progress(); session->update(now)) std::this_thread::yield();
  EXPECT_THAT(told(), HasSubstr("The clip was not exported"));
}

TEST(FileNames, FollowFromTitles) {
  EXPECT_EQ(stem_for("Dam Break (2).TALUS"), "dam-break-2");
  EXPECT_EQ(stem_for("../%s/Ü"), "s-ü");
  EXPECT_EQ(stem_for("..."), "talus");
  EXPECT_EQ(stem_for("Aux!"), "talus-aux") << "a device, on Windows";
  EXPECT_EQ(stem_for("COM1.png"), "talus-com1");
  EXPECT_EQ(stem_for("Com 1"), "com-1");
}

TEST_F(Files, AFolderIsListedAndTypedNamesAreJudged) {
  using Kind = FileChoice::Kind;
  fs::create_directory(folder / "zone");
  for (const char* name : {"B.TALUS", "a.talus", ".hidden.talus", "c.txt"}) file(name, "x");
  const FileRequest saving = file_request(FilePurpose::kSaveWorld);
  std::string names;
  for (const FolderEntry& entry : list_folder(folder, saving.filters[0]).entries) names += entry.name + " ";
  EXPECT_EQ(names, "zone a.talus B.TALUS ");
  EXPECT_THAT(list_folder(folder / "none", {}).failure, HasSubstr("cannot be read"));

  EXPECT_EQ(choose_file(saving, 0, folder, "a").kind, Kind::kOverwrite);
  EXPECT_EQ(choose_file(saving, 1, folder, "v1.2").path, folder / "v1.2.json");
  EXPECT_EQ(choose_file(saving, 0, folder / "zone", "..").path, folder);
  EXPECT_EQ(choose_file(saving, 0, folder, "none/a").kind, Kind::kRefused);
  const FileRequest opening = file_request(FilePurpose::kOpen);
  EXPECT_EQ(choose_file(opening, 0, "/", (folder / "c.txt").string()).kind, Kind::kFile);
  EXPECT_EQ(choose_file(opening, 0, folder, "d.talus").kind, Kind::kRefused);
}

}  // namespace
}  // namespace talus
