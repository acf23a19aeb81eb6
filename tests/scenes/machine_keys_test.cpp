// A scene's text, closed switches and taught cloners.
#include <gmock/gmock.h>

#include <set>
#include <string>

#include "io/scenes/scene_file.hpp"
#include "scenes/machine_bench.hpp"

namespace talus::machine_keys_test {
namespace {

using testing::HasSubstr;

std::string scene_of(const std::string& shapes) { return R"({"shapes": [)" + shapes + "]}"; }

MachineBench made(const std::string& shapes, int side = 100) {
  const Scene scene = read_scene(scene_of(shapes), "keys.json", shipped_materials()).scene;
  return {make_world(scene, {shipped_material_table(), side, side}), 1};
}

std::string problems_of(const std::string& shapes) {
  std::string text;
  for (const Problem& problem : check_scene(scene_of(shapes), "keys.json", shipped_materials())) {
    text += to_string(problem) + "\n";
  }
  return text;
}

std::string text_shape(const std::string& text) {
  return R"({"material": "Stone", "at": [50, 50], "height": 8, "radius": 0, "text": ")" + text + R"("})";
}

std::string picture_of(const std::string& text, const Rectangle& area) {
  const MachineBench bench = made(text_shape(text));
  std::string picture;
  for (int y = area.top; y < area.bottom; ++y) {
    for (int x = area.left; x < area.right; ++x) picture += bench.world.grid().at(x, y).material == kAir ? '.' : '#';
    picture += '\n';
  }
  return picture;
}

TEST(Lettering, IsCentredOnItsPlaceInEitherCase) {
  EXPECT_EQ(picture_of("lT", {43, 45, 57, 56}),
            "..............\n"
            ".#......#####.\n"
            ".#........#...\n"
            ".#........#...\n"
            ".#........#...\n"
            ".#........#...\n"
            ".#........#...\n"
            ".#........#...\n"
            ".#........#...\n"
            ".#####....#...\n"
            "..............\n");
}

TEST(Lettering, DrawsEachCharacterInItsOwnWay) {
  const std::string all = " ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789.,:!?'-+=/<>()";
  std::set<std::string> pictures;
  for (const char character : all) pictures.insert(picture_of({character}, {48, 46, 53, 55}));
  EXPECT_EQ(pictures.size(), all.size());
  EXPECT_EQ(problems_of(text_shape(all)), "");
}

TEST(Lettering, SaysWhatItCannotDraw) {
  EXPECT_THAT(problems_of(text_shape("Né")), HasSubstr("the rest is left blank"));
  EXPECT_EQ(picture_of("NéN", {30, 45, 70, 56}), picture_of("N N", {30, 45, 70, 56}));
  EXPECT_THAT(problems_of(text_shape(std::string(201, 'A'))), HasSubstr("the limit is 200"));
  EXPECT_THAT(problems_of(R"({"material": "Stone", "text": "A", "at": [1, 1]})"), HasSubstr("height"));
  std::string book = text_shape("");
  for (int line = 0; line < 100; ++line) book += "," + text_shape(std::string(200, '8'));
  EXPECT_THAT(problems_of(book), HasSubstr("pass the limit"));
}

TEST(SceneSwitches, StartClosedIfAnyOfTheirShapesSaysSoAtAnySize) {
  const std::string shapes = R"(
    {"material": "Wire", "line": [[10, 20], [90, 40], [10, 80]]},
    {"material": "Battery", "disc": [10, 20], "radius": 5},
    {"material": "Switch", "disc": [50, 30], "radius": 6, "closed": true},
    {"material": "Switch", "disc": [54, 30], "radius": 6, "closed": true},
    {"material": "Switch", "disc": [46, 30], "radius": 6},
    {"material": "Switch", "disc": [50, 60], "radius": 6})";
  for (const int tenth : {4, 10, 37}) {
    MachineBench bench = made(shapes, 10 * tenth);
    EXPECT_TRUE(bench.run(2).live({9 * tenth, 4 * tenth})) << tenth;
    EXPECT_FALSE(bench.live({tenth, 8 * tenth})) << tenth;
  }
  EXPECT_THAT(problems_of(R"({"material": "Wire", "disc": [5, 5], "radius": 1, "closed": true})"),
              HasSubstr(R"("Wire" is not a switch)"));
}

TEST(SceneCloners, MakeWhatTheyAreTold) {
  const auto shape = [](const std::string& material, const std::string& makes) {
    return R"({"disc": [50, 20], "radius": 5, "material": ")" + material + R"(", "makes": ")" + makes + R"("})";
  };
  EXPECT_GT(made(shape("Cloner", "salt")).run(120).count("Salt"), 50);
  EXPECT_THAT(problems_of(shape("Cloner", "Slat")), HasSubstr("unknown material"));
  EXPECT_THAT(problems_of(shape("Cloner", "Stone")), HasSubstr("only what is loose"));
  EXPECT_THAT(problems_of(shape("Stone", "Salt")), HasSubstr("does not clone"));
}

}  // namespace
}  // namespace talus::machine_keys_test
