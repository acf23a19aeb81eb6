// Moving pictures of a world, as GIF or MP4. At speed 1 a clip has kTicksPerSecond ticks to a second.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "engine/history/history.hpp"
#include "platform/files.hpp"
#include "video/clip_options.hpp"

namespace talus {

inline constexpr const char* kMp4NeedsFfmpeg =
    "an MP4 needs ffmpeg, which is not on the PATH; install it, or write a GIF";

// By the ending, in any letter case.
[[nodiscard]] std::optional<ClipFormat> clip_format_of(const std::filesystem::path& path);

// Whether ffmpeg, which writes MP4, is on the PATH.
[[nodiscard]] bool can_write_mp4();

// Writes a clip as a world is stepped. The file appears in finish(), whole; until then nothing is left behind, even by
// a kill. Whatever fails throws std::runtime_error, with the path and the cause.
class ClipWriter {
 public:
  // See ClipFrames. `first` only sets the size: a world of another size is fitted into it. Throws Refused for an
  // ending, a rate, a speed or a size that cannot be written.
  ClipWriter(std::filesystem::path path, const World& first, std::int64_t ticks, const ClipOptions& options = {});
  ClipWriter(ClipWriter&& other) noexcept;
  ClipWriter& operator=(ClipWriter&& other) noexcept;
  ~ClipWriter();

  // How many ticks into the clip the next frame lies; nothing once it has all its frames.
  [[nodiscard]] std::optional<std::int64_t> next_tick() const;
  // Takes that frame. It must be the same World object each time.
  void add(const World& world);
  // Call it after each of the clip's ticks. An MP4 carries what was heard, if anything was.
  void hear(const World& world);
  void finish();
  // Gives the bytes to `sink` in place of the file.
  void finish(const ByteSink& sink);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Writes a clip of a replay on a thread of its own. To destroy it cancels it, and waits for the thread.
class ClipExport {
 public:
  enum class State : std::uint8_t { kRunning, kWritten, kCancelled, kFailed };

  // From the replay's start to `end`. It throws nothing for a clip that cannot be written: see failure().
  ClipExport(Replay replay, Frame end, std::filesystem::path path, const ClipOptions& options = {});
  ClipExport(ClipExport&& other) noexcept;
  ClipExport& operator=(ClipExport&& other) noexcept;
  ~ClipExport();

  [[nodiscard]] const std::filesystem::path& path() const;
  [[nodiscard]] State state() const;
  [[nodiscard]] float progress() const;       // from 0 to 1
  [[nodiscard]] std::string failure() const;  // for kFailed: the path and the cause, safe to print

  // Returns at once; the state follows within a frame's work. A file that was at the path stays as it was.
  void cancel();
  // Returns once the state is no longer kRunning.
  void wait();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace talus
