// Each shipped scenario does what its name promises, in a small world.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "engine/air/air_state.hpp"
#include "engine/bodies/body_state.hpp"
#include "engine/particles/events.hpp"
#include "engine/particles/particle_state.hpp"
#include "io/materials/material_file.hpp"
#include "io/scenes/catalog.hpp"

namespace talus::promises_test {
namespace {

// Places, times and counts are given as in a world of the default size.
class Play {
 public:
  static constexpr int kShrink = 4;

  explicit Play(const char* name, int shrink = kShrink)
      : shrink_(shrink),
        world_(make_world(load_scenario(name, shipped_materials(), {}).scene,
                          {shipped_material_table(), kDefaultWidth / shrink_, kDefaultHeight / shrink_, 1})) {}

  Play& until(std::uint64_t tick) {
    while (world_.tick() < tick / shrink_) {
      world_.step();
      most_flying_ = std::max(most_flying_, world_.state().particles->grains.size());
      for (const ChimeEvent& chime : world_.events().chimes) rung_.insert(chime.wall);
    }
    return *this;
  }

  [[nodiscard]] int count(const char* name, Rectangle area = {0, 0, kDefaultWidth, kDefaultHeight}) const {
    const MaterialId wanted = world_.materials().find(name).value();
    int cells = 0;
    for (int y = area.top / shrink_; y < area.bottom / shrink_; ++y) {
      for (int x = area.left / shrink_; x < area.right / shrink_; ++x) {
        cells += world_.grid().at(x, y).material == wanted ? 1 : 0;
      }
    }
    return cells * shrink_ * shrink_;
  }

  // Checks that the area starts with none of the material, and has more than so many cells of it at the tick.
  void gains(const char* name, Rectangle area, std::uint64_t tick, int least) {
    EXPECT_EQ(count(name, area), 0) << name;
    EXPECT_GT(until(tick).count(name, area), least) << name;
  }

  // The share of the material that is left at the tick.
  double keeps(const char* name, std::uint64_t tick) {
    const double before = count(name);
    return until(tick).count(name) / before;
  }

  // The most that the area holds at any time from now until the tick.
  int most(const char* name, Rectangle area, std::uint64_t tick) {
    int cells = 0;
    while (now() < tick) cells = std::max(cells, until(now() + kGlance).count(name, area));
    return cells;
  }

  // How many times until the tick the area goes from holding none of the material to holding more than so many cells.
  int visits(const char* name, Rectangle area, std::uint64_t tick, int least) {
    int times = 0;
    bool away = false;
    for (; now() < tick; until(now() + kGlance)) {
      const int cells = count(name, area);
      if (away && cells > least) ++times;
      away = cells == 0 || (away && cells <= least);
    }
    return times;
  }

  [[nodiscard]] int particles(Rectangle area) const {
    const Particles& all = world_.state().particles->particles;
    int inside = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
      inside += area.contains(static_cast<int>(all.x[i] * shrink_), static_cast<int>(all.y[i] * shrink_)) ? 1 : 0;
    }
    return inside;
  }

  // How many bodies of at least so many cells have their centre in the area, and are tilted by 30 degrees or more.
  [[nodiscard]] int toppled(Rectangle area, int least) const {
    const std::vector<Body>& all = world_.bodies()->bodies;
    return static_cast<int>(std::count_if(all.begin(), all.end(), [&](const Body& body) {
      const Vector2 place = body.pose.position * static_cast<float>(shrink_);
      return body.area * shrink_ * shrink_ >= least && std::abs(body.pose.turn.y) >= 0.5F &&
             area.contains(static_cast<int>(place.x), static_cast<int>(place.y));
    }));
  }

  // So far: the most grains in the air at once, and how many of the walls have chimed.
  [[nodiscard]] int most_flying() const { return static_cast<int>(most_flying_) * shrink_ * shrink_; }
  [[nodiscard]] int walls_rung() const { return static_cast<int>(rung_.size()); }

  World& world() { return world_; }

 private:
  static constexpr int kGlance = 20;

  [[nodiscard]] std::uint64_t now() const { return world_.tick() * shrink_; }

  int shrink_;
  World world_;
  std::size_t most_flying_ = 0;
  std::set<ItemId> rung_;
};

constexpr Rectangle kEverywhere{0, 0, kDefaultWidth, kDefaultHeight};

TEST(Promise, TheTriangleSlumps) { Play("triangle-on-floor").gains("Sand", {860, 0, 1280, 720}, 3000, 500); }
TEST(Promise, TheCircleFalls) { Play("falling-circle").gains("Red Sand", {0, 540, 1280, 720}, 1500, 10'000); }
TEST(Promise, SandRains) { Play("sand-rain").gains("Red Sand", {0, 400, 1280, 720}, 2400, 8000); }
TEST(Promise, LavaBuildsABeach) { Play("lava-flow").gains("Scoria", {1000, 610, 1280, 720}, 8000, 3000); }
TEST(Promise, TheCakesOilRisesToTheTop) { Play("layer-cake").gains("Oil", {0, 0, 1280, 300}, 8000, 10'000); }
TEST(Promise, TheGardenFlowers) { Play("garden").gains("Petal", kEverywhere, 4000, 2000); }
TEST(Promise, SandBecomesGlass) { Play("glassworks").gains("Glass", kEverywhere, 8000, 15'000); }
TEST(Promise, EmberFallsSteams) { Play("ember-falls").gains("Mist", kEverywhere, 1200, 1000); }
TEST(Promise, AcidEatsTheCity) { EXPECT_LT(Play("acid-rain").keeps("Brick", 8000), 0.9); }
TEST(Promise, TheCliffErodes) { EXPECT_LT(Play("erosion-cliff").keeps("Sandstone", 8000), 0.9); }
// In a smaller world a blast reaches the next junction, and cuts the fuse there.
TEST(Promise, TheFlameFindsEveryCharge) { EXPECT_EQ(Play("fuse-maze", 1).keeps("Dynamite", 6000), 0); }
TEST(Promise, SaltThawsTheIce) { EXPECT_LT(Play("salt-and-ice").keeps("Ice", 8000), 0.9); }

TEST(Promise, TheHourglassRunsForAMinuteAndLosesNothing) {
  Play play("hourglass");
  const int grains = play.count("Red Sand");
  play.gains("Red Sand", {0, 400, 1280, 720}, 14'400, grains / 3);
  EXPECT_GT(play.count("Red Sand", {0, 0, 1280, 350}), grains / 20);
  EXPECT_EQ(play.count("Red Sand", {420, 0, 860, 680}), grains);
}

TEST(Promise, TheBuriedBlockPloughsAndLosesNothing) {
  Play play("block-in-pile");
  const auto counts = census(play.until(200).world().state());
  play.world().apply(MoveBlock{{100, 130}});
  EXPECT_EQ(play.world().state().fixtures.block.value_or(Rectangle{}).left, 100);
  EXPECT_EQ(census(play.world().state()), counts);
}

TEST(Promise, TheVolcanoEruptsAndRests) {
  Play play("volcano");
  constexpr Rectangle kSky{0, 0, 1280, 240};
  play.gains("Lava", kSky, 700, 500);
  EXPECT_EQ(play.until(1480).count("Lava", kSky), 0);
  play.until(5980).gains("Lava", kSky, 6700, 500);  // by when the crater is full
}

TEST(Promise, TheDamBreaksAndTheFloodClimbsTheFarCliff) {
  Play play("dam-break");
  constexpr Rectangle kValley{700, 0, 1280, 720};
  constexpr Rectangle kUpTheCliff{1100, 310, 1280, 440};  // its face, as the blast throws spray onto its top
  EXPECT_EQ(play.count("Water", kValley), 0);
  EXPECT_GT(play.most("Water", kUpTheCliff, 2500), 1000);
  EXPECT_GT(play.count("Water", kValley), 20'000);
  EXPECT_EQ(play.until(10'000).count("Water", kUpTheCliff), 0);
}

TEST(Promise, TheRiverCutsItsBedAndBuildsADelta) {
  Play play("river-delta", 2);
  constexpr Rectangle kBank{150, 0, 420, 400};
  const auto bank = [&] { return play.count("Sand", kBank) + play.count("Red Sand", kBank); };
  const int before = bank();
  play.gains("Sand", {630, 410, 1280, 600}, 8000, 4000);
  EXPECT_LT(bank(), before * 0.8);
}

// A wave maker's period scales with the world and a wave's does not, so these two need a larger one.
TEST(Promise, WaveAfterWaveCrossesTheTankAndRunsUpTheBeach) {
  Play play("wave-tank", 1);
  const int water = play.count("Water");
  EXPECT_GE(play.until(600).visits("Water", {560, 0, 580, 410}, 2400, 100), 3);
  EXPECT_GT(play.most("Water", {1140, 0, 1264, 420}, 3000), 100);
  EXPECT_EQ(play.count("Water"), water);
}

TEST(Promise, TheSeaDrawsBackRearsUpAndSweepsTheVillage) {
  Play play("tsunami", 1);
  constexpr Rectangle kShallows{640, 0, 900, 560};
  constexpr Rectangle kOverTheRoofs{1020, 0, 1160, 460};
  const int shallows = play.count("Water", kShallows);
  EXPECT_LT(play.until(400).count("Water", kShallows), shallows * 0.7);
  EXPECT_GT(play.most("Water", {500, 0, 900, 460}, 800), 3000);
  EXPECT_EQ(play.count("Water", kOverTheRoofs), 0);
  EXPECT_GT(play.most("Water", kOverTheRoofs, 1400), 1000);
}

TEST(Promise, TheFountainsFiguresTakeTurnsAndItsPoolKeepsItsLevel) {
  Play play("fountain", 2);
  constexpr Rectangle kArch{240, 200, 340, 330};
  constexpr Rectangle kLily{720, 50, 830, 150};
  play.gains("Water", kArch, 1200, 200);
  play.gains("Water", kLily, 2500, 200);
  EXPECT_EQ(play.count("Water", kArch), 0);
  const int early = play.until(6000).count("Water");
  EXPECT_NEAR(play.until(12'000).count("Water"), early, early * 0.1);
}

TEST(Promise, TheGeyserSpoutsAgainAndAgain) {
  Play play("geyser");
  constexpr Rectangle kSky{0, 0, 1280, 300};
  play.gains("Water", kSky, 600, 500);
  play.until(1690).gains("Water", kSky, 2300, 500);
}

TEST(Promise, TheWaterfallRunsForAMinuteWithoutFlooding) {
  Play play("waterfall");
  const int early = play.until(7200).count("Water");
  EXPECT_NEAR(play.until(14'400).count("Water"), early, early * 0.1);
  EXPECT_GT(play.count("Water", {300, 200, 420, 280}), 200);
}

TEST(Promise, SandAndGoldAreSorted) {
  Play play("dual-sand-sort");
  constexpr Rectangle kBin{750, 540, 1140, 700};
  play.gains("Gold Dust", {220, 600, 700, 700}, 8000, 4000);
  EXPECT_GT(play.count("Red Sand", kBin), 2000);
  EXPECT_LT(play.count("Gold Dust", kBin) + play.count("Quicksilver", kBin), play.count("Red Sand", kBin) / 10);
}

TEST(Promise, OilSpillsAndThenBurns) {
  Play play("oil-spill");
  play.gains("Oil", {900, 0, 1230, 720}, 2300, 2000);
  play.gains("Fire", kEverywhere, 2800, 2000);
}

TEST(Promise, TheWellGushesAndThenBurns) {
  Play play("oil-rig");
  constexpr Rectangle kSky{0, 0, 1280, 240};
  play.gains("Oil", kSky, 800, 300);
  play.gains("Fire", kSky, 1400, 100);
}

TEST(Promise, TheExplosionScattersItsShell) {
  Play play("explosion", 2);
  play.gains("Sand", {0, 0, 420, 720}, 1200, 1000);
  EXPECT_LT(play.count("Brick", {540, 440, 740, 630}), 400);
}

TEST(Promise, MeteorsDigAndSplashAndLoseNoSand) {
  Play play("meteor-shower");
  const MaterialId sand = play.world().materials().find("Red Sand").value();
  const std::int64_t grains = census(play.world().state())[sand];
  EXPECT_GT(play.until(2400).most_flying(), 1500);
  EXPECT_GT(play.particles({790, 580, 1130, 670}), 2);
  EXPECT_EQ(census(play.world().state())[sand], grains);
}

TEST(Promise, TheBowlsHoldWaterSpillAndRing) {
  Play play("singing-bowls");
  constexpr Rectangle kBetweenBowls{750, 220, 850, 280};
  play.gains("Water", kBetweenBowls, 3600, 50);
  EXPECT_GT(play.count("Water", {280, 470, 400, 510}), 4000);
  EXPECT_GE(play.walls_rung(), 3);
}

TEST(Promise, TheGunsKnockSandOffTheShelves) {
  Play play("shooting-gallery");
  constexpr Rectangle kFloor{0, 520, 1280, 720};
  EXPECT_EQ(play.until(200).count("Sand", kFloor), 0);
  play.gains("Sand", kFloor, 4800, 500);
  EXPECT_GE(play.walls_rung(), 3);
}

// The tempo does not shrink with the world, so a very small one has too few beats for every note.
TEST(Promise, TheHourglassAndTheRainPlayAllNineNotes) {
  EXPECT_EQ(Play("musical-hourglass", 2).until(8000).walls_rung(), 9);
  EXPECT_EQ(Play("rain-drum", 2).until(9600).walls_rung(), 9);
}

TEST(Promise, TheKettleBoilsIntoTheCup) {
  Play play("kettle");
  EXPECT_GT(play.until(2400).count("Steam"), 500);
  EXPECT_GT(play.until(8000).count("Water", {840, 470, 1130, 600}), 2000);
}

TEST(Promise, DustCrossesTheSkyAndTheDunesMoveDownwind) {
  Play play("sandstorm");
  constexpr Rectangle kCrest{1000, 0, 1100, 600};
  EXPECT_GT(play.count("Sand", kCrest) + play.count("Red Sand", kCrest), 1000);
  play.gains("Dust Cloud", {0, 0, 400, 500}, 1600, 1000);
  EXPECT_GT(play.until(6000).count("Red Sand", {370, 0, 560, 720}), 200);
  EXPECT_EQ(play.count("Sand", kCrest) + play.count("Red Sand", kCrest), 0);
}

TEST(Promise, TheCylindersWakeSwingsFromSideToSide) {
  Play play("wind-tunnel", 2);
  play.until(1200);
  int swings = 0;
  float side = 1;
  for (int tick = 1200; tick < 3200; tick += 20) {
    if (air_at(*play.until(tick).world().air(), 210, 101).wind.y * side < 25) continue;
    side = -side;
    ++swings;
  }
  EXPECT_GE(swings, 6);
  EXPECT_GT(play.count("Haze", {900, 420, 1200, 690}), 500);
}

TEST(Promise, TheSteamHurlsTheShotAndTheTowerFalls) {
  Play play("steam-cannon", 1);
  constexpr Rectangle kRoof{800, 0, 920, 340};
  EXPECT_EQ(play.until(690).count("Concrete", {300, 0, 1280, 720}), 0);
  EXPECT_GT(play.count("Brick", kRoof), 2000);
  EXPECT_GT(play.most("Concrete", {700, 0, 1280, 560}, 1500), 300);
  EXPECT_EQ(play.until(2200).count("Brick", kRoof), 0);
}

TEST(Promise, BothBalloonsLiftOffAndStayUp) {
  Play play("hot-air-balloon", 1);
  constexpr Rectangle kSky{0, 0, 1280, 580};
  const int baskets = play.count("Sandstone");
  EXPECT_EQ(play.until(120).count("Sandstone", kSky), 0);
  EXPECT_NEAR(play.until(1800).count("Sandstone", kSky), baskets, baskets / 20.0);
}

TEST(Promise, TheFoundryCastsIronAndGold) {
  Play play("foundry", 2);  // in a smaller world the pour is not over in time
  play.gains("Metal", {260, 530, 600, 690}, 6000, 10'000);
  EXPECT_GT(play.count("Gold", {730, 490, 950, 690}), 8000);
}

TEST(Promise, TheWaterGoesRoundAndNoneIsLost) {
  Play play("water-cycle");
  const int water = play.count("Water");
  play.gains("Water", {1040, 0, 1280, 360}, 6000, 300);
  EXPECT_GT(play.count("Steam"), 2000);
  EXPECT_EQ(play.count("Water") + play.count("Steam"), water);
}

TEST(Promise, VesselsLevelATankFillsFromBelowAndTheSiphonRuns) {
  Play play("communicating-vessels", 2);  // in a smaller world its pipes are too narrow to run freely
  play.gains("Salt Water", {188, 440, 492, 636}, 5000, 15'000);
  play.until(10'000);  // by when the swinging has died down
  for (const int x : {100, 248, 440, 556}) {
    const int depth = play.count("Water", {x, 0, x + Play::kShrink, 340}) / Play::kShrink;
    EXPECT_NEAR(depth, 170, 12) << x;
  }
  EXPECT_NEAR(play.count("Alcohol", {570, 0, 700, 720}), play.count("Alcohol", {700, 0, 830, 720}), 1000);
  EXPECT_EQ(play.count("Water", {904, 126, 1086, 290}), 0);
  EXPECT_GT(play.count("Water", {988, 480, 1252, 650}), 20'000);
}

TEST(Promise, TheUTubeSwings) {
  EXPECT_GE(Play("communicating-vessels", 2).visits("Alcohol", {700, 380, 840, 490}, 4000, 400), 3);
}

// Blasts, flames and the speeds at which things break do not scale, so what follows needs larger worlds.
TEST(Promise, TheBathAndTheRoofFallAsTheHouseBurnsDownToItsChimney) {
  Play play("house-fire", 2);
  constexpr Rectangle kChimney{310, 0, 368, 520};
  constexpr Rectangle kHouse{380, 0, 1010, 720};
  constexpr Rectangle kGround{440, 480, 1100, 720};  // with the heap of embers
  const int bricks = play.count("Brick", kChimney);
  const int timber = play.count("Wood", kHouse);
  EXPECT_GT(play.until(1200).count("Wood", kHouse), timber / 2);
  EXPECT_EQ(play.count("Brick", kGround), 0);
  EXPECT_LT(play.until(9000).count("Wood", kHouse), timber / 20);
  EXPECT_GT(play.count("Brick", kGround), 2000);
  EXPECT_EQ(play.count("Metal", {0, 0, 1280, 520}), 0);
  EXPECT_NEAR(play.count("Brick", kChimney), bricks, bricks / 50.0);
}

TEST(Promise, TheForestBurnsAndItsTreesTopple) {
  Play play("forest-fire", 2);
  const int wood = play.count("Wood");
  int falls = 0;
  bool falling = false;
  for (int tick = 0; tick < 10'000; tick += 40) {
    const bool before = std::exchange(falling, play.until(tick).toppled(kEverywhere, 2000) > 0);
    falls += falling && !before ? 1 : 0;
  }
  EXPECT_GE(falls, 3);
  EXPECT_LT(play.count("Wood"), wood / 3);
}

TEST(Promise, EachThingSinksOrSwimsAndTheBoatUntilItFills) {
  Play play("sink-or-swim", 2);
  constexpr Rectangle kUnderTheBoat{640, 620, 928, 682};
  EXPECT_EQ(play.until(880).count("Metal", kUnderTheBoat), 0);
  EXPECT_GT(play.until(4400).count("Metal", kUnderTheBoat), 400);
  EXPECT_EQ(play.count("Wood", {0, 560, 1280, 720}), 0);
  EXPECT_GT(play.count("Ice", {20, 580, 300, 684}), 1000);
  EXPECT_EQ(play.count("Ice", {306, 580, 930, 684}), 0);
  EXPECT_GT(play.count("Gold", {936, 620, 1260, 684}), 700);
  EXPECT_EQ(play.count("Metal", {940, 600, 1256, 682}) + play.count("Stone", {936, 600, 1260, 684}), 0);
}

TEST(Promise, TheChimneyTheFlatsAndTheWaterTowerComeDownInTurn) {
  Play play("demolition", 1);
  constexpr Rectangle kChimney{0, 0, 600, 400};
  constexpr Rectangle kUpperFloors{600, 0, 1080, 280};
  constexpr Rectangle kTank{1100, 0, 1280, 400};
  const auto standing = [&] {
    return std::vector{play.count("Brick", kChimney) > 0, play.count("Concrete", kUpperFloors) > 0,
                       play.count("Water", kTank) > 1000};
  };
  play.until(230);
  EXPECT_EQ(standing(), (std::vector{true, true, true}));
  play.until(1090);
  EXPECT_EQ(standing(), (std::vector{false, true, true}));
  play.until(1990);
  EXPECT_EQ(standing(), (std::vector{false, false, true}));
  play.until(2800);
  EXPECT_EQ(standing(), (std::vector{false, false, false}));
  EXPECT_EQ(play.count("TNT"), 0);
}

TEST(Promise, EveryDominoFallsAndTheLastSmashesTheTank) {
  Play play("dominoes", 1);
  constexpr Rectangle kMiddleShelf{100, 300, 1280, 430};
  EXPECT_EQ(play.until(1200).toppled(kMiddleShelf, 500), 0);
  play.gains("Water", {0, 600, 1170, 700}, 5600, 500);
  EXPECT_GE(play.toppled(kEverywhere, 500), 58);
  EXPECT_GT(play.count("Broken Glass"), 0);
}

TEST(Promise, TheSteamerFloatsDryUntilSheIsHoled) {
  Play play("shipwreck", 2);
  constexpr Rectangle kSeabed{0, 580, 1100, 720};
  EXPECT_EQ(play.until(400).count("Water", {400, 390, 680, 430}), 0);
  play.gains("Concrete", kSeabed, 6000, 500);
  EXPECT_EQ(play.count("Concrete", {0, 0, 1100, 420}), 0);
  EXPECT_GT(play.count("Insulator", {0, 340, 1130, 460}), 100);
}

TEST(Promise, TheStreamTurnsTheWheelWhichLiftsTheHammerAgainAndAgain) {
  Play play("water-mill", 2);
  EXPECT_GE(play.visits("Concrete", {980, 400, 1100, 490}, 12'000, 200), 2);
  EXPECT_EQ(play.world().bodies()->joints.size(), 3U);
  EXPECT_LT(play.count("Water", {240, 560, 420, 600}), 1000);  // the pond has not risen
}

TEST(Promise, EachCatapultFiresInTurnAndTheKeepFalls) {
  Play play("castle-siege", 1);
  constexpr Rectangle kOverTheMoat{640, 0, 740, 600};  // not so near the wall that a rebound counts
  constexpr Rectangle kTopOfTheKeep{980, 0, 1080, 310};
  const int stones = play.count("Brick", kTopOfTheKeep);
  EXPECT_EQ(play.until(120).count("Brick", kTopOfTheKeep), stones);
  EXPECT_EQ(play.visits("Metal", kOverTheMoat, 1800, 100), 3);
  EXPECT_EQ(play.until(2800).count("Brick", kTopOfTheKeep), 0);
  EXPECT_GT(play.toppled({780, 0, 1280, 720}, 300), 15);
  EXPECT_EQ(play.count("Dynamite"), 0);
}

}  // namespace
}  // namespace talus::promises_test
