// An overlay's tags and amendments, and how spare materials make way for it.
#include <gmock/gmock.h>

#include <algorithm>

#include "io/material_texts.hpp"
#include "io/materials/inheritance.hpp"
#include "io/materials/material_references.hpp"
#include "io/materials/overlay.hpp"

namespace talus {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void expect_it_is_written_whole(const MaterialSet& set, const MaterialSet& core = shipped_materials()) {
  EXPECT_EQ(read_overlay(core, write_overlay(set), "f").set, set) << write_overlay(set);
  EXPECT_EQ(read_material_snapshot(write_material_snapshot(MaterialTable(set).set()), "f"), set);
}

TEST(OverlayTags, AreAddedAndWrittenBack) {
  const LoadedMaterials loaded = read_overlay(
      shipped_materials(), R"({"tags": ["WET", " odd"], "materials": [{"name": "A", "tags": {"odd": 5}}]})", "f");
  EXPECT_EQ(report(loaded.problems), "");
  EXPECT_THAT(loaded.set.overlay_tags, ElementsAre("odd"));
  expect_it_is_written_whole(loaded.set);
}

TEST(OverlayTags, TooManyAreOneWarningAndCostNoMaterial) {
  const std::string text =
      R"({"tags": [)" + numbered(90, "\"t", "\"") + R"(], "materials": [{"name": "A", "steps": 2}]})";
  const LoadedMaterials loaded = read_overlay(shipped_materials(), text, "f");
  ASSERT_EQ(loaded.problems.size(), 1U);
  EXPECT_FALSE(has_errors(loaded.problems));
  EXPECT_EQ(MaterialTable(loaded.set).set().materials.back().steps, 2);
  EXPECT_TRUE(check_materials(text, "f").is_overlay);
}

TEST(Amendment, IsWrittenAsNoMoreThanItsChanges) {
  const LoadedMaterials loaded = overlay(R"({"name": "water", "amend": true, "without": ["heat.below", "tags.wet"],
      "movement": {"density": 31}, "reactions": [{"target_type": "any", "self_transitions": "Gold"}]})");
  EXPECT_EQ(report(loaded.problems), "");
  EXPECT_THAT(names_in(custom_materials(loaded.set)), ElementsAre("Water"));
  EXPECT_THAT(write_overlay(loaded.set), testing::AllOf(HasSubstr(R"("amend": true)"), HasSubstr(R"({"density": 31})"),
                                                        testing::Not(HasSubstr("Steam"))));
  expect_it_is_written_whole(loaded.set);
}

// Between them, these amendments add, change and take away every field that the shipped set uses.
TEST(Amendment, CanMakeAnyShippedMaterialOfAnother) {
  const std::vector<Material>& all = shipped_materials().materials;
  for (const std::size_t stride : {1, 7, 50}) {
    MaterialSet set = shipped_materials();
    for (std::size_t id = 1; id < all.size(); ++id) {
      const Material changed = likeness_of(all[1 + (id + stride) % (all.size() - 1)], all[id].name);
      EXPECT_EQ(amended_alike(all[id], changed, all[id]), changed);
      amend_material(set, changed);
    }
    const MaterialSet read = read_overlay(shipped_materials(), write_overlay(set), "f").set;
    for (std::size_t id = 1; id < all.size(); ++id)
      EXPECT_TRUE(read.materials[id] == set.materials[id]) << all[id].name;
  }
}

TEST(Amendment, ThatIsRejectedOrChangesNothingLeavesNoTrace) {
  for (const char* entry :
       {R"({"name": "Water", "amend": true, "emission": 9, "anchor": "?"})", R"({"name": "Watre", "amend": true})",
        R"({"name": "Air", "amend": true, "emission": 9})", R"({"name": "Water", "amend": true, "like": "Oil"})"}) {
    EXPECT_TRUE(has_errors(overlay(entry).problems)) << entry;
    EXPECT_EQ(overlay(entry).set, shipped_materials()) << entry;
  }
  EXPECT_EQ(overlay(R"({"name": "Water", "amend": true})").set, shipped_materials());
}

TEST(Amendment, MadeAnewKeepsItsOwnThresholdsWhereTheMixtureWouldCross) {
  const Material& water = *find_material(shipped_materials().materials, "Water");
  Material amended = water;
  amended.heat.above.temperature = 30;
  Material newer = water;
  newer.heat.below.temperature = 40;
  newer.emission = 1;
  const Material mixed = amended_alike(water, amended, newer);
  EXPECT_EQ(std::pair(mixed.heat, mixed.emission), std::pair(amended.heat, newer.emission));
}

TEST(Amendment, RecoloursWithOneShadeButIsWrittenExactly) {
  MaterialSet set = overlay(R"({"name": "Water", "amend": true, "color_min": "#f00"})").set;
  Material water = *find_material(set.materials, "Water");
  EXPECT_TRUE(water.color_max.red == 255 && water.color_max.blue < 40);
  water.color_max = unamended(set, "Water")->color_max;
  amend_material(set, water);
  expect_it_is_written_whole(set);
  EXPECT_THAT(report(overlay(R"({"name": "Acid", "amend": true, "reactions": []})").problems),
              HasSubstr("to drop them"));
}

TEST(Amendment, OfAnEarlierOverlaysMaterialChangesThat) {
  const MaterialSet set = read_overlay(overlay(R"({"name": "A", "steps": 2})").set,
                                       R"({"materials": [{"name": "A", "amend": true, "emission": 3}]})", "f")
                              .set;
  EXPECT_EQ(set.materials.back().steps + set.materials.back().emission, 5);
  expect_it_is_written_whole(set);
}

TEST(Spare, StepsAsideForAnOverlaysNamesake) {
  const LoadedMaterials loaded = overlay(R"({"name": "Crumb", "smothered": "Rubble"}, {"name": "rubble", "steps": 9})");
  EXPECT_THAT(report(loaded.problems), HasSubstr(R"(now called "Rubble (core))"));
  EXPECT_FALSE(has_errors(loaded.problems));
  EXPECT_EQ(find_material(loaded.set.materials, "Brick")->debris, "Rubble (core)");
  EXPECT_EQ(find_material(loaded.set.materials, "Crumb")->smothered, "rubble");
  expect_it_is_written_whole(loaded.set);
}

TEST(Spare, IsReplacedByACopyOfItself) {
  const MaterialSet set = overlay(R"({"name": "Rubble", "spare": true, "steps": 9})").set;
  EXPECT_EQ(names_in(set), names_in(shipped_materials()));
  expect_it_is_written_whole(set);
}

TEST(Spare, AsFewAsNeededMakeRoomFromTheEndButForThoseInUse) {
  const std::vector<std::string> names = names_in(shipped_materials());
  const int room = 255 - static_cast<int>(names.size());
  EXPECT_GE(room, 100);
  EXPECT_EQ(report(overlay(numbered(room, R"({"name": "m)", "\"}")).problems), "");

  const LoadedMaterials loaded =
      overlay(numbered(room + 1, R"({"name": "m)", R"(", "smothered": ")" + names.back() + "\"}"));
  ASSERT_EQ(loaded.problems.size(), 1U);
  EXPECT_THAT(loaded.problems[0].cause, HasSubstr('"' + names[names.size() - 2] + "\" is left out"));
  EXPECT_EQ(loaded.set.materials.back().smothered, names.back());
  expect_it_is_written_whole(loaded.set);
}

TEST(Spare, AnOverlayOf170LoadsWholeThoughItTakesEverySpareName) {
  std::string entries;
  int count = 0;
  for (const Material& material : shipped_materials().materials) {
    if (!material.spare) continue;
    entries += R"({"name": ")" + material.name + R"(", "steps": 77},)";
    ++count;
  }
  const LoadedMaterials loaded = overlay(entries + numbered(170 - count, R"({"name": "m)", R"(", "steps": 77})"));
  EXPECT_FALSE(has_errors(loaded.problems)) << report(loaded.problems);
  const std::vector<Material> own = custom_materials(loaded.set);
  EXPECT_EQ(std::count_if(own.begin(), own.end(), [](const Material& one) { return one.steps == 77; }), 170);
  EXPECT_EQ(find_material(loaded.set.materials, "Brick")->debris, "");
  expect_it_is_written_whole(loaded.set);
}

}  // namespace
}  // namespace talus
