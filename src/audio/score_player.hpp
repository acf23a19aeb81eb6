#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "audio/score.hpp"
#include "audio/synthesizer.hpp"

namespace talus {

// A score as samples, a block at a time, for just so many seconds. The very end is faded out.
class ScorePlayer {
 public:
  // The score must outlive it.
  ScorePlayer(const Score& score, double seconds, int rate);

  [[nodiscard]] bool done() const { return first_ >= frames_ + kDelay; }
  // Left and right by turns, and perhaps none. They last until the next call.
  [[nodiscard]] std::span<const float> next_block();

 private:
  static constexpr std::int64_t kBlockFrames = 256;
  static constexpr auto kDelay = static_cast<std::int64_t>(Synthesizer::kDelay);

  [[nodiscard]] std::int64_t frame_at(double seconds) const;
  // Gives `take` those of a list, from `next` on, that begin before the block ends.
  template <typename What, typename Take>
  void take_due(const std::vector<Timed<What>>& list, std::size_t& next, const Take& take) const;

  const Score& score_;
  int rate_;
  std::int64_t frames_;
  std::int64_t first_ = 0;  // of the next block
  std::size_t next_note_ = 0;
  std::size_t next_effect_ = 0;
  std::size_t next_ambience_ = 0;
  Synthesizer synthesizer_;
  std::array<float, 2 * kBlockFrames> block_{};
};

}  // namespace talus
