#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <random>
#include <set>
#include <vector>

#include "engine/limits.hpp"
#include "render/cpu/painter.hpp"
#include "render/cpu/picture.hpp"

namespace talus::light_test {
namespace {

enum : MaterialId { kRock = 1, kPane, kLamp, kBrine, kFume, kGrit, kCount };

constexpr Sky kCave{Backdrop::kCave, 0};
constexpr Sky kNoon{Backdrop::kHills};

WorldState stage(Sky sky, int width = 240, int height = 160) {
  MaterialSet set;
  set.materials.resize(kCount);
  const auto define = [&](MaterialId id, const char* name, Color color) -> Material& {
    set.materials[id].name = name;
    set.materials[id].color_min = set.materials[id].color_max = color;
    return set.materials[id];
  };
  define(kRock, "Rock", {130, 130, 130});
  define(kPane, "Pane", {130, 130, 130}).opacity = 10;
  define(kLamp, "Lamp", {255, 200, 120}).emission = 255;
  define(kBrine, "Brine", {30, 110, 200}).movement = {1, 30, 0, true, true, true, true};
  define(kFume, "Fume", {250, 250, 250}).movement = {-1, 1, 0, true, true, true, true};
  define(kGrit, "Grit", {200, 180, 100}).movement = {1, 60, 0, true, true};
  WorldState state{std::make_shared<MaterialTable>(set), Grid(width, height)};
  state.fixtures.sky = sky;
  return state;
}

WorldState with(WorldState state, const Rectangle& area, MaterialId material) {
  state.grid.fill(area, {material, 255, 0});
  return state;
}

Color color_at(const Picture& picture, int x, int y) {
  const std::size_t at = std::size_t{3} * (y * picture.width + x);
  return {picture.rgb.at(at), picture.rgb.at(at + 1), picture.rgb.at(at + 2)};
}

int light_at(const Picture& picture, int x, int y) {
  const Color color = color_at(picture, x, y);
  return color.red + color.green + color.blue;
}

int light_at(const WorldState& state, int x, int y) { return light_at(render(state), x, y); }

TEST(Light, ATorchLightsACaveInItsColourButNotBehindAWall) {
  const WorldState dark = with(stage(kCave), {0, 140, 240, 160}, kRock);
  const WorldState lit = with(dark, {116, 100, 124, 108}, kLamp);
  const Picture picture = render(lit);
  EXPECT_GT(light_at(picture, 120, 142), light_at(dark, 120, 142) * 3 / 2);
  EXPECT_GT(light_at(picture, 120, 142), light_at(picture, 220, 142) + 30) << "it fades with distance";
  EXPECT_GT(color_at(picture, 120, 142).red, color_at(picture, 120, 142).blue + 20);

  const int gained = light_at(picture, 200, 104) - light_at(dark, 200, 104);
  const auto behind = [&](MaterialId wall) {
    const Rectangle area{150, 0, 170, 140};
    return light_at(with(lit, area, wall), 200, 104) - light_at(with(dark, area, wall), 200, 104);
  };
  EXPECT_GT(gained, 30);
  EXPECT_LT(behind(kRock), gained / 5);
  EXPECT_GT(behind(kPane), gained * 3 / 4);
}

TEST(Light, HotRockLightsWhatIsNearIt) {
  World world(with(stage(kCave), {100, 80, 140, 120}, kRock));
  const int cold = light_at(world.state(), 80, 100);
  world.apply(Warm{world.bounds(), 1100});
  EXPECT_GT(light_at(world.state(), 80, 100), cold + 40);
}

TEST(Light, ALedgeCastsASoftShadowThatMovesWithTheHour) {
  const auto floor_at = [](int hour) {
    return render(
        with(with(stage({Backdrop::kHills, hour * 60}), {0, 140, 240, 160}, kRock), {100, 60, 140, 76}, kRock));
  };
  const Picture morning = floor_at(8);
  const Picture evening = floor_at(17);
  EXPECT_LT(light_at(morning, 170, 142), light_at(morning, 80, 142) - 50);
  EXPECT_LT(light_at(evening, 80, 142), light_at(evening, 170, 142) - 50);
  for (int x = 1; x < 240; ++x) EXPECT_NEAR(light_at(morning, x, 142), light_at(morning, x - 1, 142), 16) << x;
  EXPECT_LT(light_at(floor_at(0), 20, 142), light_at(morning, 20, 142) * 2 / 3);
}

TEST(Light, ARoomShowsNoSkyButAGlassOneAndRainDo) {
  const auto room = [](MaterialId walls) {
    return with(with(stage(kNoon), {60, 10, 180, 90}, walls), {64, 14, 176, 86}, kAir);
  };
  const int open = light_at(stage(kNoon), 120, 60);
  EXPECT_LT(light_at(room(kRock), 120, 60), open / 2);
  EXPECT_NEAR(light_at(room(kPane), 120, 60), open, 6);

  World rain(stage(kNoon));
  rain.apply(Paint{rain.bounds(), kGrit, PaintOver::kAirOnly, 8});
  rain.apply(Paint{Rectangle{116, 56, 124, 64}, kAir, PaintOver::kEverything});
  EXPECT_GT(light_at(rain.state(), 120, 60), open * 9 / 10);
}

TEST(Light, ALiquidHasABrightSurfaceDarkensWithDepthAndShowsWhatIsBehindIt) {
  const Picture sea = render(with(stage({}), {0, 20, 240, 160}, kBrine));
  EXPECT_GT(light_at(sea, 120, 20), light_at(sea, 120, 24) + 100);
  EXPECT_GT(light_at(sea, 120, 24), light_at(sea, 120, 150) * 3 / 2);
  const auto before = [](Sky sky, MaterialId material) {
    return light_at(with(stage(sky), {0, 20, 240, 160}, material), 120, 24);
  };
  EXPECT_GT(before(kNoon, kBrine), before({}, kBrine) + 30);
  EXPECT_GT(before(kNoon, kPane), before({}, kPane) + 150);
  EXPECT_EQ(before(kNoon, kRock), before({}, kRock));
}

TEST(Light, SpecksOfGasJoinIntoACloud) {
  World world(stage({}));
  const int clear = light_at(world.state(), 120, 80);
  world.apply(Paint{Rectangle{80, 40, 160, 120}, kFume, PaintOver::kAirOnly, 25});
  const Picture picture = render(world.state());
  for (int x = 90; x < 150; ++x) {
    EXPECT_GT(light_at(picture, x, 80), clear + 150) << x;
    EXPECT_NEAR(light_at(picture, x, 80), light_at(picture, x - 1, 80), 60) << x;
  }
}

TEST(Light, ATintColoursACellAndItsLight) {
  World world(with(with(stage(kCave), {116, 100, 124, 108}, kLamp), {0, 140, 240, 160}, kRock));
  world.apply(Recolor{world.bounds(), {20, 40, 255}, kLamp});
  EXPECT_EQ(color_at(render(world.state(), {.bloom = false, .light = false}), 120, 104), (Color{20, 40, 255}));
  const Color floor = color_at(render(world.state()), 120, 142);
  EXPECT_GT(floor.blue, floor.red + 60);
}

TEST(Light, EveryBackdropHasALookOfItsOwnAtAnySize) {
  std::set<std::vector<std::uint8_t>> looks;
  for (std::size_t backdrop = 0; backdrop < kBackdropNames.size(); ++backdrop) {
    for (const int minute : {0, 6 * 60, 12 * 60, Sky::kMinutesInDay - 300}) {
      const Sky sky{static_cast<Backdrop>(backdrop), minute};
      looks.insert(render(stage(sky, 64, 36)).rgb);
      EXPECT_EQ(render(stage(sky, 1, 1)).rgb.size(), 3U);
    }
    EXPECT_EQ(render(stage({static_cast<Backdrop>(backdrop)}, 3000, 1)).width, 3000);
  }
  EXPECT_GE(looks.size(), 4 * (kBackdropNames.size() - 1)) << "only space has no hours";
}

TEST(Light, ThePainterAndStripsAgreeWithAWholePictureThroughAnyEdits) {
  std::mt19937 random(3);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  World world(stage(kNoon, 301, 143));
  const Framing framing = Framing::of(world.bounds(), {world.bounds()}, true);
  Painter painter;
  Plane<Pixel> pixels(framing.shown);
  for (int round = 0; round < 30; ++round) {
    const Point at{below(301), below(143)};
    world.apply(Paint{Stroke{at, at, below(20)}, static_cast<MaterialId>(below(kCount)), PaintOver::kEverything});
    if (round % 3 == 0) world.apply(Recolor{Stroke{at, at, 9}, {9, 200, 90}});
    if (round % 7 == 6) {
      world.apply(SetFixtures{{.spawners = {}, .block = {}, .sky = {static_cast<Backdrop>(below(12)), below(1440)}}});
    }
    world.step();
    painter.paint(world, framing, {}, pixels);
    const Picture whole = render(world.state());
    ASSERT_TRUE(picture_of(pixels) == whole) << round;
    const int top = below(130);
    const Picture strip = render_strip(world.state(), top, top + 13);
    ASSERT_TRUE(std::equal(strip.rgb.begin(), strip.rgb.end(), whole.rgb.begin() + std::ptrdiff_t{3} * 301 * top));
  }
}

TEST(Light, InARunningWorldAWideChangeTakesFourFramesOrEndsWithTheRun) {
  for (const int running_frames : {LitTexels::kLightFrames, 1}) {
    World world(stage(kCave, 800, 500));
    const Framing framing = Framing::of(world.bounds(), {world.bounds()}, true);
    Painter painter;
    Plane<Pixel> pixels(framing.shown);
    painter.paint(world, framing, {}, pixels, 1, true);
    world.apply(Paint{Rectangle{100, 240, 700, 260}, kLamp});
    const Picture wanted = render(world.state());
    for (int frame = 0; frame < running_frames; ++frame) {
      EXPECT_FALSE(picture_of(pixels) == wanted);
      painter.paint(world, framing, {}, pixels, 1, true);
      EXPECT_EQ(color_at(picture_of(pixels), 400, 250), color_at(wanted, 400, 250)) << "cells never lag";
    }
    if (running_frames == 1) painter.paint(world, framing, {}, pixels);
    EXPECT_TRUE(picture_of(pixels) == wanted) << running_frames;
  }
}

TEST(Light, TheMapOfAnyWorldFitsInAnyDriver) {
  for (const Rectangle& world : {Rectangle{0, 0, kMaxSide, 1}, {0, 0, 1, kMaxSide}, {0, 0, kMaxSide, kMaxSide}}) {
    const Rectangle nodes = LightSurvey(world, *stage({}).materials).nodes().area();
    EXPECT_LE(std::max(nodes.width(), nodes.height()), 2048);
  }
}

TEST(Ramp, ShadesPassThroughEachOfItsColours) {
  Material material;
  material.color_min = {0, 0, 0};
  material.color_max = {0, 0, 255};
  material.ramp = {{255, 0, 0}, {0, 255, 0}};
  EXPECT_EQ(color_in_column(material, 0), material.color_min);
  EXPECT_EQ(color_in_column(material, 21), material.ramp[0]);
  EXPECT_EQ(color_in_column(material, 42), material.ramp[1]);
  EXPECT_EQ(color_in_column(material, kShadeMask), material.color_max);
}

}  // namespace
}  // namespace talus::light_test
