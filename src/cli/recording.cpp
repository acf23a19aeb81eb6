#include "cli/recording.hpp"

#include <algorithm>
#include <stdexcept>

#include "cli/console.hpp"
#include "platform/interrupt.hpp"

namespace talus {
namespace {

constexpr std::uint64_t kLongestClip = std::uint64_t{1} << 48;  // ticks; no run gets that far

}  // namespace

void check_record_options(const RunOptions& options) {
  const RecordOptions& record = options.record;
  const auto is_clip = [](const std::filesystem::path& path) { return clip_format_of(path).has_value(); };
  if (std::none_of(options.outputs.begin(), options.outputs.end(), is_clip)) {
    const char* cause = "this is for a clip; add --out with a .gif or .mp4 file";
    if (record.frames_per_second) refuse("--fps", cause);
    if (record.scale) refuse("--scale", cause);
    if (record.from) refuse("--from", cause);
  }
  if (record.from.value_or(0) > options.ticks) {
    refuse("--from", "the run ends after " + counted(options.ticks, "tick") + ", before the clip would start");
  }
}

Recording::Recording(const RunOptions& options, const World& world) : from_(options.record.from.value_or(0)) {
  ClipOptions clip{options.record.frames_per_second.value_or(0), options.record.scale.value_or(1)};
  clip.picture.heat_view = options.heat_view;
  const auto ticks = static_cast<std::int64_t>(std::min(options.ticks - from_, kLongestClip));
  for (const std::filesystem::path& path : options.outputs) {
    if (clip_format_of(path)) clips_.push_back({ClipWriter(path, world, ticks, clip), nullptr});
  }
}

void Recording::watch(const World& world, std::uint64_t done) {
  if (done < from_) return;
  for (Clip& clip : clips_) {
    try {
      while (clip.writer && clip.writer->next_tick() == static_cast<std::int64_t>(done - from_))
        clip.writer->add(world);
    } catch (const std::runtime_error&) {
      clip.failure = std::current_exception();
      clip.writer.reset();
    }
  }
}

void Recording::finish_next() {
  Clip& clip = clips_.at(finished_++);
  if (clip.failure) std::rethrow_exception(clip.failure);
  with_signals_held([&](const std::function<void()>& /*stop_if_signalled*/) { clip.writer->finish(); });
}

}  // namespace talus
