#include "io/scenes/catalog.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "engine/bodies/body_state.hpp"
#include "io/materials/material_file.hpp"

namespace talus::catalog_test {
namespace {

namespace fs = std::filesystem;

std::string refusal(const char* name, const fs::path& folder = {}) {
  try {
    (void)load_scenario(name, shipped_materials(), folder);
  } catch (const Refused& refused) {
    return refused.what();
  }
  return "not refused";
}

TEST(Catalog, EveryScenarioIsSoundAtAnySize) {
  std::set<int> numbers;
  for (const Scenario& scenario : scenarios({})) {
    SCOPED_TRACE(scenario.name);
    EXPECT_TRUE(numbers.insert(scenario.number.value_or(0)).second);
    EXPECT_FALSE(scenario.description.empty());
    EXPECT_GT(scenario.preview_tick, 0);
    const LoadedScene loaded = load_scenario(scenario.name, shipped_materials(), {});
    EXPECT_EQ(loaded.problems, Problems{});
    for (const auto& [width, height] : {std::pair{1, 1}, {2, 3}, {301, 7}, {33, 257}}) {
      World world = make_world(loaded.scene, {shipped_material_table(), width, height});
      EXPECT_TRUE(width < 3 || census(world.state())[kAir] < std::int64_t{width} * height);
      for (int tick = 0; tick < 5; ++tick) world.step();
      EXPECT_NO_THROW(check_state(world.state()));
    }
  }
  EXPECT_GE(numbers.size(), 25U);
}

TEST(Catalog, EveryBodyAndJointIsMadeAtTheDefaultSize) {
  for (const Scenario& scenario : scenarios({})) {
    Problems warnings;
    const Scene scene = load_scenario(scenario.name, shipped_materials(), {}).scene;
    if (scene.bodies.empty()) continue;
    const World world = make_world(scene, {shipped_material_table()}, &warnings);
    EXPECT_EQ(warnings, Problems{}) << scenario.name;
    EXPECT_EQ(world.bodies()->bodies.size(), scene.bodies.size()) << scenario.name;
  }
}

TEST(Catalog, TheClassicsKeepSandenginesNumbers) {
  int number = 0;
  const std::vector<Scenario> all = scenarios({});
  EXPECT_EQ(all.front().name, kFirstScenario);
  const auto classics =
      std::find_if(all.begin(), all.end(), [](const Scenario& one) { return one.group == "Classics"; });
  for (const char* title : {"Triangle on Floor", "Falling Circle", "Hourglass", "Sand Rain", "Block in Pile", "Volcano",
                            "Waterfall", "Dam Break", "Lava Flow", "Layer Cake", "Dual Sand Sort", "Oil Spill",
                            "Acid Rain", "Erosion Cliff", "Geyser", "River Delta", "Sandstorm", "Explosion"}) {
    const Scenario& scenario = all.at(classics - all.begin() + number);
    EXPECT_EQ(scenario.title, title);
    EXPECT_EQ(scenario.number, number++);
  }
}

TEST(Catalog, FindsANameAsPeopleTypeIt) {
  for (const char* name : {"dam-break", "Dam Break", " DAM_BREAK ", "7"}) {
    EXPECT_EQ(find_scenario(name, {}).name, "dam-break");
  }
  EXPECT_NE(refusal("hourglas").find(R"(did you mean "hourglass"?)"), std::string::npos);
  for (const char* name : {"nowhere", "", "-1", "99"}) EXPECT_NE(refusal(name).find("unknown"), std::string::npos);
}

TEST(Catalog, TheUsersFilesJoinIt) {
  const fs::path folder = fs::path(testing::TempDir()) / ("talus-scenarios-" + std::to_string(std::random_device()()));
  fs::create_directories(folder / "folder.json");
  std::ofstream(folder / "pond.JSON") << R"({"title": "My Lake", "shapes": []})";
  std::ofstream(folder / "broken.json") << "{";
  std::ofstream(folder / "notes.txt") << "{";
  std::ofstream(folder / "Geyser.json") << R"({"group": "Classics", "number": 14, "shapes": []})";

  const std::vector<Scenario> all = scenarios(folder);
  EXPECT_EQ(all.size(), scenarios({}).size() + 2);
  EXPECT_EQ(find_scenario("geyser", folder).path, folder / "Geyser.json");
  EXPECT_EQ(all.back().group, "Yours");
  EXPECT_EQ(all.at(all.size() - 2).description, refusal("broken", folder));
  EXPECT_NE(refusal("broken", folder).find("broken.json"), std::string::npos);
  EXPECT_EQ(find_scenario("my lake", folder).name, "pond");
  EXPECT_TRUE(load_scenario("14", shipped_materials(), folder).scene.paint.empty());
  fs::remove_all(folder);
}

}  // namespace
}  // namespace talus::catalog_test
