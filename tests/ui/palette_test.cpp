// The cards and the swatches of materials.
#include <gmock/gmock.h>

#include <set>

#include "app/ui/palette/material_card.hpp"
#include "app/ui/palette/swatch_picture.hpp"
#include "io/materials/material_file.hpp"
#include "render/cpu/picture.hpp"
#include "render/menagerie.hpp"

namespace talus::menagerie {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;

// Each line after its heading, with the names that can be picked in brackets.
std::vector<std::string> lines_of(const MaterialSet& set, MaterialId id) {
  std::vector<std::string> lines;
  for (const CardSection& section : material_card(MaterialTable(set), id)) {
    for (const CardLine& line : section.lines) {
      lines.push_back(section.heading + ": ");
      for (const auto& [text, material] : line) {
        lines.back() += material == kAir ? text : '[' + set.materials[material].name + ']';
      }
    }
  }
  return lines;
}

TEST(MaterialCard, TellsOfAReactionOnEveryMaterialThatHasAPartInIt) {
  MaterialSet set = materials();
  set.tags = {"soft"};
  set.materials[kLoam].tags["soft"] = set.materials[kShoot].tags["soft"] = 50;
  Reaction& reaction = set.materials[kBrine].reactions.emplace_back();
  reaction.target_type = TargetType::kTag;
  reaction.target = "soft";
  reaction.hotter_than = 40;
  reaction.self_transitions = {{"Air"}};
  reaction.target_transitions = {{"Rock"}, {"Cell", 3}, {}};
  EXPECT_THAT(lines_of(set, kBrine),
              IsSupersetOf({"Changes: Is used up by [Loam] or [Shoot] above 40 °C.",
                            "Does to others: Turns [Loam] and [Shoot] into [Cell] or [Rock] above 40 °C."}));
  EXPECT_THAT(lines_of(set, kLoam), IsSupersetOf({"Changes: Becomes [Cell] or [Rock] with [Brine] above 40 °C.",
                                                  "Does to others: Destroys [Brine] above 40 °C."}));
  EXPECT_THAT(lines_of(set, kRock),
              ElementsAre("Comes from: [Shoot], growing.", "Comes from: [Loam] or [Shoot], with [Brine] above 40 °C."));
}

TEST(MaterialCard, TellsOfHeatFoodAndCurrentInBothDirections) {
  MaterialSet set = materials();
  set.materials[kRock].heat.above = {900, 0, {{"Brine"}}};
  set.materials[kCarp].creature.eats = {{.target = "Grub"}};
  EXPECT_THAT(lines_of(set, kRock), Contains("Heat: Melts to [Brine] at 900 °C."));
  EXPECT_THAT(lines_of(set, kBrine), ElementsAre("Life: Is home to [Carp].", "Comes from: [Rock], heated."));
  EXPECT_THAT(lines_of(set, kCarp), ElementsAre("Life: Swims in [Brine].", "Life: Eats [Grub]."));
  set.materials[kGrub].creature.remains = "Loam";
  set.materials[kGrub].heat.below = {-5, 0, {{"Loam"}}};
  EXPECT_THAT(lines_of(set, kGrub), IsSupersetOf({"Life: Is eaten by [Carp].", "Heat: Dies of cold at −5 °C."}));
  EXPECT_THAT(lines_of(set, kLead),
              ElementsAre("In a machine: Conducts current.",
                          "In a machine: A fan or a motor that it touches runs only while it is live."));
}

TEST(MaterialCard, SumsUpWhatActsOnAnything) {
  MaterialSet set = materials();
  Reaction& reaction = set.materials[kLoam].reactions.emplace_back();
  reaction.target_type = TargetType::kAny;
  reaction.target_transitions = {{.material = "", .copy = CopyOf::kSelf}};
  EXPECT_THAT(lines_of(set, kLoam), Contains("Does to others: Turns almost anything into Loam."));
}

TEST(MaterialCard, OnlyNamesWhatActsOnAGreatMany) {
  const MaterialTable& table = *shipped_material_table();
  const auto lines = [&](const char* name) { return lines_of(table.set(), table.find(name).value()); };
  EXPECT_THAT(lines("Stone"), Contains(testing::ContainsRegex("Like much else, it reacts with .*Void")));
  EXPECT_THAT(lines("Stone"), testing::Not(Contains(testing::HasSubstr("used up by [Void]"))));
  EXPECT_THAT(lines("Void"), Contains("Does to others: Destroys almost anything."));
}

TEST(MaterialCard, EveryShippedOneIsWholeSentences) {
  const MaterialTable& table = *shipped_material_table();
  for (int id = 1; id < table.count(); ++id) {
    for (const CardSection& section : material_card(table, static_cast<MaterialId>(id))) {
      for (const CardLine& line : section.lines) EXPECT_THAT(line.back().text, testing::EndsWith(".")) << id;
    }
  }
}

TEST(Swatches, TellEachRoleAndGaitApartInOneColour) {
  Material material;
  material.color_min = material.color_max = {200, 90, 40};
  std::set<std::vector<std::uint8_t>> seen;
  const auto is_new = [&] { return seen.insert(picture_of(swatch_picture(material, 10, 10, 2)).rgb).second; };
  for (int role = 1; role <= static_cast<int>(ElectricRole::kDelay); ++role) {
    material.electric.role = static_cast<ElectricRole>(role);
    EXPECT_TRUE(is_new()) << role;
  }
  for (const Gait gait : {Gait::kWalk, Gait::kSwim, Gait::kFly, Gait::kBurrow}) {
    material.creature.gait = gait;
    EXPECT_TRUE(is_new());
    EXPECT_EQ(swatch_picture(material, 10, 10, 2).at(18, 18)->alpha, 0);
  }
}

}  // namespace
}  // namespace talus::menagerie
