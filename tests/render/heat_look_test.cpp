#include "render/cpu/heat_look.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

#include "render/cpu/picture.hpp"

namespace talus::heat_look_test {
namespace {

enum : MaterialId { kIron = 1, kLantern, kFrost, kGilt };

constexpr Color kGrey{128, 128, 128};

// A square of one material and heat, from (24, 24) to (40, 40).
World square_of(MaterialId material, int degrees) {
  MaterialSet set;
  for (const char* name : {"Iron", "Lantern", "Frost", "Gilt"}) {
    set.materials.emplace_back().name = name;
    set.materials.back().color_min = kGrey;
  }
  set.materials[kLantern].emission = 200;
  set.materials[kGilt].emission = 10;
  set.materials[kFrost].heat.above = {0, 80, {{"Iron"}}};
  WorldState state{std::make_shared<MaterialTable>(set), Grid(64, 64)};
  state.grid.fill({24, 24, 40, 40}, {material, 255, 0, static_cast<std::int16_t>(heat_at(degrees))});
  return World(std::move(state));
}

// On the middle row.
Color color_at(const Picture& picture, int x) {
  const std::size_t at = std::size_t{3} * (picture.height / 2 * picture.width + x);
  return {picture.rgb[at], picture.rgb[at + 1], picture.rgb[at + 2]};
}

Color seen(MaterialId material, int degrees, const PictureOptions& options = {.light = false}, int x = 32) {
  return color_at(render(square_of(material, degrees).state(), options), x);
}

TEST(HeatLook, WhatIsHotGlowsRedThenOrangeThenWhiteAndLightsTheAir) {
  for (const int degrees : {kColdest, 20, 400}) EXPECT_EQ(seen(kIron, degrees), kGrey);
  const Color red = seen(kIron, 700);
  EXPECT_TRUE(red.red > 150 && red.green < 60 && red.blue < 60);
  const Color orange = seen(kIron, 1200);
  EXPECT_TRUE(orange.red > 240 && orange.green > 120 && orange.green < 190 && orange.blue < 70);
  EXPECT_GT(seen(kIron, kHottest).blue, 225);
  EXPECT_GT(seen(kIron, 1200, {.light = false}, 44).red, seen(kIron, 20, {.light = false}, 44).red + 40);
  EXPECT_LT(seen(kGilt, 700).green, 60);
  EXPECT_EQ(seen(kLantern, 1200), seen(kLantern, 20));
  EXPECT_EQ(color_at(render_scaled(square_of(kIron, 700), 0.25, {.bloom = false, .light = false}), 8),
            seen(kIron, 700, {.bloom = false, .light = false}));
}

TEST(HeatLook, TheHeatViewShowsEachTemperatureAsItsLegendDoes) {
  constexpr PictureOptions kView{.heat_view = true};
  Color colder = seen(kIron, 20, kView, 2);
  for (const int degrees : kHeatScale) {
    const Color color = seen(kIron, degrees, kView);
    EXPECT_EQ(color, heat_view_color(degrees));
    EXPECT_EQ(seen(kLantern, degrees, kView), color);
    EXPECT_GT(
        std::abs(color.red - colder.red) + std::abs(color.green - colder.green) + std::abs(color.blue - colder.blue),
        60)
        << degrees;
    colder = color;
  }
  EXPECT_EQ(seen(kLantern, 3000, kView, 41), seen(kIron, 20, kView, 41)) << "nothing glows";
  for (const int latent : {10, kRoomTemperature, 70}) EXPECT_EQ(seen(kFrost, latent, kView), heat_view_color(0));
}

}  // namespace
}  // namespace talus::heat_look_test
