#include "audio/synthesizer.hpp"

#include <gmock/gmock.h>

#include <random>

#include "audio/ears.hpp"
#include "audio/notes.hpp"

namespace talus::synthesizer_test {
namespace {

constexpr std::array kTimbres{Timbre::kChime, Timbre::kMarimba, Timbre::kPluck, Timbre::kDrum, Timbre::kBell};

Recorded one(const Sound& sound, double seconds, double time = 0) {
  return rendered({.effects = {{time, sound}}}, seconds);
}

// Without the room, whose echoes blur a measurement.
Recorded dry(const Sound& sound, double seconds) {
  VoicePlayer player;
  player.start(sound, 0, kFileSampleRate, 1);
  Recorded alone{std::vector<float>(2 * static_cast<std::size_t>(seconds * kFileSampleRate))};
  player.add_to(alone.stereo.data(), alone.frames());
  return alone;
}

TEST(Scales, GiveTheirKeys) {
  const auto keys = [](Scale scale, Root root) {
    std::vector<int> all;
    all.reserve(11);
    for (int degree = 0; degree <= 10; ++degree) all.push_back(key_of(degree, scale, root));
    return all;
  };
  using testing::ElementsAre;
  EXPECT_THAT(keys(Scale::kPentatonic, Root::kC), ElementsAre(60, 62, 64, 67, 69, 72, 74, 76, 79, 81, 84));
  EXPECT_THAT(keys(Scale::kMinor, Root::kA), ElementsAre(57, 59, 60, 62, 64, 65, 67, 69, 71, 72, 74));
  EXPECT_THAT(keys(Scale::kBlues, Root::kE), ElementsAre(64, 67, 69, 70, 71, 74, 76, 79, 81, 82, 83));
  EXPECT_NEAR(hertz_of(60), 261.63, 0.01);
  EXPECT_EQ(key_name(0) + key_name(42) + key_name(60) + key_name(127), "C-1F#2C4G9");
}

TEST(Voices, EachTimbreIsInTuneAcrossItsRange) {
  for (const Timbre timbre : kTimbres) {
    for (const auto& [key, hertz] : {std::pair{55, 196.0}, {69, 440.0}, {84, 1046.5}}) {
      const double from = timbre == Timbre::kDrum ? 0.12 : 0.01;  // once its pitch has settled
      const int cents = dry(note_sound(timbre, key), 0.3).cents_from(hertz, from, from + 0.1);
      EXPECT_LE(std::abs(cents), 4) << "timbre " << static_cast<int>(timbre) << ", key " << key;
    }
  }
}

TEST(Voices, EachTimbreHasItsOwnOvertones) {
  const auto share = [](Timbre timbre, double ratio, double to = 0.028) {
    const Recorded sound = one(note_sound(timbre, 69), 0.2);
    return sound.strength(440 * ratio, 0, to) / sound.strength(440, 0, to);
  };
  EXPECT_LT(share(Timbre::kChime, 4), 0.01);
  EXPECT_NEAR(share(Timbre::kMarimba, 4), 0.34, 0.03);
  EXPECT_NEAR(share(Timbre::kBell, 2.76), 0.52, 0.03);
  EXPECT_GT(share(Timbre::kPluck, 2), 0.2);
  EXPECT_GT(share(Timbre::kDrum, 1.5, 0.02), 2);
  const Recorded rumble = one({Voice::kRumble, 40}, 0.8);
  EXPECT_GT(rumble.strength(41, 0, 0.5), 30 * rumble.strength(1000, 0, 0.5));
}

TEST(Voices, StartOnTheirSampleAndNeitherStartNorEndWithAClick) {
  for (int voice = 0; voice < kVoiceCount; ++voice) {
    SCOPED_TRACE(voice);
    const Sound sound{static_cast<Voice>(voice), 220};
    const double length = seconds_of(sound.voice);
    const Recorded heard = one(sound, length + 0.2, 0.1);
    EXPECT_EQ(heard.peak(0, 0.1), 0);
    EXPECT_NEAR(heard.onsets(0.0002F).at(0), 0.1, 0.0005);
    EXPECT_LT(heard.peak(0.1, 0.1001), 0.02);
    EXPECT_GT(heard.peak(), 0.1);
    EXPECT_LT(dry(sound, length + 0.1).peak(length - 0.002), 1e-4);
  }
}

TEST(Voices, PanWithEqualPower) {
  const auto powers = [](float pan) {
    const Recorded sound = one(note_sound(Timbre::kChime, 69, 1, pan), 0.1);
    return std::pair{sound.power(0, 0, 0.025), sound.power(1, 0, 0.025)};  // before the room's first echo
  };
  const double whole = powers(-1).first;
  for (const auto& [pan, right] : {std::pair{-1.0F, 0.0}, {-0.5F, 0.1464}, {0.0F, 0.5}, {0.5F, 0.8536}, {1.0F, 1.0}}) {
    EXPECT_NEAR(powers(pan).first / whole, 1 - right, 0.002) << pan;
    EXPECT_NEAR(powers(pan).second / whole, right, 0.002) << pan;
  }
}

TEST(Limiter, KeepsAThousandHitsUnderItsCeilingWithoutFlatteningThem) {
  std::mt19937 random(1);
  Score score;
  for (int hit = 0; hit < 1000; ++hit) {
    const int key = key_of(static_cast<int>(random() % 11));
    score.effects.push_back({0.05 + (hit < 500 ? 0 : 0.0002 * hit), note_sound(kTimbres.at(random() % 5), key)});
  }
  const Recorded loud = rendered(score, 0.4);
  EXPECT_LE(loud.peak(), Limiter::kCeiling + 1e-4);
  EXPECT_GT(loud.peak(), 0.8);
  const auto flat = std::count_if(loud.stereo.begin(), loud.stereo.end(), [](float x) { return std::abs(x) > 0.88F; });
  EXPECT_LT(flat, loud.stereo.size() / 200);
}

TEST(Limiter, OnlyDelaysWhatIsUnderItsCeiling) {
  std::vector<float> before(1000);
  for (std::size_t at = 0; at < before.size(); ++at) before[at] = 0.88F * std::sin(static_cast<float>(at));
  std::vector<float> after = before;
  Limiter(kFileSampleRate).limit(after.data(), after.size() / 2);
  EXPECT_TRUE(std::equal(after.begin() + 2 * Limiter::kDelay, after.end(), before.begin()));
}

TEST(Synthesizer, IgnoresSoundsThatMakeNoSenseAndSurvivesAnyPitch) {
  Synthesizer synthesizer(8000);
  for (int voice = 0; voice < kVoiceCount; ++voice) {
    for (const float figure : {-1.0F, 0.0F, 0.001F, 3500.0F, 1e9F, NAN}) {
      synthesizer.start({static_cast<Voice>(voice), figure});
      synthesizer.start({static_cast<Voice>(voice), 440, figure, figure});
    }
  }
  std::vector<float> samples(2000);
  synthesizer.render(samples.data(), 1000);
  EXPECT_TRUE(std::all_of(samples.begin(), samples.end(), [](float x) { return std::abs(x) <= 0.891F; }));
}

TEST(Ambience, EachBedIsQuietStandsWhereItIsToldAndEnds) {
  for (std::size_t bed = 0; bed < kBedCount; ++bed) {
    SCOPED_TRACE(bed);
    Ambience ambience;
    ambience.beds[bed] = {1, 0.7F};
    const Recorded heard = rendered({.seconds = 1, .ambiences = {{0, ambience}}}, 1.8);
    const double right = heard.power(1, 0.3, 1);
    EXPECT_THAT(10 * std::log10(right), testing::AllOf(testing::Gt(-48), testing::Lt(-30)));
    EXPECT_GT(right, 10 * heard.power(0, 0.3, 1));
    EXPECT_EQ(heard.peak(1.7), 0);
  }
}

}  // namespace
}  // namespace talus::synthesizer_test
