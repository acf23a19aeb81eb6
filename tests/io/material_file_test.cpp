#include "io/materials/material_file.hpp"

#include <gtest/gtest.h>

#include <random>
#include <tuple>

#include "io/files/file_io.hpp"
#include "io/material_texts.hpp"
#include "io/materials/idle_fields.hpp"

namespace talus {
namespace {

const char* const kEveryField = R"({
  "name": " Green  Goo ", "GROUP": "Mine", "description": "Slow.\n\u001b", "replaceable": true,
  "color_min": [1, 2, 3], "color_max": [4, 5, 6.0], "steps": 7, "interpolate_color": true, "emission": 8,
  "movement": {"y_direction": -1, "density": 9, "scatter_chance": 10, "can_fall": true, "can_cascade": true,
               "is_fluid": true, "is_liquid": true, "angle_of_repose": 21, "cascade_chance": 22, "spread_rate": 23},
  "heat": {"temperature": -24, "conductivity": 25, "capacity": 2, "output": -26,
           "above": {"temperature": 2700, "latent_heat": 280, "becomes": [{"material": "fire", "weight": 29}]},
           "Below": {"temperature": -30, "becomes": [{"material": "Air", "weight": 31}]}},
  "blast": 32, "Mass": 3.25,
  "lifespan": {"initial": 11, "tick": 12, "chance": 13, "on_death": [{"material": "later", "weight": 14}]},
  "tags": {"WET": 15}, "anchor": "Hot ",
  "reactions": [
    {"target_type": "Material", "target": "salt water", "chance": 16, "scan_sample": "ALL", "halt_update": true,
     "self_transitions": [{"no_transition": true, "material": "", "weight": 17, "lifespan_base": "self"}],
     "target_transitions": [{"no_transition": false, "material": "Air", "weight": 0, "lifespan_base": "reactor"}]},
    {"target_type": "tag", "target": "hot", "chance": 100, "self_transitions": [{"material": "Fire", "weight": 1}]}]},
  {"name": "Later", "tags": null})";

TEST(MaterialFile, WarnsOfACellThatStartsPastAThreshold) {
  const auto said = [](const std::string& key, int temperature) {
    return report(overlay(R"({"name": "Toffee", "heat": {")" + key + R"(": {"temperature": )" +
                          std::to_string(temperature) + R"(, "becomes": [{"material": "Stone", "weight": 1}]}}})")
                      .problems);
  };
  EXPECT_TRUE(
      said("below", 50)
          .starts_with(
              R"(warning: mine.json: line 1, material "Toffee", heat.below: a new cell is at 20 °C, which is below 50 °C)"));
  EXPECT_NE(said("above", 19).find("which is above 19 °C"), std::string::npos);
  EXPECT_EQ(said("below", 20) + said("above", 20) + said("below", 0) + said("above", 100), "");
}

TEST(MaterialFile, ReadsEveryFieldInAnyLetterCase) {
  Material expected = named("Green Goo");
  std::tie(expected.group, expected.description, expected.replaceable) = std::tuple("Mine", "Slow.", true);
  std::tie(expected.color_min, expected.color_max) = std::pair(Color{1, 2, 3}, Color{4, 5, 6});
  std::tie(expected.steps, expected.interpolate_color, expected.emission) = std::tuple(7, true, 8);
  expected.movement = {-1, 9, 10, true, true, true, true, 21, 22, 23};
  expected.lifespan = {11, 12, 13, {{"Later", 14}}};
  expected.heat = {25, 2, -24, -26, {2700, 280, {{"Fire", 29}}}, {-30, 0, {{"Air", 31}}}};
  std::tie(expected.blast, expected.mass, expected.anchor) = std::tuple(32, 3.25, "hot");
  expected.tags = {{"wet", 15}};
  expected.reactions = {{TargetType::kMaterial,
                         "Salt Water",
                         16,
                         ScanSample::kAll,
                         true,
                         {{"", 17, LifespanBase::kSelf}},
                         {{"Air", 0, LifespanBase::kReactor}}},
                        {TargetType::kTag, "hot", 100, ScanSample::kFirstToReact, false, {{"Fire", 1}}, {}}};
  const LoadedMaterials loaded = overlay(kEveryField);
  EXPECT_EQ(report(loaded.problems), "");
  EXPECT_EQ(loaded.set.core_count, shipped_materials().core_count);
  EXPECT_EQ(loaded.set.materials.at(loaded.set.core_count), expected);
  EXPECT_EQ(loaded.set.materials.back(), named("Later"));
}

TEST(MaterialFile, AWarningMendsTheValueAndKeepsTheMaterial) {
  const LoadedMaterials loaded = overlay(R"({"name": "Goo", "color_min": [-1, 300, 2.9], "steps": 0,
    "movement": {"y_direction": 0, "density": 1e300, "can_fal": true},
    "lifespan": {"tick": 1, "on_death": [{"material": "Air", "weight": 1, "lifespan_base": "self"}]}})");
  Material expected = named("Goo");
  expected.color_min = {0, 255, 2};
  expected.movement.density = 255;
  expected.lifespan = {255, 1, 100, {{"Air", 1}}};
  EXPECT_EQ(loaded.set.materials.back(), expected);
  ASSERT_EQ(loaded.problems.size(), 8U) << report(loaded.problems);
  EXPECT_FALSE(has_errors(loaded.problems));
  EXPECT_EQ(to_string(loaded.problems[5]),
            R"(warning: mine.json: line 2, material "Goo", movement.density: 1e+300 is outside the range 0 to 255; )"
            "using 255");
  EXPECT_EQ(loaded.problems[6].cause, R"(unknown key, ignored; did you mean "can_fall"?)");
}

TEST(MaterialFile, OnDeathOfWhatNeverAgesIsOnlyAWarning) {
  const LoadedMaterials loaded =
      overlay(R"({"name": "Goo", "lifespan": {"on_death": [{"material": "?", "weight": 1}]}})");
  ASSERT_EQ(loaded.problems.size(), 1U);
  EXPECT_EQ(loaded.problems[0].severity, Severity::kWarning);
}

TEST(MaterialFile, ARejectedMaterialIsAPlaceholderAndTheRestLoad) {
  const std::string outcome = R"("self_transitions": [{"material": "Air", "weight": 1}])";
  const std::string reaction = R"("reactions": [{"target_type": "material", "target": )";
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("tags": {"flamable": 5})", R"(tags.flamable: unknown tag "flamable"; did you mean "flammable"?)"},
      {R"("anchor": "wte")", R"(anchor: unknown tag "wte"; did you mean "wet"?)"},
      {R"("steps": "NaN")", R"(steps: expected a number, not the text "NaN")"},
      {R"("color_max": [1, 2])", "color_max: expected the three numbers"},
      {R"("movement": [])", "movement: expected an object in { }, not a list"},
      {R"("movement": {"can_fall": 1})", "movement.can_fall: expected true or false, not 1"},
      {R"("lifespan": {"tick": 1})", "lifespan.on_death: a material that ages needs an outcome"},
      {R"("lifespan": {"tick": 1, "on_death": [{"material": "Air", "weight": 0}]})", "weight above 0"},
      {R"("lifespan": {"tick": 1, "on_death": [{"no_transition": true, "weight": 1}]})", "on_death[0]: no_transition"},
      {R"("lifespan": {"tick": 1, "on_death": [{"material": "Air"}, "Ash"]})",
       "on_death[0].weight: this field is required"},
      {reaction + R"("Watre", )" + outcome + "}]", R"([0].target: unknown material "Watre"; did you mean "Water"?)"},
      {reaction + R"("wet", )" + outcome + "}]", R"("wet" is a tag)"},
      {reaction + R"("Air", "scan_sample": "first", )" + outcome + "}]", R"(did you mean "first_to_react"?)"},
      {reaction + R"("Air"}])", "reactions[0]: a reaction needs an outcome"}};
  for (const auto& [fields, words] : cases) {
    const LoadedMaterials loaded =
        overlay(R"({"name": "Bad", "emission": 1, )" + fields + R"(}, {"name": "Good", "emission": 1})");
    const std::string text = report(loaded.problems);
    EXPECT_EQ(loaded.problems.size(), 1U) << text;
    EXPECT_TRUE(text.starts_with(R"(rejected: mine.json: line 1, material "Bad", )")) << text;
    EXPECT_NE(text.find(words), std::string::npos) << text;
    EXPECT_EQ(loaded.set.materials.at(loaded.set.core_count), named("Bad"));
    EXPECT_EQ(loaded.set.materials.back().emission, 1);
  }
}

TEST(MaterialFile, AnEntryWithNoUsableNameIsLeftOut) {
  for (const char* entry : {"7", "null", "{}", R"({"name": 7})", R"({"name": " "})", R"({"name": "Air"})",
                            R"({"name": "sand", "steps": 2})"}) {
    const LoadedMaterials loaded = overlay(entry);
    EXPECT_TRUE(has_errors(loaded.problems)) << entry;
    EXPECT_EQ(loaded.set, shipped_materials()) << entry;
  }
}

TEST(MaterialFile, AnOverlayReplacesAReplaceableMaterialInPlaceOnce) {
  const LoadedMaterials loaded = overlay(R"({"name": "gravel", "emission": 9}, {"name": "Gravel"})");
  MaterialSet expected = shipped_materials();
  Material& gravel = expected.materials[*shipped_material_table()->find("Gravel")];
  gravel = named("Gravel");
  gravel.emission = 9;
  expected.replaced = {"Gravel"};
  EXPECT_EQ(loaded.set, expected);
  ASSERT_EQ(loaded.problems.size(), 2U);
  EXPECT_EQ(loaded.problems[0].severity, Severity::kWarning);
  EXPECT_EQ(loaded.problems[1].cause, R"(duplicate name: "Gravel" is already defined on line 1)");
}

void expect_only_the_core(const LoadedMaterials& loaded) {
  EXPECT_EQ(loaded.set, shipped_materials());
  EXPECT_EQ(loaded.problems.size(), 1U);
  EXPECT_FALSE(has_errors(loaded.problems));
}

TEST(MaterialFile, AnUnusableFileIsRefusedAsCoreAndAWarningAsOverlay) {
  const std::string huge = R"({"materials": []})" + std::string(kMaxMaterialFileBytes, ' ');
  for (const std::string& text : std::vector<std::string>{"", "{", "[]", "null", "{}", R"({"materials": 1})", huge}) {
    EXPECT_THROW((void)read_core_materials(text, "f"), Refused);
    EXPECT_THROW((void)check_materials(text, "f"), Refused);
    expect_only_the_core(read_overlay(shipped_materials(), text, "f"));
  }
  EXPECT_THROW((void)load_materials("no-such-file.json", {}), Refused);
  expect_only_the_core(load_materials({}, "no-such-file.json"));
}

TEST(MaterialFile, LimitsHoldExactly) {
  const auto core = [](int tags, int materials) {
    return read_core_materials(R"({"tags": [)" + numbered(tags, "\"t", "\"") + R"(], "materials": [)" +
                                   numbered(materials, R"({"name": "m)", "\"}") + "]}",
                               "f");
  };
  EXPECT_EQ(MaterialTable(core(32, 254).set).count(), 255);
  EXPECT_THROW((void)core(33, 1), Refused);
  EXPECT_THROW((void)core(1, 255), Refused);

  const LoadedMaterials loaded = overlay(numbered(1000, R"({"name": "m)", "\"}"));
  EXPECT_EQ(MaterialTable(loaded.set).count(), 255);
  const std::string left_out = std::to_string(1000 - 170);
  ASSERT_EQ(loaded.problems.size(), 2U);
  EXPECT_EQ(report({loaded.problems[1]}),
            "rejected: mine.json: line 1, materials: these pass the limit of 255 materials, Air included; "
            "leaving out the last " +
                left_out + "\n");
}

TEST(MaterialFile, CheckTellsACoreFileFromAnOverlay) {
  const CheckedMaterials core = check_materials(write_core_materials(shipped_materials()), "f");
  EXPECT_FALSE(core.is_overlay);
  EXPECT_EQ(core.count, shipped_materials().core_count - 1);
  EXPECT_EQ(report(core.problems), "");

  const CheckedMaterials mine = check_materials(R"({"materials": [{"name": "Sand"}, {"name": "Goo"}]})", "f");
  EXPECT_TRUE(mine.is_overlay);
  EXPECT_EQ(mine.count, 1);
  EXPECT_TRUE(has_errors(mine.problems));
}

TEST(MaterialFile, WhatIsWrittenReadsBackEqual) {
  const MaterialSet set = overlay(kEveryField + std::string(R"(, {"name": "Gravel", "steps": 3})")).set;
  EXPECT_EQ(read_overlay(shipped_materials(), write_overlay(set), "f").set, set);
  EXPECT_EQ(read_material_snapshot(write_material_snapshot(set), "f"), set);

  const LoadedMaterials core = read_core_materials(write_core_materials(set), "f");
  EXPECT_EQ(core.set.materials, set.materials);
  EXPECT_EQ(report(core.problems), "");
}

TEST(MaterialFile, ASnapshotKeepsWhatAFileWouldMend) {
  MaterialSet set;
  set.tags = {"hot", "HOT"};
  set.materials.insert(set.materials.end(), {named("a"), named("A"), named(" \"\x1b\xc2\x9b\\\n")});
  set.materials[1].lifespan = {0, 1, 0, {{"", 0, LifespanBase::kSelf}}};
  set.materials[2].tags = {{"hot", 0}, {"HOT", 1}};
  set.materials[3].reactions = {{TargetType::kTag, "HOT", 5, ScanSample::kAll, false, {}, {}}};
  set.core_count = 2;
  EXPECT_EQ(read_material_snapshot(write_material_snapshot(MaterialTable(set).set()), "f"), set);
  EXPECT_THROW((void)read_material_snapshot(R"({"core_count": 2, "materials": []})", "f"), Refused);
}

// Swaps a few values of a real file for others, which keeps most of it parsing.
std::string mangled(std::string text, std::mt19937& dice) {
  const std::vector<std::string> values{"null",     "true",    "0",       "-1",       "101",        "1e30",
                                        "0.5",      "[]",      "{}",      "[{}]",     "\"\"",       "\"Air\"",
                                        "\"sand\"", "\"wet\"", "\"tag\"", "\"self\"", "\"\\u001b\""};
  for (int i = 0; i < 30; ++i) {
    const std::size_t quote = text.find("\": ", dice() % text.size());
    if (quote == std::string::npos) continue;
    const std::size_t colon = quote + 1;
    if (text[colon + 2] == '[' || text[colon + 2] == '{') continue;
    const std::size_t end = text[colon + 2] == '"' ? text.find('"', colon + 3) + 1 : text.find_first_of(",}\n", colon);
    text.replace(colon + 2, end - colon - 2, values[dice() % values.size()]);
  }
  return text;
}

TEST(MaterialFile, WhateverLoadsCompilesAndSurvivesASnapshot) {
  std::mt19937 dice(1);
  int with_errors = 0;
  for (int round = 0; round < 40; ++round) {
    const LoadedMaterials core = read_core_materials(mangled(write_core_materials(shipped_materials()), dice), "f");
    const MaterialSet set = read_overlay(core.set, mangled(write_core_materials(shipped_materials()), dice), "g").set;
    EXPECT_EQ(read_material_snapshot(write_material_snapshot(MaterialTable(set).set()), "f"), set);
    EXPECT_EQ(report(core.problems).find('\x1b'), std::string::npos);
    with_errors += has_errors(core.problems) ? 1 : 0;
  }
  EXPECT_GT(with_errors, 20);
}

std::string source_file(const char* name) {
  return read_file(std::filesystem::path(TALUS_SOURCE_DIR) / name, kMegabyte);
}

TEST(MaterialFile, TheSchemaFollowsTheFields) {
  if (source_file("schemas/materials.schema.json") == material_schema()) return;
  const std::string fresh = testing::TempDir() + "materials.schema.json";
  write_file(fresh, material_schema());
  FAIL() << "the schema is out of date: copy " << fresh << " to schemas/";
}

template <class... Owners>
void expect_a_row_for_each_field(const std::string& page) {
  const auto expect_row = [&](auto /*member*/, auto /*kind*/, const fields::Key& key) {
    EXPECT_NE(page.find("| `" + std::string(key.name) + "` |"), std::string::npos) << key.name;
  };
  (fields::for_each_field(fields::Of<Owners>{}, expect_row), ...);
}

TEST(MaterialFile, TheManualHasEveryFieldAndExamplesThatLoad) {
  const std::string page = source_file("docs/materials.md");
  expect_a_row_for_each_field<Material, Movement, Lifespan, Heat, Threshold, Reaction, Transition, Electric, PartNote,
                              Passage, Creature, Food, Growth>(page);
  int examples = 0;
  for (std::size_t fence = page.find("```jsonc"); fence != std::string::npos;
       fence = page.find("```jsonc", fence + 1)) {
    const std::size_t start = page.find('\n', fence) + 1;
    const std::string text = page.substr(start, page.find("```", start) - start);
    EXPECT_EQ(report(text.starts_with("{\"name") ? overlay(text).problems : check_materials(text, "f").problems), "");
    ++examples;
  }
  EXPECT_GT(examples, 4);
}

TEST(MaterialFile, InertiaIsForLiquidsThatFallAndIsOffUnlessWritten) {
  const auto goo = [](const std::string& movement, const std::string& rest = "") {
    return overlay(R"({"name": "Goo", "movement": {"density": 9, "can_fall": true, "is_fluid": true, )" + movement +
                   "}" + rest + "}");
  };
  for (const bool inertia : {false, true}) {
    const LoadedMaterials loaded = goo(inertia ? R"("is_liquid": true, "inertia": true)" : R"("is_liquid": true)");
    EXPECT_EQ(report(loaded.problems), "");
    EXPECT_EQ(loaded.set.materials.back().movement.inertia, inertia);
    EXPECT_EQ(write_overlay(loaded.set).find("inertia") != std::string::npos, inertia);
    EXPECT_EQ(read_material_snapshot(write_material_snapshot(loaded.set), "a.talus"), loaded.set);
  }
  for (const char* movement : {R"("inertia": true)", R"("is_liquid": true, "y_direction": -1, "inertia": true)"}) {
    EXPECT_TRUE(report(goo(movement).problems)
                    .starts_with(R"(warning: mine.json: line 1, material "Goo", movement.inertia: it has no)"));
    EXPECT_FALSE(goo(movement).set.materials.back().movement.inertia);
  }
  EXPECT_NE(report(goo(R"("is_liquid": true, "inertia": true)", R"(, "anchor": "hot")").problems)
                .find("anchor: while it has"),
            std::string::npos);
  EXPECT_TRUE(has_errors(goo(R"("is_liquid": true, "inertia": "yes")").problems));
}

TEST(MaterialFile, StrengthMassAndDebrisAreKeptOnlyWhereWritten) {
  const LoadedMaterials loaded = overlay(R"({"name": "Slab", "strength": 70, "mass": 0.92, "debris": "gravel"})");
  EXPECT_EQ(report(loaded.problems), "");
  const Material& slab = loaded.set.materials.back();
  EXPECT_EQ(std::tuple(slab.strength, slab.mass, slab.debris), std::tuple(70, 0.92, "Gravel"));
  EXPECT_EQ(read_material_snapshot(write_material_snapshot(loaded.set), "a.talus"), loaded.set);
  EXPECT_NE(write_overlay(loaded.set).find(R"("mass": 0.92,)"), std::string::npos);

  const std::string plain = write_overlay(overlay(R"({"name": "Slab"})").set);
  for (const char* key : {"strength", "mass", "debris"}) EXPECT_EQ(plain.find(key), std::string::npos) << key;
}

TEST(MaterialFile, WarnsOfAStrengthOrDebrisThatCannotCount) {
  const auto says = [](const std::string& keys, const char* words) {
    const std::string said = report(overlay(R"({"name": "Slab", )" + keys + "}").problems);
    EXPECT_NE(said.find(words), std::string::npos) << said;
  };
  says(R"("strength": 9, "movement": {"density": 9, "can_fall": true})", "strength: it has no effect");
  says(R"("debris": "Sand")", "debris: it has no effect");
  says(R"("mass": 2400)", "mass: 2400 is outside the range 0.001 to 25; using 25");
  says(R"("strength": 9, "debris": "Gravle")", R"(debris: unknown material "Gravle"; did you mean "Gravel"?)");
}

TEST(MaterialFile, DragGasAndSmotheredAreKeptOnlyWhereWritten) {
  const LoadedMaterials loaded = overlay(
      R"({"name": "Peat", "movement": {"density": 9, "can_fall": true, "drag": 35}, "gas": 7, "smothered": "ash"})");
  EXPECT_EQ(report(loaded.problems), "");
  const Material& peat = loaded.set.materials.back();
  EXPECT_EQ(std::tuple(peat.movement.drag, peat.gas, peat.smothered), std::tuple(35, 7, "Ash"));
  EXPECT_EQ(read_material_snapshot(write_material_snapshot(loaded.set), "a.talus"), loaded.set);

  const std::string plain = write_overlay(overlay(R"({"name": "Peat", "movement": {"density": 9}})").set);
  for (const char* key : {"drag", "gas", "smothered"}) EXPECT_EQ(plain.find(key), std::string::npos) << key;
}

TEST(MaterialFile, WarnsOfADragGasOrSmotheredThatCannotCount) {
  const auto says = [](const std::string& keys, const char* words) {
    const std::string said = report(overlay(R"({"name": "Peat", )" + keys + "}").problems);
    EXPECT_NE(said.find(words), std::string::npos) << said;
  };
  says(R"("movement": {"drag": 9})", "movement.drag: it has no effect");
  says(
      R"("movement": {"density": 9, "can_fall": true, "is_fluid": true, "is_liquid": true, "inertia": true, "drag": 9})",
      "movement.drag: it has no effect");
  says(R"("gas": 4, "movement": {"is_fluid": true})", "gas: it has no effect");
  says(R"("smothered": "peat")", "smothered: it names the material itself");
  says(R"("smothered": "Smoek")", R"(smothered: unknown material "Smoek"; did you mean "Smoke"?)");
}

TEST(MaterialFile, ItsWordsForGasAndForWhatIsBlownAreTheEngines) {
  const MaterialTable& table = *shipped_material_table();
  for (int index = 1; index < table.count(); ++index) {
    const auto id = static_cast<MaterialId>(index);
    const Movement& movement = table.definition(id).movement;
    if (table[id].roams()) continue;
    EXPECT_EQ(fields::is_gas(movement), table[id].gaseous) << table.definition(id).name;
    EXPECT_EQ(fields::can_be_blown(movement), !table[id].fixed() && !table[id].inertia) << table.definition(id).name;
  }
}

TEST(MaterialFile, EveryShippedSolidHasAStrengthAMassAndDebris) {
  for (const Material& material : shipped_materials().materials) {
    if (material.name == "Air" || !fields::is_fixed_part(material) || material.electric.opens) continue;
    EXPECT_TRUE(material.strength > 0 && material.mass > 0 && !material.debris.empty()) << material.name;
  }
}

TEST(MaterialFile, EveryShippedLiquidThatFallsHasInertiaAndNoGasHas) {
  const MaterialTable& table = *shipped_material_table();
  for (int index = 0; index < table.count(); ++index) {
    const auto id = static_cast<MaterialId>(index);
    EXPECT_EQ(table[id].inertia, table[id].pools() && table.definition(id).group != "Gases")
        << table.definition(id).name;
  }
}

}  // namespace
}  // namespace talus
