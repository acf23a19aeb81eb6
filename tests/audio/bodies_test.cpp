#include <gmock/gmock.h>

#include "audio/body_sounds.hpp"
#include "audio/ears.hpp"
#include "audio/sound_desk.hpp"
#include "engine/limits.hpp"
#include "engine/world/world.hpp"

namespace talus::bodies_test {
namespace {

// No name says what a material is.
enum : MaterialId { kLight = 1, kHeavy, kDense, kBrittle, kLiquid, kPowder };

std::shared_ptr<const MaterialTable> materials() {
  MaterialSet set;
  for (const auto& [strength, mass] : {std::pair{30, 0.6}, {80, 2.6}, {200, 7.8}, {10, 2.5}, {0, 0.0}, {0, 0.0}}) {
    Material& material = set.materials.emplace_back();
    material.name = std::to_string(set.materials.size());
    material.strength = static_cast<std::uint8_t>(strength);
    material.mass = mass;
  }
  set.materials[kLiquid].movement = {
      .density = 30, .can_fall = true, .can_cascade = true, .is_fluid = true, .is_liquid = true};
  set.materials[kPowder].movement = {.density = 50, .can_fall = true, .can_cascade = true};
  return std::make_shared<MaterialTable>(set);
}

Note note_for(MaterialId own, MaterialId struck, float mass = 200, float speed = 400, int broken = 0) {
  return note_of({{100, 0}, speed, mass, 1, kNoBody, own, struck, broken}, *materials(), 200);
}

Recorded heard(const Note& note) { return rendered({.notes = {{0, note}}}, 1); }

// In hertz: that of a sine which is as steep for its power.
double brightness(const Recorded& sound) {
  double power = 0;
  double slope = 0;
  for (std::size_t frame = 1; frame < sound.frames(); ++frame) {
    power += std::pow(sound.mono(frame), 2);
    slope += std::pow(sound.mono(frame) - sound.mono(frame - 1), 2);
  }
  return std::sqrt(slope / power) * sound.rate / (2 * std::numbers::pi);
}

// The share of its power that comes after a tenth of a second.
double ring(const Recorded& sound) { return sound.power(0, 0.1, 1) * 0.9 / sound.power(0, 0, 1); }

World dropped(MaterialId material, int columns, int rows) {
  World world({materials(), Grid(400, 400)});
  for (int index = 0; index < columns * rows; ++index) {
    const int x = 20 + index % columns * 18 + index / columns % 2 * 7;
    const int y = 10 + index / columns * 18;
    world.apply(Paint{Rectangle{x, y, x + 12, y + 12}, material});
    world.apply(LoosenPiece{{x, y}});
  }
  return world;
}

Score played(World world, int ticks, bool sandbox = true) {
  ScoreRecorder recorder(world, sandbox);
  for (int tick = 0; tick < ticks; ++tick) {
    world.step();
    recorder.hear(world);
  }
  return recorder.score();
}

TEST(BodySounds, SixteenTimesTheMassIsAnOctaveLowerAndFasterIsLouder) {
  EXPECT_LE(std::abs(heard(note_for(kLight, kHeavy, 200)).cents_from(420, 0, 0.1)), 30);
  EXPECT_LE(std::abs(heard(note_for(kLight, kHeavy, 3200)).cents_from(210, 0, 0.1)), 30);
  EXPECT_NEAR(heard(note_for(kLight, kHeavy, 200, 400)).peak() / heard(note_for(kLight, kHeavy, 200, 100)).peak(), 4,
              0.1);
}

TEST(BodySounds, TheTimbreFollowsTheMaterialsFields) {
  const Recorded knock = heard(note_for(kLight, kHeavy));
  const Recorded clack = heard(note_for(kHeavy, kHeavy));
  const Recorded clang = heard(note_for(kDense, kHeavy));
  const Recorded clink = heard(note_for(kBrittle, kHeavy));
  const Recorded thud = heard(note_for(kDense, kPowder));
  const Recorded splash = heard(note_for(kDense, kLiquid));
  const Recorded crash = heard(note_for(kHeavy, kDense, 200, 400, 30));
  const Recorded tinkle = heard(note_for(kDense, kBrittle, 200, 400, 30));
  for (const Recorded* sound : {&knock, &clack, &clang, &clink, &thud, &splash, &crash, &tinkle}) {
    EXPECT_THAT(sound->peak(), testing::AllOf(testing::Gt(0.15), testing::Lt(0.7)));
  }
  EXPECT_LT(brightness(thud), brightness(knock) / 2);
  EXPECT_GT(brightness(clack), brightness(knock));
  EXPECT_GT(brightness(clink), 2 * brightness(knock));
  EXPECT_GT(brightness(splash), 2 * brightness(knock));
  EXPECT_GT(brightness(tinkle), 2 * brightness(crash));
  for (const Recorded* lasting : {&clang, &splash, &crash, &tinkle}) EXPECT_GT(ring(*lasting), 2 * ring(knock));
}

TEST(BodySounds, ADropIsHeardOnceAtItsTickAndOnItsSide) {
  World world = dropped(kDense, 1, 1);
  while (world.body_events().impacts.empty() && world.tick() < 1000) world.step();
  const Score score = played(dropped(kDense, 1, 1), static_cast<int>(world.tick()) + 4);
  ASSERT_EQ(score.notes.size(), 1U);
  EXPECT_DOUBLE_EQ(score.notes[0].time, static_cast<double>(world.tick()) / kTicksPerSecond);
  EXPECT_LT(score.notes[0].what.sound.pan, -0.8);
  EXPECT_EQ(score.notes[0].what.channel, kPercussionChannel);
  EXPECT_TRUE(played(dropped(kDense, 1, 1), 600, false).silent());
}

TEST(BodySounds, ACollapsingPileIsAClatter) {
  const Score score = played(dropped(kDense, 20, 12), 3 * kTicksPerSecond);
  ASSERT_GE(score.notes.size(), 5U);
  for (const auto& first : score.notes) {
    const auto soon = [&](const auto& other) { return other.time >= first.time && other.time < first.time + 1; };
    EXPECT_LE(std::count_if(score.notes.begin(), score.notes.end(), soon),
              BodySounds::kMostInASecond + BodySounds::kFirstFew);
  }
  EXPECT_LT(rendered(score, 3).peak(), 0.85);  // the limiter has nothing to do
}

TEST(BodySounds, GoToMidiAndACaptureWhileMuted) {
  World world = dropped(kDense, 1, 1);
  SoundDesk desk;
  desk.toggle_mute();
  desk.connect_midi();
  desk.start_capture(world);
  for (int tick = 0; tick < 600; ++tick) {
    world.step();
    desk.hear(world);
  }
  const MidiMessages messages = desk.take_midi(0);
  const auto strikes = std::count_if(messages.begin(), messages.end(),
                                     [](const MidiMessage& message) { return message.bytes[0] == (kMidiNoteOn | 9); });
  EXPECT_GT(strikes, 0);
  EXPECT_EQ(desk.stop_capture().notes.size(), static_cast<std::size_t>(strikes));
}

}  // namespace
}  // namespace talus::bodies_test
