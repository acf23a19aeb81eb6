#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "app/session/file_request.hpp"

namespace talus {

struct Theme;
class FileBrowser;
class FileChooser;

struct FileAnswer {
  FilePurpose purpose;
  std::filesystem::path path;
};

// Asks for a file with the desktop's own dialog, or with a built-in one where there is none or it fails. Neither
// blocks. TALUS_FILE_DIALOG=builtin, zenity or kdialog chooses one.
//
//   dialog.ask(workspace.request(FilePurpose::kOpen));
//   if (const auto answer = dialog.draw(theme)) workspace.answer(answer->purpose, answer->path);
class FileDialog {
 public:
  FileDialog();
  FileDialog(const FileDialog&) = delete;
  FileDialog& operator=(const FileDialog&) = delete;
  ~FileDialog();

  // Takes the place of any question still open.
  void ask(FileRequest request);

  // It is modal, and wants a frame several times a second for as long as this holds.
  [[nodiscard]] bool is_open() const { return native_ || browser_; }

  // Call it in every Dear ImGui frame, outside any window. Overwriting has been confirmed by the time it answers.
  [[nodiscard]] std::optional<FileAnswer> draw(const Theme& theme);

 private:
  [[nodiscard]] std::optional<std::filesystem::path> follow_native();

  FileRequest request_;
  std::unique_ptr<FileChooser> native_;
  std::unique_ptr<FileBrowser> browser_;
};

}  // namespace talus
