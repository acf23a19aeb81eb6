#include "render/cpu/flow_look.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "engine/liquids/motion.hpp"
#include "render/cpu/painter.hpp"
#include "render/cpu/picture.hpp"

namespace talus::flow_look_test {
namespace {

enum : MaterialId { kBrine = 1, kMagma, kMercury, kSyrup, kPaste, kRock };

constexpr Color kBlue{40, 120, 220};
constexpr PictureOptions kPlain{.bloom = false, .dithered_air = false, .light = false};
constexpr PictureOptions kFlow{.dithered_air = false, .flow_view = true};

WorldState blank(int width = 64, int height = 8) {
  MaterialSet set;
  for (const char* name : {"Brine", "Magma", "Mercury", "Syrup", "Paste", "Rock"}) {
    Material& material = set.materials.emplace_back();
    material.name = name;
    material.color_min = material.color_max = kBlue;
    material.movement = {.density = 30, .can_fall = true, .can_cascade = true, .is_fluid = true, .is_liquid = true};
    material.movement.inertia = true;
  }
  set.materials[kMagma].emission = 170;
  set.materials[kMercury].movement.density = 200;
  set.materials[kSyrup].movement.spread_rate = 4;
  set.materials[kPaste].movement.inertia = false;
  set.materials[kRock].movement = {};
  return {std::make_shared<MaterialTable>(set), Grid(width, height)};
}

// The velocity is in cells a second.
Cell moving(MaterialId material, int across = 0, int down = 0, int foam = 0, int shade = 30) {
  return {.material = material,
          .life = 255,
          .grain = static_cast<std::uint8_t>(kAirborne | shade),
          .velocity = {liquids::limited(liquids::velocity_of(across)), liquids::limited(liquids::velocity_of(down))},
          .stir = static_cast<std::uint8_t>(foam << kFoamShift | 1)};
}

Color color_at(const Picture& picture, int x, int y) {
  const std::size_t at = std::size_t{3} * (y * picture.width + x);
  return {picture.rgb[at], picture.rgb[at + 1], picture.rgb[at + 2]};
}

Color seen(Cell cell, const PictureOptions& options) {
  WorldState state = blank(3, 3);
  state.grid.set(1, 1, cell);
  return color_at(render(state, options), 1, 1);
}

int distance(Color one, Color other) {
  return std::abs(one.red - other.red) + std::abs(one.green - other.green) + std::abs(one.blue - other.blue);
}

TEST(FlowLook, AHoleBetweenTwoMovingCellsIsDrawnAsLiquidAndNoOtherAirIs) {
  const Color air = seen({}, kPlain);
  const auto between = [](Point one, Point other, Cell first, Cell second, const PictureOptions& options = kPlain) {
    WorldState state = blank(3, 3);
    state.grid.set(one.x, one.y, first);
    state.grid.set(other.x, other.y, second);
    return color_at(render(state, options), 1, 1);
  };
  const Cell liquid = moving(kBrine, 200);
  EXPECT_EQ(between({0, 1}, {2, 1}, liquid, liquid), kBlue);
  EXPECT_EQ(between({1, 0}, {1, 2}, liquid, liquid), kBlue);
  EXPECT_EQ(between({1, 0}, {1, 2}, liquid, liquid, kFlow), seen(liquid, kFlow));
  EXPECT_EQ(between({0, 1}, {1, 2}, liquid, liquid), air);
  EXPECT_EQ(between({0, 1}, {2, 1}, liquid, {kBrine}), air);
  EXPECT_EQ(between({0, 1}, {2, 1}, moving(kPaste), moving(kPaste)), air);
}

TEST(FlowLook, FoamWhitensByDegreesAndUnevenlyButNotWhatGlowsOrIsThickOrAMetal) {
  int last_total = 0;
  for (int foam = 0; foam <= kMostFoam; ++foam) {
    int total = 0;
    std::set<int> reds;
    for (int shade = 0; shade <= kShadeMask; ++shade) {
      const int red = seen(moving(kBrine, 0, 0, foam, shade), kPlain).red;
      total += red;
      reds.insert(red);
    }
    EXPECT_GT(total, last_total) << foam;
    EXPECT_EQ(reds.size() > 4, foam > 0) << foam;
    last_total = total;
  }
  EXPECT_EQ(seen(moving(kBrine), kPlain), kBlue);
  EXPECT_GT(seen(moving(kBrine, 0, 0, kMostFoam, kShadeMask), kPlain).red, 220);
  EXPECT_EQ(seen(moving(kMagma, 0, 0, kMostFoam, kShadeMask), kPlain), kBlue);
  EXPECT_EQ(seen(moving(kMercury, 0, 0, kMostFoam, kShadeMask), kPlain), kBlue);
  EXPECT_LT(distance(seen(moving(kSyrup, 0, 0, kMostFoam, kShadeMask), kPlain), kBlue), 16);
  EXPECT_EQ(seen(moving(kBrine, 0, 0, kMostFoam), {.heat_view = true}), seen({kBrine}, {.heat_view = true}));
}

TEST(FlowLook, TheFlowViewShowsEachVelocityAsItsLegendDoes) {
  constexpr int kSteps = 12;
  for (int step = 0; step < kSteps; ++step) {
    const float turns = static_cast<float>(step) / kSteps;
    // Of the wheel's radius, in quarters; beyond the rim a colour stays the same.
    for (const auto& [speed, quarters] : {std::pair{30, 1}, {120, 2}, {480, 4}, {950, 4}}) {
      const Cell cell = moving(kBrine, static_cast<int>(speed * std::cos(turns * 6.2832)),
                               static_cast<int>(speed * std::sin(turns * 6.2832)), kMostFoam, 56);
      EXPECT_LE(distance(seen(cell, kFlow), blend(kStillColor, flow_view_hue(turns), quarters, 4)), 14)
          << step << " at " << speed;
    }
    EXPECT_GT(distance(flow_view_hue(turns), flow_view_hue(turns + 0.25F)), 100);
  }
}

TEST(FlowLook, TheFlowViewDimsWhatIsStillHoweverHotOrBright) {
  EXPECT_EQ(seen(moving(kBrine), kFlow), seen({kBrine}, kFlow));
  EXPECT_LE(distance(seen({kMagma}, kFlow), kStillColor), 6);
  EXPECT_EQ(seen({kRock, 255, 0, heat_at(2000)}, kFlow), seen({kRock}, kFlow));
  EXPECT_GT(distance(seen({kRock}, kFlow), seen({kBrine}, kFlow)), 30);
  EXPECT_LT(seen({kRock}, kFlow).blue, 90);
}

TEST(FlowLook, ABreakingDamIsRepaintedAsAFreshPainterWouldPaintIt) {
  for (const auto& [scale, options] : {std::pair{1.0, kPlain}, {1.0, kFlow}, {0.3, kPlain}, {0.3, kFlow}}) {
    World world(blank(300, 100));
    world.apply(Paint{Rectangle{0, 20, 70, 100}, kBrine});
    const Framing framing = Framing::of(world.bounds(), {world.bounds(), 0, 0, scale}, false);
    Painter painter;
    Plane<Pixel> pixels(framing.shown);
    for (int tick = 0; tick < 400; ++tick) {
      world.step();
      painter.paint(world, framing, options, pixels);
      Plane<Pixel> fresh = pixels;
      Painter().paint(world, framing, options, fresh);
      ASSERT_TRUE(picture_of(pixels) == picture_of(fresh)) << tick << " at " << scale;
    }
    EXPECT_TRUE(world.grid().has_motion());
  }
}

TEST(FlowLook, AHoleFillsWhenTheChunkBesideItIsStirred) {
  World world(blank(200, 40));
  for (const Rectangle cell : {Rectangle{62, 5, 63, 6}, {64, 5, 65, 6}, {9, 15, 10, 16}, {9, 17, 10, 18}}) {
    world.apply(Paint{cell, kBrine});
  }
  const Framing framing = Framing::of(world.bounds(), {world.bounds()}, false);
  Painter painter;
  Plane<Pixel> pixels(framing.shown);
  for (const auto& [hole, one, other] :
       {std::tuple{Point{63, 5}, Point{62, 5}, Point{64, 5}}, {{9, 16}, {9, 17}, {9, 15}}}) {
    for (const Point stirred : {one, other}) {
      world.apply(Stir{Stroke{stirred, stirred}, 10, 0});
      painter.paint(world, framing, kPlain, pixels);
      EXPECT_EQ(color_at(picture_of(pixels), hole.x, hole.y) == kBlue, stirred == other);
    }
  }
}

}  // namespace
}  // namespace talus::flow_look_test
