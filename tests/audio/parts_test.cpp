// The notes of machines.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "audio/ears.hpp"
#include "audio/notes.hpp"
#include "audio/part_notes.hpp"
#include "audio/sound_desk.hpp"
#include "engine/limits.hpp"
#include "engine/world/world.hpp"

namespace talus::parts_test {
namespace {

enum : MaterialId { kTicker = 1, kSounder };

// A clock of an eighth note touches a part of degree 3, on the right.
World ticking(const ParticleSettings& settings) {
  MaterialSet set;
  set.materials.push_back({});
  set.materials.push_back({});
  set.materials[kTicker].name = "1";
  set.materials[kTicker].electric = {.role = ElectricRole::kClock, .beats = 0.5};
  set.materials[kSounder].name = "2";
  set.materials[kSounder].electric = {.role = ElectricRole::kConductor,
                                      .note = {.voice = NoteVoice::kWorld, .degree = 3, .midi_channel = 5}};
  World world({std::make_shared<MaterialTable>(set), Grid(64, 32)});
  world.apply(Paint{Rectangle{52, 8, 56, 12}, kTicker});
  world.apply(Paint{Rectangle{56, 8, 60, 12}, kSounder});
  world.apply(SetParticleSettings{settings});
  return world;
}

Score score_of(World world, int ticks) {
  ScoreRecorder recorder(world, false);
  for (int tick = 0; tick < ticks; ++tick) {
    world.step();
    recorder.hear(world);
  }
  return recorder.score();
}

TEST(PartNotes, FollowTheWorldsScaleAndTimbreWithoutWallChimesOrTheSandbox) {
  const Score score = score_of(ticking({.chime_timbre = Timbre::kBell, .scale = Scale::kMinor, .root = Root::kD}), 200);
  ASSERT_EQ(score.notes.size(), 4U);
  const Note& note = score.notes.back().what;
  EXPECT_EQ(std::tuple(note.key, note.channel, note.sound.voice), std::tuple(67, 5, Voice::kBell));
  EXPECT_EQ(note.sound.hertz, hertz_of(67));
  EXPECT_GT(note.sound.pan, 0.3);
}

TEST(PartNotes, LieExactlyOnTheGridAtAnyTempoAndAreAccentedOnTheBeat) {
  for (const double bpm : {120.0, 97.0, 173.0}) {
    const Score score = score_of(ticking({.bpm = bpm}), 1200);
    ASSERT_GT(score.notes.size(), 15U);
    for (std::size_t index = 1; index < score.notes.size(); ++index) {
      const auto& [time, note] = score.notes[index];
      EXPECT_NEAR(time * bpm / 30, static_cast<double>(index), 1e-5) << bpm;
      EXPECT_EQ(note.velocity, index % 2 == 0 ? 116 : 100);
    }
  }
}

TEST(PartNotes, ReachAPortAndACaptureInOrder) {
  World world = ticking({.bpm = 97});
  SoundDesk desk;
  desk.set_preferences({.sandbox_sound = false, .midi_clock = true});
  desk.connect_midi();
  desk.start_capture(world);
  for (int tick = 0; tick < 480; ++tick) {
    world.step();
    desk.hear(world);
  }
  desk.rest();
  const MidiMessages sent = desk.take_midi(0);
  const auto count = [&](int status) {
    return std::count_if(sent.begin(), sent.end(), [&](const MidiMessage& one) { return one.bytes[0] == status; });
  };
  EXPECT_EQ(count(kMidiNoteOn | 4), 7);
  EXPECT_EQ(count(kMidiNoteOff | 4), 7);
  EXPECT_NEAR(desk.stop_capture().notes.at(6).time, 3 * 60.0 / 97, 1e-5);
}

TEST(PartNotes, ADrumSoundsLikeItsKey) {
  const auto drum = [](int key, std::uint8_t channel = 10) {
    return note_of({.position = {}, .midi_key = key}, {.voice = NoteVoice::kDrum, .midi_channel = channel}, {}, 0);
  };
  const auto heard = [&](int key) { return rendered({.notes = {{0, drum(key)}}}, 0.8); };
  const auto treble = [&](int key) {
    const Recorded sound = heard(key);
    double power = 0;
    double slope = 0;
    for (std::size_t frame = 1; frame < sound.frames(); ++frame) {
      power += std::pow(sound.mono(frame), 2);
      slope += std::pow(sound.mono(frame) - sound.mono(frame - 1), 2);
    }
    return slope / power;
  };
  EXPECT_GT(treble(38), 30 * treble(36));
  EXPECT_GT(treble(42), 3 * treble(38));
  EXPECT_GT(heard(46).power(0, 0.1, 0.3), 10 * heard(42).power(0, 0.1, 0.3));
  EXPECT_EQ(drum(42).key, 42);
  EXPECT_EQ(drum(42, 1).sound.voice, Voice::kDrum);
  EXPECT_EQ(drum(127).sound.voice, Voice::kDrum);
}

}  // namespace
}  // namespace talus::parts_test
