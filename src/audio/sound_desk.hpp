#pragma once

#include <memory>

#include "audio/listener.hpp"
#include "audio/midi_stream.hpp"
#include "audio/score.hpp"

namespace talus {

class Speaker;

// The player's own choices, which no world holds.
struct SoundPreferences {
  int volume_percent = 100;
  bool muted = false;
  bool sandbox_sound = true;
  bool midi_clock = false;

  bool operator==(const SoundPreferences&) const = default;
};

// All the sound of a world that is being played: it feeds a speaker, a MIDI port and a capture, and knows no device.
// One thread uses it; another may render its speaker.
class SoundDesk {
 public:
  SoundDesk();
  SoundDesk(const SoundDesk&) = delete;
  SoundDesk& operator=(const SoundDesk&) = delete;
  ~SoundDesk();

  // What runs the world calls these.

  // After each tick. `speed` is the multiple of normal speed at which ticks are coming.
  void hear(const World& world, double speed = 1);
  // After the last tick of a frame.
  void end_frame();
  // Time stands still or jumps: every MIDI note ends, the clock stops and the ambience fades.
  void rest();
  // After anything that may have changed the world's settings.
  void follow(const World& world);

  // The speaker.

  // Until this is called nothing is synthesized. Call it once; the speaker lives as long as the desk.
  Speaker& open_speaker(int rate);
  // A sound of the interface or of a game, so many seconds from now.
  void play(const Sound& sound, double delay = 0);

  [[nodiscard]] const SoundPreferences& preferences() const { return preferences_; }
  void set_preferences(const SoundPreferences& preferences);
  // By the player, or by a world that asks for it until the player says otherwise. MIDI and captures go on.
  [[nodiscard]] bool muted() const { return preferences_.muted || muted_by_world_; }
  void toggle_mute();

  // MIDI. To change ports: disconnect, send what take_midi() gives to the old one, and connect.

  void connect_midi();
  void disconnect_midi();
  [[nodiscard]] bool midi_connected() const { return connected_; }
  [[nodiscard]] bool sending_midi() const { return sending_; }
  void set_sending_midi(bool sending);  // only while connected
  // Call it every frame, after the ticks: see MidiStream::take().
  [[nodiscard]] MidiMessages take_midi(double now) { return midi_.take(now); }

  // A capture keeps the notes at the speed at which they were heard, without the pauses. With a tempo, it starts
  // on the last beat, so that its notes lie on a sequencer's grid.

  void start_capture(const World& world);
  void resume_capture(Score score);  // one that was kept
  [[nodiscard]] const Score* capture() const { return capturing_ ? &capture_ : nullptr; }
  // Its `seconds` then end at its last note.
  [[nodiscard]] Score stop_capture();

 private:
  void set_speaker_gain();
  void send_ambience(const Ambience& ambience);

  SoundPreferences preferences_;
  bool world_mute_ = false;
  bool muted_by_world_ = false;

  double song_time_ = 0;
  Listener listener_;
  std::unique_ptr<Speaker> speaker_;
  Ambience heard_ambience_;
  Ambience sent_ambience_;

  MidiStream midi_;
  bool connected_ = false;
  bool sending_ = false;

  Score capture_;
  bool capturing_ = false;
};

}  // namespace talus
