#pragma once

#include <filesystem>
#include <optional>

#include "app/session/session.hpp"
#include "app/ui/forms/clip_form.hpp"
#include "shells/desktop/presenter.hpp"

namespace talus {

// The clip form under its picture. Time stands still from open() until finish().
class ExportDialog {
 public:
  ExportDialog(Session& session, Presenter& presenter) : session_(session), presenter_(presenter) {}

  void open();
  [[nodiscard]] bool is_open() const { return open_; }
  // Once the player has chosen a clip, returns what file to ask for.
  [[nodiscard]] std::optional<FilePurpose> draw();

  [[nodiscard]] bool awaits_file() const { return form_.is_open() && !open_; }
  // Starts the export, unless the path is empty, and puts the world back as it was.
  void finish(const std::filesystem::path& path);

 private:
  void draw_glimpse();

  Session& session_;
  Presenter& presenter_;
  ClipForm form_{session_.controller()};
  bool open_ = false;
  InterfaceImage glimpse_;
  Size glimpse_size_;
};

}  // namespace talus
