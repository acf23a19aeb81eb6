// A performance, kept to be written as a file. Times are seconds from its start, and never go back.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "audio/listener.hpp"
#include "audio/sound.hpp"

namespace talus {

inline constexpr int kFileSampleRate = 44100;
inline constexpr int kLongestWaveSeconds = 6 * 3600;  // a .wav cannot hold much more

template <typename What>
struct Timed {
  double time = 0;
  What what;
};

struct Score {
  double tempo = 120;  // beats a minute
  double seconds = 0;  // that it lasts at least, and in which its ambience ends
  std::vector<Timed<Note>> notes{};
  std::vector<Timed<Sound>> effects{};
  std::vector<Timed<Ambience>> ambiences{};

  [[nodiscard]] bool silent() const { return notes.empty() && effects.empty() && ambiences.empty(); }
  // Until all has died away, and a quarter of a second more.
  [[nodiscard]] double ringing_seconds() const;
};

// Keeps all that a world sounds like at normal speed, from its present tick on.
class ScoreRecorder {
 public:
  // See Listener::hear().
  ScoreRecorder(const World& world, bool sandbox, bool audible = true);

  // Call it after each tick.
  void hear(const World& world);
  [[nodiscard]] const Score& score() const { return score_; }

 private:
  Listener listener_;
  bool sandbox_;
  bool audible_;
  std::uint64_t ticks_ = 0;
  Score score_;
};

// Takes the bytes of a file, a piece at a time. It may throw.
using ScoreSink = std::function<void(std::string_view)>;

// The notes, as a Standard MIDI File of format 0 with 480 ticks to the beat.
void write_midi(const Score& score, const ScoreSink& sink);

// 16-bit stereo at kFileSampleRate, for ringing_seconds(). Throws std::runtime_error if that is too long for the
// format.
void write_wave(const Score& score, const ScoreSink& sink);

// The same samples with no header, for just so long. The very end is faded out.
void write_samples(const Score& score, double seconds, const ScoreSink& sink);

}  // namespace talus
