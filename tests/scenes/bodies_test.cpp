// A scene's loose shapes, hinges and ropes.
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "engine/bodies/body_state.hpp"
#include "io/files/file_io.hpp"
#include "io/materials/material_file.hpp"
#include "io/scenes/scene_file.hpp"

namespace talus::bodies_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

struct Made {
  explicit Made(const std::string& keys, int width = 1280, int height = 720)
      : loaded(read_scene(R"({"extent": [1280, 720], )" + keys + "}", "yard.json", shipped_materials())),
        world(make_world(loaded.scene, {shipped_material_table(), width, height}, &loaded.problems)) {}

  [[nodiscard]] const Body& at(int x, int y) const { return *world.bodies()->find(world.body_at({x, y})); }
  [[nodiscard]] const std::vector<Joint>& joints() const { return world.bodies()->joints; }

  [[nodiscard]] std::vector<int> areas() const {
    std::vector<int> all;
    for (const Body& body : world.bodies()->bodies) all.push_back(body.area);
    return all;
  }

  [[nodiscard]] std::string said() const {
    std::string text;
    for (const Problem& problem : loaded.problems) text += to_string(problem) + "\n";
    return text;
  }

  LoadedScene loaded;
  World world;
};

std::string box(const char* material, int left, int top, int side, const std::string& more = "") {
  const auto point = [](int x, int y) { return "[" + std::to_string(x) + ", " + std::to_string(y) + "]"; };
  return std::string(R"({"material": ")") + material + R"(", "rectangle": [)" + point(left, top) + ", " +
         point(left + side, top + side) + "]" + (more.empty() ? "" : ", " + more) + "}";
}

std::string shapes(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text += (text.empty() ? "" : ",\n") + item;
  return R"("shapes": [)" + text + "]";
}

std::string refusal(const std::string& keys) {
  try {
    return "not refused: " + Made(keys).said();
  } catch (const Refused& refused) {
    return refused.what();
  }
}

constexpr const char* kLoose = R"("loose": true)";
constexpr const char* kCart = R"("loose": "cart")";

TEST(SceneBodies, EachLooseShapeIsABodyAndANameJoinsThem) {
  const Made made(shapes({box("Wood", 0, 0, 10, kLoose), box("Wood", 10, 0, 20, kLoose), box("Stone", 30, 0, 10),
                          box("Wood", 100, 0, 10, kCart), box("Metal", 110, 0, 5, R"("loose": "Cart")")}));
  EXPECT_THAT(made.areas(), UnorderedElementsAre(100, 400, 125));
  EXPECT_EQ(made.said(), "");
}

TEST(SceneBodies, ALaterShapeJoinsCarvesOrRobsABody) {
  const Made made(shapes({box("Wood", 0, 0, 20, kCart), box("Stone", 0, 0, 5, kLoose), box("Wood", 20, 0, 10, kCart),
                          box("Air", 10, 10, 2), box("Metal", 15, 15, 5)}));
  EXPECT_THAT(made.areas(), UnorderedElementsAre(25, 400 - 25 + 100 - 4));
  EXPECT_EQ(made.world.body_at({16, 16}), made.world.body_at({25, 5}));
}

TEST(SceneBodies, EachCopyHasItsOwnBodiesAndJointsAndIsMirrored) {
  const Made made(R"("parts": [{"name": "mill", )" +
                  shapes({box("Wood", 10, 0, 20, R"("loose": "sails", "velocity": [50, -20], "spin": 90)"),
                          box("Brick", 0, 20, 30)}) +
                  R"(, "hinges": [{"at": [20, 10], "joins": ["sails", [20, 30]], "motor": {"speed": 45}}]}],
                  "shapes": [{"part": "mill", "at": [[100, 100], [300, 100, -1]], "loose": true}])");
  EXPECT_EQ(made.said(), "");
  EXPECT_THAT(made.areas(), UnorderedElementsAre(400, 900, 400, 900));
  EXPECT_EQ(made.at(120, 110).velocity, (Vector2{50, -20}));
  EXPECT_EQ(made.at(280, 110).velocity, (Vector2{-50, -20}));
  EXPECT_LT(made.at(280, 110).spin, 0);
  ASSERT_EQ(made.joints().size(), 2U);
  EXPECT_EQ(made.joints()[1].first.body, made.at(280, 110).id);
  EXPECT_EQ(made.joints()[1].second.body, made.at(280, 130).id);
  EXPECT_EQ(made.joints()[1].motor, (Motor{-45, 2}));
}

TEST(SceneBodies, MotionAndRopesScaleWithTheWorld) {
  const Made made(shapes({box("Wood", 400, 400, 40, R"("loose": true, "velocity": [200, -400], "spin": 90)")}) +
                      R"(, "ropes": [{"from": [420, 20], "to": [420, 420], "length": 500}],
                      "hinges": [{"at": [420, 420], "motor": {"speed": 30, "torque": 5}}])",
                  320, 180);
  EXPECT_EQ(made.at(105, 105).velocity, (Vector2{100, -200}));
  EXPECT_NEAR(made.at(105, 105).spin, 3.1416, 0.001);
  ASSERT_EQ(made.joints().size(), 2U);
  EXPECT_EQ(made.joints()[0].motor, (Motor{60, 5}));
  EXPECT_EQ(made.joints()[1].length, 125);
}

TEST(SceneBodies, WhatCannotBeMadeIsAWarningWithItsLine) {
  const auto said = [](const std::vector<std::string>& items, const std::string& more = "") {
    return Made(shapes(items) + more).said();
  };
  EXPECT_THAT(said({box("Sand", 0, 0, 9, kLoose)}), HasSubstr(R"(loose: "Sand" is not a solid with a strength)"));
  EXPECT_THAT(said({box("Wood", 0, 0, 9, R"("spin": 9)")}), HasSubstr(R"(spin: it means nothing without "loose")"));
  EXPECT_THAT(said({box("Wood", 0, 0, 9), box("Wood", 50, 0, 3, kLoose)}),
              HasSubstr("yard.json: line 2: in a world of 1280 x 720, this has no piece of the 12 cells"));
  EXPECT_THAT(said({box("Wood", 0, 0, 600, kLoose)}), HasSubstr("limit of 262144 cells, so it stays fixed"));
  EXPECT_THAT(said({box("Wood", 0, 0, 9, kCart), box("Wood", 50, 0, 9, kCart)}), HasSubstr("they make 2 bodies"));
  EXPECT_THAT(said({box("Wood", 0, 0, 9)}, R"(, "hinges": [{"at": [4, 4]}])"), HasSubstr("hinge finds no body"));
  EXPECT_THAT(
      said({box("Wood", 0, 0, 9, kCart), box("Air", 0, 0, 9)}, R"(, "hinges": [{"at": [4, 4], "joins": ["cart"]}])"),
      HasSubstr("a body that this hinge names is not there"));
  EXPECT_THAT(said({}, R"(, "ropes": [{"from": [4, 4], "to": [9, 9]}])"), HasSubstr("rope finds no body"));
}

TEST(SceneBodies, AMistakeOrAnExcessIsRefused) {
  const std::string cart = shapes({box("Wood", 0, 0, 9, kCart)});
  EXPECT_THAT(refusal(cart + R"(, "hinges": [{"at": [4, 4], "joins": ["catr"]}])"),
              HasSubstr(R"(did you mean "cart")"));
  EXPECT_THAT(refusal(cart + R"(, "hinges": [{"at": [4, 4], "joins": []}])"), HasSubstr("one or two"));
  EXPECT_THAT(refusal(cart + R"(, "hinges": [{"at": [4, 4], "motor": {}}])"), HasSubstr("speed"));
  EXPECT_THAT(refusal(cart + R"(, "ropes": [{"from": [4, 4]}])"), HasSubstr("to"));
  EXPECT_THAT(refusal(shapes({box("Wood", 0, 0, 9, R"("loose": 1)")})), HasSubstr("true, false or a body's name"));
  EXPECT_THAT(refusal(shapes(std::vector(kMaxBodies + 1, box("Wood", 0, 0, 4, kLoose)))), HasSubstr("limit is 8192"));

  std::vector<std::string> specks(3000, box("Metal", 9, 9, 1));
  specks.front() = box("Wood", 0, 0, 500, kLoose);
  EXPECT_THAT(refusal(shapes(specks)), HasSubstr("the area of the shapes passes the limit"));
}

TEST(SceneBodies, TheManualsCartDrivesOff) {
  const std::string page = read_file(std::filesystem::path(TALUS_SOURCE_DIR) / "docs/scenes.md", kMegabyte);
  const std::size_t start = page.find('{', page.find("## Bodies"));
  LoadedScene loaded = read_scene(page.substr(start, page.find("```", start) - start), "f", shipped_materials());
  World world = make_world(loaded.scene, {shipped_material_table(), 640, 360}, &loaded.problems);
  EXPECT_THAT(loaded.problems, ElementsAre());
  for (int tick = 0; tick < 720; ++tick) world.step();
  EXPECT_EQ(world.bodies()->bodies.size(), 4U);
  for (const Body& body : world.bodies()->bodies) EXPECT_GT(body.pose.position.x, 160);
}

}  // namespace
}  // namespace talus::bodies_test
