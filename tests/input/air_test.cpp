// The tools for the air and for fixtures.
#include <gmock/gmock.h>

#include "engine/air/air_state.hpp"
#include "player.hpp"

namespace talus::air_test {
namespace {

using testing::HasSubstr;

// A cell is a pixel.
struct Builder : Player {
  Builder() : Player(empty_state(300, 250)) {
    set_paused(true);
    tools().brush().set_radius(6);
  }

  [[nodiscard]] const Fixtures& fixtures() const { return world().fixtures(); }
  [[nodiscard]] AirSample air(int x, int y) const { return air_at(*world().air(), x, y); }
};

TEST(WindTool, BlowsTheWayOfTheDragAsOneStepThatReplays) {
  Builder player;
  const std::uint64_t still = player.hash();
  player.type({shift('w')});
  player.hold({200, 100});
  player.go_to({180, 100});
  player.play(milliseconds(100));
  player.release(Button::kLeft);
  EXPECT_NEAR(player.air(190, 100).wind.x, -200, 10);
  EXPECT_EQ(player.air(190, 160).wind, Vector2{});
  player.go_to({190, 100});
  EXPECT_NEAR(player.cell_under_pointer().value().air.value().speed, 200, 10);
  player.go_to({190, 160});
  EXPECT_FALSE(player.cell_under_pointer().value().air);

  player.set_paused(false);
  player.play(milliseconds(100), 6);
  const std::uint64_t blown = player.hash();
  Replay replay = player.history().replay(0, player.history().last());
  replay.advance_to(player.history().last());
  EXPECT_EQ(hash_of(replay.world().state()), blown);
  player.type({control('z')});
  EXPECT_EQ(player.hash(), still);
}

TEST(PressureTools, PumpInOrOutAndTheRightButtonSwapsThem) {
  for (const auto& [key, button, pressure] : {std::tuple{'a', Button::kLeft, 0.5F},
                                              {'a', Button::kRight, -0.25F},
                                              {'v', Button::kLeft, -0.25F},
                                              {'v', Button::kRight, 0.5F}}) {
    Builder player;
    player.type({shift(key)});
    player.click({102, 102}, button);
    EXPECT_NEAR(player.air(102, 102).pressure, pressure, 0.01F) << key;
  }
}

TEST(PressureTools, FillASealedRoomForAsLongAsTheyAreHeld) {
  Builder player;
  player.apply(Paint{Rectangle{80, 80, 124, 124}, kWall});
  player.apply(Paint{Rectangle{84, 84, 120, 120}, kAir, PaintOver::kEverything});
  player.type({shift('a')});
  player.set_paused(false);
  player.hold({102, 102});
  player.play(milliseconds(1000), 60);
  player.release(Button::kLeft);
  player.play(milliseconds(1000), 60);
  EXPECT_GT(player.air(88, 88).pressure, 0.5F);
  EXPECT_NEAR(player.air(60, 88).pressure, 0, 0.01F);
}

TEST(FanTool, PlacesAimsMovesResizesAndRemovesAStepEach) {
  Builder player;
  std::vector<Fixtures> past;
  const auto drag = [&](std::initializer_list<Point> cells, Button button = Button::kLeft) {
    past.push_back(player.fixtures());
    player.drag(cells, button);
  };
  player.type({shift('f')});
  drag({{100, 150}, {130, 150}, {101, 56}});
  EXPECT_EQ(player.fixtures().fans, (std::vector<Fan>{{{94, 144, 107, 157}, 0, -240}}));
  drag({{100, 56}, {299, 150}});
  EXPECT_EQ(player.fixtures().fans, (std::vector<Fan>{{{94, 144, 107, 157}, kTopWind, 0}}));
  drag({{100, 150}, {50, 100}, {-90, 50}});
  EXPECT_EQ(player.fixtures().fans.at(0).area, (Rectangle{0, 44, 13, 57}));
  drag({{13, 57}, {13, 97}});
  EXPECT_EQ(player.fixtures().fans.at(0).area, (Rectangle{0, 44, 13, 97}));
  drag({{5, 60}}, Button::kRight);
  EXPECT_TRUE(player.fixtures().fans.empty());
  for (; !past.empty(); past.pop_back()) {
    player.type({control('z')});
    EXPECT_EQ(player.fixtures(), past.back());
  }
}

TEST(FanTool, AClickPlacesOneThatBlowsAndTheEraserTakesIt) {
  Builder player;
  player.type({shift('f')});
  player.click({100, 100});
  player.set_paused(false);
  player.play(milliseconds(200), 12);
  EXPECT_GT(player.air(112, 100).wind.x, 50);
  player.type('b');
  EXPECT_TRUE(player.preview().fixtures.empty());
  player.click({100, 130}, Button::kRight);
  EXPECT_EQ(player.fixtures().fans.size(), 1U);
  player.click({103, 103}, Button::kRight);
  EXPECT_TRUE(player.fixtures().fans.empty());
}

TEST(FixtureTools, ACancelledDragAClickOutsideAndASelectionChangeNothing) {
  Builder player;
  player.type({shift('f')});
  player.hold({100, 100});
  player.go_to({160, 100});
  EXPECT_EQ(player.preview().fixtures.at(0).area, (Rectangle{94, 94, 107, 107}));
  player.type(kKeyEscape);
  player.release(Button::kLeft);
  player.click({-20, 100});
  EXPECT_EQ(player.history().edit_count(), 0);
  player.click({100, 100});
  player.type(kKeyEscape);
  EXPECT_FALSE(player.can(Action::kDeleteSelection));
  player.click({101, 101});
  EXPECT_EQ(player.history().edit_count(), 1);
  EXPECT_FALSE(player.can(Action::kCopy));
  player.type(kKeyDelete);
  EXPECT_TRUE(player.fixtures().fans.empty());
}

TEST(SpawnerTool, MakesTheChosenMaterialAndStaysInHandWhenAnotherIsChosen) {
  Builder player;
  player.type({shift('s')});
  player.select(kAir);
  player.drag({{20, 10}, {59, 19}});
  EXPECT_THAT(player.notices().all().at(0).headline, HasSubstr("Choose a material"));
  player.select(kGrit);
  player.drag({{20, 10}, {59, 19}});
  player.select(kBrick);
  player.drag({{30, 12}, {40, 16}}, Button::kLeft, {.control = true});
  ASSERT_EQ(player.fixtures().spawners.size(), 2U);
  EXPECT_EQ(player.fixtures().spawners[0].area, (Rectangle{20, 10, 60, 20}));
  player.set_paused(false);
  player.play(milliseconds(200), 12);
  EXPECT_GT(player.count(kGrit), 100);
  EXPECT_GT(player.count(kBrick), 0);
  player.click({33, 14}, Button::kRight);
  EXPECT_EQ(player.fixtures().spawners.at(0).material, kGrit) << "the smaller goes first";
}

TEST(CurrentTool, RunsTheWayOfTheDragAndShowsItsArrow) {
  Builder player;
  player.type({shift('u')});
  player.drag({{120, 200}, {100, 100}});
  const Current current = player.fixtures().currents.at(0);
  EXPECT_EQ(current.area, (Rectangle{100, 100, 121, 201}));
  EXPECT_EQ(std::pair(current.across, current.down), std::pair(0, -2));
  player.type({shift('w')});
  const std::vector<Vector2> arrow = player.preview().fixtures.at(0).arrow;
  EXPECT_LT(arrow.back().y, arrow.front().y - 20);
}

TEST(WorldWind, AHeldKeyIsOneStepAndStopsAtTheTop) {
  Builder player;
  player.type(';');
  EXPECT_EQ(player.fixtures().wind, -20);
  for (int press = 0; press < 40; ++press) player.press_key({'\''}, press > 0);
  EXPECT_EQ(player.fixtures().wind, kTopWind);
  player.type({control('z')});
  EXPECT_EQ(player.fixtures().wind, -20);
}

TEST(PressureView, TakesTurnsWithTheOthers) {
  Player player;
  for (const auto& [key, view] : {std::pair{Key{'z'}, Coloring::kFlow},
                                  {shift('x'), Coloring::kPressure},
                                  {Key{'x'}, Coloring::kHeat},
                                  {Key{'x'}, Coloring::kUsual}}) {
    player.type({key});
    EXPECT_EQ(player.look().view(), view);
  }
}

}  // namespace
}  // namespace talus::air_test
