#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "workspace/file_request.hpp"

namespace talus {

// The desktop's own file dialog, which is another program: kdialog under KDE and LXQt and zenity elsewhere, or
// whichever of them is installed. No shell is involved, and no call waits for the player.
class NativeFileDialog {
 public:
  enum class State : std::uint8_t { kOpen, kChosen, kCancelled, kFailed };

  // Null if neither can be started, or TALUS_FILE_DIALOG rules them out.
  [[nodiscard]] static std::unique_ptr<NativeFileDialog> start(const FileRequest& request);

  // Takes over a process and the pipe from its standard output.
  NativeFileDialog(pid_t process, int output) : process_(process), output_(output) {}
  NativeFileDialog(const NativeFileDialog&) = delete;
  NativeFileDialog& operator=(const NativeFileDialog&) = delete;
  // Closes the dialog.
  ~NativeFileDialog();

  [[nodiscard]] State poll();
  // For kChosen.
  [[nodiscard]] std::filesystem::path path() const { return printed_; }

 private:
  void read_output();

  pid_t process_;
  int output_;
  std::string printed_;
  State state_ = State::kOpen;
};

}  // namespace talus
