#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>

#include "io/materials/material_file.hpp"
#include "io/scenes/scene_file.hpp"
#include "io/scenes/workload.hpp"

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
           {R"({"material": "Sand", "line": [[0, 0], [1, 1]], "over": 3})", "shapes[0].over"},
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

World built(const std::string& text, int width, int height) {
  const LoadedScene loaded = read_scene(text, "mine.json", shipped_materials());
  EXPECT_EQ(loaded.problems, Problems{});
  return make_world(loaded.scene, {shipped_material_table(), width, height});
}

TEST(Scene, AShapeMayCoverOneMaterial) {
  const World world = paint(R"({"material": "Stone", "rectangle": [[0, 0], [30, 100]]},
                               {"material": "Ice", "rectangle": [[0, 0], [100, 50]], "over": "stone"})",
                            10, 10);
  EXPECT_EQ(count(world, "Ice"), 15);
  EXPECT_EQ(count(world, "Air"), 70);
}

TEST(Scene, ASmoothSquareLosesItsCorners) {
  const World world =
      paint(R"({"material": "Stone", "smooth": true, "polygon": [[0, 0], [100, 0], [100, 100], [0, 100]]})", 100, 100);
  EXPECT_NEAR(count(world, "Stone"), 10'000 * 5 / 6.0, 100);  // four parabolas
}

TEST(Scene, PartsAreMovedSizedMirroredAndTurned) {
  const auto copy_at = [](const std::string& place) {
    return painted_bounds(
        built(R"({"parts": [{"name": "a", "shapes": [{"material": "Ice", "rectangle": [[1, -2], [5, 0]]}]}],
                                    "shapes": [{"part": "A", "at": [)" +
                  place + "]}]}",
              100, 100));
  };
  EXPECT_EQ(copy_at("[50, 50]"), (Rectangle{51, 48, 55, 50}));
  EXPECT_EQ(copy_at("[50, 50, -2]"), (Rectangle{40, 46, 48, 50}));
  EXPECT_EQ(copy_at("[50, 50, -2, 90]"), (Rectangle{50, 40, 54, 48}));
  const Rectangle slanted = copy_at("[50, 10, 10, 45]");  // its corners are at 57, 17; 71, 3; 99, 31; and 85, 45
  EXPECT_NEAR(slanted.width(), 42, 1);
  EXPECT_NEAR(slanted.top, 3, 1);
  EXPECT_NEAR(slanted.bottom, 45, 1);
}

TEST(Scene, FixturesScaleWithTheWorld) {
  const World world = built(R"({"shapes": [{"material": "Sand", "rectangle": [[0, 0], [100, 100]]}],
    "block": [[10, 10], [20, 30]],
    "spawners": [{"material": "Oil", "rectangle": [[-50, 0], [50, 10]], "flow": 36},
                 {"material": "Oil", "rectangle": [[110, 0], [120, 10]], "flow": 36}],
    "currents": [{"rectangle": [[0, 50], [100, 150]], "across": -2, "down": 1, "spread": 3, "chance": 40,
                  "start": 400, "duration": 1, "period": 80}]})",
                            200, 180);
  const Fixtures expected{{{{0, 0, 100, 18}, *world.materials().find("Oil"), 20'000}},
                          Rectangle{20, 18, 40, 54},
                          {{{0, 90, 200, 180}, -2, 1, 3, 40, {100, 1, 20}}}};
  EXPECT_EQ(world.state().fixtures, expected);
}

TEST(Scene, ASpawnerFillsTheSameShareOfAnyWorld) {
  for (const auto& [width, height] : {std::pair{90, 60}, {300, 300}, {100, 400}}) {
    World world =
        built(R"({"shapes": [], "spawners": [{"material": "Sand", "rectangle": [[0, 0], [50, 1]], "flow": 10}]})",
              width, height);
    for (int tick = 0; tick < ticks_at_height(720, height); ++tick) world.step();
    EXPECT_NEAR(static_cast<double>(count(world, "Sand")) / (width * height), 0.05, 0.008) << width;
  }
}

TEST(SceneFile, RefusesABadFixtureOrPartAndNamesThePlace) {
  for (const auto& [keys, place] : {
           std::pair{R"("block": [1, 2])", "block[0]"},
           {R"("spawners": [{"material": "Oil", "rectangle": [[0, 0], [1, 1]]}])", "spawners[0].flow"},
           {R"("spawners": [7])", "spawners[0]"},
           {R"("currents": [{"across": 1}])", "currents[0].rectangle"},
           {R"("parts": [{"name": "a", "shapes": [{"part": "a", "at": [[0, 0]]}]}])", "parts[0].shapes[0].part"},
           {R"("parts": [{"name": "a", "shapes": []}, {"name": "A", "shapes": []}])", "parts[1].name"},
       }) {
    const Problems problems = check_scene(std::string(R"({"shapes": [], )") + keys + "}", "f", shipped_materials());
    ASSERT_TRUE(has_errors(problems)) << keys;
    EXPECT_EQ(problems[0].place, std::string("line 1, ") + place);
  }
}

TEST(Scene, ThePaintedAreaIsLimitedAtTheSizeThatIsMade) {
  const auto refusal = [](const std::string& keys, int width, int height) -> std::string {
    try {
      check_workload(read_scene("{" + keys + "}", "f", shipped_materials()).scene, width, height);
    } catch (const Refused& refused) {
      return refused.what();
    }
    return "";
  };
  const auto times = [](int count, const std::string& item) {
    std::string items;
    for (int i = 0; i < count; ++i) items += item + ",\n";
    return "[" + items + "]";
  };
  const std::string discs = R"("shapes": )" + times(600, R"({"material": "Sand", "disc": [50, 50], "radius": 100})");
  EXPECT_EQ(refusal(discs, 320, 180), "");
  EXPECT_TRUE(refusal(discs, 1000, 1000).starts_with("f: line 500: with this one, the area of the shapes passes"));
  EXPECT_TRUE(refusal(discs, 8000, 8000).starts_with("f: line 64: "));

  const std::string far = R"("parts": [{"name": "a", "shapes": [{"material": "Sand", "line": [[99, 0], [199, 0]]}]}],
                             "shapes": [{"part": "a", "at": )";
  EXPECT_EQ(refusal(far + times(5000, "[0, 0]") + "}]", 1280, 720), "");
  EXPECT_NE(refusal(far + times(5000, "[0, 0, 100]") + "}]", 1280, 720), "");  // long lines, outside the world

  const std::string winds = R"("shapes": [], "currents": )" + times(18, R"({"rectangle": [[0, 0], [100, 100]]})");
  EXPECT_TRUE(refusal(winds, 1280, 720).starts_with("f: line 18: with this one, the area of the spawners, "));
}

TEST(SceneFile, PartsCannotMultiplyWithoutLimit) {
  std::string parts = R"({"name": "0", "shapes": [{"material": "Ice", "disc": [0, 0], "radius": 1}]})";
  for (int i = 1; i < 40; ++i) {
    parts += R"(, {"name": ")" + std::to_string(i) + R"(", "shapes": [{"at": [[0, 0], [1, 1]], "part": ")" +
             std::to_string(i - 1) + R"("}]})";
  }
  const Problems problems = check_scene(R"({"shapes": [], "parts": [)" + parts + "]}", "f", shipped_materials());
  ASSERT_EQ(problems.size(), 1U);
  EXPECT_NE(problems[0].cause.find("pass the limit"), std::string::npos);
}

}  // namespace
}  // namespace talus
