// Other programs, which stand_in.cpp plays, and this one as they see it.
#include <string>
#include <utility>
#include <vector>

#include "platform/child_process.hpp"
#include "platform/file_lock.hpp"
#include "windows/folder_fixture.hpp"

namespace talus {
namespace {

using WindowsPrograms = InFolder;

// Its exit status and its output.
std::pair<int, std::string> outcome_of(std::vector<std::string> arguments, std::string_view input = "") {
  arguments.insert(arguments.begin(), "stand_in");
  ChildProcess child(std::move(arguments));
  EXPECT_TRUE(child.send(input));
  const int status = child.wait();
  return {status, child.receive()};
}

TEST_F(WindowsPrograms, ArgumentsAndBytesArriveAsTheyWereSent) {
  const std::vector<std::string> words{"echo",         "",          "a b",   R"(say "so")", R"(C:\a b\)",
                                       R"(\\"\ \\\")", "%PATH% &^", "砂 🏜", "no-match*.x"};
  const std::string bytes("\r\n\n\x1a\0\xff", 6);
  std::string expected;
  for (const std::string& word : words) expected += word + '\n';
  EXPECT_EQ(outcome_of(words, bytes), std::pair(7, expected + bytes));
}

TEST_F(WindowsPrograms, APatternIsExpandedInOrder) {
  for (const char* name : {"b.json", "a.json", "c.txt"}) write_file(folder / name, "");
  EXPECT_EQ(outcome_of({"echo", (folder / "*.json").string()}).second,
            "echo\n" + (folder / "a.json").string() + "\n" + (folder / "b.json").string() + "\n");
}

TEST_F(WindowsPrograms, NoShellScriptIsTakenForAProgram) {
  const std::wstring usual = ::_wgetenv(L"PATH");
  write_file(folder / "tool.bat", "");
  set_variable("PATH", "\"" + folder.string() + "\"");
  EXPECT_EQ(find_program("tool"), "");
  EXPECT_THROW(ChildProcess({"tool"}), std::system_error);
  write_file(folder / "tool.exe", "");
  EXPECT_EQ(find_program("tool"), folder / "tool.exe");
  set_variable("PATH", usual);
}

TEST_F(WindowsPrograms, NeitherPollingNorClosingWaits) {
  ChildProcess child({"stand_in", "echo"});
  EXPECT_EQ(child.poll(), std::nullopt);
}

TEST_F(WindowsPrograms, AKillLeavesTheOldFileAndAnAbandonedLock) {
  const auto [status, scratch] = outcome_of({"killed", file.string()});
  EXPECT_EQ(status, 9);
  EXPECT_EQ(text(), "precious");
  EXPECT_EQ(FileLock::state_of(file.string() + ".lock"), FileLock::State::kAbandoned);
  EXPECT_EQ(file_count(), 2);

  EXPECT_TRUE(std::filesystem::exists(scratch));
  const ScratchFile next(folder);
  const ScratchFile another(folder);
  EXPECT_FALSE(std::filesystem::exists(scratch));
  EXPECT_TRUE(std::filesystem::exists(next.name_for_child(1)));
}

TEST_F(WindowsPrograms, CtrlCWaitsUntilTheWritingHasUnwound) {
  EXPECT_EQ(outcome_of({"interrupted", file.string()}), std::pair(ChildProcess::kKilled, std::string("interrupted")));
  EXPECT_EQ(text(), "precious");
  EXPECT_EQ(file_count(), 1);
}

TEST_F(WindowsPrograms, AConsoleShowsAnyLanguage) {
  const std::string words = "Песок → άμμος";
  EXPECT_EQ(outcome_of({"console", words}), std::pair(0, words));
}

}  // namespace
}  // namespace talus
