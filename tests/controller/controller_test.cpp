#include "controller/controller.hpp"

#include <gtest/gtest.h>

namespace talus {
namespace {

using std::chrono::milliseconds;
using std::chrono::nanoseconds;

bool always() { return true; }

TEST(TickClock, GivesTheSameTicksAtAnyFrameRate) {
  for (const std::int64_t rate : {7, 60, 144, 1000}) {
    TickClock clock;
    int ticks = 0;
    const auto time_of = [&](std::int64_t frame) { return nanoseconds(frame * std::nano::den / rate); };
    for (int frame = 0; frame < 10 * rate; ++frame) ticks += clock.advance(time_of(frame + 1) - time_of(frame), always);
    EXPECT_EQ(ticks, 2400) << rate;
  }
}

TEST(TickClock, OwesNothingAfterASlowFrameOrAStall) {
  TickClock clock;
  EXPECT_EQ(clock.advance(milliseconds(100), [] { return false; }), 1);
  EXPECT_EQ(clock.advance(milliseconds(25), always), 6);
  EXPECT_EQ(clock.advance(std::chrono::hours(9), always), 60);
  EXPECT_EQ(clock.advance(milliseconds(-5), always), 0);
}

TEST(Viewport, CentresTheWorldAndMapsBothWays) {
  const Viewport view = Viewport::fit(100, 50, {20, 0, 224, 300});
  EXPECT_EQ(view.scale, 2);
  EXPECT_EQ(view.cell_at({22, 100}), (Point{0, 0}));
  EXPECT_EQ(view.cell_at({21.5F, 99.5F}), (Point{-1, -1}));
  EXPECT_EQ(view.cell_at({221.5F, 199.5F}), (Point{99, 49}));
  for (const Rectangle area : {Rectangle{0, 0, 150, 150}, Rectangle{5, 5, 40, 40}, Rectangle{9, 9, 0, 0}}) {
    const Viewport other = Viewport::fit(100, 50, area);
    EXPECT_EQ(other.cell_at(other.centre_of({73, 21})), (Point{73, 21}));
  }
}

TEST(Brush, EveryNotchCountsUpToTheLimits) {
  Brush brush;
  for (int radius = 1; radius < 80; ++radius) {
    brush.set_radius(radius);
    brush.resize(1);
    EXPECT_GT(brush.radius(), radius);
    brush.resize(-1);
    EXPECT_EQ(brush.radius(), radius);
  }
  brush.resize(1000);
  EXPECT_EQ(brush.radius(), Brush::kLargestRadius);
  brush.resize(-1000);
  EXPECT_EQ(brush.radius(), 0);
}

}  // namespace
}  // namespace talus
