// `like`, `without`, `include`, and what is said of fields that cannot count.
#include <gmock/gmock.h>

#include <map>
#include <tuple>

#include "io/material_texts.hpp"
#include "io/materials/material_references.hpp"

namespace talus {
namespace {

using testing::HasSubstr;

Material clean(const std::string& entries, const std::string& name) {
  const LoadedMaterials loaded = overlay(entries);
  EXPECT_EQ(report(loaded.problems), "");
  return MaterialTable(loaded.set).definition(MaterialTable(loaded.set).find(name).value());
}

const Material& shipped(const char* name) { return *find_material(shipped_materials().materials, name); }

TEST(Like, KeepsAllButWhatIdentifiesTheModel) {
  Material expected = shipped("Silk");
  std::tie(expected.name, expected.description) = std::pair("Satin", "");
  expected.replaceable = expected.spare = false;
  expected.synonyms.clear();
  EXPECT_EQ(clean(R"({"name": "Satin", "like": "silk"})", "Satin"), expected);
}

TEST(Ramp, GivesANewMaterialItsColoursAndIsDroppedByNewOnes) {
  const Material own = clean(R"({"name": "Agate", "ramp": ["#010203", [4, 5, 6], "#070809"]})", "Agate");
  EXPECT_EQ(std::tie(own.color_min, own.ramp, own.color_max),
            std::tuple(Color{1, 2, 3}, std::vector{Color{4, 5, 6}}, Color{7, 8, 9}));
  EXPECT_EQ(clean(R"({"name": "Tile", "like": "Brick"})", "Tile").ramp, shipped("Brick").ramp);
  EXPECT_TRUE(clean(R"({"name": "Tile", "like": "Brick", "color_min": "#2040f0"})", "Tile").ramp.empty());
}

TEST(Ramp, OutlastsAnAmendmentThatIsWrittenAndReadAgain) {
  MaterialSet set = overlay(R"({"name": "Brick", "amend": true, "mass": 2})").set;
  const MaterialId brick = MaterialTable(set).id_of("Brick");
  set.materials[brick].color_max = {1, 2, 3};
  ASSERT_FALSE(set.materials[brick].ramp.empty());
  EXPECT_EQ(read_overlay(shipped_materials(), write_overlay(set), "mine.json").set.materials[brick],
            set.materials[brick]);
}

TEST(Like, LaysObjectsOverFieldByFieldAndAddsReactions) {
  const Material wine = clean(R"({"name": "Wine", "like": "Acid", "movement": {"density": 29}, "tags": {"hot": 3},
      "reactions": [{"target_type": "any", "self_transitions": "Air"}]})",
                              "Wine");
  Movement movement = shipped("Acid").movement;
  movement.density = 29;
  EXPECT_EQ(wine.movement, movement);
  EXPECT_EQ(wine.tags.size(), shipped("Acid").tags.size() + 1);
  ASSERT_EQ(wine.reactions.size(), shipped("Acid").reactions.size() + 1);
  EXPECT_EQ(wine.reactions.back().target_type, TargetType::kAny);

  const Heat heat = clean(R"({"name": "Wine", "like": "Water", "heat": {"above": {"becomes": "Smoke"}}})", "Wine").heat;
  EXPECT_EQ(heat.above, (Threshold{100, shipped("Water").heat.above.latent_heat, {{"Smoke"}}}));
  EXPECT_EQ(heat.below, shipped("Water").heat.below);
}

TEST(Like, FollowsAChainInAnyOrderAndNamesItselfWhereTheModelDid) {
  const Material third = clean(R"({"name": "C", "like": "B"}, {"name": "B", "like": "A", "steps": 2},
      {"name": "A", "emission": 1, "reactions": [{"target_type": "any", "target_transitions": "A"}]})",
                               "C");
  EXPECT_EQ(std::tuple(third.emission, third.steps), std::tuple(1, 2));
  EXPECT_EQ(third.reactions.at(0).target_transitions, std::vector<Transition>{{"C"}});
}

TEST(Like, AFirstShadeAloneTakesTheLastAlong) {
  const std::string model = R"({"name": "A", "color_min": [10, 20, 30], "color_max": [20, 40, 60]}, )";
  EXPECT_EQ(clean(model + R"({"name": "B", "like": "A", "color_min": "#00f"})", "B").color_max, (Color{10, 20, 255}));
}

TEST(Like, DropsWhatIsNamedAndWhatCanNoLongerCount) {
  const Material dry =
      clean(R"({"name": "Dry", "like": "Water", "without": ["Heat.above", "tags.wet", "gas"]})", "Dry");
  EXPECT_EQ(std::tuple(dry.heat.above, dry.tags.count("wet"), dry.gas), std::tuple(Threshold{}, 0U, 0));
  EXPECT_EQ(dry.heat.below, shipped("Water").heat.below);
  const Material crab = clean(R"({"name": "Crab", "like": "Stone", "creature": {"gait": "walk"}})", "Crab");
  EXPECT_EQ(std::tuple(crab.strength, crab.debris), std::tuple(0, ""));
}

TEST(Like, ACircleOrARejectedModelRejectsAllThatStartFromIt) {
  const LoadedMaterials loaded = overlay(R"({"name": "A", "like": "B", "steps": 2}, {"name": "B", "like": "A"},
      {"name": "C", "like": "C"}, {"name": "D", "like": "Watre"}, {"name": "Good", "like": "Water"})");
  EXPECT_THAT(report(loaded.problems),
              testing::AllOf(HasSubstr(R"("B", like: this goes round in a circle)"), HasSubstr(R"("B" is rejected)"),
                             HasSubstr("like itself"), HasSubstr(R"(did you mean "Water"?)")));
  for (const char* name : {"A", "B", "C", "D"}) EXPECT_EQ(*find_material(loaded.set.materials, name), named(name));
  EXPECT_TRUE(loaded.set.materials.back().movement.is_liquid);
}

TEST(Outcome, ACopyOfItselfAtDeathIsItsName) {
  EXPECT_EQ(clean(R"({"name": "Phoenix", "lifespan": {"tick": 1, "on_death": {"copy": "self"}}})", "Phoenix")
                .lifespan.on_death,
            std::vector<Transition>{{"Phoenix"}});
}

void expect_one_problem(const std::string& keys, const std::string& tier, const std::string& words) {
  const LoadedMaterials loaded = overlay(R"({"name": "Odd", )" + keys + "}");
  EXPECT_EQ(loaded.problems.size(), 1U) << report(loaded.problems);
  EXPECT_THAT(report(loaded.problems), testing::AllOf(testing::StartsWith(tier), HasSubstr(words)));
  EXPECT_NO_THROW(MaterialTable{loaded.set});
  EXPECT_EQ(report(read_overlay(shipped_materials(), write_overlay(loaded.set), "f").problems), "") << keys;
}

TEST(MaterialFields, OneThatCannotCountIsAWarningAndIsDropped) {
  const std::string walks = R"("creature": {"gait": "walk"}, )";
  const std::string ages = R"("lifespan": {"tick": 1, "on_death": "Air"}, )";
  const std::vector<std::pair<std::string, std::string>> cases{
      {walks + R"("movement": {"density": 9, "is_fluid": true})", "movement.is_fluid: it has no effect: a creature"},
      {walks + R"("strength": 5)", "strength: it has no effect: a creature"},
      {walks + R"("growth": {"stem": "Wood"})", "growth: it has no effect"},
      {walks + R"("clones": 5)", "clones: it has no effect"},
      {ages + R"("clones": 5)", "lifespan: it has no effect: a cloner cannot age"},
      {ages + R"("growth": {"stem": "Wood"})", "lifespan: it has no effect: a growing tip"},
      {R"("like": "Sand", "passes": {"what": "gases"})", "passes: it has no effect: it needs a solid"},
      {R"("passes": {"towards": "up"})", R"(passes.towards: it has no effect: without "what")"},
      {R"("electric": {"opens": true})", R"(electric.opens: it has no effect: it needs a "role")"},
      {R"("electric": {"role": "and", "beats": 2})", "electric.beats: it has no effect"},
      {R"("electric": {"role": "conductor", "note": {"degree": 2}})", "electric.note.degree: it has no effect"},
      {R"("creature": {"speed": 9})", R"(creature.speed: it has no effect: without a "gait")"},
      {R"("bounce": 9)", "bounce: it has no effect"},
      {R"("without": "heat")", "without: it has no effect"},
      {R"("reactions": [{"target_type": "any", "target": "Sand", "self_transitions": "Air"}])",
       "[0].target: it has no"}};
  for (const auto& [keys, words] : cases) expect_one_problem(keys, "warning", words);
}

TEST(MaterialFields, OneThatConflictsRejectsTheMaterial) {
  const std::string any = R"("reactions": [{"target_type": "any", )";
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("color_min": "#12345")", R"(color_min: expected a colour such as "#506030")"},
      {R"("color_min": "#-12")", "color_min: expected a colour"},
      {R"("like": "Sand", "electric": {"role": "xor"})", "electric.role: a part that is neither"},
      {R"("like": "Water", "electric": {"role": "conductor", "opens": true})", "electric.opens: a door must be"},
      {R"("electric": {"role": "heat_sensor"})", "needs a limit"},
      {R"("electric": {"role": "conducter"})", R"(did you mean "conductor"?)"},
      {R"("creature": {"gait": "walk", "digs": ["Sand", "Dirt", "Ash", "Snow"]})", "digs: these pass the limit of 3"},
      {R"("creature": {"gait": "walk", "eats": "wet"})", R"("wet" is a tag)"},
      {R"("lifespan": {"tick": 1, "on_death": {"copy": "target"}})", "on_death: there is no target to copy at death"},
      {R"("like": "Fire", "without": "lifespan.on_death")", "a material that ages needs an outcome"},
      {R"("like": "Water", "without": "heat.abov")", R"(unknown field "abov"; did you mean "above"?)"},
      {R"("heat": {"above": {"becomes": "Air"}})", "heat.above.temperature: this field is required"},
      {any + R"("powered": true, "self_transitions": "Air"}])", "reactions[0].powered: no current reaches"},
      {any + R"("sides": [], "self_transitions": "Air"}])", "at least one side"},
      {any + R"("sides": "top", "self_transitions": "Air"}])", R"(the choices are "up", "down")"},
      {any + R"("self_transitions": {"material": "Air", "copy": "self"}}])", "only one of"},
      {R"("reactions": [{"target_type": "material", "self_transitions": "Air"}])", "target: this field is required"}};
  for (const auto& [keys, words] : cases) expect_one_problem(keys, "rejected", words);
}

LoadedMaterials with_files(const std::string& index, std::map<std::string, std::string> files) {
  return read_core_materials(index, "all.json", [&](const std::string& path) {
    return IncludedFile{path, files.at(path)};
  });
}

TEST(Include, FilesReferToEachOtherAndAProblemNamesItsOwn) {
  const LoadedMaterials loaded =
      with_files(R"({"include": ["a.json", "b.json"], "first": ["C"]})",
                 {{"a.json", R"({"materials": [{"name": "A", "like": "B", "anchor": "late"}]})"},
                  {"b.json", R"({"tags": ["late"], "materials": [{"name": "B", "steps": 4}, {"name": "C"},
                      {"name": "A"}, {"name": "A", "amend": true, "emission": 2}]})"}});
  EXPECT_THAT(names_in(loaded.set), testing::ElementsAre("Air", "C", "A", "B"));
  EXPECT_EQ(std::pair(loaded.set.materials[2].steps + 0, loaded.set.materials[2].emission + 0), std::pair(4, 2));
  EXPECT_TRUE(loaded.set.amended.empty());
  EXPECT_EQ(
      report(loaded.problems),
      R"(rejected: b.json: line 2, material "A", name: duplicate name: "A" is already defined on line 1 of a.json)"
      "\n");
}

TEST(Include, StaysWithinTheFolderOfAFileThatHasOne) {
  for (const char* index : {R"({"include": "../a.json"})", R"({"include": ["/a.json"]})", R"({"include": [7]})"}) {
    EXPECT_THROW(with_files(index, {}), Refused) << index;
  }
  EXPECT_THROW((void)read_core_materials(R"({"include": "a.json"})", "f"), Refused);
  EXPECT_EQ(load_materials(std::filesystem::path(TALUS_SOURCE_DIR) / "data/materials.json", {}).set,
            shipped_materials());
}

}  // namespace
}  // namespace talus
