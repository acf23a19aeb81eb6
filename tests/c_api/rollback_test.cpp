#include <cstdint>
#include <cstring>
#include <vector>

#include "c_api/host.hpp"

namespace host {
namespace {

TEST_F(Library, ARestoreReportsOnlyWhatDiffersEvenIfLaterSnapshotsAreGone) {
  world.paint(talus_rectangle(0, 60, 160, 30), stone);
  const talus::Snapshot first = world.snapshot();
  world.paint(talus_rectangle(70, 2, 2, 2), stone);
  (void)world.snapshot();
  const std::uint64_t revision = world.revision();
  world.restore(first);
  const std::vector<TalusRectangle> changes = world.changes(revision);
  ASSERT_EQ(changes.size(), 1U);
  EXPECT_EQ(changes[0].x, 64);
  EXPECT_EQ(changes[0].width * changes[0].height, 64 * 16);
}

TEST_F(Library, ThePointerToTheCellsOutlivesEveryRestore) {
  world.paint(talus_rectangle(5, 5, 1, 1), stone);
  const talus::Snapshot first = world.snapshot();
  const std::uint8_t* row = world.row(5);
  world.clear();
  world.restore(first);
  EXPECT_EQ(row[5], stone);

  const char* overlay = R"({"materials": [{"name": "Chalk", "like": "Stone"}]})";
  world.set_materials(talus::Materials::shipped().with_overlay(text_source(overlay, "chalk.json")));
  world.clear();
  world.restore(first);
  EXPECT_EQ(row[5], stone);
  EXPECT_EQ(world.row(5), row);

  TalusWorldDef def = small_def();
  def.width = 700;
  world.restore(talus::World(def).snapshot());
  def.width = 20;
  world.restore(talus::World(def).snapshot());
  EXPECT_EQ(row[5], stone);  // the old cells
  EXPECT_EQ(world.row(5)[5], TALUS_AIR);
}

TEST_F(Library, AReplayedBlowIsHeardAgain) {
  world.paint(talus_rectangle(70, 20, 12, 12), world.materials().find("Wood"));
  world.loosen(talus_rectangle(70, 20, 12, 12));
  talus::Snapshot before;
  while (world.sounds().empty() && world.tick() < 480) {
    before = world.snapshot();
    world.step(4);
  }
  const std::size_t heard = world.sounds().size();
  ASSERT_GT(heard, 0U);
  for (int round = 0; round < 3; ++round) {
    world.restore(before);
    world.step(4);
    EXPECT_EQ(world.sounds().size(), heard);
  }
}

// Each frame goes back three, and plays them again without a guess that turned out wrong.
TEST_F(Library, RollbackPlayEndsWhereStraightPlayDoesAndLooksTheSame) {
  for (const char* scenario : {"harbour", "explosion", "drum-machine"}) {
    SCOPED_TRACE(scenario);
    talus::World straight(small_def(scenario));
    talus::World rolled(small_def(scenario));
    talus::View view;
    TalusViewDef look = talus_default_view_def();
    look.flags |= TALUS_VIEW_FLAT_AIR;
    for (int frame = 0; frame < 12; ++frame) {
      const talus::Snapshot agreed = rolled.snapshot();
      rolled.blast({static_cast<float>(10 + 12 * frame), 60}, 14);
      rolled.step(5);
      view.draw(rolled, look);
      rolled.restore(agreed);
      const TalusPicture shown = view.draw(rolled, look);
      talus::View fresh;
      const TalusPicture expected = fresh.draw(straight, look);
      ASSERT_EQ(std::memcmp(shown.pixels, expected.pixels, std::size_t{4} * expected.width * expected.height), 0)
          << frame;
      rolled.step(3);
      straight.step(3);
      ASSERT_EQ(rolled.hash(), straight.hash()) << frame;
    }
    EXPECT_EQ(rolled.bytes(), straight.bytes());
  }
}

}  // namespace
}  // namespace host
