// A scene's sky, and the patterns of what it paints.
#include <gmock/gmock.h>

#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "io/materials/material_file.hpp"
#include "io/scenes/scene_file.hpp"
#include "io/worlds/world_file.hpp"

namespace talus::look_test {
namespace {

using testing::HasSubstr;

World world_of(const std::string& keys, std::uint64_t seed = 0) {
  return make_world(read_scene("{" + keys + "}", "a.json", shipped_materials()).scene,
                    {shipped_material_table(), 100, 100, seed});
}

TEST(SceneSky, IsHashedSavedAndKeptByClear) {
  World world = world_of(R"("shapes": [], "backdrop": "City", "hour": 18.5)");
  constexpr Sky kDusk{Backdrop::kCity, 18 * 60 + 30};
  EXPECT_EQ(world.fixtures().sky, kDusk);
  EXPECT_NE(hash_of(world.state()), hash_of(world_of(R"("shapes": [], "backdrop": "city")").state()));
  EXPECT_EQ(world_of(R"("shapes": [], "hour": 24)").fixtures().sky.minute, 0);

  std::stringstream file;
  write_world(world.state(), [&](std::string_view bytes) { file << bytes; });
  Problems problems;
  EXPECT_EQ(read_world(file, "a.talus", problems).fixtures.sky, kDusk);
  world.apply(Clear{});
  EXPECT_EQ(world.fixtures().sky, kDusk);
  EXPECT_THROW(world.apply(SetFixtures{{.spawners = {}, .block = {}, .sky = {Backdrop{12}}}}), std::invalid_argument);
}

TEST(SceneSky, AProblemNamesItsKey) {
  const Problems problems =
      check_scene(R"({"shapes": [], "backdrop": "hill", "hour": 25})", "a.json", shipped_materials());
  ASSERT_EQ(problems.size(), 2U);
  EXPECT_THAT(to_string(problems[0]) + to_string(problems[1]), AllOf(HasSubstr("\"hills\""), HasSubstr("hour: 25")));
}

TEST(Pattern, BrickLiesInCoursesThatFallWithItsBody) {
  constexpr const char* kWall =
      R"("shapes": [{"material": "Brick", "rectangle": [[30, 12], [60, 36]], "loose": true}])";
  World world = world_of(kWall);
  const auto shades_from = [&](int top) {
    std::vector<int> shades;
    for (int y = top; y < top + 24; ++y) {
      for (int x = 30; x < 60; ++x) shades.push_back(world.grid().at(x, y).shade());
    }
    return shades;
  };
  for (int x = 30; x < 60; ++x) {
    for (const int joint : {17, 23, 29}) EXPECT_LT(world.grid().at(x, joint).shade(), 8);
    EXPECT_EQ(world.grid().at(x, 14).shade() < 8, x % 15 == 0) << x;
  }
  const std::vector<int> painted = shades_from(12);
  EXPECT_GT(std::set(painted.begin(), painted.end()).size(), 20U);
  for (int tick = 0; tick < 30; ++tick) world.step();
  int top = 12;
  while (world.grid().at(45, top).material == kAir) ++top;
  EXPECT_GT(top, 14);
  EXPECT_EQ(shades_from(top), painted);

  world = world_of(kWall, 99);
  EXPECT_EQ(shades_from(12), painted) << "whatever the seed";
}

}  // namespace
}  // namespace talus::look_test
