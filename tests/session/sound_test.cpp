#include "app/session/capture_files.hpp"
#include "audio/metronome.hpp"
#include "audio/sound_desk.hpp"
#include "session/session_fixture.hpp"

namespace talus::sound_test {
namespace {

class SoundFiles : public SessionFixture {
 protected:
  // Quits while the capture is running.
  void capture_a_note(const fs::path& exports) {
    SessionOptions capturing = options();
    capturing.folders.exports = exports;
    capturing.sound.capture = true;
    session.emplace(metronome(), capturing);
    for (int tick = 0; tick < 200; ++tick) controller().perform(Action::kStep);
    session.reset();
  }

  static int captures_in(const fs::path& place) {
    int count = 0;
    for (const auto& entry : fs::directory_iterator(place)) {
      count += entry.path().filename().string().starts_with("talus-capture-") && entry.file_size() > 40 ? 1 : 0;
    }
    return count;
  }
};

#ifndef _WIN32  // it needs a symbolic link
TEST_F(SoundFiles, ACaptureNeverOverwritesAFile) {
  const Score score{.notes = {{0, {}}}};
  file("talus-capture-7.mid", "mine");
  file("talus-capture-7-1.wav", "");
  fs::create_symlink(folder / "nowhere", folder / "talus-capture-7-2.wav");
  EXPECT_EQ(write_capture(score, folder, 7), folder / "talus-capture-7-3.mid");
  EXPECT_EQ(read_file(folder / "talus-capture-7.mid", 99), "mine");
  EXPECT_EQ(fs::file_size(folder / "talus-capture-7-1.wav"), 0U);
  EXPECT_FALSE(fs::exists(folder / "talus-capture-7-1.mid"));
  EXPECT_FALSE(fs::exists(folder / "nowhere"));
  EXPECT_EQ(fs::file_size(folder / "talus-capture-7-3.wav"), 44U + 4 * 26460);  // 0.35 s of chime, and 0.25 s more
}
#endif

#ifndef _WIN32  // it needs a SmallDisk
TEST_F(SoundFiles, AFullDiskKeepsTheNotesAndLeavesNoHalfFile) {
  const SmallDisk small;
  EXPECT_THROW(write_capture({.notes = {{0, {}}}}, folder, 7), std::runtime_error);
  EXPECT_GT(fs::file_size(folder / "talus-capture-7.mid"), 40U);
  EXPECT_FALSE(fs::exists(folder / "talus-capture-7.wav"));
}
#endif

TEST_F(SoundFiles, QuittingSavesTheCaptureElsewhereIfItMust) {
  capture_a_note(folder);
  EXPECT_EQ(captures_in(folder), 2);
  capture_a_note(folder / "gone");
  EXPECT_EQ(captures_in(folder / "state"), 2);
}

TEST_F(SoundFiles, ACaptureGoesOnAfterAKill) {
  session.emplace(metronome(), options());
  session->toggle_capture();
  for (int tick = 0; tick < 400; ++tick) controller().perform(Action::kStep);
  const Score before = *controller().sound().capture();
  ASSERT_FALSE(before.notes.empty());
  kill_and_start();
  session->answer_crash(true);
  const Score* after = controller().sound().capture();
  ASSERT_NE(after, nullptr);
  EXPECT_EQ(after->seconds, before.seconds);
  EXPECT_EQ(after->tempo, before.tempo);
  ASSERT_EQ(after->notes.size(), before.notes.size());
  EXPECT_EQ(after->notes.back().time, before.notes.back().time);
  EXPECT_EQ(after->notes.back().what, before.notes.back().what);

  start("killed");  // quitting writes its files, and ends it
  ASSERT_TRUE(reopen());
  EXPECT_EQ(controller().sound().capture(), nullptr);
}

TEST_F(SoundFiles, ASilentCaptureSaysSo) {
  session->toggle_capture();
  session->toggle_capture();
  EXPECT_THAT(told(), HasSubstr("nothing to save"));
}

TEST_F(SoundFiles, ThePlayersChoicesAreKeptAndTheCommandLinesAreNot) {
  controller().sound().set_preferences({.volume_percent = 40, .sandbox_sound = false});
  SessionOptions flagged = options();
  flagged.sound = {.mute = true, .midi_clock = true};
  session.emplace(empty_world(), flagged);
  EXPECT_EQ(controller().sound().preferences(), (SoundPreferences{40, true, false, true}));
  start();
  EXPECT_EQ(controller().sound().preferences(), (SoundPreferences{40, false, false, false}));
}

}  // namespace
}  // namespace talus::sound_test
