#include <algorithm>
#include <array>
#include <fstream>
#include <random>

#include "io/worlds/world_file.hpp"
#include "session/session_fixture.hpp"

namespace talus {
namespace {

using Overlay = SessionFixture;

constexpr const char* kGoo = R"({"name": "Goo", "emission": 1})";
constexpr const char* kBrighterGoo = R"({"name": "Goo", "emission": 22})";
constexpr const char* kGooAndTar = R"({"name": "Goo", "emission": 1}, {"name": "Tarry", "emission": 2})";

TEST_F(Overlay, TheChipFollowsUndo) {
  const fs::path path = overlay(kGoo);
  ASSERT_TRUE(session->open(path));
  paint("Goo");
  ASSERT_TRUE(library().drop());
  EXPECT_THAT(told(), HasSubstr(R"(the cells of "Goo" are gone)"));
  EXPECT_EQ(library().overlay(), "");
  EXPECT_FALSE(table().find("Goo"));
  undo();
  EXPECT_EQ(library().overlay(), path);
  EXPECT_EQ(cells("Goo"), 12);
  EXPECT_FALSE(library().unsaved());
  undo();
  undo();
  EXPECT_EQ(library().overlay(), "");
}

TEST_F(Overlay, ReloadsOnceASaveIsOver) {
  const fs::path path = overlay(kGoo);
  library().import(path);
  told();
  overlay(kBrighterGoo);  // by a rename
  poll(2);
  EXPECT_EQ(material("Goo").emission, 22);
  EXPECT_EQ(told(), "Materials reloaded\n");

  fs::remove(path);
  poll(3);
  std::ofstream in_place(path);
  poll(3);
  in_place << R"({"materials": [{"name": "Go)" << std::flush;
  poll(1);
  in_place << R"(o", "emission": 3}]})" << std::flush;
  poll(5);
  EXPECT_EQ(material("Goo").emission, 3);
  EXPECT_EQ(told(), "Materials reloaded\n");
}

TEST_F(Overlay, ABrokenFileKeepsMaterialsAndCells) {
  library().import(overlay(kGoo));
  paint("Goo");
  const std::uint64_t before = hash();
  overlay("\n{\"name\" \"Goo\"}");
  poll(2);
  EXPECT_THAT(told(), HasSubstr("mine.json: line 2"));
  fs::remove(folder / "mine.json");
  EXPECT_FALSE(library().reload());
  EXPECT_EQ(hash(), before);
  overlay(kBrighterGoo);
  poll(2);
  EXPECT_EQ(told(), "Materials reloaded\n");
  EXPECT_EQ(cells("Goo"), 12);
}

TEST_F(Overlay, ARejectedMaterialKeepsItsLastDefinition) {
  library().import(overlay(kGooAndTar));
  overlay(R"({"name": "Goo", "emission": "x"}, {"nme": "Tarry"}, {"name": "Fresh"})");
  ASSERT_TRUE(library().reload());
  EXPECT_EQ(controller().notices().all().back().headline, "Materials reloaded, with mistakes");
  EXPECT_EQ(material("Goo").emission, 1);
  EXPECT_EQ(material("Tarry").emission, 2);
  EXPECT_TRUE(table().find("Fresh"));
  EXPECT_FALSE(library().unsaved());
}

TEST_F(Overlay, UnsavedWorkOutlivesReloadImportAndDrop) {
  library().import(overlay(kGooAndTar));
  MaterialDraft draft = MaterialDraft::create(controller());
  draft.material().name = "Mine";
  draft.material().lifespan = {.tick = 1, .on_death = {{"Tarry"}}};
  ASSERT_TRUE(draft.apply());
  paint("Mine");
  const Material mine = material("Mine");

  ASSERT_TRUE(library().reload());
  ASSERT_TRUE(library().import(overlay(R"({"name": "Other"})", "other.json")));
  ASSERT_TRUE(library().drop());
  EXPECT_THAT(told(), HasSubstr("not yet saved"));
  EXPECT_EQ(material("Mine"), mine);
  EXPECT_EQ(material("Tarry").emission, 2);
  EXPECT_EQ(cells("Mine"), 12);
  EXPECT_TRUE(table().find("Goo")) << "its file had already given way";
  EXPECT_FALSE(table().find("Other"));
  EXPECT_TRUE(library().unsaved());
}

TEST_F(Overlay, ChangesOnBothSidesAreBothKept) {
  library().import(overlay(kGooAndTar + std::string(R"(, {"name": "Dross"})")));
  make("Goo", 50);
  make("Tarry", 60);
  library().remove(id("Dross"));
  overlay(kBrighterGoo + std::string(R"(, {"name": "Tarry", "emission": 2}, {"name": "Dross"})"));
  ASSERT_TRUE(library().reload());
  EXPECT_EQ(material("Goo").emission, 22);
  EXPECT_EQ(material("Goo (edited)").emission, 50);
  EXPECT_EQ(material("Tarry").emission, 60);
  EXPECT_FALSE(table().find("Dross"));
}

TEST_F(Overlay, AnUndoneReloadIsNoEdit) {
  library().import(overlay(kGoo));
  overlay(kBrighterGoo);
  library().reload();
  undo();
  poll(3);
  EXPECT_EQ(material("Goo").emission, 1);
  library().reload();
  EXPECT_EQ(material("Goo").emission, 22);
  EXPECT_FALSE(table().find("Goo (edited)"));
}

TEST_F(Overlay, SavingKeepsHandWrittenTextAndReloadsNothing) {
  const fs::path path = overlay(kGoo + std::string(" /* my notes */"));
  library().import(path);
  make("Mine");
  ASSERT_TRUE(library().save(path));
  EXPECT_FALSE(library().unsaved());
  EXPECT_THAT(read_file(folder / "mine.json.bak", kMegabyte), HasSubstr("my notes"));
  EXPECT_EQ(load_materials({}, path).set, table().set());
  told();
  poll(3);
  EXPECT_EQ(told(), "");
  make("Mine", 5);
  ASSERT_TRUE(library().save(path));
  EXPECT_FALSE(fs::exists(folder / "mine-2.json.bak"));
  undo();
  EXPECT_TRUE(library().unsaved());
}

TEST_F(Overlay, WorkThatDoesNotFitRefusesTheImport) {
  make("Mine");
  std::string entries;
  for (int index = 0; index < 170; ++index)  // all that fit once no spare material is left
    entries += R"({"name": "M)" + std::to_string(index) + "\"},";
  const std::uint64_t before = hash();
  EXPECT_FALSE(library().import(overlay(entries)));
  EXPECT_THAT(told(), HasSubstr("more than 255 materials"));
  EXPECT_EQ(hash(), before);
}

TEST_F(Overlay, ASavedWorldKeepsItsMaterialsAndGainsMine) {
  make("Goo", 9);
  paint("Goo");
  const std::uint64_t saved = hash();
  ASSERT_TRUE(session->save(folder / "a.talus"));
  start();
  ASSERT_TRUE(session->open(folder / "a.talus"));
  EXPECT_EQ(hash(), saved);

  start();
  library().import(overlay(R"({"name": "Tarry"})"));
  make("Goo", 70);
  ASSERT_TRUE(session->open(folder / "a.talus"));
  EXPECT_EQ(material("Goo").emission, 9);
  EXPECT_EQ(material("Goo (edited)").emission, 70);
  EXPECT_TRUE(table().find("Tarry"));
  ASSERT_TRUE(library().reload());
  EXPECT_EQ(cells("Goo"), 12);
}

TEST_F(Overlay, AWorldWithoutStrengthsNeverMovesThoughMyMaterialsJoinIt) {
  const fs::path core = file("core.json", R"({"materials": [{"name": "Stone"},
      {"name": "Prop", "lifespan": {"initial": 5, "tick": 1, "on_death": [{"material": "Air", "weight": 1}]}}]})");
  World old({std::make_shared<const MaterialTable>(load_materials(core, {}).set), Grid(48, 32)});
  old.apply(Paint{Rectangle{10, 4, 30, 8}, 1});
  old.apply(Paint{Rectangle{18, 8, 22, 32}, 2});
  stream_to_file(folder / "old.talus", [&](const ByteSink& sink) { write_world(old.state(), sink); });

  library().import(overlay(R"({"name": "Tile", "strength": 20, "debris": "Rubble"})"));
  ASSERT_TRUE(session->open(folder / "old.talus"));
  EXPECT_EQ(material("Tile").debris, "Rubble");
  World opened(controller().world().state());
  for (int tick = 0; tick < 240; ++tick) opened.step();
  EXPECT_EQ(census(opened.state())[id("Prop")], 0);
  EXPECT_EQ(opened.grid().at(10, 4).material, id("Stone"));
  EXPECT_EQ(opened.body_at({10, 4}), kNoBody);
}

// Each edit has an emission of its own, by which it can be found under whatever name it ends up with.
TEST_F(Overlay, NoMixOfFilesLosesAnEdit) {
  constexpr std::array kNames{"Aa", "Bb", "Cc", "Dd", "AA"};
  std::mt19937 random(3);
  const auto any_name = [&] { return std::string(kNames[random() % kNames.size()]); };
  const auto any_file = [&](const char* name) {
    std::string entries;
    for (auto left = random() % 4; left > 0; --left) {
      entries.append(R"({"name": ")").append(any_name()).append(R"(", "steps": )").append(1, "12"[random() % 2]);
      entries.append(R"(, "lifespan": {"tick": 1, "on_death": [{"weight": 1, "material": ")");
      entries.append(random() % 2 == 0 ? "Air" : any_name()).append("\"}]}},");
    }
    return overlay(entries, name);
  };
  for (int round = 0; round < 5; ++round) {
    start();
    library().import(any_file("theirs.json"));
    session->save(folder / "theirs.talus");
    start();
    library().import(any_file("mine.json"));
    for (int mark = 1; mark <= 8; ++mark) {
      const std::string name = any_name();
      const std::optional<MaterialId> old = table().find(name);
      MaterialDraft draft = old ? MaterialDraft::edit(controller(), *old) : MaterialDraft::create(controller());
      draft.material().name = name;
      draft.material().emission = static_cast<std::uint8_t>(mark);
      if (!draft.apply()) continue;  // another spelling has the name

      const auto choice = random() % 4;
      any_file("mine.json");
      if (choice == 0) library().reload();
      if (choice == 1) library().import(folder / "mine.json");
      if (choice == 2) library().drop();
      if (choice == 3) session->open(folder / "theirs.talus");
      const std::vector<Material>& all = table().set().materials;
      EXPECT_TRUE(std::any_of(all.begin() + table().set().core_count, all.end(),
                              [&](const Material& one) { return one.emission == mark; }))
          << "round " << round << ", edit " << mark;
      EXPECT_EQ(read_overlay(shipped_materials(), write_overlay(table().set()), "").set, table().set());
    }
  }
}

using LookalikeNames = SessionFixture;

TEST_F(LookalikeNames, StayTwoMaterials) {
  ASSERT_TRUE(library().import(overlay(R"({"name": "Maße"}, {"name": "Masse"})")));
  const std::string notices = told();
  EXPECT_THAT(notices, HasSubstr(R"(hard to tell from "Maße")"));
  EXPECT_TRUE(table().find("Maße") && table().find("Masse"));
  EXPECT_NE(id("Maße"), id("Masse"));
}

}  // namespace
}  // namespace talus
