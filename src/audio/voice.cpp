#include "audio/voice.hpp"

#include <algorithm>
#include <numeric>

namespace talus {
namespace {

// Decays are the powers of e by which a level falls in a second.
struct Recipe {
  struct Overtone {
    float ratio = 0;
    float level = 0;
    float decay = 0;
  };
  struct Glide {
    float from = 1;  // times the final pitch
    float decay = 0;
  };
  struct Hiss {
    float level = 0;
    float decay = 0;
    float hertz = 1000;  // above which it falls off
    float rattle = 0;    // how often in a second the pieces of the sound take new levels
    bool thin = false;   // it falls off below that pitch too
  };

  float level;
  float seconds;
  float attack;
  std::array<Overtone, 4> partials;
  Glide glide{};
  Hiss hiss{};
};

// In the order of Voice. The pluck's one partial is only the envelope of its string.
constexpr Recipe kRecipes[] = {
    {0.80F, 0.35F, 0.0015F, {{{1, 1, 20}}}},
    {0.64F, 0.60F, 0.0015F, {{{1, 1, 11}, {4, 0.45F, 32}}}},
    {0.80F, 1.60F, 0.0015F, {{{1, 1, 2.5F}}}},
    {0.67F, 0.70F, 0.0010F, {{{1, 1, 9}, {1.59F, 0.2F, 28}}}, {1.8F, 45}, {1.1F, 70, 2600}},
    {0.43F, 1.10F, 0.0015F, {{{1, 1, 6}, {2.76F, 0.55F, 10}, {5.4F, 0.3F, 16}, {8.93F, 0.15F, 24}}}},
    {0.42F, 0.30F, 0.0020F, {{{1, 1, 20}}}},
    {0.58F, 0.80F, 0.0200F, {{{1, 0.8F, 3.5F}, {1.45F, 0.6F, 4}, {1.9F, 0.45F, 5}}}, {1.1F, 6}, {11, 4.5F, 260}},
    {0.58F, 0.25F, 0.0020F, {{{1, 1, 26}}}, {1.5F, 60}, {2.2F, 45, 900}},
    {0.42F, 0.20F, 0.0030F, {{{1, 1, 30}}}, {0.45F, 32}, {0.35F, 40, 2200}},
    {0.52F, 0.22F, 0.0010F, {{{1, 1, 38}, {2.31F, 0.4F, 60}, {3.9F, 0.15F, 90}}}, {1.06F, 90}, {1.2F, 160, 2400}},
    {0.46F, 0.20F, 0.0010F, {{{1, 0.8F, 55}, {1.73F, 0.45F, 75}, {3.1F, 0.3F, 110}}}, {1.15F, 120}, {2, 70, 3200}},
    {0.33F,
     0.90F,
     0.0010F,
     {{{1, 1, 7}, {2.32F, 0.7F, 9}, {3.87F, 0.5F, 13}, {6.41F, 0.3F, 19}}},
     {},
     {0.6F, 140, 6000}},
    {0.36F, 0.35F, 0.0010F, {{{1, 1, 20}, {2.71F, 0.55F, 30}, {4.93F, 0.3F, 45}}}, {}, {0.3F, 250, 8000}},
    {0.42F, 0.70F, 0.0120F, {{{1, 0.6F, 22}, {0.57F, 0.4F, 14}}}, {0.5F, 22}, {2.2F, 7, 2400, 45}},
    {0.44F, 0.80F, 0.0010F, {{{1, 0.8F, 20}, {1.61F, 0.4F, 28}}}, {1.4F, 50}, {3.4F, 6.5F, 1500, 60}},
    {0.27F,
     0.80F,
     0.0010F,
     {{{1, 0.8F, 7}, {1.37F, 0.6F, 6}, {1.93F, 0.5F, 8}, {2.59F, 0.4F, 9}}},
     {},
     {1.1F, 10, 9000, 34}},
    {0.95F, 0.45F, 0.0010F, {{{1, 1, 9}, {2, 0.25F, 22}}}, {3.6F, 42}, {0.7F, 170, 3200}},
    {0.70F, 0.30F, 0.0010F, {{{1, 0.8F, 26}, {1.78F, 0.45F, 36}}}, {1.35F, 80}, {2.2F, 17, 3600, 0, true}},
    {0.55F, 0.30F, 0.0010F, {{{1, 0.15F, 70}}}, {}, {3.8F, 22, 1400, 0, true}},
    {0.62F, 0.12F, 0.0010F, {{{1, 0.12F, 80}, {1.47F, 0.12F, 80}, {2.41F, 0.15F, 70}}}, {}, {1.5F, 55, 9500, 0, true}},
    {0.40F, 0.60F, 0.0010F, {{{1, 0.1F, 12}, {1.47F, 0.1F, 11}, {2.41F, 0.12F, 9}}}, {}, {1.4F, 9, 8500, 0, true}},
};
static_assert(std::size(kRecipes) == kVoiceCount);

constexpr float kReleaseShare = 0.3F;  // of its length, over which a voice is faded out
constexpr float kInaudible = 1e-6F;
constexpr float kStringFeedback = 0.996F;

}  // namespace

float seconds_of(Voice voice) { return kRecipes[static_cast<std::size_t>(voice)].seconds; }

// The string is drawn aside a fifth of the way along, and the finger leaves a little noise on it.
void VoicePlayer::String::pluck(float period, signal::Noise& noise) {
  const float delay = std::clamp(period - 0.5F, 2.5F, static_cast<float>(loop.size()));  // the averaging adds a half
  length = static_cast<std::size_t>(delay - 0.5F);
  const float fraction = delay - static_cast<float>(length);
  tuning = (1 - fraction) / (1 + fraction);
  float rough = 0;
  for (std::size_t index = 0; index < length; ++index) {
    const float along = static_cast<float>(index) / static_cast<float>(length);
    rough += 0.35F * (noise.next() - rough);
    loop[index] = 1.2F * std::min(along / 0.2F, (1 - along) / 0.8F) + 0.6F * rough;
  }
  const float mean = std::accumulate(loop.begin(), loop.begin() + length, 0.0F) / static_cast<float>(length);
  for (std::size_t index = 0; index < length; ++index) loop[index] -= mean;
  at = 0;
  last = held = 0;
}

float VoicePlayer::String::next() {
  const float sample = loop[at];
  const float softened = kStringFeedback * (sample + last) / 2;
  last = sample;
  loop[at] = tuning * softened + held;
  held = softened - tuning * loop[at];
  if (++at == length) at = 0;
  return sample;
}

void VoicePlayer::start(const Sound& sound, std::size_t wait, float rate, std::uint32_t seed) {
  const Recipe& recipe = kRecipes[static_cast<std::size_t>(sound.voice)];
  wait_ = wait;
  age_ = 0;
  left_ = static_cast<int>(recipe.seconds * rate);
  gain_ = recipe.level * sound.gain;
  panning_ = signal::Panning::at(sound.pan);
  attack_step_ = 1 / (recipe.attack * rate);
  release_step_ = 1 / (kReleaseShare * recipe.seconds * rate);

  partial_count_ = 0;
  partials_[0] = {};
  for (const auto& [ratio, level, decay] : recipe.partials) {
    const float step = sound.hertz * ratio / rate;
    if (level > 0 && step < 0.45F) partials_[partial_count_++] = {0, step, level, signal::fading(decay, rate)};
  }
  glide_ = recipe.glide.from - 1;
  glide_fade_ = signal::fading(recipe.glide.decay, rate);

  noise_ = signal::Noise(seed);
  noise_filter_ = {recipe.hiss.hertz, 0.7F, rate};
  noise_level_ = recipe.hiss.level * std::sqrt(rate / 44100);
  noise_is_thin_ = recipe.hiss.thin;
  noise_fade_ = signal::fading(recipe.hiss.decay, rate);

  rattle_chance_ = recipe.hiss.rattle / rate;
  rattle_ = {};
  rattle_easing_ = 1 - signal::fading(1500, rate);

  string_.length = 0;
  if (sound.voice == Voice::kPluck) string_.pluck(rate / sound.hertz, noise_);
}

// At random moments one of the partials, and the noise, leap to another level, as pieces land.
void VoicePlayer::rattle() {
  if (noise_.share() < rattle_chance_) {
    rattle_[static_cast<std::size_t>(noise_.share() * static_cast<float>(partials_.size()))].goal =
        physics::square(noise_.share());
    rattle_.back().goal = 0.15F + 0.85F * physics::square(noise_.share());
  }
  for (Flicker& flicker : rattle_) flicker.level += (flicker.goal - flicker.level) * rattle_easing_;
}

float VoicePlayer::next() {
  if (string_.length > 0) return string_.next() * (partials_[0].level *= partials_[0].fade);
  if (rattle_chance_ > 0) rattle();
  float sum = 0;
  for (std::size_t index = 0; index < partial_count_; ++index) {
    Partial& partial = partials_[index];
    sum += rattle_[index].level * partial.level * signal::sine(partial.phase);
    partial.phase += partial.step * (1 + glide_);
    if (partial.phase >= 1) partial.phase -= 1;
    partial.level *= partial.fade;
  }
  if (std::abs(glide_) > kInaudible) glide_ *= glide_fade_;
  if (noise_level_ > kInaudible) {
    const signal::Filter::Output noise = noise_filter_.next(noise_.next());
    sum += rattle_.back().level * (noise_level_ *= noise_fade_) * (noise_is_thin_ ? noise.band : noise.low);
  }
  return sum;
}

void VoicePlayer::add_to(float* stereo, std::size_t frames) {
  const std::size_t first = std::min(wait_, frames);
  wait_ -= first;
  for (std::size_t frame = first; frame < frames && left_ > 0; ++frame) {
    const float edge =
        std::min({1.0F, static_cast<float>(++age_) * attack_step_, static_cast<float>(--left_) * release_step_});
    const float sample = gain_ * edge * edge * (3 - 2 * edge) * next();
    stereo[2 * frame] += sample * panning_.left;
    stereo[2 * frame + 1] += sample * panning_.right;
  }
}

}  // namespace talus
