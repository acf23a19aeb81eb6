#include "engine/grid/shapes.hpp"

#include <gtest/gtest.h>

#include <climits>
#include <cmath>
#include <string>

#include "engine/random_worlds.hpp"

namespace talus {
namespace {

// Rows of '#' and '.', each ended by a space. A cell that is visited twice shows as '!'.
std::string picture_of(const Shape& shape, int width, int height) {
  std::string picture;
  for (int y = 0; y < height; ++y) picture += std::string(width, '.') + ' ';
  for_each_span(shape, {0, 0, width, height}, [&](int y, int left, int right) {
    for (int x = left; x < right; ++x) {
      char& cell = picture.at(y * (width + 1) + x);
      cell = cell == '.' ? '#' : '!';
    }
  });
  return picture;
}

TEST(Shapes, Brushes) {
  EXPECT_EQ(picture_of(Stroke{{1, 1}, {1, 1}, 0}, 3, 3), "... .#. ... ");
  EXPECT_EQ(picture_of(Stroke{{1, 1}, {1, 1}, 1}, 3, 3), ".#. ### .#. ");
  EXPECT_EQ(picture_of(Stroke{{2, 2}, {2, 2}, 2}, 5, 5), ".###. ##### ##### ##### .###. ");
  EXPECT_EQ(picture_of(Stroke{{0, 0}, {3, 0}, 1, BrushTip::kSquare}, 6, 3), "#####. #####. ...... ");
  EXPECT_EQ(picture_of(Stroke{{5, 0}, {0, 2}, 0}, 6, 3), "....## ..##.. ##.... ");
}

TEST(Shapes, AStrokeCoversWhatLiesWithinItsRadius) {
  Random random(5);
  for (int round = 0; round < 60; ++round) {
    const Stroke stroke{
        {random.from(-9, 40), random.from(-9, 40)}, {random.from(-9, 40), random.from(-9, 40)}, random.from(0, 9)};
    const std::string picture = picture_of(stroke, 32, 32);
    const double across = stroke.to.x - stroke.from.x;
    const double down = stroke.to.y - stroke.from.y;
    for (int y = 0; y < 32; ++y) {
      for (int x = 0; x < 32; ++x) {
        const double right = x - stroke.from.x;
        const double lower = y - stroke.from.y;
        const double along =
            std::clamp((right * across + lower * down) / std::max(1.0, across * across + down * down), 0.0, 1.0);
        const double beyond = std::hypot(right - along * across, lower - along * down) - stroke.radius;
        if (std::abs(beyond) < 0.9) continue;
        ASSERT_EQ(picture[y * 33 + x], beyond < 0 ? '#' : '.') << "round " << round << " at " << x << ", " << y;
      }
    }
  }
}

TEST(Shapes, PolygonsCoverCellCentres) {
  EXPECT_EQ(picture_of(Polygon{{{1, 0}, {3, 0}, {3, 2}, {1, 2}}}, 4, 3), picture_of(Rectangle{1, 0, 3, 2}, 4, 3));
  EXPECT_EQ(picture_of(Polygon{{{0, 2}, {4, 0}, {8, 2}}}, 8, 2), "...##... .######. ");
  EXPECT_EQ(picture_of(Polygon{{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 0}, {3, 0}, {3, 2}, {0, 2}}}, 3, 2), "#.# ### ");
  EXPECT_EQ(picture_of(Polygon{}, 2, 1), ".. ");
}

TEST(Shapes, AnyCoordinatesAreSafe) {
  EXPECT_EQ(picture_of(Rectangle{INT_MIN, INT_MIN, INT_MAX, INT_MAX}, 2, 2), "## ## ");
  EXPECT_EQ(picture_of(Stroke{{INT_MIN, 0}, {INT_MAX, 0}, -5}, 2, 2), "## .. ");
  EXPECT_EQ(picture_of(Stroke{{0, 0}, {0, 0}, INT_MAX}, 2, 2), "## ## ");
  EXPECT_EQ(picture_of(Polygon{{{INT_MIN, INT_MIN}, {INT_MAX, INT_MIN}, {0, INT_MAX}}}, 2, 2), "## ## ");
}

}  // namespace
}  // namespace talus
