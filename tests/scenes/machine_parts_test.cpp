// The shipped parts, wired as a player would.
#include <gmock/gmock.h>

#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "scenes/machine_bench.hpp"

namespace talus::machine_parts_test {
namespace {

using testing::ElementsAre;

constexpr Point kFirst{30, 20};
constexpr Point kSecond{30, 80};
constexpr Point kLamp{170, 50};

// A battery feeds the place through the switch at kFirst, which is open.
void supply(MachineBench& bench, Point place) {
  bench.wire({{10, 20}, {place.x, 20}, place});
  bench.dab("Battery", {10, 20}, 3);
  bench.dab("Switch", kFirst, 3);
}

// The lamp for each setting of two switches: neither, the first, both, the second.
std::string table_of(const char* gate, int wire_radius, int brush) {
  MachineBench bench;
  bench.wire({{10, 20}, {70, 20}, {100, 50}}, wire_radius);
  bench.wire({{10, 80}, {70, 80}, {100, 50}, kLamp}, wire_radius);
  for (const Point at : {kFirst, kSecond}) {
    bench.dab("Battery", {10, at.y}, 5);
    bench.dab("Switch", at, wire_radius + 2);
  }
  bench.dab(gate, {100, 50}, brush);
  bench.dab("Lamp", kLamp, 8);
  std::string table;
  for (const Point next : {kFirst, kSecond, kFirst, kSecond}) {
    table += bench.run(4).live(kLamp) ? '1' : '0';
    bench.flip(next);
  }
  return table;
}

TEST(Parts, GatesKeepTheirTablesWithAnyBrush) {
  for (const auto& [wire, brush] : {std::pair{0, 4}, {1, 7}, {4, 12}}) {
    SCOPED_TRACE(brush);
    EXPECT_EQ(table_of("And Gate", wire, brush), "0010");
    EXPECT_EQ(table_of("Or Gate", wire, brush), "0111");
    EXPECT_EQ(table_of("Xor Gate", wire, brush), "0101");
    EXPECT_EQ(table_of("Not Gate", wire, brush), "1000");
    EXPECT_EQ(table_of("Diode", wire, brush), "0111");
  }
}

TEST(Parts, CurrentPassesMetalsAndBrineToAnIgniter) {
  const auto fires = [](const char* link) {
    MachineBench bench;
    bench.box("Concrete", {0, 51, 200, 60});
    bench.wire({{10, 50}, {150, 50}});
    bench.dab("Battery", {10, 48}, 2);
    bench.box(link, {80, 50, 84, 51});
    bench.box("Igniter", {150, 47, 154, 51});
    bench.box("Gunpowder", {154, 48, 170, 51});
    return bench.run(60).count("Gunpowder") < 24;
  };
  for (const char* link : {"Wire", "Metal", "Gold", "Iron Filings", "Quicksilver", "Salt Water", "Lamp"}) {
    EXPECT_TRUE(fires(link)) << link;
  }
  for (const char* link : {"Air", "Wood", "Oil", "Water", "Switch"}) EXPECT_FALSE(fires(link)) << link;
}

TEST(Parts, AnIgniterSetsOffABuriedCharge) {
  for (const char* charge : {"Fuse", "Dynamite", "TNT", "Nitro"}) {
    MachineBench bench;
    bench.box("Concrete", {60, 40, 140, 100});
    supply(bench, {100, 60});
    bench.box("Igniter", {96, 60, 104, 64});
    bench.box(charge, {96, 64, 104, 68});
    EXPECT_EQ(bench.run(60).count(charge), 32) << charge;
    EXPECT_TRUE(bench.flip(kFirst).comes(240, [&] { return bench.count(charge) == 0; })) << charge;
  }
}

TEST(Parts, ADiodeFacesRightOrItsOutlet) {
  MachineBench bench;
  bench.wire({{30, 50}, kLamp}, 1);
  bench.dab("Battery", kLamp, 5);
  bench.dab("Diode", {100, 50}, 6);
  EXPECT_FALSE(bench.run(4).live({30, 50}));
  bench.dab("Outlet", {93, 50}, 3);
  EXPECT_TRUE(bench.run(4).live({30, 50}));
}

TEST(Parts, ACrossingKeepsTwoWiresApart) {
  MachineBench bench;
  supply(bench, {100, 90});
  bench.wire({{30, 50}, kLamp}, 2);
  bench.dab("Crossing", {100, 50}, 6);
  EXPECT_TRUE(bench.flip(kFirst).run(2).live({100, 90}));
  EXPECT_FALSE(bench.live(kLamp));
  bench.dab("Battery", {30, 50}, 4);
  EXPECT_FALSE(bench.flip(kFirst).run(2).live({100, 90}));
  EXPECT_TRUE(bench.live(kLamp));
}

TEST(Parts, AToggleMakesASwitchOfAButton) {
  MachineBench bench;
  bench.wire({{30, 50}, kLamp}, 1);
  bench.dab("Touch Sensor", {30, 50}, 6);
  bench.dab("Toggle", {100, 50}, 6);
  EXPECT_FALSE(bench.run(4).live(kLamp));
  EXPECT_TRUE(bench.flip({30, 50}).run(240).live(kLamp));
  EXPECT_FALSE(bench.flip({30, 50}).run(240).live(kLamp));
  EXPECT_TRUE(bench.world.at_rest());
}

TEST(Parts, AnOrGateThatFeedsItselfIsALatch) {
  MachineBench bench;
  bench.wire({{30, 50}, kLamp});
  bench.wire({{140, 50}, {140, 20}, {100, 20}, {100, 50}});
  bench.dab("Touch Sensor", {30, 50}, 6);
  bench.dab("Or Gate", {100, 50}, 6);
  bench.dab("Switch", {120, 20}, 3);
  EXPECT_FALSE(bench.flip({120, 20}).run(4).live(kLamp));
  EXPECT_TRUE(bench.flip({30, 50}).run(240).live(kLamp));
  EXPECT_FALSE(bench.flip({120, 20}).run(4).live(kLamp));
}

TEST(Parts, AClockRingsAChimeOnEachBeatAndADelayADrumAStepLater) {
  MachineBench bench;
  bench.wire({{10, 10}, {100, 10}, {100, 96}, {170, 96}});
  bench.dab("Clock", {10, 10}, 4);
  bench.dab("Chime", {60, 10}, 8);
  bench.dab("Delay", {130, 96}, 3);
  bench.dab("Drum", {170, 96}, 3);
  bench.world.apply(SetParticleSettings{{.bpm = 120}});
  bench.run(60).played.clear();
  bench.run(240);
  ASSERT_EQ(bench.played.size(), 4U);
  const auto& [chime, drum, again] = std::tie(bench.played[0], bench.played[1], bench.played[2]);
  EXPECT_EQ(chime.note.degree, 9);
  EXPECT_EQ(drum.note.midi_key, 36);
  EXPECT_THAT((std::vector{drum.tick - chime.tick, again.tick - chime.tick}), ElementsAre(30, 120));
}

TEST(Parts, SensorsFeelSandHeatAndDepth) {
  MachineBench bench;
  bench.box("Touch Sensor", {10, 90, 30, 94});
  bench.box("Heat Sensor", {60, 90, 70, 94});
  bench.box("Concrete", {110, 10, 140, 100});
  bench.box("Air", {114, 10, 136, 96});
  bench.box("Water", {114, 66, 136, 96});
  bench.box("Pressure Sensor", {120, 96, 130, 98});
  const auto lit = [&] { return std::vector{bench.live({20, 92}), bench.live({64, 92}), bench.live({124, 96})}; };
  bench.run(60);
  EXPECT_THAT(lit(), ElementsAre(false, false, false));
  bench.dab("Sand", {20, 80}, 2);
  bench.box("Heater", {60, 94, 70, 98});
  bench.box("Water", {114, 26, 136, 66});
  bench.run(120);
  EXPECT_THAT(lit(), ElementsAre(true, true, true));
}

TEST(Parts, ACoilBoilsWaterAndSparesItsCircuit) {
  MachineBench bench;
  bench.box("Concrete", {80, 60, 120, 100});
  bench.box("Air", {84, 60, 116, 90});
  bench.box("Water", {84, 86, 116, 90});
  bench.box("Heating Coil", {76, 90, 116, 94});
  bench.box("Battery", {70, 90, 76, 94});
  EXPECT_TRUE(bench.comes(1200, [&] { return bench.count("Steam") > 20; }));
  EXPECT_EQ(bench.run(1200).count("Battery"), 24);
}

TEST(Parts, ADoorHoldsSandUntilItIsLive) {
  MachineBench bench;
  supply(bench, {80, 50});
  bench.box("Door", {80, 50, 130, 54});
  bench.box("Sand", {100, 44, 110, 50});
  EXPECT_EQ(bench.run(120).count("Sand", {0, 54, 200, 100}), 0);
  EXPECT_EQ(bench.flip(kFirst).run(120).count("Sand", {0, 54, 200, 100}), 60);
  EXPECT_EQ(bench.flip(kFirst).run(4).count("Door"), 200);
}

TEST(Parts, APumpLiftsWaterWhileItIsLive) {
  MachineBench bench;
  bench.box("Concrete", {90, 30, 104, 84});
  bench.box("Air", {94, 30, 100, 84});
  bench.box("Concrete", {86, 80, 90, 100});
  bench.box("Concrete", {100, 80, 104, 88});
  bench.box("Water", {90, 88, 200, 100});
  bench.box("Water", {104, 76, 200, 88});
  supply(bench, {84, 86});
  bench.box("Pump", {84, 84, 100, 88});
  const Rectangle pipe{94, 30, 100, 70};
  EXPECT_EQ(bench.run(120).count("Water", pipe), 0);
  EXPECT_GT(bench.flip(kFirst).run(480).count("Water", pipe), 180);
}

TEST(Parts, AMagnetPicksIronOutOfSandAndDropsIt) {
  MachineBench bench;
  supply(bench, {100, 60});
  bench.box("Electromagnet", {84, 60, 116, 66});
  bench.box("Sand", {80, 98, 120, 100});
  bench.box("Iron Filings", {90, 96, 110, 98});
  const Rectangle aloft{0, 0, 200, 80};
  EXPECT_GT(bench.flip(kFirst).run(240).count("Iron Filings", aloft), 30);
  EXPECT_EQ(bench.count("Sand", aloft), 0);
  EXPECT_EQ(bench.flip(kFirst).run(240).count("Iron Filings", aloft), 0);
}

TEST(Parts, LiveMetalSplitsWaterAndTheGasBurnsBack) {
  for (const char* metal : {"Wire", "Metal", "Gold"}) {
    MachineBench bench;
    bench.box("Water", {0, 80, 200, 100});
    supply(bench, {100, 70});
    bench.box(metal, {98, 70, 102, 100});
    EXPECT_EQ(bench.run(120).count("Hydrogen"), 0);
    bench.flip(kFirst).run(720);
    EXPECT_GT(bench.count("Oxygen"), 30) << metal;
    EXPECT_GT(bench.count("Hydrogen"), bench.count("Oxygen")) << metal;
  }
  MachineBench bench;
  bench.box("Hydrogen", {0, 0, 200, 10});
  bench.dab("Fire", {100, 10}, 2);
  EXPECT_LT(bench.run(480).count("Hydrogen"), 200);
  EXPECT_GT(bench.count("Steam") + bench.count("Water"), 1000);
}

TEST(Parts, LightningFindsARodAndLeavesNothingBehind) {
  MachineBench bench(200, 200);
  bench.box("Metal", {120, 140, 123, 190});
  bench.box("Lamp", {116, 190, 127, 200});
  bench.dab("Lightning", {100, 10}, 0);
  EXPECT_TRUE(bench.comes(120, [&] { return bench.live({120, 195}); }));
  EXPECT_FALSE(bench.run(240).live({120, 195}));
  EXPECT_EQ(bench.count("Arc") + bench.count("Lightning"), 0);
}

TEST(Parts, AcidAndLavaCutACircuit) {
  for (const char* harm : {"Acid", "Lava"}) {
    MachineBench bench;
    bench.box("Obsidian", {60, 40, 140, 100});
    bench.box("Insulator", {76, 81, 124, 84});
    bench.box("Or Gate", {76, 80, 124, 81});
    bench.wire({{10, 80}, {75, 80}});
    bench.wire({{124, 80}, {170, 80}});
    bench.dab("Battery", {10, 80}, 3);
    EXPECT_TRUE(bench.run(3).live({170, 80}));
    bench.box(harm, {80, 44, 120, 80});
    EXPECT_TRUE(bench.comes(2400, [&] { return !bench.live({170, 80}); })) << harm;
  }
}

}  // namespace
}  // namespace talus::machine_parts_test
