#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>

#include "formats/material_file.hpp"
#include "scenes/catalog.hpp"

namespace talus {
namespace {

LoadedScene read_layers(const std::string& layers) {
  return read_scene(R"({"shapes": [)" + layers + "]}", "mine.json", shipped_materials());
}

World paint(const std::string& layers, int width, int height) {
  return make_world(read_layers(layers).scene, {shipped_material_table(), width, height});
}

std::int64_t count(const World& world, const char* name) {
  return census(world.state())[*world.materials().find(name)];
}

Rectangle painted_bounds(const World& world) {
  Rectangle bounds{world.grid().width(), world.grid().height(), 0, 0};
  for (int y = 0; y < world.grid().height(); ++y) {
    for (int x = 0; x < world.grid().width(); ++x) {
      if (world.grid().at(x, y).material == kAir) continue;
      bounds = {std::min(bounds.left, x), std::min(bounds.top, y), std::max(bounds.right, x + 1), y + 1};
    }
  }
  return bounds;
}

TEST(Scene, PlacesStretchAndDiscsStayRound) {
  EXPECT_EQ(painted_bounds(paint(R"({"material": "Stone", "rectangle": [[50, 100], [10, 50]]})", 200, 40)),
            (Rectangle{20, 20, 100, 40}));
  EXPECT_EQ(painted_bounds(paint(R"({"material": "Stone", "disc": [50, 50], "radius": 25})", 200, 40)),
            (Rectangle{90, 10, 111, 31}));
  EXPECT_EQ(count(paint(R"({"material": "Stone", "polygon": [[0, 0], [50, 0], [50, 50], [0, 50]]})", 20, 10), "Stone"),
            50);
}

TEST(Scene, AThinFloorSurvivesAtAnySize) {
  for (const int height : {1, 7, 30}) {
    for (const char* floor : {R"("rectangle": [[0, 99.5], [100, 100]])", R"("line": [[0, 100], [100, 100]])"}) {
      EXPECT_EQ(painted_bounds(paint(std::string(R"({"material": "Stone", )") + floor + "}", 9, height)),
                (Rectangle{0, height - 1, 9, height}));
    }
  }
}

TEST(Scene, LayersCoverEarlierOnesUnlessOverAir) {
  const World world = paint(R"({"material": "Stone", "rectangle": [[0, 0], [50, 100]]},
                               {"material": "air", "rectangle": [[0, 0], [10, 100]]},
                               {"material": "SAND", "rectangle": [[0, 0], [100, 100]], "over": "air", "coverage": 25})",
                            100, 100);
  EXPECT_EQ(count(world, "Stone"), 4000);
  EXPECT_NEAR(count(world, "Sand"), 1500, 150);
}

TEST(Scene, ARoughLineWandersBetweenItsEnds) {
  const Rectangle bounds =
      painted_bounds(paint(R"({"material": "Stone", "line": [[10, 50], [90, 50]], "roughness": 15})", 100, 100));
  EXPECT_EQ(std::pair(bounds.left, bounds.right), std::pair(10, 91));
  EXPECT_GT(bounds.bottom - bounds.top, 2);
  EXPECT_LT(bounds.bottom - bounds.top, 25);
}

TEST(SceneFile, AnUnknownMaterialIsOneWarningAndTheRestIsPainted) {
  const std::string layers = R"({"material": "Stone", "rectangle": [[0, 0], [100, 100]]},
                                {"material": "Watr", "disc": [5, 5], "radius": 30},
                                {"material": "Watr", "disc": [9, 9], "radius": 30})";
  const Problems problems = read_layers(layers).problems;
  ASSERT_EQ(problems.size(), 1U);
  EXPECT_EQ(problems[0].place, "line 2, shapes[1].material");
  EXPECT_NE(problems[0].cause.find(R"(did you mean "Water"?)"), std::string::npos);
  EXPECT_EQ(count(paint(layers, 10, 10), "Stone"), 100);
}

TEST(SceneFile, RefusesABadLayerAndNamesThePlace) {
  for (const auto& [layer, place] : {
           std::pair{R"({"material": "Sand"})", "shapes[0]"},
           {R"({"material": "Sand", "disc": [1, 1], "line": [[0, 0], [1, 1]]})", "shapes[0]"},
           {R"({"disc": [1, 1], "radius": 1})", "shapes[0].material"},
           {R"({"material": "Sand", "disc": [1, 1]})", "shapes[0].radius"},
           {R"({"material": "Sand", "disc": [1, null], "radius": 1})", "shapes[0].disc[1]"},
           {R"({"material": "Sand", "rectangle": [0, 0, 5, 5]})", "shapes[0].rectangle"},
           {R"({"material": "Sand", "polygon": []})", "shapes[0].polygon"},
           {R"({"material": "Sand", "line": [[0, 0], [1]]})", "shapes[0].line[1]"},
           {R"({"material": "Sand", "line": [[0, 0], [1, 1]], "over": "sand"})", "shapes[0].over"},
           {"null", "shapes[0]"},
       }) {
    try {
      (void)read_layers(layer);
      ADD_FAILURE() << layer;
    } catch (const Refused& refused) {
      EXPECT_EQ(refused.problem().place, std::string("line 1, ") + place) << layer;
    }
  }
}

TEST(SceneFile, CheckingListsEveryProblem) {
  EXPECT_EQ(check_scene(R"({"titel": "", "extent": [0, 9], "shapes": [1, 2]})", "f", shipped_materials()).size(), 4U);
  EXPECT_TRUE(has_errors(check_scene(R"({"version": 2, "shapes": []})", "f", shipped_materials())));
}

TEST(Catalog, EveryScenarioIsSoundAtAnySize) {
  ASSERT_FALSE(scenarios().empty());
  for (const Scenario& scenario : scenarios()) {
    EXPECT_FALSE(scenario.description.empty());
    const LoadedScene loaded = load_scenario(scenario.name, shipped_materials());
    EXPECT_EQ(loaded.problems, Problems{});
    EXPECT_EQ(make_world(loaded.scene, {shipped_material_table(), 1, 1}).grid().width(), 1);
    EXPECT_LT(count(make_world(loaded.scene, {shipped_material_table(), 50, 300}), "Air"), 50 * 300);
  }
}

TEST(Catalog, FindsANameAsPeopleTypeIt) {
  EXPECT_EQ(load_scenario("Ember Falls", shipped_materials()).scene.title, "Ember Falls");
  EXPECT_THROW((void)load_scenario("nowhere", shipped_materials()), Refused);
}

}  // namespace
}  // namespace talus
