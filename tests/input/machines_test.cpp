// Working a machine, reading it, and painting wires and living things.
#include <gmock/gmock.h>

#include "app/input/touch.hpp"
#include "input/player.hpp"
#include "render/menagerie.hpp"

namespace talus::menagerie {
namespace {

using testing::ElementsAre;

struct Operator : testing::Test {
  [[nodiscard]] bool closed() const {
    return (player.world().grid().at(kLeverCell.x, kLeverCell.y).grain & kClosed) != 0;
  }
  std::vector<std::string> states(Point cell) {
    player.go_to(cell);
    return player.cell_under_pointer().value().states;
  }
  void run(int ticks) { player.play(milliseconds(1000 * ticks / kTicksPerSecond), ticks); }

  Player player{stocked_pen().state()};
};

TEST_F(Operator, AClickFlipsASwitchInPlaceOfPaintingAndCanBeUndone) {
  player.tools().brush().set_radius(8);
  const std::int64_t rock = player.count(kRock);
  for (const Tool tool : {Tool::kRoundBrush, Tool::kLine, Tool::kFill, Tool::kReplace, Tool::kGrab, Tool::kPan}) {
    player.tools().set_tool(tool);
    player.go_to(kLeverCell);
    EXPECT_TRUE(player.preview().operates);
    player.click(kLeverCell);
    EXPECT_TRUE(closed()) << static_cast<int>(tool);
    EXPECT_EQ(player.count(kRock), rock);
    player.type({control('z')});
    EXPECT_FALSE(closed());
  }
}

TEST_F(Operator, TheReadoutFollowsTheCircuit) {
  EXPECT_THAT(states(kLeverCell), ElementsAre("open", "dead"));
  EXPECT_THAT(states({50, 11}), ElementsAre("dead"));
  player.click(kLeverCell);
  run(4);
  EXPECT_THAT(states(kLeverCell), ElementsAre("closed", "live"));
  EXPECT_THAT(states({50, 11}), ElementsAre("live"));
  EXPECT_THAT(states({5, 90}), ElementsAre());
}

TEST_F(Operator, ADragFromASwitchPaintsOrPans) {
  player.drag({kLeverCell, {kLeverCell.x, 30}});
  EXPECT_EQ(player.at(kLeverCell.x, 14), kRock);
  player.tools().set_tool(Tool::kPan);
  player.camera().zoom_by(4, player.pixel(kLeverCell));
  const Position start = player.pixel(kLeverCell);
  player.press(Button::kLeft, start);
  player.move({start.x - 30, start.y});
  player.release(Button::kLeft);
  EXPECT_NEAR(player.pixel(kLeverCell).x, start.x - 30, 1);
  EXPECT_FALSE(closed());
}

TEST_F(Operator, ErasersAndCtrlStillWorkOnASwitch) {
  player.click({21, 11}, Button::kRight);
  player.drag({{22, 11}}, Button::kLeft, {.control = true});
  player.select(kAir);
  player.click({23, 11});
  EXPECT_THAT((std::vector{player.at(21, 11), player.at(22, 11), player.at(23, 11)}), ElementsAre(kAir, kRock, kAir));
  EXPECT_FALSE(closed());
}

TEST_F(Operator, OnlyAFineBrushMustHitTheSwitchItself) {
  player.click({25, 14});
  EXPECT_EQ(player.at(25, 14), kRock);
  player.tools().brush().set_radius(5);
  player.click({25, 8});
  EXPECT_TRUE(closed());
}

TEST_F(Operator, AnUnsteadyTapPressesATouchSensorAndAPinchNothing) {
  player.apply(Paint{Rectangle{70, 6, 82, 18}, kButton});
  Touch touch(player);
  const Position place = player.pixel({76, 12});
  touch.land(1, place, {});
  touch.move(1, {place.x + 7, place.y});
  touch.lift(1);
  run(4);
  EXPECT_THAT(states({50, 11}), ElementsAre("live"));

  touch.land(1, player.pixel(kLeverCell), {});
  touch.update(Touch::kHesitation);
  touch.land(2, place, Touch::kHesitation);
  touch.lift(1);
  touch.lift(2);
  EXPECT_FALSE(closed());
}

TEST_F(Operator, AThinWireConductsAtAnySlope) {
  player.select(kLead);
  for (const Tool tool : {Tool::kRoundBrush, Tool::kSquareBrush, Tool::kLine}) {
    for (const Point end : {Point{45, 44}, {2, 60}, {90, 25}}) {
      player.tools().set_tool(tool);
      player.drag({{15, 14}, end});
      run(4);
      EXPECT_THAT(states(end), ElementsAre("live"));
      player.type({control('z')});
    }
  }
}

TEST_F(Operator, ABrushScattersAFewCreaturesEvenIntoTheirHabitat) {
  player.tools().brush().set_radius(20);
  for (const MaterialId living : {kBeetle, kShoot}) {
    const std::int64_t before = player.count(living);
    player.select(living);
    player.click({50, 45});
    EXPECT_EQ(player.at(50, 45), living);
    EXPECT_GE(player.count(living), before + 2);
    EXPECT_LE(player.count(living), before + 12);
    player.type({control('z')});
    EXPECT_EQ(player.count(living), before);
  }
  player.select(kCarp);
  player.tools().set_tool(Tool::kFill);
  const std::int64_t wet = player.count(kBrine) + player.count(kCarp);
  player.click({55, 75});
  EXPECT_EQ(player.at(55, 75), kCarp);
  EXPECT_LE(player.count(kCarp), 10);
  EXPECT_EQ(player.count(kBrine) + player.count(kCarp), wet);
}

TEST_F(Operator, AHeldBrushAddsCreaturesSlowly) {
  player.select(kSwift);
  player.hold({50, 40});
  run(kTicksPerSecond);
  EXPECT_LE(player.count(kSwift), 1 + 5);
}

TEST(Readouts, TellOfACreatureAClonerAndANote) {
  MaterialSet set = materials();
  set.materials[kRock].clones = 10;
  set.materials[kLead].electric.note.voice = NoteVoice::kChime;
  WorldState state = empty_pen(160, 100, set);
  state.grid.set(20, 20, {kBeetle, 51, 0x10});
  state.grid.set(40, 20, {kRock, kBrine});
  state.grid.set(42, 20, {kRock, kNoMaterial});
  state.grid.set(60, 99, {kLead, 255});
  state.grid.set(60, 0, {kLead, 255});
  const World world(state);
  const auto states = [&](Point cell) { return read_cell(world, cell).value().states; };
  EXPECT_THAT(states({23, 19}), ElementsAre("energy 20%", "carries Loam"));
  EXPECT_THAT(states({26, 20}), ElementsAre());
  EXPECT_THAT(states({40, 20}), ElementsAre("makes Brine"));
  EXPECT_THAT(states({42, 20}), ElementsAre("untaught"));
  EXPECT_THAT(states({60, 99}), ElementsAre("dead", "plays C4"));
  EXPECT_THAT(states({60, 0}), ElementsAre("dead", "plays C6"));
}

}  // namespace
}  // namespace talus::menagerie
