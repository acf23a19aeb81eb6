#include "video/clip_frames.hpp"

#include <algorithm>
#include <cmath>

#include "engine/limits.hpp"
#include "io/files/problem.hpp"
#include "video/encoder.hpp"

namespace talus {
namespace {

int rate_of(const std::string& file, ClipFormat format, int wanted) {
  if (wanted == 0) return usual_rate_of(format);
  const bool gif = format == ClipFormat::kGif;
  const int most = gif ? kMostGifFramesPerSecond : kTicksPerSecond;
  if (wanted > 0 && wanted <= most) return wanted;
  throw Refused(file, "",
                std::string(gif ? "a GIF" : "an MP4") + " takes 1 to " + std::to_string(most) +
                    " frames a second, not " + std::to_string(wanted));
}

double speed_of(const std::string& file, double wanted) {
  if (wanted >= kSlowestClip && wanted <= kFastestClip) return wanted;
  throw Refused(file, "", "a clip's speed must be from 0.01 to 1000");
}

// A video's sides are even. A part of the world gives up an odd line, where all of it would gain a black one.
Size size_in(ClipFormat format, const std::string& file, const Rectangle& world, const ClipOptions& options) {
  const Size size = frame_size_of(file, world, options);
  if (format == ClipFormat::kGif || options.shot.cells_of(world) == world) return size;
  return {std::max(1, size.width & ~1), std::max(1, size.height & ~1)};
}

}  // namespace

ClipFrames::ClipFrames(const std::string& file, ClipFormat format, const World& first, std::int64_t ticks,
                       const ClipOptions& options)
    : format_(format),
      rate_(rate_of(file, format, options.frames_per_second)),
      speed_(speed_of(file, options.speed)),
      ticks_(std::max<std::int64_t>(0, ticks)),
      count_(std::max<std::int64_t>(1, std::llround(static_cast<double>(ticks_) * rate_ / (kTicksPerSecond * speed_)))),
      painter_(size_in(format, file, first.bounds(), options), first.bounds(), options) {
  if (format != ClipFormat::kGif && options.sound) recorder_.emplace(first, options.sandbox_sound);
}

// A GIF's frames lie on its own clock of hundredths, so that motion is even when their delays are not.
std::optional<std::int64_t> ClipFrames::next_tick() const {
  if (taken_ >= count_) return std::nullopt;
  const bool gif = format_ == ClipFormat::kGif;
  const auto beats = static_cast<double>(gif ? gif_hundredths(taken_, rate_) : taken_);
  return std::min<std::int64_t>(std::llround(beats * kTicksPerSecond * speed_ / (gif ? 100 : rate_)), ticks_);
}

const Plane<Pixel>& ClipFrames::take(const World& world) {
  ++taken_;
  return painter_.paint(world);
}

void ClipFrames::hear(const World& world) {
  if (recorder_) recorder_->hear(world);
}

std::optional<Score> ClipFrames::score() const {
  if (!recorder_ || recorder_->score().silent()) return std::nullopt;
  Score score = recorder_->score();
  score.seconds /= speed_;
  for (Timed<Note>& note : score.notes) note.time /= speed_;
  for (Timed<Sound>& effect : score.effects) effect.time /= speed_;
  for (Timed<Ambience>& ambience : score.ambiences) ambience.time /= speed_;
  return score;
}

}  // namespace talus
