// A scene's fans and wind.
#include <gmock/gmock.h>

#include <string>

#include "io/canvases/canvas.hpp"
#include "io/materials/material_file.hpp"
#include "io/scenes/scene_file.hpp"

namespace talus::air_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kWindy = R"({"shapes": [], "wind": -80.4, "fans": [
  {"rectangle": [[10, 20], [20, 40]], "velocity": [240, -60], "start": 400, "duration": 200, "period": 800},
  {"rectangle": [[90, 90], [130, 130]], "velocity": [0, -100]},
  {"rectangle": [[110, 0], [120, 10]], "velocity": [0, 100]}]})";

World windy_world(int width, int height) {
  return make_world(read_scene(kWindy, "windy.json", shipped_materials()).scene,
                    {shipped_material_table(), width, height});
}

std::string problems_of(const std::string& keys) {
  std::string text;
  for (const Problem& problem : check_scene(R"({"shapes": [], )" + keys + "}", "windy.json", shipped_materials())) {
    text += to_string(problem) + "\n";
  }
  return text;
}

TEST(Fans, TheirPlacesAndTimesScaleAndTheirSpeedsDoNot) {
  const World world = windy_world(200, 180);
  EXPECT_THAT(world.fixtures().fans,
              ElementsAre(Fan{{20, 36, 40, 72}, 240, -60, {100, 50, 200}}, Fan{{180, 162, 200, 180}, 0, -100}));
  EXPECT_EQ(world.fixtures().wind, -80);
}

TEST(Fans, ProblemsNameTheirKey) {
  EXPECT_THAT(problems_of(R"("fans": [{"rectangle": [[1, 1], [2, 2]]}])"), HasSubstr("velocity"));
  EXPECT_THAT(problems_of(R"("fans": [{"rectangle": [[1, 1], [2, 2]], "velocity": [900, 0]}])"),
              HasSubstr("fans[0].velocity[0]: 900 is outside the range -480 to 480"));
  EXPECT_THAT(problems_of(R"("wind": [100, 0])"), HasSubstr("wind: "));
  EXPECT_THAT(problems_of(R"("wind": -500)"), HasSubstr("using -480"));
}

TEST(Fans, ACanvasWarnsThatItLosesThem) {
  World world = windy_world(64, 64);
  world.step();
  const Problems losses = canvas_losses(world.state(), "a.json");
  EXPECT_THAT(to_string(losses.at(0)), HasSubstr("fans, the wind"));
  EXPECT_THAT(to_string(losses.at(1)), HasSubstr("the air's wind, pressure or heat"));
}

}  // namespace
}  // namespace talus::air_test
