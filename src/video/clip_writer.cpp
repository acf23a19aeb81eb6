#include <stdexcept>
#include <system_error>
#include <utility>

#include "io/files/file_io.hpp"
#include "io/files/problem.hpp"
#include "io/text/text.hpp"
#include "video/clip.hpp"
#include "video/clip_frames.hpp"
#include "video/encoder.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

ClipFormat required_format(const fs::path& path) {
  const std::optional<ClipFormat> format = clip_format_of(path);
  if (!format) throw Refused(path.string(), "", "a clip's name must end in .gif or .mp4");
  return *format;
}

// Gives whatever `work` throws the path.
template <typename Work>
void writing(const fs::path& path, const Work& work) {
  try {
    work();
  } catch (const std::system_error& error) {
    throw write_failure(path, error.code());
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(printable(path.string()) + ": cannot be written: " + error.what());
  }
}

}  // namespace

std::optional<ClipFormat> clip_format_of(const fs::path& path) {
  const std::string ending = fold_name(path.extension().string());
  if (ending == ".gif") return ClipFormat::kGif;
  if (ending == ".mp4") return ClipFormat::kMp4;
  return std::nullopt;
}

struct ClipWriter::Parts {
  Parts(fs::path file, const World& first, std::int64_t ticks, const ClipOptions& options)
      : path(std::move(file)), frames(path.string(), required_format(path), first, ticks, options) {}

  fs::path path;
  ClipFrames frames;
  std::optional<ScratchFile> scratch;
  std::unique_ptr<Encoder> encoder;
};

ClipWriter::ClipWriter(fs::path path, const World& first, std::int64_t ticks, const ClipOptions& options)
    : parts_(std::make_unique<Parts>(std::move(path), first, ticks, options)) {
  Parts& parts = *parts_;
  writing(parts.path, [&] {
    const ScratchFile& file = parts.scratch.emplace(parts.path.has_parent_path() ? parts.path.parent_path() : ".");
    const Rectangle& area = parts.frames.area();
    const int rate = parts.frames.frames_per_second();
    parts.encoder = clip_format_of(parts.path) == ClipFormat::kGif
                        ? make_gif_encoder([&file](std::string_view bytes) { file.append(bytes); }, area, rate)
                        : make_mp4_encoder(file, area, rate);
  });
}

ClipWriter::ClipWriter(ClipWriter&&) noexcept = default;
ClipWriter& ClipWriter::operator=(ClipWriter&&) noexcept = default;
ClipWriter::~ClipWriter() = default;

std::optional<std::int64_t> ClipWriter::next_tick() const { return parts_->frames.next_tick(); }

void ClipWriter::add(const World& world) {
  const Plane<Pixel>& frame = parts_->frames.take(world);
  writing(parts_->path, [&] { parts_->encoder->add(frame); });
}

void ClipWriter::hear(const World& world) { parts_->frames.hear(world); }

void ClipWriter::finish() {
  stream_to_file(parts_->path, [&](const ByteSink& sink) { finish(sink); });
}

void ClipWriter::finish(const ByteSink& sink) {
  Parts& parts = *parts_;
  if (parts.frames.taken() == 0) throw std::logic_error("a clip needs a frame");
  std::optional<ScratchFile> with_sound;
  writing(parts.path, [&] {
    parts.encoder->finish();
    if (const std::optional<Score> score = parts.frames.score())
      add_sound_to_mp4(*parts.scratch, *score, parts.frames.seconds(), with_sound.emplace(parts.scratch->folder()));
  });
  (with_sound ? with_sound : parts.scratch)->read(sink);
}

}  // namespace talus
