#include "render/cpu/painter.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <tuple>
#include <vector>

#include "engine/limits.hpp"
#include "render/cpu/picture.hpp"

namespace talus::painter_test {
namespace {

enum : MaterialId { kWhite = 1, kSpark };

constexpr PictureOptions kFlat{.dithered_air = false, .light = false};

WorldState blank(int width, int height) {
  MaterialSet set;
  set.materials.resize(3);
  set.materials[kWhite].name = "White";
  set.materials[kWhite].color_min = {255, 255, 255};
  set.materials[kSpark].name = "Spark";
  set.materials[kSpark].emission = 255;
  return {std::make_shared<MaterialTable>(set), Grid(width, height)};
}

template <typename Pattern>
World patterned(int width, int height, const Pattern& is_white) {
  WorldState state = blank(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (is_white(x, y)) state.grid.set(x, y, {kWhite, 255, 0});
    }
  }
  return World(std::move(state));
}

// How white each column is, from 0 to 255, but for a few at each side.
std::vector<double> column_means(const Picture& picture) {
  const double air = air_material().color_min.red;
  std::vector<double> means;
  for (int x = 2; x < picture.width - 2; ++x) {
    double sum = 0;
    for (int y = 0; y < picture.height; ++y) sum += picture.rgb[std::size_t{3} * (y * picture.width + x)];
    means.push_back((sum / picture.height - air) * 255 / (255 - air));
  }
  return means;
}

TEST(Painter, AnyRunOfEditsAndViewsEndsAsAFreshPainterWould) {
  std::mt19937 random(5);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  World world(blank(1500, 700));
  Placement placement{{7, 3, 200, 130}};
  Painter painter;
  Plane<Pixel> pixels(placement.canvas);
  for (int round = 0; round < 150; ++round) {
    if (round % 25 == 0) placement = {placement.canvas, -20, -10, std::pow(0.53, round / 25) * 3};
    if (below(4) == 0) placement.left = -below(900) * placement.scale;
    const Point at{static_cast<int>((below(300) - placement.left) / placement.scale), below(300)};
    world.apply(Paint{Stroke{at, at, below(12)}, static_cast<MaterialId>(below(3)), PaintOver::kEverything});
    world.apply(Warm{Stroke{at, at, below(40)}, below(3000) - 1000});
    const PictureOptions options{.heat_view = round % 25 > 20, .light = round % 25 < 11};

    const Framing framing = Framing::of(world.grid().bounds(), placement, options.glows());
    painter.paint(world, framing, options, pixels);
    Plane<Pixel> fresh = pixels;
    Painter().paint(world, framing, options, fresh);
    ASSERT_TRUE(picture_of(pixels) == picture_of(fresh)) << round;
  }
}

TEST(Painter, AWorldAtRestCostsNothingAndAnEditLittle) {
  World world(blank(640, 480));
  const Framing framing = Framing::of(world.grid().bounds(), {world.grid().bounds()}, true);
  Painter painter;
  Plane<Pixel> pixels(framing.shown);
  const auto drawn = [&](const PictureOptions& options) {
    int count = 0;
    for (const Rectangle& part : painter.paint(world, framing, options, pixels)) count += part.width() * part.height();
    return count;
  };
  // In the light its shadow is drawn too.
  for (const auto& [x, options, most] : {std::tuple{100, kFlat, 5000}, {300, PictureOptions{}, 640 * 480 / 4}}) {
    drawn(options);
    EXPECT_EQ(drawn(options), 0);
    world.apply(Paint{Stroke{{x, 104}, {x, 104}, 1}, kWhite});
    const int count = drawn(options);
    EXPECT_GT(count, 0);
    EXPECT_LT(count, most);
  }
}

TEST(Painter, AViewGlowsWithLightFromBeyondIt) {
  WorldState state = blank(2300, 90);
  state.grid.fill({2060, 0, 2100, 90}, {kSpark, 255, 0});
  const World world(std::move(state));
  const Rectangle view{1990, 0, 2056, 90};  // across a seam of render()'s tiles
  Plane<Pixel> pixels(view);
  for (const PictureOptions options : {PictureOptions{}, {.light = false}}) {
    Painter().paint(world, Framing::of(world.grid().bounds(), {view}, true), options, pixels);
    const Picture whole = render(world.state(), options);
    EXPECT_GT(pixels.at(2040, 45)->red, 30);
    for (int x = view.left; x < view.right; ++x) {
      EXPECT_EQ(pixels.at(x, 45)->red, whole.rgb[std::size_t{3} * (45 * 2300 + x)]) << x;
    }
  }
}

TEST(Painter, FineStripesBecomeAnEvenGreyFromAfar) {
  const World world = patterned(1024, 512, [](int x, int /*y*/) { return x % 2 == 0; });
  for (const double scale : {0.5, 0.47, 0.26, 0.24, 0.11, 0.03}) {
    for (const double mean : column_means(render_scaled(world, scale, kFlat))) EXPECT_NEAR(mean, 127.5, 2) << scale;
  }
}

TEST(Painter, AThinLineKeepsItsWeightAtAnyDistance) {
  const World world = patterned(1024, 256, [](int x, int /*y*/) { return x == 517; });
  for (const double scale : {0.9, 0.5, 0.3, 0.125, 0.06}) {
    double sum = 0;
    for (const double mean : column_means(render_scaled(world, scale, kFlat))) sum += mean;
    EXPECT_NEAR(sum / scale, 255, 30) << scale;
  }
}

TEST(Framing, HoldsLittleOfTheLargestWorldAtAnyZoom) {
  for (int step = -20; step < 12; ++step) {
    const double scale = std::pow(1.37, step);
    const Placement placement{{0, 0, 1280, 720}, 640 - 16000 * scale, 360 - 16000 * scale, scale};
    const Framing framing = Framing::of({0, 0, kMaxSide, kMaxSide}, placement, true);
    EXPECT_FALSE(framing.held.empty());
    EXPECT_LE(framing.held.width(), 2 * 1280 + 400) << scale;
    EXPECT_LE(Framing::of({0, 0, kMaxSide, kMaxSide}, placement, true, 1024).held.width(), 1024) << scale;
  }
}

TEST(Block, LooksTheSameWhereverItIs) {
  const auto drawn_at = [](int left) {
    WorldState state = blank(100, 30);
    place_block(state, {left, 0, left + 60, 30});
    const Picture picture = render(state, kFlat);
    const auto first = picture.rgb.begin() + std::ptrdiff_t{3} * (12 * 100 + left);
    return std::vector<std::uint8_t>(first, first + 180);
  };
  const std::vector<std::uint8_t> row = drawn_at(3);
  EXPECT_EQ(row, drawn_at(38));
  EXPECT_GT(row.front(), 200) << "its frame is bright";
}

}  // namespace
}  // namespace talus::painter_test
