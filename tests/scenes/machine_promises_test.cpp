// Each scenario of the group Machines does what its description promises.
#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "engine/air/air_state.hpp"
#include "engine/bodies/body_state.hpp"
#include "io/scenes/catalog.hpp"
#include "scenes/machine_bench.hpp"

namespace talus::machine_promises_test {
namespace {

using testing::ElementsAre;

// The degrees that have been played, each at its first time.
std::vector<int> tune_of(const MachineBench& bench) {
  std::vector<int> tune;
  std::set<std::pair<float, float>> heard;
  for (const auto& [tick, note] : bench.played) {
    if (heard.emplace(note.position.x, note.position.y).second) tune.push_back(note.degree);
  }
  return tune;
}

TEST(Promise, ADripOrAPressRingsTheDoorbell) {
  MachineBench dripped = opened("doorbell");
  EXPECT_THAT(tune_of(dripped.run(480)), ElementsAre(7, 5, 6, 5, 4, 3, 2));

  MachineBench pressed = opened("doorbell");
  const Rectangle doorway{400, 512, 424, 656};
  EXPECT_GT(pressed.run(2).count("Door", doorway), 3000);
  EXPECT_EQ(pressed.flip({276, 424}).run(4).count("Door", doorway), 0);
  EXPECT_TRUE(pressed.live({760, 520}));
  EXPECT_FALSE(pressed.flip({640, 620}).run(2).live({760, 520}));
}

TEST(Promise, TheCounterCountsAndItsBitsWork) {
  for (const auto& [shrink, beats] : {std::pair{4, 66}, {3, 2}}) {
    MachineBench play = opened("binary-counter", shrink);
    const auto shown = [&] {
      int number = 0;
      for (int bit = 0; bit < 6; ++bit) number |= (play.live({968 - 160 * bit, 328}) ? 1 : 0) << bit;
      return number;
    };
    play.run(80);
    for (int beat = 0; beat < beats; ++beat, play.run(120)) {
      ASSERT_EQ(shown(), beat % 64);
      EXPECT_THAT((std::vector{play.live({1128, 532}), play.live({1128, 604}), play.live({1128, 676})}),
                  ElementsAre(beat % 4 == 3, beat % 4 != 0, beat % 4 == 1 || beat % 4 == 2));
      if (beat % 8 != 7) continue;
      EXPECT_EQ(play.count("Iron Filings", {480, 540, 640, 652}) > 1000, (beat & 8) != 0) << beat;
      EXPECT_EQ(play.count("Fire") > 0, (beat & 16) != 0) << beat;
    }
    EXPECT_GE(play.played.size(), beats * 9U / 10);
    play.flip({1152, 452}).run(480);
    EXPECT_EQ(shown(), 2);
    play.flip({1176, 340}).run(240);
    EXPECT_EQ(shown(), 3);
  }
}

TEST(Promise, TheDrumMachinePlaysItsSwitchesOnTheGrid) {
  constexpr int kStep = 36;
  constexpr int kBar = 16 * kStep;
  for (const int shrink : {4, 1}) {
    MachineBench play = opened("drum-machine", shrink);
    const auto next_bar = [&] {
      play.played.clear();
      std::map<int, std::string> rows;
      for (const auto& [tick, note] : play.run(kBar).played) {
        EXPECT_EQ(tick % kStep, 0U);
        rows.try_emplace(note.midi_key, 16, '.').first->second[tick % kBar / kStep] = 'x';
      }
      return rows;
    };
    play.run(kBar - kStep);
    EXPECT_EQ(next_bar(), (std::map<int, std::string>{{-1, "x..x..x.x.xx.xx."},
                                                      {36, "x..x..x...x....."},
                                                      {38, "....x.......x..x"},
                                                      {42, "x.x.x.xxx.x.x..."},
                                                      {46, "..............x."}}));
    play.flip({246, 688}).flip({382, 688});
    EXPECT_EQ(next_bar()[36], "xx....x...x.....");
    play.flip({100, 116});
    EXPECT_TRUE(next_bar().empty());
  }
}

TEST(Promise, TheThermostatCyclesAndDrivesAllTheRest) {
  MachineBench play = opened("thermostat");
  const auto hot = [&] { return play.live({1000, 384}); };
  const auto spin = [&] { return std::abs(play.world.bodies()->bodies.at(0).spin); };
  const auto wind = [&] { return air_at(*play.world.air(), 1016 / 4, 184 / 4).wind.x; };
  EXPECT_TRUE(play.run(8).live({1000, 616}));
  EXPECT_LT(spin(), 0.1);
  EXPECT_LT(wind(), 20);
  for (int cycle = 0; cycle < 2; ++cycle) {
    ASSERT_TRUE(play.comes(4800, hot)) << cycle;
    EXPECT_FALSE(play.run(4).live({1000, 616}));
    EXPECT_TRUE(play.comes(120, [&] { return spin() > 1 && wind() > 100; }));
    EXPECT_TRUE(play.comes(1200, [&] { return play.count("Water", {320, 400, 392, 480}) > 0; }));
    ASSERT_TRUE(play.comes(4800, [&] { return !hot(); })) << cycle;
  }
  EXPECT_FALSE(play.flip({1112, 500}).run(4).live({1000, 616}));
}

TEST(Promise, LightningLightsTheCellarWhereWaterIsSplitAndBurnt) {
  MachineBench play = opened("thunderstorm");
  EXPECT_TRUE(play.comes(9600, [&] { return play.live({470, 568}); }));
  EXPECT_FALSE(play.run(2).played.empty());
  const Rectangle hood{832, 588, 928, 664};
  play.flip({560, 672});
  EXPECT_TRUE(play.comes(4800, [&] { return play.count("Hydrogen", hood) > 600; }));
  play.flip({560, 672}).flip({992, 568});
  EXPECT_TRUE(play.comes(240, [&] { return play.count("Steam", hood) > 100; }));
}

}  // namespace
}  // namespace talus::machine_promises_test
