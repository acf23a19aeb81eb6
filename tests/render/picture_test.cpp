#include "render/cpu/picture.hpp"

#include <gtest/gtest.h>
#include <png.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <stdexcept>

#include "render/cpu/palette.hpp"
#include "render/cpu/png.hpp"

namespace talus {
namespace {

enum : MaterialId { kBanded = 1, kFading, kLamp, kLiquid };

constexpr PictureOptions kFlat{.light = false};

WorldState empty_world(int width, int height) {
  MaterialSet set;
  const auto add = [&](const char* name, Color least, Color most) -> Material& {
    Material& material = set.materials.emplace_back();
    material.name = name;
    material.color_min = least;
    material.color_max = most;
    return material;
  };
  add("Banded", {10, 20, 30}, {100, 110, 120}).steps = 4;
  Material& fading = add("Fading", {0, 0, 0}, {200, 100, 40});
  fading.interpolate_color = true;
  fading.lifespan.initial = 40;
  add("Lamp", {240, 160, 60}, {240, 160, 60}).emission = 255;
  add("Liquid", {20, 80, 200}, {20, 80, 200}).movement = {.density = 30, .can_fall = true, .is_liquid = true};
  return {std::make_shared<MaterialTable>(set), Grid(width, height)};
}

void fill(WorldState& state, Rectangle area, MaterialId material) {
  for (int y = area.top; y < area.bottom; ++y) {
    for (int x = area.left; x < area.right; ++x) state.grid.set(x, y, {material, 255, 0});
  }
}

Color pixel(const Picture& picture, int x, int y) {
  const std::size_t at = std::size_t{3} * (y * picture.width + x);
  return {picture.rgb[at], picture.rgb[at + 1], picture.rgb[at + 2]};
}

WorldState scattered_lamps(int width, int height) {
  WorldState state = empty_world(width, height);
  for (int y = 0; y < height; y += 7) state.grid.set(static_cast<int>(speckle(0, y) % width), y, {kLamp, 255, 0});
  return state;
}

TEST(Palette, SharesTheShadesEvenlyAmongTheBands) {
  const Palette palette(*empty_world(1, 1).materials);
  std::map<int, int> reds;
  for (int shade = 0; shade <= kShadeMask; ++shade) ++reds[palette.swatch(kBanded, shade).color.red];
  EXPECT_EQ(reds, (std::map<int, int>{{10, 16}, {40, 16}, {70, 16}, {100, 16}}));
}

TEST(Picture, AnInterpolatedColourFollowsLifeUpToTheInitialLifespan) {
  WorldState state = empty_world(3, 1);
  state.grid.set(0, 0, {kFading, 10, 63});
  state.grid.set(1, 0, {kFading, 40, 0});
  state.grid.set(2, 0, {kFading, 255, 0});
  EXPECT_EQ(render(state, kFlat).rgb, (std::vector<std::uint8_t>{50, 25, 10, 200, 100, 40, 200, 100, 40}));
}

TEST(Picture, AirRepeatsAtNoShortOffset) {
  const Picture picture = render(empty_world(136, 136), kFlat);
  for (int offset = 1; offset < 81; ++offset) {
    int same = 0;
    for (int y = 0; y < 128; ++y) {
      for (int x = 0; x < 128; ++x) {
        if (pixel(picture, x, y) == pixel(picture, x + offset % 9, y + offset / 9)) ++same;
      }
    }
    EXPECT_NEAR(same / (128.0 * 128.0), 0.5, 0.02) << offset;
  }
}

TEST(Picture, ABubbleIsFoamButACaveIsNot) {
  WorldState state = empty_world(9, 9);
  fill(state, {0, 0, 9, 9}, kLiquid);
  state.grid.set(1, 1, {});
  fill(state, {4, 4, 7, 7}, kAir);
  const Picture picture = render(state, kFlat);
  EXPECT_GT(pixel(picture, 1, 1).blue, 200);
  EXPECT_LT(pixel(picture, 4, 4).blue, 30);
}

TEST(Picture, GlowFadesWithDistanceAndLeavesFarColoursExact) {
  WorldState state = empty_world(400, 64);
  fill(state, {0, 0, 400, 64}, kBanded);
  fill(state, {0, 0, 64, 64}, kLamp);
  const Picture picture = render(state, kFlat);
  EXPECT_GT(pixel(picture, 66, 32).red, pixel(picture, 80, 32).red);
  EXPECT_GT(pixel(picture, 80, 32).red, pixel(picture, 120, 32).red);
  EXPECT_GT(pixel(picture, 120, 32).red, 15);
  for (int x = 300; x < 400; ++x) EXPECT_EQ(pixel(picture, x, 32), (Color{10, 20, 30}));
  EXPECT_EQ(pixel(render(state, {.bloom = false, .light = false}), 66, 32), (Color{10, 20, 30}));

  const Color core = pixel(picture, 10, 32);
  EXPECT_GT(core.red, 240);
  EXPECT_LT(core.red, 255);
}

TEST(Picture, AStripIsTheSameWhereverItIsCut) {
  const WorldState state = scattered_lamps(37, 701);
  const Picture whole = render(state, kFlat);
  for (const int top : {0, 63, 256, 333, 490, 661}) {
    const Picture strip = render_strip(state, top, top + 40, kFlat);
    EXPECT_TRUE(std::equal(strip.rgb.begin(), strip.rgb.end(), whole.rgb.begin() + std::ptrdiff_t{3} * 37 * top))
        << top;
  }
  EXPECT_THROW((void)render_strip(state, 700, 702), std::invalid_argument);
}

TEST(Png, DecodesToThePicture) {
  for (const WorldState& state : {scattered_lamps(1, 1), scattered_lamps(21, kStripRows + 9)}) {
    const Picture picture = render(state);
    const std::string bytes = encode_png(state);
    EXPECT_EQ(bytes, encode_png(picture, state));

    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    ASSERT_NE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()), 0);
    Picture decoded{static_cast<int>(image.width), static_cast<int>(image.height), {}};
    decoded.rgb.resize(picture.rgb.size());
    ASSERT_NE(png_image_finish_read(&image, nullptr, decoded.rgb.data(), 0, nullptr), 0);
    EXPECT_EQ(decoded, picture);
  }
}

TEST(Png, ComesInPiecesAndPassesOnTheSinksFailure) {
  const WorldState state = scattered_lamps(2100, 300);
  int pieces = 0;
  const auto full_disk = [&](std::string_view piece) {
    EXPECT_LE(piece.size(), 1U << 16);
    if (++pieces == 9) throw std::length_error("full");
  };
  EXPECT_THROW(write_png(state, {}, full_disk), std::length_error);
}

TEST(Png, RefusesAPictureOfTheWrongSize) {
  EXPECT_THROW((void)encode_png(Picture{}), std::invalid_argument);
  EXPECT_THROW((void)encode_png(Picture{2, 2, {1, 2, 3}}), std::invalid_argument);
}

}  // namespace
}  // namespace talus
