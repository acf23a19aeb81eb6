#include "audio/score.hpp"

#include <algorithm>

#include "audio/midi.hpp"
#include "audio/voice.hpp"
#include "engine/limits.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/world/world.hpp"

namespace talus {

double Score::ringing_seconds() const {
  constexpr double kAfterwards = 0.25;
  double end = seconds;
  for (const auto& [time, note] : notes) end = std::max(end, time + seconds_of(note.sound.voice) + kAfterwards);
  for (const auto& [time, sound] : effects) end = std::max(end, time + seconds_of(sound.voice) + kAfterwards);
  return end;
}

ScoreRecorder::ScoreRecorder(const World& world, bool sandbox, bool audible)
    : sandbox_(sandbox), audible_(audible), score_{tempo_of(world.particles()->settings.bpm)} {}

// What happens in a tick is heard at its end, which is when a picture shows it.
void ScoreRecorder::hear(const World& world) {
  const Heard heard = listener_.hear(world, sandbox_, audible_);
  const double time = score_.seconds = static_cast<double>(++ticks_) / kTicksPerSecond;
  for (const Note& note : heard.notes) score_.notes.push_back({time - double{note.early} / kTicksPerSecond, note});
  for (const Sound& sound : heard.effects) score_.effects.push_back({time, sound});
  if (heard.ambience) score_.ambiences.push_back({time, *heard.ambience});
}

}  // namespace talus
