#include "controller/controller.hpp"

#include <gtest/gtest.h>

#include <initializer_list>

#include "controller/viewport.hpp"

namespace talus {
namespace {

using std::chrono::milliseconds;
using std::chrono::nanoseconds;

// "Grit" falls, and the rest stay where they are painted.
std::shared_ptr<const MaterialTable> table_of(std::initializer_list<const char*> names) {
  MaterialSet set;
  for (const char* name : names) {
    Material& material = set.materials.emplace_back();
    material.name = name;
    material.movement = {.density = 50, .can_fall = material.name == "Grit"};
  }
  return std::make_shared<MaterialTable>(set);
}

Controller controller_with(MaterialLoader loader = {}) {
  World world({table_of({"Wall", "Grit"}), Grid(64, 48)});
  world.apply(Paint{Rectangle{0, 47, 10, 48}, 1});
  Controller controller(std::move(world), std::move(loader));
  controller.set_brush_radius(0);
  return controller;
}

std::int64_t count(const Controller& controller, const char* name) {
  return census(controller.world().state())[*controller.world().materials().find(name)];
}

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

TEST(Controller, AFastDragLeavesNoGapsAndEndsOnRelease) {
  Controller controller = controller_with();
  controller.press(BrushMode::kPaint, {2, 5});
  controller.move_to({500, 5});
  controller.release(BrushMode::kPaint);
  controller.move_to({2, 30});
  EXPECT_EQ(count(controller, "Wall"), 10 + 62);
}

TEST(Controller, PaintingFillsOnlyAirAndErasingTakesAnything) {
  Controller controller = controller_with();
  controller.press_key({'2'});
  controller.press_key({'9'});  // there is no ninth material
  controller.press(BrushMode::kPaint, {0, 47});
  controller.move_to({14, 47});
  EXPECT_EQ(count(controller, "Grit"), 5);

  controller.press(BrushMode::kErase, {12, 47});
  controller.release(BrushMode::kPaint);
  controller.move_to({6, 47});
  EXPECT_EQ(count(controller, "Wall"), 6);
  EXPECT_EQ(count(controller, "Grit"), 2);
}

TEST(Controller, AHeldBrushPoursAlikeAtAnyFrameRate) {
  const auto pour = [](int frames) {
    Controller controller = controller_with();
    controller.select(2);
    controller.press(BrushMode::kPaint, {30, 0});
    for (int frame = 0; frame < frames; ++frame) controller.advance(milliseconds(100 / frames), always);
    EXPECT_GE(count(controller, "Grit"), 23);  // one a tick, but that a falling stack may part once
    return hash_of(controller.world().state());
  };
  EXPECT_EQ(pour(2), pour(50));
}

TEST(Controller, PausesClearsAndResets) {
  Controller controller = controller_with();
  const std::uint64_t opening = hash_of(controller.world().state());
  controller.press_key({' '});
  controller.press(BrushMode::kPaint, {3, 3});
  EXPECT_TRUE(controller.idle());
  EXPECT_EQ(controller.advance(milliseconds(50), always), 0);
  controller.press_key({' '});
  EXPECT_EQ(controller.advance(milliseconds(50), always), 12);

  const std::uint64_t revision = controller.revision();
  controller.press_key({'c'});
  EXPECT_EQ(count(controller, "Wall"), 0);
  EXPECT_NE(controller.revision(), revision);
  controller.press_key({'r', true});  // not a reset, even with nothing to reload
  EXPECT_EQ(count(controller, "Wall"), 0);
  controller.press_key({'r'});
  EXPECT_EQ(hash_of(controller.world().state()), opening);
}

TEST(Controller, AReloadKeepsCellsAndSelectionByNameAndOutlivesAReset) {
  Controller controller = controller_with([](Problems&) { return table_of({"New", "Grit", "Wall"}); });
  controller.press_key({'r', true});
  EXPECT_EQ(controller.brush().material(), 3);
  controller.perform(Action::kReset);
  EXPECT_EQ(controller.world().grid().at(0, 47).material, 3);
}

TEST(Controller, ARefusedReloadChangesNothingAndSaysWhy) {
  Controller controller = controller_with([](Problems&) -> std::shared_ptr<const MaterialTable> {
    throw Refused({Severity::kRejectFile, "mine.json", "line 3", "a comma is missing"});
  });
  const std::uint64_t before = hash_of(controller.world().state());
  controller.perform(Action::kReloadMaterials);
  EXPECT_EQ(hash_of(controller.world().state()), before);
  ASSERT_TRUE(controller.notice());
  EXPECT_EQ(controller.notice()->problems.at(0).cause, "a comma is missing");
}

}  // namespace
}  // namespace talus
