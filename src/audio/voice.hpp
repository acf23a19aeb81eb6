#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "audio/signal.hpp"
#include "audio/sound.hpp"

namespace talus {

// How long a voice takes to die away.
[[nodiscard]] float seconds_of(Voice voice);

// Plays one sound at a time. It starts from silence and ends in it, so it never clicks.
class VoicePlayer {
 public:
  // The sound begins `wait` frames into the next call of add_to().
  void start(const Sound& sound, std::size_t wait, float rate, std::uint32_t seed);
  [[nodiscard]] bool playing() const { return left_ > 0; }
  // Roughly how much would be lost by stopping it.
  [[nodiscard]] float loudness() const { return playing() ? gain_ * partials_[0].level : 0; }

  void add_to(float* stereo, std::size_t frames);

 private:
  struct Partial {
    float phase = 0;  // in turns
    float step = 0;
    float level = 0;
    float fade = 1;
  };

  // A loop of delay that loses its brightness on each round: Karplus and Strong's plucked string.
  struct String {
    std::array<float, 2048> loop{};
    std::size_t length = 0;  // 0: this voice has none
    std::size_t at = 0;
    float last = 0;
    float tuning = 0;  // of an all-pass filter, which supplies the fraction of a sample that the loop lacks
    float held = 0;

    void pluck(float period, signal::Noise& noise);
    float next();
  };

  struct Flicker {
    float level = 1;
    float goal = 1;
  };

  void rattle();
  float next();

  std::size_t wait_ = 0;
  int age_ = 0;
  int left_ = 0;
  float gain_ = 0;
  signal::Panning panning_;
  float attack_step_ = 0;
  float release_step_ = 0;
  std::array<Partial, 4> partials_{};
  std::size_t partial_count_ = 0;
  float glide_ = 0;
  float glide_fade_ = 0;
  signal::Noise noise_;
  signal::Filter noise_filter_;
  float noise_level_ = 0;
  float noise_fade_ = 0;
  bool noise_is_thin_ = false;
  std::array<Flicker, 5> rattle_{};  // for each partial, and then the noise
  float rattle_chance_ = 0;
  float rattle_easing_ = 0;
  String string_;
};

}  // namespace talus
