#include "session/session_fixture.hpp"

namespace talus {
namespace {

using Draft = SessionFixture;

constexpr const char* kEaterAndPrey = R"({"name": "Prey"}, {"name": "Eater",
  "lifespan": {"tick": 1, "on_death": [{"material": "Prey", "weight": 1}]},
  "reactions": [
    {"target_type": "material", "target": "Prey", "self_transitions": [{"material": "Sand", "weight": 1}]},
    {"target_type": "tag", "target": "wet", "self_transitions": [{"material": "Prey", "weight": 1}]},
    {"target_type": "tag", "target": "hot",
     "self_transitions": [{"material": "Prey", "weight": 3}, {"material": "Eater", "weight": 1}]}]})";

TEST_F(Draft, ACopyOfAnyMaterialIsSoundAndCanBeSaved) {
  const int core = table().count();
  for (int model = 0; model < core; ++model) {
    MaterialDraft draft = MaterialDraft::create(controller(), static_cast<MaterialId>(model));
    ASSERT_TRUE(draft.sound()) << draft.material().name;
    if (model > 90) continue;  // there is no room for them all
    ASSERT_TRUE(draft.apply());
    EXPECT_EQ(controller().material(), core + model);
  }
  EXPECT_EQ(material("Plant copy").movement, material("Plant").movement);
  ASSERT_TRUE(library().save(folder / "mine.json"));
  EXPECT_EQ(load_materials({}, folder / "mine.json").set, table().set());
}

TEST_F(Draft, ANewMaterialCanBeDrained) {
  EXPECT_EQ(MaterialDraft::create(controller()).material().tags, (decltype(Material::tags){{"matter", 100}}));
}

TEST_F(Draft, AllThatItAppliesIsOneUndoStep) {
  paint("Sand");
  const std::uint64_t before = hash();
  MaterialDraft draft = MaterialDraft::create(controller());
  for (const int emission : {1, 2, 3}) {
    draft.material().emission = static_cast<std::uint8_t>(emission);
    draft.apply();
    EXPECT_EQ(material("New material").emission, emission);
  }
  undo();
  EXPECT_EQ(hash(), before);
}

TEST_F(Draft, CellsReferencesAndTheHotbarFollowANewName) {
  library().import(overlay(kEaterAndPrey));
  paint("Prey");
  controller().assign_digit(2, id("Prey"));
  const std::uint64_t before = hash();
  MaterialDraft draft = MaterialDraft::edit(controller(), id("Prey"));
  draft.material().name = "  Quarry ";
  draft.material().lifespan = {.tick = 1, .on_death = {{"Prey"}}};
  ASSERT_TRUE(draft.apply());
  EXPECT_EQ(cells("Quarry"), 12);
  EXPECT_EQ(material("Quarry").lifespan.on_death[0].material, "Quarry");
  EXPECT_EQ(material("Eater").reactions[0].target, "Quarry");
  EXPECT_EQ(controller().hotbar().at(2, table()), id("Quarry"));
  draft.cancel();
  EXPECT_EQ(hash(), before);
}

TEST_F(Draft, SaysWhatIsWrongAndAppliesNothing) {
  const auto fault_after = [&](const std::function<void(Material&)>& change) {
    MaterialDraft draft = MaterialDraft::create(controller());
    change(draft.material());
    EXPECT_FALSE(draft.apply());
    return draft.problems().empty() ? "" : to_string(draft.problems()[0]);
  };
  EXPECT_EQ(fault_after([](Material& one) { one.name = " "; }), "rejected: name: it needs a name");
  EXPECT_THAT(fault_after([](Material& one) { one.name = "hot_stone"; }), HasSubstr(R"(called "Hot Stone" already)"));
  EXPECT_THAT(fault_after([](Material& one) { one.lifespan.tick = 1; }), HasSubstr("rejected: lifespan.on_death: "));
  EXPECT_THAT(fault_after([](Material& one) { one.reactions.emplace_back().target = "Sand"; }),
              HasSubstr("rejected: reactions[0]: a reaction needs an outcome"));
  EXPECT_FALSE(controller().history().can_undo());
}

TEST_F(Draft, AirCannotBeEditedNorACoreMaterialDeleted) {
  MaterialDraft draft = MaterialDraft::edit(controller(), kAir);
  draft.material().emission = 200;
  EXPECT_FALSE(draft.apply());
  EXPECT_FALSE(library().remove(id("Sand")));
  EXPECT_FALSE(library().remove(kAir));
  EXPECT_EQ(table().set(), shipped_materials());
}

TEST_F(Draft, DeletingWipesCellsAndMendsReferences) {
  library().import(overlay(kEaterAndPrey));
  paint("Prey");
  paint("Eater", 10);
  ASSERT_TRUE(library().remove(id("Prey")));
  EXPECT_EQ(cells("Air"), 48 * 32 - 12);
  EXPECT_EQ(cells("Eater"), 12);
  const Material eater = material("Eater");
  EXPECT_EQ(eater.lifespan.on_death[0].material, "Air");
  ASSERT_EQ(eater.reactions.size(), 1);
  EXPECT_EQ(eater.reactions[0].self_transitions, (std::vector<Transition>{{"", 3}, {"Eater", 1}}));
  undo();
  EXPECT_EQ(cells("Prey"), 12);
}

TEST_F(Draft, DeletingAReplacementRestoresTheCoreMaterial) {
  const fs::path core = file("core.json", R"({"materials": [{"name": "Mist", "replaceable": true, "emission": 1}]})");
  SessionOptions with_files = options();
  with_files.materials = {core, overlay(R"({"name": "Mist", "emission": 2})")};
  const auto materials = std::make_shared<const MaterialTable>(load_materials(core, with_files.materials.overlay).set);
  session.emplace(World({materials, Grid(8, 8)}), with_files);
  paint("Mist");
  make("Mist", 3);
  EXPECT_TRUE(controller().can(Action::kDeleteMaterial));
  ASSERT_TRUE(library().remove(id("Mist")));
  EXPECT_FALSE(controller().can(Action::kDeleteMaterial));
  EXPECT_EQ(material("Mist").emission, 1);
  EXPECT_EQ(cells("Mist"), 12);
  EXPECT_TRUE(library().is_protected(id("Mist")));
}

TEST_F(Draft, DebrisFollowsARenameAndGoesWithItsMaterial) {
  library().import(overlay(R"({"name": "Crumbs"}, {"name": "Biscuit", "strength": 5, "debris": "Crumbs"})"));
  MaterialDraft draft = MaterialDraft::edit(controller(), id("Crumbs"));
  draft.material().name = "Dust";
  ASSERT_TRUE(draft.apply());
  EXPECT_EQ(material("Biscuit").debris, "Dust");
  ASSERT_TRUE(library().remove(id("Dust")));
  EXPECT_EQ(material("Biscuit").debris, "");
  EXPECT_EQ(material("Biscuit").strength, 5);
}

TEST_F(Draft, WhatASmotheredFlameBecomesFollowsARenameAndIsAirOnceItHasGone) {
  library().import(overlay(R"({"name": "Soot"}, {"name": "Flare", "smothered": "Soot"})"));
  MaterialDraft draft = MaterialDraft::edit(controller(), id("Soot"));
  draft.material().name = "Smut";
  ASSERT_TRUE(draft.apply());
  EXPECT_EQ(material("Flare").smothered, "Smut");
  ASSERT_TRUE(library().remove(id("Smut")));
  EXPECT_EQ(material("Flare").smothered, "Air");
}

TEST_F(Draft, AThresholdFollowsARenameAndGoesWithItsLastOutcome) {
  library().import(overlay(R"({"name": "Drip"}, {"name": "Tallow", "heat": {
      "above": {"temperature": 60, "becomes": [{"material": "Drip", "weight": 1}]},
      "below": {"temperature": 0, "becomes": [{"material": "Drip", "weight": 1}, {"material": "Air", "weight": 1}]}}})"));
  MaterialDraft draft = MaterialDraft::edit(controller(), id("Drip"));
  draft.material().name = "Drop";
  ASSERT_TRUE(draft.apply());
  EXPECT_EQ(material("Tallow").heat.above.becomes.at(0).material, "Drop");
  ASSERT_TRUE(library().remove(id("Drop")));
  EXPECT_EQ(material("Tallow").heat.above, Threshold{});
  EXPECT_EQ(material("Tallow").heat.below.becomes, std::vector<Transition>{{"Air"}});
}

TEST_F(Draft, SurvivesAReloadWhileItIsOpen) {
  library().import(overlay(kEaterAndPrey));
  MaterialDraft draft = MaterialDraft::edit(controller(), id("Prey"));
  overlay(R"({"name": "Fresh"})");
  library().reload();
  draft.material().emission = 7;
  ASSERT_TRUE(draft.apply());
  EXPECT_EQ(material("Prey").emission, 7);
  EXPECT_TRUE(table().find("Fresh"));
}

}  // namespace
}  // namespace talus
