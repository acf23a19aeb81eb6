#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>

#include "render/cpu/air_look.hpp"
#include "render/cpu/heat_look.hpp"
#include "render/cpu/legend.hpp"
#include "render/cpu/painter.hpp"
#include "render/cpu/picture.hpp"

namespace talus::air_look_test {
namespace {

constexpr PictureOptions kPressure{.dithered_air = false, .pressure_view = true};
constexpr PictureOptions kFlow{.dithered_air = false, .flow_view = true};
constexpr PictureOptions kHeat{.dithered_air = false, .heat_view = true};

World open_air() {
  MaterialSet set;
  set.materials.emplace_back().name = "Wall";
  set.materials.back().gas = 1;  // heat moves the air only if some material has a use for it
  return World({std::make_shared<MaterialTable>(set), Grid(320, 240)});
}

Color color_at(const Picture& picture, int x, int y) {
  const std::uint8_t* pixel = &picture.rgb.at(std::size_t{3} * (y * picture.width + x));
  return {pixel[0], pixel[1], pixel[2]};
}

TEST(AirLook, PressureIsWarmAndVacuumBlueWithNoStepBetweenBlocksAndOnlyInItsView) {
  World world = open_air();
  world.apply(Paint{Rectangle{50, 50, 54, 54}, 1});
  const Picture usual = render(world.state());
  const Picture still = render(world.state(), kPressure);
  world.apply(Pump{Rectangle{40, 40, 80, 80}, 100});
  world.apply(Pump{Rectangle{200, 40, 240, 80}, -50});
  const Picture picture = render(world.state(), kPressure);
  EXPECT_EQ(color_at(picture, 70, 70).red, color_at(still, 70, 70).red + pressure_view_color(1).red);
  EXPECT_GT(color_at(picture, 220, 60).blue, color_at(picture, 220, 60).red + 100);
  EXPECT_EQ(color_at(picture, 52, 52), color_at(still, 52, 52));
  for (int x = 77; x < 82; ++x) EXPECT_GT(color_at(picture, x, 70).red, color_at(picture, x + 1, 70).red) << x;
  EXPECT_EQ(render(world.state()), usual);
}

TEST(AirLook, WindHasTheHueOfItsDirectionAndArrowsAlongIt) {
  World world = open_air();
  world.apply(Blow{Rectangle{0, 0, 320, 100}, -300, 0});
  const Picture picture = render(world.state(), kFlow);
  EXPECT_GT(color_at(picture, 160, 50).blue, color_at(picture, 160, 50).red + 20);
  EXPECT_EQ(color_at(picture, 160, 120), color_at(render(open_air().state(), kFlow), 160, 120)) << "still air is dark";
  const std::vector<Mark> marks =
      marks_in(Palette(world.materials(), {.flow_view = true}), {world.bounds()}, world.state(), {}, 1);
  EXPECT_GT(marks.size(), 40U);
  for (const Mark& mark : marks) {
    EXPECT_LT(mark.to.x, mark.from.x);
    EXPECT_LT(mark.to.y, 108);
  }
  EXPECT_TRUE(
      marks_in(Palette(world.materials(), {.pressure_view = true}), {world.bounds()}, world.state(), {}, 1).empty());
}

TEST(AirLook, TheHeatViewShowsAirThatAHotWallHasWarmed) {
  World world = open_air();
  const Picture cold = render(world.state(), kHeat);
  world.apply(Paint{Rectangle{120, 200, 200, 210}, 1});
  world.apply(Warm{Rectangle{120, 200, 200, 210}, 2000});
  for (int tick = 0; tick < 120; ++tick) world.step();
  ASSERT_GT(air_at(*world.air(), 160, 197).degrees, 40);
  EXPECT_EQ(color_at(render(world.state(), kHeat), 160, 222), color_at(cold, 160, 222)) << "none sinks";
  EXPECT_GT(color_at(render(world.state(), kHeat), 160, 197).red, color_at(cold, 160, 197).red + 30);
}

TEST(AirLook, APainterFollowsTheAirAndLeavesNothingOfItBehind) {
  for (PictureOptions options : {kPressure, kFlow}) {
    options.legend = true;
    for (const double scale : {1.0, 0.3, 0.1}) {
      World world = open_air();
      const Framing framing = Framing::of(world.bounds(), {world.bounds(), 0, 0, scale}, false);
      Painter painter;
      Plane<Pixel> pixels(framing.shown);
      const auto follows = [&] {
        painter.paint(world, framing, options, pixels);
        return picture_of(pixels) == render_scaled(world, scale, options);
      };
      EXPECT_TRUE(follows());
      world.apply(Pump{Stroke{{130, 60}, {130, 60}, 20}, 200});
      for (int frame = 0; frame < 8; ++frame) {
        EXPECT_TRUE(follows()) << scale << " " << frame;
        for (int tick = 0; tick < 9; ++tick) world.step();
      }
      world.apply(Clear{});
      EXPECT_TRUE(follows());
    }
  }
}

TEST(AirLook, MovingAirCostsNothingInTheUsualView) {
  World world = open_air();
  const Framing framing = Framing::of(world.bounds(), {world.bounds()}, true);
  Painter painter;
  Plane<Pixel> pixels(framing.shown);
  painter.paint(world, framing, {}, pixels);
  world.apply(Pump{Rectangle{40, 40, 80, 80}, 100});
  world.step();
  EXPECT_TRUE(painter.paint(world, framing, {}, pixels).empty());
}

TEST(AirLook, AFanIsInEveryPictureAndPointsTheWayThatItBlows) {
  World world = open_air();
  const auto lit_at = [&](int across, int x) {
    world.apply(SetFixtures{{.spawners = {}, .block = {}, .fans = {{{90, 90, 111, 111}, across, 0}}}});
    return color_at(render(world.state()), x, 100).blue > 150;
  };
  EXPECT_TRUE(lit_at(200, 100));
  EXPECT_TRUE(lit_at(200, 116));
  EXPECT_FALSE(lit_at(-200, 116));
  EXPECT_TRUE(lit_at(-200, 84));
}

TEST(Legend, IsInStripsAsInTheWholeAndOnlyWhereAskedForAndThereIsRoom) {
  const World world = open_air();
  for (PictureOptions options : {kPressure, kFlow, kHeat}) {
    const Picture bare = render(world.state(), options);
    options.legend = true;
    const Picture whole = render(world.state(), options);
    EXPECT_NE(whole, bare);
    EXPECT_EQ(render_scaled(world, 1, options), whole);
    const Picture strip = render_strip(world.state(), 30, 60, options);
    EXPECT_TRUE(std::equal(strip.rgb.begin(), strip.rgb.end(), whole.rgb.begin() + 3 * 320 * 30));
    EXPECT_TRUE(legend_of(options, {0, 0, 199, 400}).area().empty());
    const Rectangle least{0, 0, 200, 150};
    EXPECT_EQ(legend_of(options, least).area().clipped_to(least), legend_of(options, least).area());
  }
  EXPECT_EQ(render(world.state(), {.legend = true}), render(world.state()));
  const ColorScale scale = scale_of(Coloring::kPressure);
  EXPECT_EQ(scale.stops.at(2).label(), "−0.05");
  EXPECT_FLOAT_EQ(scale.share_of(2.5F), 6.5F / 9);
}

}  // namespace
}  // namespace talus::air_look_test
