#include "audio/sound_desk.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "audio/speaker.hpp"
#include "engine/limits.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/world/world.hpp"

namespace talus {

SoundDesk::SoundDesk() = default;
SoundDesk::~SoundDesk() = default;

void SoundDesk::hear(const World& world, double speed) {
  const double seconds = 1 / (speed * kTicksPerSecond);
  song_time_ += seconds;
  const bool audible = speaker_ && !muted();
  const Heard heard = listener_.hear(world, preferences_.sandbox_sound, audible);

  const MidiStream::Tick tick{world.tick(), tempo_of(world.particles()->settings.bpm), song_time_};
  if (sending_) {
    midi_.add(tick, heard.notes, preferences_.midi_clock);
  } else {
    midi_.add(tick, {}, false);
  }

  if (capturing_) {
    capture_.seconds += seconds;
    for (Note note : heard.notes) {
      note.sound.place = {};  // a capture is the same after a crash, and its journal keeps only what can be heard
      capture_.notes.push_back({capture_.seconds - note.early * seconds, note});
    }
  }

  heard_ambience_ = heard.ambience.value_or(heard_ambience_);
  send_ambience(heard_ambience_);
  if (!audible) return;
  for (const Note& note : heard.notes) speaker_->add(song_time_ - note.early * seconds, note.sound);
  for (const Sound& sound : heard.effects) speaker_->add(song_time_, sound);
}

void SoundDesk::send_ambience(const Ambience& ambience) {
  if (speaker_ && ambience != sent_ambience_ && speaker_->add(song_time_, ambience)) sent_ambience_ = ambience;
}

void SoundDesk::end_frame() {
  if (speaker_) speaker_->publish(song_time_);
}

void SoundDesk::rest() {
  midi_.rest();
  send_ambience({});
  end_frame();
}

void SoundDesk::follow(const World& world) {
  const bool mute = world.particles()->settings.mute;
  if (std::exchange(world_mute_, mute) == mute) return;
  muted_by_world_ = mute;
  set_speaker_gain();
}

Speaker& SoundDesk::open_speaker(int rate) {
  speaker_ = std::make_unique<Speaker>(rate);
  set_speaker_gain();
  return *speaker_;
}

void SoundDesk::play(const Sound& sound, double delay) {
  if (speaker_ && !muted()) speaker_->play(sound, delay);
}

void SoundDesk::set_preferences(const SoundPreferences& preferences) {
  preferences_ = preferences;
  preferences_.volume_percent = std::clamp(preferences.volume_percent, 0, 100);
  set_speaker_gain();
}

void SoundDesk::toggle_mute() {
  preferences_.muted = !muted();
  muted_by_world_ = false;
  set_speaker_gain();
}

// The square makes even steps of the volume sound about even.
void SoundDesk::set_speaker_gain() {
  const float share = muted() ? 0 : static_cast<float>(preferences_.volume_percent) / 100;
  if (speaker_) speaker_->set_gain(share * share);
}

void SoundDesk::connect_midi() {
  midi_.silence();
  connected_ = sending_ = true;
}

void SoundDesk::disconnect_midi() {
  if (connected_) midi_.silence();
  connected_ = sending_ = false;
}

void SoundDesk::set_sending_midi(bool sending) {
  sending_ = sending && connected_;
  if (!sending_) midi_.rest();
}

void SoundDesk::start_capture(const World& world) {
  const double bpm = world.particles()->settings.bpm;
  const double seconds = static_cast<double>(world.tick()) / kTicksPerSecond;
  capture_ = {tempo_of(bpm), bpm > 0 ? std::fmod(seconds, 60 / bpm) : 0};
  capturing_ = true;
}

void SoundDesk::resume_capture(Score score) {
  capture_ = std::move(score);
  capturing_ = true;
}

Score SoundDesk::stop_capture() {
  capturing_ = false;
  capture_.seconds = capture_.notes.empty() ? 0 : capture_.notes.back().time;
  return std::exchange(capture_, {});
}

}  // namespace talus
