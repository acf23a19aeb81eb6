#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "audio/score.hpp"
#include "shells/cli/options.hpp"
#include "video/clip.hpp"

namespace talus {

// Throws Refused for a clip's option with no clip to apply to, a start beyond the run's end, or an option for
// live MIDI.
void check_record_options(const RunOptions& options);

// The clips among a run's outputs, in their order, its sound, and its pictures if they are scaled or cropped.
class Recording {
 public:
  // Throws, before any tick, if a clip cannot be begun or a picture could not be drawn.
  Recording(const RunOptions& options, const World& world);

  [[nodiscard]] bool empty() const { return clips_.empty() && !recorder_; }

  // Call with every count of ticks done, from 0 to the last. Throws if a clip fails.
  void watch(const World& world, std::uint64_t done);

  // Gives the bytes of the next clip's file.
  void finish_next(const ByteSink& sink) { clips_.at(finished_++).finish(sink); }

  [[nodiscard]] bool frames(const std::filesystem::path& path) const;  // whether picture_of() is to draw it
  [[nodiscard]] std::string picture_of(const World& world) const;      // as a PNG

  // Only if a .mid or a .wav is among the outputs.
  [[nodiscard]] const Score& score() const { return recorder_->score(); }

 private:
  std::uint64_t from_;
  std::vector<ClipWriter> clips_;
  std::optional<ClipOptions> still_;
  std::size_t finished_ = 0;
  std::optional<ScoreRecorder> recorder_;
};

}  // namespace talus
