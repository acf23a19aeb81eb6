#include "audio/score_player.hpp"

#include <algorithm>
#include <cmath>

namespace talus {

ScorePlayer::ScorePlayer(const Score& score, double seconds, int rate)
    : score_(score), rate_(rate), frames_(frame_at(seconds)), synthesizer_(rate) {}

std::int64_t ScorePlayer::frame_at(double seconds) const { return std::llround(seconds * rate_); }

template <typename What, typename Take>
void ScorePlayer::take_due(const std::vector<Timed<What>>& list, std::size_t& next, const Take& take) const {
  for (; next < list.size() && frame_at(list[next].time) < first_ + kBlockFrames; ++next) {
    take(list[next].what, static_cast<std::size_t>(std::max<std::int64_t>(0, frame_at(list[next].time) - first_)));
  }
}

std::span<const float> ScorePlayer::next_block() {
  take_due(score_.notes, next_note_, [&](const Note& note, std::size_t wait) { synthesizer_.start(note.sound, wait); });
  take_due(score_.effects, next_effect_,
           [&](const Sound& sound, std::size_t wait) { synthesizer_.start(sound, wait); });
  take_due(score_.ambiences, next_ambience_,
           [&](const Ambience& ambience, std::size_t) { synthesizer_.set_ambience(ambience); });
  if (first_ > frame_at(score_.seconds)) synthesizer_.set_ambience({});
  synthesizer_.render(block_.data(), kBlockFrames);

  const float fade_frames = 0.04F * static_cast<float>(rate_);
  std::size_t kept = 0;
  for (std::size_t index = 0; index < block_.size(); ++index) {
    const std::int64_t frame = first_ + static_cast<std::int64_t>(index / 2) - kDelay;
    if (frame < 0 || frame >= frames_) continue;
    block_[kept++] = std::min(1.0F, static_cast<float>(frames_ - 1 - frame) / fade_frames) * block_[index];
  }
  first_ += kBlockFrames;
  return {block_.data(), kept};
}

}  // namespace talus
