#include <gtest/gtest.h>

#include <cstddef>

#include "engine/particles/geometry.hpp"
#include "render/cpu/joint_look.hpp"
#include "render/cpu/painter.hpp"
#include "render/cpu/picture.hpp"

namespace talus::joints_test {
namespace {

constexpr PictureOptions kBare{.bloom = false, .dithered_air = false, .light = false};

// A black body from (20, 20) to (60, 60).
World with_a_crate() {
  MaterialSet set;
  Material& material = set.materials.emplace_back();
  material.name = "Pitch";
  material.color_min = material.color_max = {0, 0, 0};
  material.strength = 50;
  World world({std::make_shared<MaterialTable>(set), Grid(240, 720)});
  world.apply(Paint{Rectangle{20, 20, 60, 60}, 1});
  world.apply(LoosenPiece{{30, 30}});
  return world;
}

Color color_at(const World& world, int x, int y) {
  const Picture picture = render(world.state(), kBare);
  const std::uint8_t* pixel = &picture.rgb.at(std::size_t{3} * (y * picture.width + x));
  return {pixel[0], pixel[1], pixel[2]};
}

TEST(RopePath, IsStraightWhenTautAndElseHangsAtItsLength) {
  for (const Link link : {Link{{0, 0}, {100, 0}}, Link{{0, 0}, {60, 80}}, Link{{0, 100}, {0, 0}}}) {
    EXPECT_EQ(rope_path(link, 100.2F), (std::vector{link.from, link.to}));
    for (const float length : {105.0F, 150.0F, 900.0F}) {
      const std::vector<Vector2> path = rope_path(link, length);
      float sum = 0;
      for (std::size_t index = 1; index < path.size(); ++index) sum += physics::length(path[index] - path[index - 1]);
      EXPECT_NEAR(sum, length, 1);
      EXPECT_EQ(path.front(), link.from);
      EXPECT_EQ(path.back(), link.to);
      EXPECT_GT(path[path.size() / 2].y, (link.from.y + link.to.y) / 2 + 5);
    }
  }
}

TEST(JointMarks, APinIsSteelAndAMotorBrass) {
  World pinned = with_a_crate();
  pinned.apply(AddHinge{{40, 40}, {40, 40}});
  EXPECT_GT(color_at(pinned, 43, 40).blue, 180);
  World driven = with_a_crate();
  driven.apply(AddHinge{{40, 40}, {40, 40}, std::nullopt, Motor{90}});
  EXPECT_GT(color_at(driven, 43, 40).red, color_at(driven, 43, 40).blue + 120);
}

TEST(JointMarks, ARopeAndTheHandsLineAreWhereTheyRun) {
  const auto lit = [](const World& world, int x, int y) { return color_at(world, x, y).red > 100; };
  World taut = with_a_crate();
  taut.apply(AddRope{{50, 40}, {200, 40}});
  EXPECT_TRUE(lit(taut, 125, 40));
  World slack = with_a_crate();
  slack.apply(AddRope{{50, 40}, {200, 40}, 200});
  EXPECT_FALSE(lit(slack, 125, 40));
  EXPECT_TRUE(lit(slack, 125, static_cast<int>(rope_path({{50.5, 40.5}, {200.5, 40.5}}, 200)[12].y)));
  World held = with_a_crate();
  held.apply(Grab{{40.5, 40.5}});
  held.apply(Pull{{40.5, 200.5}});
  EXPECT_TRUE(lit(held, 40, 120));
}

// No cell changes in any of these.
TEST(JointMarks, APainterFollowsThemAsTheyComeAndGo) {
  World world = with_a_crate();
  const Framing framing = Framing::of(world.bounds(), {{0, 0, 240, 720}}, false);
  Plane<Pixel> pixels(framing.shown);
  Painter painter;
  painter.paint(world, framing, kBare, pixels);
  for (const BodyCommand& command : std::initializer_list<BodyCommand>{
           AddRope{{50, 40}, {200, 40}, 200}, AddHinge{{30, 30}, {30, 30}}, Grab{{40, 40}}, Pull{{90, 300}}, LetGo{},
           Unjoin{{30, 30}, 1}, Unjoin{{100, 40}, 2}}) {
    const Picture before = picture_of(pixels);
    world.apply(command);
    painter.paint(world, framing, kBare, pixels);
    EXPECT_TRUE(picture_of(pixels) != before) << command.index();
    EXPECT_TRUE(picture_of(pixels) == render(world.state(), kBare)) << command.index();
  }
}

}  // namespace
}  // namespace talus::joints_test
