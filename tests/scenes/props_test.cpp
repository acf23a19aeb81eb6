#include "io/scenes/props.hpp"

#include <gmock/gmock.h>

#include <string>

#include "io/files/embedded.hpp"
#include "io/files/file_io.hpp"
#include "io/materials/material_file.hpp"
#include "io/scenes/scene_file.hpp"

namespace talus::props_test {
namespace {

using testing::HasSubstr;

Rectangle bounds_of(const std::string& text, int width, int height) {
  const World world =
      make_world(read_scene(text, "mine.json", shipped_materials()).scene, {shipped_material_table(), width, height});
  Rectangle bounds{};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Rectangle cell{x, y, x + 1, y + 1};
      if (world.grid().at(x, y).material != kAir) bounds = bounds.empty() ? cell : bounds.joined_with(cell);
    }
  }
  return bounds;
}

TEST(Props, AllAreSoundAndInTheManual) {
  std::string scene(embedded_file(kPropsFile));
  scene.insert(scene.find('{') + 1, R"("extent": [1280, 720], "shapes": [],)");
  EXPECT_EQ(check_scene(scene, kPropsFile, shipped_materials()), Problems{});
  const std::string manual = read_file(TALUS_SOURCE_DIR "/docs/scenes.md", kMegabyte);
  for (const std::string& name : prop_names().names())
    EXPECT_NE(manual.find("`" + name + "`"), std::string::npos) << name;
}

TEST(Props, OneKeepsItsShapeInAnyUnitsAndAnyWorld) {
  const std::string percent = R"({"shapes": [{"part": "crate", "at": [[50, 50, 2]]}]})";
  EXPECT_EQ(bounds_of(percent, 640, 360), (Rectangle{308, 156, 332, 180}));
  const std::string cells = R"({"extent": [1280, 720], "parts": [{"name": "load", "shapes": [
      {"part": "crate", "at": [[20, 0]]}]}], "shapes": [{"part": "load", "at": [[600, 360, 2]]}]})";
  EXPECT_EQ(bounds_of(cells, 640, 360), (Rectangle{308, 156, 332, 180}));
  EXPECT_EQ(bounds_of(cells, 640, 1000), (Rectangle{308, 476, 332, 500}));
}

TEST(Props, AScenesOwnPartHidesOneButNotFromOtherProps) {
  const auto scene = [](const char* own, const char* used) {
    return std::string(R"({"parts": [{"name": ")") + own +
           R"(", "shapes": [{"material": "Stone", "rectangle": [[0, 0], [40, 1]]}]}], "shapes": [{"part": ")" + used +
           R"(", "at": [[50, 50]]}]})";
  };
  EXPECT_EQ(bounds_of(scene("clump", "clump"), 200, 200), (Rectangle{100, 100, 180, 102}));
  EXPECT_EQ(bounds_of(scene("clump", "bush"), 200, 200), bounds_of(scene("other", "bush"), 200, 200));
}

TEST(Props, AProblemIsPlacedInTheScene) {
  const auto first_problem = [](const char* part, const MaterialSet& materials) {
    const std::string text = std::string("{\"shapes\": [\n{\"part\": \"") + part + R"(", "at": [[50, 50]]}]})";
    return to_string(check_scene(text, "mine.json", materials).at(0));
  };
  EXPECT_THAT(first_problem("cotage", shipped_materials()), HasSubstr(R"(did you mean "cottage"?)"));
  EXPECT_THAT(first_problem("bush", {}),
              testing::AllOf(HasSubstr("mine.json"), HasSubstr("line 2"), HasSubstr(R"(unknown material "Leaves")")));
}

}  // namespace
}  // namespace talus::props_test
