// What only Windows does to files. tests/io has what every system must do.
#include <chrono>
#include <exception>
#include <fstream>
#include <thread>

#include "platform/file_lock.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "platform/user_folders.hpp"
#include "platform/windows/win32.hpp"
#include "windows/folder_fixture.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

using WindowsFiles = InFolder;

std::string why_not_written(const fs::path& path) {
  try {
    write_file(path, "new");
  } catch (const std::exception& failure) {
    const std::string words = failure.what();
    return words.substr(words.find("written: ") + 9);
  }
  return "it was";
}

// As a viewer or a virus scanner has it.
win32::Handle reader_of(const fs::path& path) {
  return win32::open(path, GENERIC_READ, OPEN_EXISTING, 0, FILE_SHARE_READ);
}

TEST_F(WindowsFiles, ANarrowPathIsUtf8) {
  EXPECT_EQ(fs::directory_iterator(folder)->path().filename().native(),
            L"\u03a9\u03bc\u03ad\u03b3\u03b1 \U0001f3dc.talus");
  EXPECT_EQ(file.filename().string(), "Ωμέγα 🏜.talus");
}

TEST_F(WindowsFiles, ASaveOutwaitsAReader) {
  std::thread scanner([held = reader_of(file)] { std::this_thread::sleep_for(std::chrono::milliseconds(100)); });
  EXPECT_EQ(why_not_written(file), "it was");
  scanner.join();
  EXPECT_EQ(text(), "new");
  EXPECT_EQ(file_count(), 1);
}

TEST_F(WindowsFiles, AReaderThatStaysIsNamedAndNoFileOfTheBatchChanges) {
  const fs::path held = folder / "held";
  write_file(held, "old");
  {
    const win32::Handle reader = reader_of(held);
    FileBatch batch;
    for (const fs::path& path : {file, folder / "fresh", held}) batch.add(path, [](auto& sink) { sink("new"); });
    try {
      commit_batch(batch);
      ADD_FAILURE() << "it was replaced";
    } catch (const std::runtime_error& failure) {
      EXPECT_EQ(failure.what(), held.string() + ": cannot be written: another program has it open");
    }
  }
  EXPECT_EQ(text(), "precious");
  EXPECT_EQ(read_file(held, 9), "old");
  EXPECT_EQ(file_count(), 2);
}

TEST_F(WindowsFiles, WhatWindowsWouldLoseIsRefused) {
  for (const char* name : {"nul.png", "CON.talus", "com1.tar.json"}) {
    EXPECT_EQ(why_not_written(folder / name), "Windows keeps this name for a device") << name;
    EXPECT_TRUE(write_permission(folder / name)) << name;
  }
  for (const char* name : {"ab:c.png", "what?.png", "a|b.png"}) {
    EXPECT_EQ(why_not_written(folder / name), R"(Windows allows none of < > : " | ? * in a name)") << name;
  }
  EXPECT_EQ(why_not_written(folder / "none" / "a"), "its folder does not exist");
  EXPECT_EQ(why_not_written(folder), "it is a folder");
  EXPECT_EQ(why_not_written("NUL"), "it was");
  EXPECT_FALSE(write_permission(folder / "console.png"));
  EXPECT_EQ(file_count(), 1);
}

TEST_F(WindowsFiles, AReadOnlyFileStays) {
  ::SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_READONLY);
  EXPECT_EQ(why_not_written(file), "permission is denied");
  EXPECT_EQ(text(), "precious");
  ::SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_NORMAL);
}

TEST_F(WindowsFiles, APathMayBeLongOrOnAServer) {
  const fs::path deep = folder / std::string(200, 'a') / std::string(200, 'b');
  make_private_folders(deep);
  write_file(deep / "x" / ".." / "far", "away");
  EXPECT_EQ(read_file(deep / "far", 9), "away");
  EXPECT_TRUE(::DeleteFileW(win32::long_form(deep / "far").c_str()));
  EXPECT_TRUE(::RemoveDirectoryW(win32::long_form(deep).c_str()));
  EXPECT_TRUE(::RemoveDirectoryW(win32::long_form(deep.parent_path()).c_str()));

  // Only as text: nothing is opened.
  EXPECT_EQ(plain_path(R"(\\server\share\a\..\b)").native(), LR"(\\server\share\b)");
  EXPECT_EQ(win32::long_form("//server/share/b"), LR"(\\?\UNC\server\share\b)");
  EXPECT_EQ(win32::long_form("C:/a/./b"), LR"(\\?\C:\a\b)");
}

TEST_F(WindowsFiles, LetterCaseDoesNotMakeAnotherFile) {
  EXPECT_TRUE(same_file(file, folder / "ΩΜΈΓΑ 🏜.TALUS"));
  EXPECT_TRUE(same_file(folder / "new.png", folder / "." / "NEW.png"));
  EXPECT_FALSE(same_file(file, folder / "new.png"));
  EXPECT_FALSE(claim_file(file));
  EXPECT_TRUE(claim_file(folder / "new.png"));
}

TEST_F(WindowsFiles, AnEditWithinTheSecondIsSeen) {
  const FileFacts before = facts_of_file(file).value();
  EXPECT_NEAR(static_cast<double>(before.written), static_cast<double>(std::time(nullptr)), 3600);
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  std::ofstream(file, std::ios::binary) << "PRECIOUS";
  EXPECT_EQ(facts_of_file(file).value().size, before.size);
  EXPECT_NE(facts_of_file(file).value().identity, before.identity);
}

TEST_F(WindowsFiles, ALockIsHeldUntilItEnds) {
  const fs::path path = folder / "lock";
  std::optional<FileLock> lock(path);
  EXPECT_EQ(FileLock::state_of(path), FileLock::State::kHeld);
  lock.reset();
  EXPECT_EQ(FileLock::state_of(path), FileLock::State::kMissing);
}

TEST_F(WindowsFiles, SettingsAreInAppDataUnlessTheyAreSentElsewhere) {
  set_variable("XDG_CONFIG_HOME", folder);
  EXPECT_EQ(user_config_folder(), folder);
  for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME"}) set_variable(name, "");
  EXPECT_EQ(user_config_folder(), fs::path(::_wgetenv(L"APPDATA")));
  EXPECT_EQ(user_state_folder(), fs::path(::_wgetenv(L"LOCALAPPDATA")));
}

TEST(WindowsTime, ADayHasNoZeroBeforeIt) {
  constexpr std::time_t kFifthOfMarch = 1'709'640'000;  // at noon in Greenwich
  const std::string day = local_time(kFifthOfMarch, "%e %b %Y");
  EXPECT_TRUE(day == " 5 Mar 2024" || day == " 6 Mar 2024") << day;
}

}  // namespace
}  // namespace talus
