#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace talus {

// The desktop's own file dialog. No call waits for the player, and the dialog closes with this object.
//
// On Windows it is the shell's. Elsewhere it is another program: kdialog under KDE and LXQt and zenity otherwise, or
// whichever of them is installed.
class FileChooser {
 public:
  enum class State : std::uint8_t { kOpen, kChosen, kCancelled, kFailed };

  struct Kind {
    std::string label;
    std::vector<std::string> endings;  // in lower case, with the dot; none admits every file
  };

  struct Question {
    std::string title;
    bool saving = false;
    std::filesystem::path folder;  // to start in
    std::string name;              // suggested, when saving
    std::vector<Kind> kinds;       // never empty; the first is chosen at first
  };

  // Null if none can be started, or TALUS_FILE_DIALOG rules them out.
  [[nodiscard]] static std::unique_ptr<FileChooser> start(const Question& question);

  virtual ~FileChooser() = default;

  // Whether the program's window takes no input meanwhile.
  [[nodiscard]] virtual bool is_modal() const = 0;
  [[nodiscard]] virtual State poll() = 0;
  // For kChosen.
  [[nodiscard]] virtual std::filesystem::path path() const = 0;
};

}  // namespace talus
