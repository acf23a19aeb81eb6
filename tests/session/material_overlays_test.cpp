// Amendments, an overlay's tags and spare materials, through reloads, saves and other worlds.
#include <algorithm>

#include "app/session/materials/material_sets.hpp"
#include "io/scenes/catalog.hpp"
#include "io/text/text.hpp"
#include "io/worlds/world_file.hpp"
#include "session/session_fixture.hpp"

namespace talus {
namespace {

class Modded : public SessionFixture {
 protected:
  [[nodiscard]] std::vector<std::string> own() { return names_in(custom_materials(table().set())); }

  // The shipped set before it had spare materials.
  static MaterialSet without_spares() {
    MaterialSet set = shipped_materials();
    std::vector<std::string> spare;
    for (const Material& one : set.materials) {
      if (one.spare) spare.push_back(one.name);
    }
    remove_materials(set, spare);
    return set;
  }

  // A world of that set and an overlay, with twelve cells of the last material.
  fs::path old_world(const std::string& entries) {
    const MaterialSet set = load_overlay(without_spares(), overlay(entries, "old.json")).set;
    World old({std::make_shared<const MaterialTable>(set), Grid(48, 32)});
    old.apply(Paint{Rectangle{0, 0, 4, 3}, static_cast<MaterialId>(set.materials.size() - 1)});
    stream_to_file(folder / "old.talus", [&](const ByteSink& sink) { write_world(old.state(), sink); });
    return folder / "old.talus";
  }

  // The last has the name of a spare material, and all name it.
  static std::string many(int count) {
    std::string entries;
    for (int index = 1; index < count; ++index) {
      entries.append(R"({"name": "M)").append(std::to_string(index)).append(R"(", "smothered": "Rubble"},)");
    }
    return entries + R"({"name": "Rubble", "emission": 5})";
  }

  void expect_whole(std::size_t count) {
    EXPECT_EQ(own().size(), count);
    EXPECT_EQ(material("M1").smothered, "Rubble");
    EXPECT_EQ(material("Rubble").emission, 5);
    EXPECT_NE(material("Brick").debris, "Rubble");
  }
};

TEST_F(Modded, AnEditOfWaterIsAnAmendmentThatOutlivesAReloadAndCanBeDeleted) {
  paint("Water");
  make("Water", 9);
  EXPECT_TRUE(library().unsaved());
  ASSERT_TRUE(library().reload());
  EXPECT_EQ(material("Water").emission, 9);
  ASSERT_TRUE(library().save(folder / "mine.json"));
  EXPECT_FALSE(library().unsaved());
  EXPECT_EQ(tidy(read_file(folder / "mine.json", kMegabyte)),
            R"({"materials": [{"name": "Water", "amend": true, "emission": 9}]})");

  ASSERT_TRUE(library().remove(id("Water")));
  EXPECT_EQ(table().set(), shipped_materials());
  EXPECT_EQ(cells("Water"), 12);
  ASSERT_TRUE(library().bring_back(library().set_aside().at(0)));
  EXPECT_THAT(own(), testing::ElementsAre("Water"));
  EXPECT_EQ(material("Water").emission, 9);
}

TEST_F(Modded, AnAmendmentOfAnOlderCoreIsMadeAnewToThePresentOne) {
  ASSERT_TRUE(session->open(old_world(R"({"name": "Brick", "amend": true, "emission": 9}, {"name": "Goo"})")));
  EXPECT_EQ(material("Brick").debris, "");
  ASSERT_TRUE(library().reload());
  EXPECT_EQ(std::pair(material("Brick").emission + 0, material("Brick").debris), std::pair(9, std::string("Rubble")));
}

TEST_F(Modded, AnAmendmentWithAMistakeKeepsItsLastGoodForm) {
  library().import(overlay(R"({"name": "Water", "amend": true, "emission": 9})"));
  overlay(R"({"name": "Water", "amend": true, "emission": "bright"})");
  library().reload();
  EXPECT_EQ(material("Water").emission, 9);
  ASSERT_TRUE(library().drop());
  EXPECT_EQ(table().set(), shipped_materials());
}

TEST_F(Modded, ATagGoesWhereverItsMaterialDoes) {
  session->save(folder / "plain.talus");
  MaterialDraft draft = MaterialDraft::create(controller());
  draft.material().tags["sweet"] = 40;
  ASSERT_TRUE(draft.apply());
  const auto expect_tag = [&] {
    EXPECT_THAT(table().set().overlay_tags, testing::ElementsAre("sweet"));
    EXPECT_TRUE(material("New material").tags.contains("sweet"));
  };
  library().reload();
  expect_tag();
  kill_and_start();
  ASSERT_TRUE(reopen());
  expect_tag();
  session->open(folder / "plain.talus");
  expect_tag();
  library().remove(id("New material"));
  start("killed");
  library().bring_back(library().set_aside().at(0));
  expect_tag();
}

TEST_F(Modded, TheCellsOfASpareMaterialFollowItAsideAndBack) {
  paint("Rubble");
  library().import(overlay(many(2)));
  EXPECT_EQ(cells("Rubble (core)"), 12);
  library().drop();
  EXPECT_EQ(cells("Rubble"), 12);
  EXPECT_EQ(table().set(), shipped_materials());
}

TEST_F(Modded, AShippedScenarioMeansTheShippedMaterials) {
  std::string entries;
  for (const Material& one : shipped_materials().materials) {
    if (one.spare) entries += R"({"name": ")" + one.name + "\"},";
  }
  const MaterialSet set = load_overlay(shipped_materials(), overlay(entries)).set;
  const auto with_own = std::make_shared<const MaterialTable>(set);
  const World world = make_world(load_scenario("hot-air-balloon", set, {}).scene, {with_own, 320, 180});
  const std::vector<std::int64_t> counts = census(world.state());
  EXPECT_GT(counts[with_own->find("Silk (core)").value()], 0);
  EXPECT_EQ(counts[with_own->find("Silk").value()], 0);
}

TEST_F(Modded, AnOlderWorldKeepsThemAllAndGainsTheSpareMaterialsThatFit) {
  for (const int count : {2, 168, 170}) {
    start();
    ASSERT_TRUE(session->open(old_world(many(count))));
    const int total = std::min(255, shipped_materials().core_count + count);
    for (int reloads = 0; reloads < 3; ++reloads) {
      expect_whole(count);
      EXPECT_EQ(cells("Rubble"), 12);
      EXPECT_EQ(table().count(), total);
      ASSERT_TRUE(library().reload()) << told();
    }
    ASSERT_TRUE(library().save(folder / "all.json"));
    EXPECT_FALSE(library().unsaved());
    EXPECT_EQ(load_materials({}, folder / "all.json").set, table().set());
  }
}

TEST_F(Modded, AFullOverlayJoinsAnOlderWorldAndWaitsForAReloadInANewOne) {
  session->save(folder / "new.talus");
  const fs::path old = old_world("");
  ASSERT_TRUE(library().import(overlay(many(170))));
  expect_whole(170);
  ASSERT_TRUE(session->open(old));
  expect_whole(170);
  ASSERT_TRUE(session->open(folder / "new.talus"));
  EXPECT_THAT(told(), HasSubstr("reload the materials to make room"));
  ASSERT_TRUE(library().reload());
  expect_whole(170);
}

TEST_F(Modded, TheEditorMakesRoomWithASpareMaterialThatHasNoCells) {
  const std::string last = shipped_materials().materials.back().name;
  library().import(overlay(many(255 - table().count())));
  paint(last.c_str());
  make("One more");
  EXPECT_EQ(table().count(), 255);
  EXPECT_EQ(cells(last.c_str()), 12);
}

}  // namespace
}  // namespace talus
