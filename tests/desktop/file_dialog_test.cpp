// The desktop's own dialogs, played by scripts on the PATH.
#include <gtest/gtest.h>

#include <cstdlib>
#include <thread>

#include "io/files/file_io.hpp"
#include "platform/desktop/file_chooser.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;
using State = FileChooser::State;

class NativeDialog : public testing::Test {
 protected:
  void SetUp() override {
    std::string name = (fs::temp_directory_path() / "talus-dialog-XXXXXX").string();
    ASSERT_NE(::mkdtemp(name.data()), nullptr);
    folder = name;
    ::setenv("PATH", name.c_str(), 1);
    ::setenv("XDG_CURRENT_DESKTOP", "GNOME", 1);
    ::unsetenv("TALUS_FILE_DIALOG");
    request.folder = "/some where";
    request.name = "$(x); 'y'.gif";
  }
  void TearDown() override { fs::remove_all(folder); }

  void stand_in(const char* program, const std::string& script) const {
    write_file(folder / program, "#!/bin/sh\nprintf '%s\\n' \"$@\" > \"$0.arguments\"\n" + script + "\n");
    fs::permissions(folder / program, fs::perms::owner_all);
  }

  // The path, or how it ended.
  [[nodiscard]] std::string answer() const {
    const auto dialog = FileChooser::start(request);
    if (!dialog) return "none";
    while (dialog->poll() == State::kOpen) std::this_thread::yield();
    if (dialog->poll() == State::kChosen) return dialog->path().string();
    return dialog->poll() == State::kCancelled ? "cancelled" : "failed";
  }

  fs::path folder;
  FileChooser::Question request{"Export a GIF", true, {}, {}, {{"GIF animations", {".gif"}}}};
};

TEST_F(NativeDialog, TheDesktopChoosesTheProgram) {
  EXPECT_EQ(answer(), "none");
  stand_in("kdialog", "echo /from/kdialog");
  EXPECT_EQ(answer(), "/from/kdialog");
  stand_in("zenity", "echo a warning; echo '/from/zen ity'");
  EXPECT_EQ(answer(), "/from/zen ity");
  ::setenv("XDG_CURRENT_DESKTOP", "KDE", 1);
  EXPECT_EQ(answer(), "/from/kdialog");
  ::setenv("TALUS_FILE_DIALOG", "builtin", 1);
  EXPECT_EQ(answer(), "none");

  EXPECT_EQ(read_file(folder / "zenity.arguments", kMegabyte),
            "--file-selection\n--title=Export a GIF\n--filename=/some where/$(x); 'y'.gif\n--save\n"
            "--confirm-overwrite\n--file-filter=GIF animations | *.gif *.GIF\n");
  EXPECT_EQ(read_file(folder / "kdialog.arguments", kMegabyte),
            "--title\nExport a GIF\n--getsavefilename\n/some where/$(x); 'y'.gif\nGIF animations (*.gif)\n");
}

TEST_F(NativeDialog, CancellingIsNotFailing) {
  stand_in("zenity", "exit 1");
  EXPECT_EQ(answer(), "cancelled");
  for (const char* script : {"exit 255", "exit 0", "kill -KILL $$"}) {
    stand_in("zenity", script);
    EXPECT_EQ(answer(), "failed") << script;
  }
}

TEST_F(NativeDialog, NeitherPollingNorClosingWaitsForThePlayer) {
  stand_in("zenity", "kill -STOP $$");
  const auto dialog = FileChooser::start(request);
  ASSERT_TRUE(dialog);
  EXPECT_EQ(dialog->poll(), State::kOpen);
}

}  // namespace
}  // namespace talus
