#include "shells/cli/recording.hpp"

#include <algorithm>

#include "engine/particles/particle_state.hpp"
#include "io/text/text.hpp"
#include "shells/cli/console.hpp"
#include "shells/cli/outputs.hpp"
#include "video/shot_painter.hpp"

namespace talus {
namespace {

constexpr std::uint64_t kLongestClip = std::uint64_t{1} << 48;  // ticks; no run gets that far

bool is_png(const std::filesystem::path& path) { return fold_name(path.extension().string()) == ".png"; }

void check_crop(const Shot& shot, const Rectangle& world) {
  if (!shot.crop || shot.crop->clipped_to(world) == *shot.crop) return;
  refuse("--crop", "it reaches to " + std::to_string(shot.crop->right) + ", " + std::to_string(shot.crop->bottom) +
                       ", outside the world of " + std::to_string(world.right) + " x " + std::to_string(world.bottom));
}

}  // namespace

void check_record_options(const RunOptions& options) {
  const RecordOptions& record = options.record;
  const auto is_clip = [](const std::filesystem::path& path) { return clip_format_of(path).has_value(); };
  if (std::none_of(options.outputs.begin(), options.outputs.end(), is_clip)) {
    const char* cause = "this is for a clip; add --out with a .gif or .mp4 file";
    if (record.frames_per_second) refuse("--fps", cause);
    if (record.speed) refuse("--speed", cause);
    const char* framing = record.scale ? "--scale" : record.shot.crop ? "--crop" : record.shot.aspect ? "--aspect" : "";
    if (*framing != '\0' && std::none_of(options.outputs.begin(), options.outputs.end(), is_png)) {
      refuse(framing, "this is for a clip or a picture; add --out with a .gif, .mp4 or .png file");
    }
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
  clip.shot = options.record.shot;
  clip.speed = options.record.speed.value_or(1);
  clip.picture = options.picture();
  check_crop(clip.shot, world.bounds());
  const auto png = std::find_if(options.outputs.begin(), options.outputs.end(), is_png);
  if (png != options.outputs.end() && (clip.scale != 1 || clip.shot.cells_of(world.bounds()) != world.bounds())) {
    static_cast<void>(frame_size_of(png->string(), world.bounds(), clip));
    still_ = clip;
  }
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

bool Recording::frames(const std::filesystem::path& path) const { return still_ && is_png(path); }

std::string Recording::picture_of(const World& world) const {
  ShotPainter painter(frame_size_of("", world.bounds(), *still_), world.bounds(), *still_);
  return png_of_shot(painter.paint(world), world.state(), still_->shot);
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
