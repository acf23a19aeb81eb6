#pragma once

#include "shells/desktop/editor_dialog.hpp"
#include "shells/desktop/export_dialog.hpp"
#include "shells/desktop/file_dialog.hpp"
#include "shells/desktop/gallery_dialog.hpp"

namespace talus {

// Every dialog, and the controller's requests that need a dialog or a file.
class Dialogs {
 public:
  Dialogs(Session& session, Presenter& presenter, std::filesystem::path presets_file = {});

  // Does nothing for a request of another kind.
  void perform(Action request);
  // The key that opened the help or a gallery also closes it, and that which asked to quit also agrees.
  void close(Action request);

  // Opens a file or a link that was dropped on the window, unless a dialog is at work on the present world.
  void open_dropped(const std::filesystem::path& path);

  void draw();

  // Whether kQuit was performed, and either nothing would be lost or the player has agreed to lose it.
  [[nodiscard]] bool may_quit() const { return may_quit_; }

  // A gallery hides the world, and has a better use for the processor.
  [[nodiscard]] bool holds_time() const { return gallery_.is_open(); }
  [[nodiscard]] bool animated() const { return editor_ || gallery_.wants_frames(); }
  // Whether an answer may come with no event to announce it.
  [[nodiscard]] bool waiting() const { return files_.is_open(); }

 private:
  void ask(FilePurpose purpose) { files_.ask(session_.request(purpose)); }
  [[nodiscard]] bool at_work_on_world() const { return editor_ || question_ || files_.is_open() || export_.is_open(); }
  void open_link();
  void quit();
  void draw_recovery();
  void draw_quit_warning();

  Session& session_;
  FileDialog files_;
  std::optional<MaterialEditor> editor_;
  std::optional<Question> question_;
  GalleryDialog gallery_;
  ExportDialog export_;
  bool help_ = false;
  bool recovery_;
  bool warning_of_quit_ = false;
  const char* lost_by_quitting_ = nullptr;  // null: nothing
  bool may_quit_ = false;
};

}  // namespace talus
