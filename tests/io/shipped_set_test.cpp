// The shipped set as a whole.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "engine/limits.hpp"
#include "io/materials/inheritance.hpp"
#include "io/materials/material_file.hpp"

namespace talus::shipped_set_test {
namespace {

// Without its name, its words and its looks.
Material conduct_of(const Material& material) {
  const Material plain;
  Material conduct = likeness_of(material, "Itself");
  conduct.group.clear();
  conduct.color_min = conduct.color_max = plain.color_min;
  conduct.steps = plain.steps;
  conduct.interpolate_color = plain.interpolate_color;
  conduct.emission = plain.emission;
  conduct.electric.color.reset();
  conduct.electric.emission = plain.electric.emission;
  return conduct;
}

TEST(ShippedSet, Has150MaterialsAndLeavesUsersAHundredAndHalfOfTheTags) {
  const MaterialSet& set = shipped_materials();
  EXPECT_GT(set.materials.size(), 150U);
  EXPECT_GE(kMaxMaterials - static_cast<int>(set.materials.size()), 100);
  EXPECT_LE(2 * set.tags.size(), kMaxTags);
}

TEST(ShippedSet, NoTwoBehaveAlikeButForTheColoursOfSand) {
  const std::vector<Material>& all = shipped_materials().materials;
  std::vector<Material> conducts(all.size());
  std::transform(all.begin(), all.end(), conducts.begin(), conduct_of);
  std::set<std::string> alike;
  for (std::size_t one = 0; one < all.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if (conducts[one] == conducts[other]) alike.insert(all[other].name + " and " + all[one].name);
    }
  }
  EXPECT_EQ(alike, std::set<std::string>{"Sand and Red Sand"});
}

TEST(ShippedSet, EachCanBeFoundByOtherWords) {
  std::set<std::string> words;
  for (const Material& material : shipped_materials().materials) {
    EXPECT_EQ(material.synonyms.empty(), material.name == "Air") << material.name;
    words.insert(material.synonyms.begin(), material.synonyms.end());
  }
  for (const char* word : {"bomb", "iron", "grass", "mercury", "magma", "nuke"})
    EXPECT_EQ(words.count(word), 1U) << word;
}

}  // namespace
}  // namespace talus::shipped_set_test
