#include "audio/part_notes.hpp"

#include <algorithm>
#include <cmath>

#include "audio/body_sounds.hpp"
#include "audio/notes.hpp"
#include "engine/limits.hpp"

namespace talus {
namespace {

constexpr int kPlainVelocity = 100;
constexpr int kBeatVelocity = 116;
constexpr int kOffBeatVelocity = 84;

struct KitPiece {
  int key;
  Voice voice;
  float hertz;
};

constexpr KitPiece kDrumKit[] = {
    {35, Voice::kKick, 44},     {36, Voice::kKick, 52},    {37, Voice::kClack, 480},   {38, Voice::kSnare, 185},
    {39, Voice::kClap, 1100},   {40, Voice::kSnare, 220},  {41, Voice::kDrum, 82},     {42, Voice::kHiHat, 3100},
    {43, Voice::kDrum, 98},     {44, Voice::kHiHat, 2600}, {45, Voice::kDrum, 110},    {46, Voice::kCymbal, 3100},
    {47, Voice::kDrum, 131},    {48, Voice::kDrum, 147},   {49, Voice::kCymbal, 1900}, {50, Voice::kDrum, 165},
    {51, Voice::kCymbal, 2400}, {53, Voice::kClang, 900},  {54, Voice::kTinkle, 2300}, {56, Voice::kClang, 540},
    {57, Voice::kCymbal, 1700}, {75, Voice::kKnock, 1250}, {76, Voice::kKnock, 840},   {77, Voice::kKnock, 560},
};

Timbre timbre_of(NoteVoice voice, const ParticleSettings& settings) {
  constexpr int kFirst = static_cast<int>(NoteVoice::kChime);
  static_assert(static_cast<int>(NoteVoice::kBell) - kFirst == static_cast<int>(Timbre::kBell));
  return voice < NoteVoice::kChime ? settings.chime_timbre : static_cast<Timbre>(static_cast<int>(voice) - kFirst);
}

void put_on_grid(Note& note, const ParticleSettings& settings, std::uint64_t tick) {
  constexpr double kTicksPerMinute = 60 * kTicksPerSecond;
  const double steps = static_cast<double>(tick + 1) * settings.bpm * settings.beat_div / kTicksPerMinute;
  const double step = std::floor(steps);
  const double ticks_ago = (steps - step) * kTicksPerMinute / (settings.bpm * settings.beat_div);
  if (ticks_ago >= 1) return;
  note.early = static_cast<float>(ticks_ago);
  if (std::fmod(step, settings.beat_div) == 0) note.velocity = kBeatVelocity;
  if (std::fmod(2 * step, settings.beat_div) != 0) note.velocity = kOffBeatVelocity;
}

}  // namespace

Note note_of(const NoteEvent& event, const PartNote& part, const ParticleSettings& settings, std::uint64_t tick) {
  const int own_key = key_of(event.degree, settings.scale, settings.root);
  Note note{note_sound(timbre_of(part.voice, settings), own_key), event.midi_key < 0 ? own_key : event.midi_key,
            part.midi_channel, kPlainVelocity};
  if (part.voice == NoteVoice::kDrum && note.channel == kPercussionChannel && event.midi_key >= 0) {
    const auto* piece = std::find_if(std::begin(kDrumKit), std::end(kDrumKit),
                                     [&](const KitPiece& one) { return one.key == note.key; });
    if (piece != std::end(kDrumKit)) note.sound = {piece->voice, piece->hertz};
  }
  if (settings.bpm > 0) put_on_grid(note, settings, tick);
  const float share = static_cast<float>(note.velocity) / 127;
  note.sound.gain = 0.8F * share * share;
  return note;
}

}  // namespace talus
