#pragma once

#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include "app/ui/forms/gallery.hpp"
#include "app/ui/forms/questions.hpp"
#include "shells/desktop/thumbnails.hpp"

namespace talus {

// The dialog of pictures to choose from: the scenarios, the presets, the stamps or the player's works.
class GalleryDialog {
 public:
  // `presets_file` is for user_preset_files().
  GalleryDialog(Session& session, Presenter& presenter, std::filesystem::path presets_file)
      : session_(session), thumbnails_(presenter), presets_file_(std::move(presets_file)) {}

  // Each takes the action that asks for one of them. The player's files are read anew.
  void open(Action request);
  void close(Action request) { open_ = open_ && request != shown_; }
  [[nodiscard]] bool is_open() const { return open_; }
  [[nodiscard]] bool wants_frames() const { return open_ && thumbnails_.busy(); }
  void draw();

 private:
  [[nodiscard]] void* image_of(const std::string& key);
  // These return whether one has been chosen.
  bool list_cards(Form& form);
  bool list_my_works(Form& form);

  Session& session_;
  Gallery gallery_{session_.controller()};
  Thumbnails thumbnails_;
  std::filesystem::path presets_file_;
  Action shown_ = Action::kPickScenario;
  bool open_ = false;
  std::vector<Work> works_;
  std::optional<Question> question_;
};

}  // namespace talus
