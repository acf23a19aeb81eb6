#include "shells/desktop/file_dialog.hpp"

#include <system_error>
#include <utility>

#include "platform/desktop/file_chooser.hpp"
#include "shells/desktop/dialog.hpp"
#include "shells/desktop/file_dialog_browser.hpp"

namespace talus {

FileDialog::FileDialog() = default;
FileDialog::~FileDialog() = default;

void FileDialog::ask(FileRequest request) {
  request_ = std::move(request);
  browser_.reset();
  FileChooser::Question question{request_.title, request_.saving, request_.folder, request_.name, {}};
  for (const FileFilter& filter : request_.filters) question.kinds.push_back({filter.label, filter.endings});
  native_ = FileChooser::start(question);
  if (!native_) browser_ = std::make_unique<FileBrowser>(request_);
}

std::optional<FileAnswer> FileDialog::draw(const Theme& /*theme*/) {
  std::optional<std::filesystem::path> path;
  if (native_) path = follow_native();
  if (!path && browser_) {
    path = browser_->draw();
    if (!browser_->is_open()) browser_.reset();
  }
  return path ? std::optional(FileAnswer{request_.purpose, *path}) : std::nullopt;
}

std::optional<std::filesystem::path> FileDialog::follow_native() {
  using State = FileChooser::State;
  State state = native_->poll();
  bool open = state == State::kOpen;
  if (!native_->is_modal() && ui::begin_dialog("Waiting for a file", open, {ui::px(440), 0})) {
    ui::paragraph("Your desktop's file dialog is open in a window of its own.", ui::theme().muted);
    const ui::Answer answer = ui::dialog_buttons("Choose here instead", {});
    if (answer == ui::Answer::kAccept) state = State::kFailed;
    open = open && answer == ui::Answer::kNone;
    if (!open) ImGui::CloseCurrentPopup();
    ui::end_dialog();
  }
  if (open) return std::nullopt;

  const std::filesystem::path typed = std::exchange(native_, nullptr)->path();
  if (state == State::kFailed) browser_ = std::make_unique<FileBrowser>(request_);
  if (state != State::kChosen) return std::nullopt;
  // The desktop's dialog has not asked about the file that an added ending names.
  std::filesystem::path path = request_.with_ending(typed);
  std::error_code ignored;
  if (path == typed || !std::filesystem::exists(path, ignored)) return path;
  browser_ = std::make_unique<FileBrowser>(request_);
  browser_->offer(path);
  return std::nullopt;
}

}  // namespace talus
