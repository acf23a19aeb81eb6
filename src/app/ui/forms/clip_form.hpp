#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/form.hpp"
#include "render/cpu/picture.hpp"
#include "video/clip_options.hpp"

namespace talus {

// A kind of file that a shell offers.
struct ClipOffer {
  std::optional<ClipFormat> format;  // none: a still picture
  std::string obstacle{};            // why it cannot be written here
  bool has_sound = false;
};

// What the player has asked for. A still picture is of the frame `to`.
struct ClipOrder {
  std::optional<ClipFormat> format;
  Frame from = 0;
  Frame to = 0;
  ClipOptions options;
};

// Chooses a stretch of history, and how to write it. Time stands still from open() until close(), and the world shows
// the end that was last moved. The choices are kept for the next time.
class ClipForm {
 public:
  static constexpr const char* kTitle = "Export a clip";

  enum class Answer : std::uint8_t { kNone, kExport, kCancel };

  // A shell that holds a clip in memory has a limit to its length.
  explicit ClipForm(Controller& controller, std::optional<int> most_minutes = std::nullopt)
      : controller_(controller), most_minutes_(most_minutes) {}

  // The same kinds each time, and before the first open().
  void offer(std::vector<ClipOffer> offers) { offers_ = std::move(offers); }
  void open();
  // Puts the world back as it was.
  void close();
  [[nodiscard]] bool is_open() const { return before_.has_value(); }

  // `busy`: another clip is being written.
  void list(Form& form, bool busy);
  [[nodiscard]] Answer list_buttons(Form& form, bool busy) const;
  [[nodiscard]] ClipOrder order() const;

  // What the clip shows at this moment, as large as fits. Nothing if that is as it was at the last call.
  [[nodiscard]] std::optional<Picture> glimpse(Size room);

 private:
  struct Moment {
    Frame position = 0;
    bool paused = false;
  };
  struct Glimpsed {
    std::uint64_t revision = 0;
    Rectangle cells;
    Size size;

    bool operator==(const Glimpsed&) const = default;
  };

  [[nodiscard]] const ClipOffer& chosen() const { return offers_.at(format_); }
  [[nodiscard]] Shot shot() const;
  [[nodiscard]] double seconds() const;
  [[nodiscard]] std::string obstacle(bool busy) const;
  [[nodiscard]] std::string summary() const;
  void list_time(Form& form);
  void list_shot(Form& form);
  void list_speed(Form& form);

  Controller& controller_;
  std::optional<int> most_minutes_;
  std::vector<ClipOffer> offers_;
  std::optional<Moment> before_;
  Frame from_ = 0;
  Frame to_ = 0;
  std::optional<Rectangle> view_;  // unless it shows the whole world
  bool cropped_ = false;
  bool sound_ = true;
  float position_ = 0.5F;
  std::size_t format_ = 0;  // these are places in their lists
  std::size_t size_ = 1;
  std::size_t shape_ = 0;
  std::size_t speed_ = 3;
  Glimpsed glimpsed_;
};

}  // namespace talus
