#include "audio/body_sounds.hpp"

#include <algorithm>
#include <cmath>

#include "engine/limits.hpp"

namespace talus {
namespace {

constexpr float kUsualMass = 200;  // which has an instrument's own pitch
constexpr float kLoudestSpeed = 500;
constexpr float kLeastMetalMass = 5;  // in g/cm³, as the next two
constexpr float kLeastStoneMass = 1.4F;
constexpr float kLeastBrittleMass = 0.85F;
constexpr int kMostBrittleStrength = 15;

// With its General MIDI keys, for a light body and for a heavy one.
struct Instrument {
  Voice voice;
  float hertz;
  int light_key;
  int heavy_key;
};

constexpr Instrument kWoodBlock{Voice::kKnock, 420, 76, 77};
constexpr Instrument kStoneSlab{Voice::kClack, 330, 48, 41};
constexpr Instrument kAnvil{Voice::kClang, 620, 53, 56};
constexpr Instrument kPane{Voice::kClink, 1500, 81, 80};
constexpr Instrument kSandBag{Voice::kThud, 130, 36, 35};
constexpr Instrument kPool{Voice::kSplash, 520, 55, 55};
constexpr Instrument kRubble{Voice::kCrash, 200, 49, 57};
constexpr Instrument kShards{Voice::kTinkle, 2300, 54, 54};

bool is_brittle(const Behaviour& solid) {
  return solid.strength > 0 && solid.strength <= kMostBrittleStrength && solid.mass >= kLeastBrittleMass;
}

const Instrument& instrument_of(const BodyImpact& impact, const MaterialTable& materials) {
  const Behaviour& own = materials[impact.material];
  const Behaviour& struck = materials[impact.struck];
  if (struck.fluid) return kPool;
  if (struck.falls) return kSandBag;
  if (impact.broken > 0) {
    const bool struck_breaks = struck.strength > 0 && (struck.strength < own.strength || own.strength == 0);
    return is_brittle(struck_breaks ? struck : own) ? kShards : kRubble;
  }
  if (own.mass >= kLeastMetalMass) return kAnvil;
  if (is_brittle(own)) return kPane;
  return own.mass >= kLeastStoneMass ? kStoneSlab : kWoodBlock;
}

}  // namespace

// Sixteen times the mass is an octave lower.
Note note_of(const BodyImpact& impact, const MaterialTable& materials, int world_width) {
  const Instrument& instrument = instrument_of(impact, materials);
  const float size = std::clamp(std::sqrt(std::sqrt(impact.mass / kUsualMass)), 0.5F, 4.0F);
  const float force = std::min(impact.speed / kLoudestSpeed * std::sqrt(size), 1.0F);
  const float gain = impact.broken > 0 ? 0.35F + 0.55F * force : 0.8F * force;
  const float pan = std::clamp(2 * impact.position.x / static_cast<float>(world_width) - 1, -1.0F, 1.0F);
  return {{instrument.voice, instrument.hertz / size, gain, pan, impact.position},
          size > 1.2F ? instrument.heavy_key : instrument.light_key,
          kPercussionChannel,
          static_cast<int>(std::lround(127 * std::sqrt(gain)))};
}

void BodySounds::Gate::pass_tick() {
  mask = std::max(0.0F, mask * (1 - 10.0F / kTicksPerSecond) - 1e-4F);
  allowance = std::min<float>(allowance + static_cast<float>(kMostInASecond) / kTicksPerSecond, kFirstFew);
  closed_ticks = std::max(0, closed_ticks - 1);
}

// The last of the allowance is kept for a sound that is far louder than those before it.
bool BodySounds::Gate::admit(Sound& sound) {
  const bool startles = sound.gain > 3 * mask;
  if (sound.gain <= mask || allowance < (startles ? 1.0F : 2.0F) || (closed_ticks > 0 && !startles)) return false;
  mask = 1.5F * sound.gain;
  sound.gain *= 0.5F + 0.5F * allowance / kFirstFew;
  allowance -= 1;
  closed_ticks = kTicksPerSecond / 30;
  return true;
}

void BodySounds::hear(const std::vector<BodyImpact>& impacts, const MaterialTable& materials, int world_width,
                      std::vector<Note>& notes) {
  for (Gate* gate : {&blows_, &plunges_, &breaks_}) gate->pass_tick();
  for (const BodyImpact& impact : impacts) {
    Note note = note_of(impact, materials, world_width);
    Gate& gate = impact.broken > 0 ? breaks_ : note.sound.voice == Voice::kSplash ? plunges_ : blows_;
    if (gate.admit(note.sound)) notes.push_back(note);
  }
}

}  // namespace talus
