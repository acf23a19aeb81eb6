// How current spreads, and what the gates, the clocks and the sensors make of it.
#include <gtest/gtest.h>

#include "engine/history/history.hpp"
#include "engine/machine_worlds.hpp"
#include "engine/particles/particle_state.hpp"

namespace talus::circuit_test {
namespace {

std::string lamps_of(World world) {
  EXPECT_TRUE(settles(world));
  return states_of(world, 'L');
}

void flip(World& world, char name, int which = 0) { world.apply(Flip{cells_of(world, name).at(which)}); }

World with_tempo(const World& world, double bpm) {
  WorldState state = world.state();
  state.particles.edit().settings.bpm = bpm;
  return World(state);
}

std::vector<std::uint64_t> note_ticks(World world, int ticks) {
  std::vector<std::uint64_t> found;
  for (int tick = 0; tick < ticks; ++tick) {
    world.step();
    const CircuitEvents& events = world.circuit_events();
    if (events.tick + 1 == world.tick()) found.insert(found.end(), events.notes.size(), events.tick);
  }
  return found;
}

TEST(Circuits, CurrentCrossesTheWorldInOneTickAndThenSleeps) {
  const std::string line = "B" + std::string(3000, '-') + "L";
  World world = machine({line});
  world.step();
  EXPECT_EQ(states_of(world, 'L'), "1");
  EXPECT_TRUE(settles(world, 8));
  const std::uint64_t revision = world.revision();
  advance(world, 20);
  EXPECT_EQ(world.revision(), revision);

  paint(world, kAir, Rectangle{1500, 0, 1501, 1});
  world.step();
  EXPECT_EQ(states_of(world, 'L'), "0");
}

TEST(Circuits, CurrentPassesLiquidsThatConductButNoCornerAndNoSource) {
  EXPECT_EQ(lamps_of(machine({"B-sss-L", "#######", "B-~~~-L", "#######", "B--    ", "   ---L"})), "100");
  EXPECT_EQ(lamps_of(machine({"B-h-L"})), "0");
}

TEST(Circuits, ASwitchConductsWhileItIsClosed) {
  World world = machine({"B-S-L"}, 3);
  for (const char* expected : {"000000000", "111111111", "000000000"}) {
    EXPECT_TRUE(settles(world));
    EXPECT_EQ(states_of(world, 'L'), expected);
    flip(world, 'S', 4);
  }
}

TEST(Circuits, ADiodeFacesRightOrItsOutlet) {
  EXPECT_EQ(lamps_of(machine({"B->-L", "", "L->-B", "", "Lo>-B", "", "Bo>-L"})), "1010");
  EXPECT_EQ(lamps_of(machine({"L", "o", ">-L", "-", "B"})), "10");
}

TEST(Circuits, ACrossingKeepsTwoWiresApartEvenWhereTheyReachIntoIt) {
  EXPECT_EQ(lamps_of(machine({"  L  ", "B-+-L", "  L  "})), "010");
  EXPECT_EQ(lamps_of(machine({"    B    ", "  ++-++  ", "  +++++  ", "L--+++--L", "  +++++  ", "  ++-++  ", "    L"})),
            "001");
}

TEST(Circuits, GatesFollowTheirTruthTables) {
  for (const auto& [gate, table] : {std::pair{'&', "0001"}, {'|', "0111"}, {'!', "1000"}, {'^', "0110"}}) {
    const std::string middle = std::string("   ") + gate + "-L";
    for (const int scale : {1, 5}) {
      std::string found;
      for (int inputs = 0; inputs < 4; ++inputs) {
        World world = machine({"BS--", middle, "BS--"}, scale);
        if ((inputs & 1) != 0) flip(world, 'S');
        if ((inputs & 2) != 0) flip(world, 'S', scale * scale);
        found += lamps_of(std::move(world))[0];
      }
      EXPECT_EQ(found, table) << gate << scale;
    }
  }
  EXPECT_EQ(lamps_of(machine({"B-&-L"})), "0");
}

TEST(Circuits, AGateThatFeedsItselfOscillatesOrLatches) {
  World ring = machine({"-!-", "- -", "-L-"});
  std::string seen;
  for (int tick = 0; tick < 6; ++tick) {
    ring.step();
    seen += states_of(ring, 'L');
  }
  EXPECT_EQ(seen, "010101");

  World latch = machine({"  ----", "  -  -", "BS||--L"});
  for (const char* expected : {"0", "1", "1"}) {
    EXPECT_TRUE(settles(latch));
    EXPECT_EQ(states_of(latch, 'L'), expected);
    flip(latch, 'S');
  }
}

TEST(Circuits, TogglesCountDown) {
  World world = machine({"BST-T-T-"});
  for (int count = 7; count >= 0; --count) {
    for (int half = 0; half < 2; ++half) {
      flip(world, 'S');
      EXPECT_TRUE(settles(world));
    }
    const std::string bits = states_of(world, 'T');
    EXPECT_EQ((bits[0] - '0') + 2 * (bits[1] - '0') + 4 * (bits[2] - '0'), count);
  }
}

// At 100 beats a minute a beat is 144 ticks, and a step of the grid 36. The grid's ticks end each step.
TEST(Circuits, NotesFallOnTheBeatBehindGatesAndAStepLaterBehindEachDelay) {
  using Ticks = std::vector<std::uint64_t>;
  EXPECT_EQ(note_ticks(with_tempo(machine({"C-N"}, 4), 100), 450), (Ticks{0, 143, 287, 431}));
  const Ticks gated = note_ticks(with_tempo(machine({"C|||||||||N", "", "C|-|-|-|-|-|-|-|-|-|-N"}), 100), 450);
  EXPECT_EQ(Ticks(gated.end() - 4, gated.end()), (Ticks{287, 287, 431, 431}));
  EXPECT_EQ(note_ticks(with_tempo(machine({"C-D-N"}), 100), 350), (Ticks{35, 179, 323}));
  EXPECT_EQ(note_ticks(with_tempo(machine({"C-D-D-N"}), 100), 400), (Ticks{71, 215, 359}));
}

TEST(Circuits, TheHigherAPartLiesTheHigherItPlays) {
  std::vector<std::string_view> rows(22, "B");
  rows[0] = rows[11] = rows[21] = "BN";
  World world = machine(rows);
  world.step();
  std::vector<int> degrees;
  for (const NoteEvent& note : world.circuit_events().notes) degrees.push_back(note.degree);
  EXPECT_EQ(degrees, (std::vector{10, 5, 0}));
}

TEST(Circuits, ADelayCatchesAShortPulse) {
  World world = machine({"BSD-N"});
  advance(world, 25);
  flip(world, 'S');
  world.step();
  flip(world, 'S');
  EXPECT_EQ(note_ticks(std::move(world), 200).size(), 1U);
}

TEST(Circuits, ATouchSensorFeelsGrainsBodiesParticlesAndAPress) {
  const auto sensor = [] { return machine({"", "", "", "", "ttt-L"}, 8); };
  const auto lights = [](World& world) {
    for (int tick = 0; tick < 200; ++tick) {
      world.step();
      if (states_of(world, 'L')[0] == '1') return true;
    }
    return false;
  };
  World world = sensor();
  paint(world, kTimber, Rectangle{4, 26, 12, 32});
  paint(world, kVapour, Rectangle{14, 26, 20, 32});
  EXPECT_FALSE(lights(world));
  world.apply(Loosen{{world.bounds()}});
  EXPECT_TRUE(lights(world));

  world = sensor();
  paint(world, kGrit, Rectangle{8, 0, 9, 1});
  EXPECT_TRUE(lights(world));

  world = sensor();
  world.apply(Launch{.position = {10, 10}, .velocity = {0, 400}});
  EXPECT_TRUE(lights(world));

  world = sensor();
  flip(world, 't');
  EXPECT_TRUE(lights(world));
  advance(world, 60);
  EXPECT_EQ(states_of(world, 'L')[0], '1');
  EXPECT_EQ(lamps_of(std::move(world))[0], '0');
}

TEST(Circuits, AThermostatHoldsItsTemperature) {
  World world = machine({"", " h-!- ", " #  - ", " #  - ", " H--- ", ""});
  advance(world, 2000);
  int switches = 0;
  double mean = 0;
  for (int tick = 0; tick < 4000; ++tick) {
    const std::string before = states_of(world, 'H');
    world.step();
    switches += states_of(world, 'H') != before ? 1 : 0;
    mean += degrees_of(world.grid().heat(1, 1)) / 4000;
  }
  EXPECT_GT(switches, 4);
  EXPECT_NEAR(mean, 60, 15);  // the coil is at 300 whenever it is live
}

TEST(Circuits, APressureSensorFeelsDepthAndAir) {
  EXPECT_EQ(lamps_of(machine({"~#", "p#", "L#"}, 10))[0], '0');
  EXPECT_EQ(lamps_of(machine({"~#", "~#", "~#", "p#", "L#"}, 10))[0], '1');
  World vessel = machine({"####", "#  #", "#pp#", "#L##"}, 8);
  vessel.apply(Pump{vessel.bounds(), 50});
  EXPECT_EQ(lamps_of(std::move(vessel))[0], '1');
}

TEST(Circuits, APastedMachineKeepsItsMemoryAndAWireLosesItsCurrent) {
  World source = machine({"BST-L"});
  flip(source, 'S');
  advance(source, 4);
  for (const int left : {0, 3}) {
    World world({source.material_table(), Grid(8, 4)});
    advance(world, 2);
    world.apply(Paste{std::make_shared<Clipping>(copy_of(source.state(), {left, 0, 5, 1})), {1, 1}});
    EXPECT_EQ(lamps_of(std::move(world)), left == 0 ? "1" : "0");
  }
}

TEST(Circuits, NewMaterialsGiveNoPartAState) {
  std::vector<Material> plain = machine_materials();
  for (Material& material : plain) material.electric = {};
  World world = machine({"B-S-L-T-L"}, 4, plain);
  world.apply(SetMaterials{std::make_shared<const MaterialTable>(sandbox_set(machine_materials()))});
  EXPECT_EQ(lamps_of(std::move(world)), std::string(32, '0'));
}

TEST(Circuits, AFlipIsUndone) {
  History history{machine({"B-S-L"})};
  history.apply(Flip{{2, 0}});
  history.step();
  EXPECT_EQ(states_of(history.world(), 'L'), "1");
  history.undo();
  history.step();
  EXPECT_EQ(states_of(history.world(), 'L'), "0");
}

}  // namespace
}  // namespace talus::circuit_test
