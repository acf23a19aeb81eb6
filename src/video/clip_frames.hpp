#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "audio/score.hpp"
#include "video/shot_painter.hpp"

namespace talus {

// All that a clip shows and sounds like, taken from a world as it is stepped. It knows no encoder.
class ClipFrames {
 public:
  // The clip lasts `ticks` at its speed, to the nearest frame, and has at least one. Throws Refused, under the file's
  // name, for a rate, a speed or a size that cannot be written.
  ClipFrames(const std::string& file, ClipFormat format, const World& first, std::int64_t ticks,
             const ClipOptions& options);

  [[nodiscard]] const Rectangle& area() const { return painter_.area(); }
  [[nodiscard]] int frames_per_second() const { return rate_; }
  [[nodiscard]] std::int64_t count() const { return count_; }
  [[nodiscard]] std::int64_t taken() const { return taken_; }
  [[nodiscard]] double seconds() const { return static_cast<double>(taken_) / rate_; }  // so far

  // How many ticks in the next frame lies; nothing once all are taken.
  [[nodiscard]] std::optional<std::int64_t> next_tick() const;
  // That frame. It must be the same World object each time.
  const Plane<Pixel>& take(const World& world);

  // Call it after each tick.
  void hear(const World& world);
  // In the clip's own time. Nothing if it has no sound, or if none was heard.
  [[nodiscard]] std::optional<Score> score() const;

 private:
  ClipFormat format_;
  int rate_;
  double speed_;
  std::int64_t ticks_;
  std::int64_t count_;
  std::int64_t taken_ = 0;
  ShotPainter painter_;
  std::optional<ScoreRecorder> recorder_;
};

}  // namespace talus
