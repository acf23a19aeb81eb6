#include <tuple>
#include <vector>

#include "c_api/host.hpp"

namespace host {
namespace {

class Circuits : public Library {
 protected:
  // A battery, a switch at 30, a wire at 50 and a drum, along the floor.
  void SetUp() override {
    int x = 0;
    for (const char* name : {"Battery", "Switch", "Wire", "Drum"}) {
      world.paint(talus_rectangle(x, 86, 20, 4), world.materials().find(name));
      x += 20;
    }
    world.step(2);
  }
};

TEST_F(Circuits, AFlipClosesAndOpensASwitch) {
  const auto state = [&] { return std::tuple(world.is_closed(21, 87), world.is_live(50, 88)); };
  EXPECT_EQ(state(), std::tuple(false, false));
  const talus::Snapshot open = world.snapshot();
  world.flip(30, 88);
  EXPECT_EQ(state(), std::tuple(true, false));
  world.step();
  EXPECT_EQ(state(), std::tuple(true, true));
  world.restore(open);
  EXPECT_EQ(state(), std::tuple(false, false));
  EXPECT_TRUE(world.notes().empty());
}

TEST_F(Circuits, NothingElseIsLiveOrClosedOrFlips) {
  world.paint(talus_rectangle(0, 0, 160, 10), stone);
  const std::uint64_t hash = world.hash();
  for (int x = -20; x < 180; ++x) {
    world.flip(x, 5);
    EXPECT_FALSE(world.is_live(x, 5) || world.is_closed(x, 5));
  }
  EXPECT_EQ(world.hash(), hash);
  expect_failure([] { talus::call(talus_world_flip, nullptr, 0, 0); }, TALUS_ERROR_ARGUMENT, "null");
}

TEST_F(Circuits, AStepGathersItsNotes) {
  world.flip(30, 88);
  world.step(20);
  const std::vector<TalusNote> notes = world.notes();
  ASSERT_EQ(notes.size(), 1U);
  const TalusNote& note = notes[0];
  EXPECT_EQ(std::tuple(note.tick, note.material, note.voice, note.note, note.midi_key, note.midi_channel),
            std::tuple(2U, world.materials().find("Drum"), int{TALUS_VOICE_DRUM}, 0, 36, 10));
  EXPECT_NEAR(note.position.x, 70, 1);
  world.step();
  EXPECT_TRUE(world.notes().empty());
}

TEST_F(Circuits, AMaterialSaysWhatItDoes) {
  const talus::Materials materials = talus::Materials::shipped().with_overlay(text_source(
      R"({"materials": [{"name": "Mite", "creature": {"gait": "fly"}}, {"name": "Spring", "strength": 9, "bounce": 70},
                        {"name": "Copier", "clones": 12}]})",
      "mine.json"));
  const auto info = [&](const char* name) { return materials.describe(materials.find(name)); };
  EXPECT_EQ(info("Not Gate").role, TALUS_ROLE_NOT);
  EXPECT_EQ(info("Pump").passes, TALUS_PASSES_LIQUIDS | TALUS_PASSES_GASES);
  EXPECT_EQ(info("Lightning").stem, materials.find("Arc"));
  EXPECT_EQ(std::tuple(info("Mite").gait, info("Spring").bounce, info("Copier").clones),
            std::tuple(int{TALUS_GAIT_FLY}, 70, 12));
  const TalusMaterialInfo plain = info("Stone");
  EXPECT_EQ(plain.role | plain.gait | plain.passes | plain.clones | plain.bounce | plain.stem, 0);
}

}  // namespace
}  // namespace host
