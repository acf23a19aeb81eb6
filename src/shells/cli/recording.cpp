#include "shells/cli/recording.hpp"

#include <algorithm>

#include "engine/particles/particle_state.hpp"
#include "shells/cli/console.hpp"
#include "shells/cli/outputs.hpp"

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
    if (record.from && std::none_of(options.outputs.begin(), options.outputs.end(), score_format_of)) {
      refuse("--from", "this is for a clip or for sound; add --out with a .gif, .mp4, .mid or .wav file");
    }
  }
  const char* live = "this is for the window; a run writes its music with --out song.mid and --out song.wav";
  if (!options.midi_port.empty()) refuse("--midi-port", live);
  if (options.midi_clock) refuse("--midi-clock", live);
  if (options.capture) refuse("--capture", live);
  if (record.from.value_or(0) > options.ticks) {
    refuse("--from", "the run ends after " + counted(options.ticks, "tick") + ", before the clip would start");
  }
}

Recording::Recording(const RunOptions& options, const World& world) : from_(options.record.from.value_or(0)) {
  ClipOptions clip{options.record.frames_per_second.value_or(0), options.record.scale.value_or(1)};
  clip.picture = options.picture();
  clip.picture.dithered_air = false;
  clip.sound = !options.world.particles.mute.value_or(world.state().particles->settings.mute);
  clip.sandbox_sound = !options.no_sandbox_sound;
  const auto is_wave = [](const std::filesystem::path& path) { return score_format_of(path) == ScoreFormat::kWave; };
  if (std::any_of(options.outputs.begin(), options.outputs.end(), score_format_of)) {
    recorder_.emplace(world, clip.sandbox_sound, std::any_of(options.outputs.begin(), options.outputs.end(), is_wave));
  }
  const auto ticks = static_cast<std::int64_t>(std::min(options.ticks - from_, kLongestClip));
  for (const std::filesystem::path& path : options.outputs) {
    if (clip_format_of(path)) clips_.emplace_back(path, world, ticks, clip);
  }
}

void Recording::watch(const World& world, std::uint64_t done) {
  if (done < from_) return;
  if (recorder_ && done > from_) recorder_->hear(world);
  for (ClipWriter& clip : clips_) {
    if (done > from_) clip.hear(world);
    while (clip.next_tick() == static_cast<std::int64_t>(done - from_)) clip.add(world);
  }
}

}  // namespace talus
