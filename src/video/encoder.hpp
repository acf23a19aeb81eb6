#pragma once

#include <memory>

#include "platform/scratch_file.hpp"
#include "render/cpu/plane.hpp"

namespace talus {

struct Score;

// Turns frames into a file's bytes. Its failures are std::runtime_error, with the cause alone.
class Encoder {
 public:
  virtual ~Encoder() = default;

  // Every frame has the same area, from (0, 0).
  virtual void add(const Plane<Pixel>& frame) = 0;
  // After this the file is whole.
  virtual void finish() = 0;
};

// A GIF counts time in hundredths of a second. This is when a frame begins.
[[nodiscard]] inline std::int64_t gif_hundredths(std::int64_t frame, int frames_per_second) {
  return (200 * frame + frames_per_second) / (2 * frames_per_second);
}

[[nodiscard]] std::unique_ptr<Encoder> make_gif_encoder(ByteSink sink, const Rectangle& area, int frames_per_second);
// The file must outlive the encoder.
[[nodiscard]] std::unique_ptr<Encoder> make_mp4_encoder(const ScratchFile& file, const Rectangle& area,
                                                        int frames_per_second);

// Copies a finished MP4 of so many seconds to `result`, with a sound track. It fails as an Encoder does.
void add_sound_to_mp4(const ScratchFile& video, const Score& score, double seconds, const ScratchFile& result);

}  // namespace talus
