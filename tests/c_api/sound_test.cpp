#include <algorithm>
#include <cmath>

#include "c_api/host.hpp"

namespace host {
namespace {

using testing::FloatNear;
using testing::Optional;

std::optional<float> where_heard(const talus::World& world, int kind) {
  for (const TalusSound& sound : world.sounds()) {
    if (sound.kind == kind) return sound.position.x;
  }
  return std::nullopt;
}

TEST_F(Library, ABlowASplashAndABreakAreHeardWhereTheyHappen) {
  world.paint(talus_rectangle(50, 60, 60, 30), stone);
  world.paint(talus_rectangle(52, 60, 56, 28), water);
  const auto drop = [&](const char* name, int x, float speed) {
    const TalusShape shape = talus_rectangle(x - 8, 5, 16, 16);
    world.paint(shape, world.materials().find(name));
    world.set_body_motion(world.loosen(shape), {0, speed});
    world.step(150);
  };
  drop("Metal", 20, 0);
  EXPECT_THAT(where_heard(world, TALUS_SOUND_CLANG), Optional(FloatNear(20, 9)));
  drop("Wood", 80, 0);
  EXPECT_THAT(where_heard(world, TALUS_SOUND_SPLASH), Optional(FloatNear(80, 9)));
  const talus::Snapshot before = world.snapshot();
  drop("Glass", 140, 600);
  EXPECT_THAT(where_heard(world, TALUS_SOUND_TINKLE), Optional(FloatNear(140, 9)));
  world.restore(before);
  EXPECT_TRUE(world.sounds().empty());
}

TEST_F(Library, ABlastAndANoteAreHeard) {
  world.paint(talus_rectangle(10, 80, 4, 4), world.materials().find("Battery"));
  world.paint(talus_rectangle(14, 80, 4, 4), world.materials().find("Chime"));
  world.step(10);
  ASSERT_EQ(world.sounds().size(), 1);
  EXPECT_EQ(std::pair(world.sounds()[0].tick, world.sounds()[0].position.x),
            std::pair(world.notes().at(0).tick, 16.0F));
  world.paint(talus_disc(120, 40, 3), world.materials().find("TNT"));
  world.warm(talus_disc(120, 40, 3), 500);
  world.step(10);
  EXPECT_THAT(where_heard(world, TALUS_SOUND_RUMBLE), Optional(FloatNear(120, 5)));
}

TEST_F(Library, AmbienceSaysHowMuchPoursOrBurnsAndWhere) {
  world.set_spawners({{{28, 0, 5, 1}, sand, 60, {}, 0, 0, 0, {}},
                      {{120, 60, 20, 4}, world.materials().find("Fire"), 50, {}, 0, 0, 0, {}}});
  world.step(150);
  const auto all = world.ambience({-50, -50, 500, 500});
  EXPECT_NEAR(all[TALUS_AMBIENCE_POURING].position.x, 30, 8);
  EXPECT_GT(all[TALUS_AMBIENCE_POURING].position.y, 70);
  EXPECT_NEAR(all[TALUS_AMBIENCE_FIRE].position.x, 130, 12);
  EXPECT_GT(all[TALUS_AMBIENCE_FIRE].level, 0.2F);
  EXPECT_EQ(all[TALUS_AMBIENCE_SPLASHING].level, 0);
  const auto left = world.ambience({0, 0, 131, 90});
  const auto right = world.ambience({131, 0, 29, 90});
  EXPECT_EQ(left[TALUS_AMBIENCE_FIRE].cells + right[TALUS_AMBIENCE_FIRE].cells, all[TALUS_AMBIENCE_FIRE].cells);
  EXPECT_EQ(right[TALUS_AMBIENCE_POURING].cells, 0);
}

TEST(Mixer, PlaysEveryKindOnItsSideAndWithinRange) {
  const auto peaks = [](talus::Mixer& mixer) {
    std::vector<float> samples(4000);
    mixer.render(samples.data(), samples.size() / 2);
    std::array<float, 2> peak{};
    for (std::size_t index = 0; index < samples.size(); ++index) {
      EXPECT_LE(std::abs(samples[index]), 1);
      peak[index % 2] = std::max(peak[index % 2], std::abs(samples[index]));
    }
    return peak;
  };
  for (int kind = 0; kind <= TALUS_SOUND_CYMBAL; ++kind) {
    talus::Mixer mixer(kind % 2 == 0 ? 8000 : 44'100);
    mixer.play(kind, 300, 1, -1);
    const auto [left, right] = peaks(mixer);
    EXPECT_GT(left, right + 0.005F) << kind;
    for (const float hertz : {1.0F, 20'000.0F}) mixer.play(kind, hertz);
    peaks(mixer);
  }
  talus::Mixer mixer(8000);
  EXPECT_EQ(peaks(mixer)[1], 0);
  for (int kind = 0; kind < TALUS_AMBIENCE_KINDS; ++kind) mixer.set_ambience(kind, 1, 1);
  EXPECT_GT(peaks(mixer)[1], 0.005F);
  expect_failure([&] { mixer.play(21, 300); }, TALUS_ERROR_ARGUMENT, "kind must be from 0 to 20");
  expect_failure([&] { mixer.set_ambience(0, NAN); }, TALUS_ERROR_ARGUMENT, "level must be");
  expect_failure([] { const talus::Mixer slow(10); }, TALUS_ERROR_ARGUMENT, "rate must be");
}

}  // namespace
}  // namespace host
