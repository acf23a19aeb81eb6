#include "cli/outputs.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

#include "capture/clip.hpp"
#include "capture/image_import.hpp"
#include "cli/console.hpp"
#include "formats/canvas.hpp"
#include "formats/file_kind.hpp"
#include "formats/text.hpp"
#include "formats/world_file.hpp"
#include "music/score.hpp"
#include "picture/png.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

enum class OutputFormat : std::uint8_t { kWorld, kCanvas, kPicture };

OutputFormat format_of(const fs::path& path) {
  const std::string ending = fold_name(path.extension().string());
  if (ending == ".talus") return OutputFormat::kWorld;
  if (ending == ".json") return OutputFormat::kCanvas;
  if (ending == ".png") return OutputFormat::kPicture;
  refuse(path.string(),
         (ending.empty() ? "the name has no ending" : "this version cannot write " + ending + " files") +
             "; --out takes .talus (the whole world), .json (a Scree canvas), .png (a picture), .gif or .mp4 (a clip), "
             ".mid (notes) or .wav (sound)");
}

void check_writable(const fs::path& path) {
  std::error_code error;
  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  if (!fs::is_directory(folder, error)) refuse(path.string(), "there is no folder " + folder.string());
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::none) refuse(path.string(), "it cannot be written: " + error.message());
  if (fs::is_directory(status)) refuse(path.string(), "this is a folder; --out needs a file's name");
  if (const std::error_code denied = write_permission(path)) {
    refuse(path.string(), "it cannot be written: " + denied.message());
  }
}

bool same_file(const fs::path& first, const fs::path& second) {
  std::error_code missing;
  return fs::equivalent(first, second, missing);
}

// A canvas or a world may be stepped in place.
void check_spares_inputs(const fs::path& path, const WorldOptions& inputs) {
  if (same_file(path, inputs.materials.core) || same_file(path, inputs.materials.overlay)) {
    refuse(path.string(), "--out would overwrite the material file; choose another name");
  }
  constexpr const char* kSparePresets = "--out would overwrite the preset file; choose another name";
  if (same_file(path, inputs.particles.presets_file)) refuse(path.string(), kSparePresets);
  if (!same_file(path, inputs.file)) return;
  const std::unique_ptr<std::istream> input = open_input(path);
  if (is_image(*input)) refuse(path.string(), "--out would overwrite the image; choose another name");
  const FileKind kind = kind_of(*input, path.string());
  if (kind == FileKind::kScene) refuse(path.string(), "--out would overwrite the scene file; choose another name");
  if (kind == FileKind::kPresets) refuse(path.string(), kSparePresets);
}

void write_whole(const fs::path& path, const std::function<void(const ByteSink&)>& produce) {
  with_signals_held([&](const std::function<void()>& stop_if_signalled) {
    stream_to_file(path, [&](const ByteSink& file) {
      produce([&](std::string_view bytes) {
        stop_if_signalled();
        file(bytes);
      });
    });
  });
}

}  // namespace

void check_outputs(const RunOptions& options) {
  for (const fs::path& path : options.outputs) {
    if (!clip_format_of(path) && !score_format_of(path)) format_of(path);
    if (score_format_of(path) == ScoreFormat::kWave && options.ticks / kTicksPerSecond > kLongestWaveSeconds) {
      refuse(path.string(),
             "a .wav holds at most 6 hours, which are " + counted(kLongestWaveSeconds * kTicksPerSecond, "tick"));
    }
    if (clip_format_of(path) == ClipFormat::kMp4 && !can_write_mp4()) refuse(path.string(), kMp4NeedsFfmpeg);
    check_writable(path);
    check_spares_inputs(path, options.world);
  }
}

std::optional<ScoreFormat> score_format_of(const fs::path& path) {
  const std::string ending = fold_name(path.extension().string());
  if (ending == ".mid" || ending == ".midi") return ScoreFormat::kMidi;
  if (ending == ".wav") return ScoreFormat::kWave;
  return std::nullopt;
}

void write_output(const WorldState& state, const fs::path& path, const PictureOptions& picture) {
  const OutputFormat format = format_of(path);
  write_whole(path, [&](const ByteSink& sink) {
    switch (format) {
      case OutputFormat::kWorld:
        return write_world(state, sink);
      case OutputFormat::kCanvas:
        return write_canvas(state, sink);
      case OutputFormat::kPicture:
        return write_png(state, picture, sink);
    }
  });
}

void write_output(const Score& score, const fs::path& path) {
  const auto write = score_format_of(path) == ScoreFormat::kMidi ? write_midi : write_wave;
  write_whole(path, [&](const ByteSink& sink) { write(score, sink); });
}

}  // namespace talus
