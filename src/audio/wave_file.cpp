#include <cmath>
#include <stdexcept>
#include <string>

#include "audio/score.hpp"
#include "audio/score_player.hpp"
#include "platform/byte_order.hpp"

namespace talus {

void write_samples(const Score& score, double seconds, const ScoreSink& sink) {
  std::string bytes;
  for (ScorePlayer player(score, seconds, kFileSampleRate); !player.done(); bytes.clear()) {
    for (const float sample : player.next_block()) bytes += to_little_endian(std::lrint(32767 * sample), 2);
    sink(bytes);
  }
}

void write_wave(const Score& score, const ScoreSink& sink) {
  constexpr int kFrameBytes = 4;
  const double seconds = score.ringing_seconds();
  if (seconds > kLongestWaveSeconds + 60) throw std::runtime_error("a .wav holds at most 6 hours");
  const std::int64_t size = std::llround(seconds * kFileSampleRate) * kFrameBytes;
  std::string head = "RIFF" + to_little_endian(36 + size, 4) + "WAVEfmt " + to_little_endian(16, 4);
  head += to_little_endian(1, 2);  // PCM
  head += to_little_endian(2, 2);  // channels
  head += to_little_endian(kFileSampleRate, 4);
  head += to_little_endian(kFileSampleRate * kFrameBytes, 4);
  head += to_little_endian(kFrameBytes, 2);
  head += to_little_endian(16, 2);  // bits
  head += "data" + to_little_endian(size, 4);
  sink(head);
  write_samples(score, seconds, sink);
}

}  // namespace talus
