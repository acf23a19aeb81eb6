// The tools that recolour cells and put up signs.
#include <gtest/gtest.h>

#include "app/input/scenery/edge_marks.hpp"
#include "input/player.hpp"

namespace talus::scenery_test {
namespace {

Tint tint_at(const Player& player, int x, int y) { return player.world().grid().at(x, y).tint; }

TEST(RecolourTool, TintsPicksAndRemovesAndLeavesTheMaterial) {
  Player player;
  player.apply(Paint{Rectangle{0, 10, 10, 20}, kWall});
  player.apply(Paint{Rectangle{10, 10, 20, 20}, kBrick});
  const std::uint64_t plain = player.hash();
  Recoloring& settings = player.tools().recoloring();
  player.type({shift('d')});
  settings.color = {1, 2, 3};
  player.drag({{5, 12}, {30, 12}});
  EXPECT_EQ(tint_at(player, 15, 12), (Tint{1, 2, 3}));
  EXPECT_EQ(player.at(15, 12), kBrick);
  EXPECT_EQ(player.at(25, 12), kAir);

  settings = {.color = {7, 8, 9}, .one_material = true};
  player.drag({{30, 14}, {5, 14}});
  EXPECT_EQ(tint_at(player, 15, 14), (Tint{7, 8, 9}));
  EXPECT_EQ(tint_at(player, 7, 14), Tint{});
  player.perform(Action::kUndo);

  settings = {.job = Recoloring::Job::kPick};
  player.click({40, 40});
  EXPECT_EQ(settings.job, Recoloring::Job::kPick);
  player.click({6, 12});
  EXPECT_EQ(settings.color, (Color{1, 2, 3}));
  EXPECT_EQ(settings.job, Recoloring::Job::kTint);
  player.drag({{5, 12}, {30, 12}}, Button::kRight);
  EXPECT_EQ(player.hash(), plain);
}

TEST(SignTool, PlacesWritesMovesAndRemovesASign) {
  Player player;
  SignEditor& editor = player.tools().signs();
  const auto signs = [&] { return player.world().fixtures().signs; };
  player.type({shift('k')});
  player.click({10, 10});
  ASSERT_EQ(signs().size(), 1U);
  player.click({50, 40});
  EXPECT_TRUE(signs().empty()) << "it was left blank";

  player.click({30, 30});
  editor.change_selected({30, 30, "a" + std::string(398, ' ') + "砂", 2});
  EXPECT_EQ(signs().at(0).text.size(), 399U);
  editor.change_selected({30, 30, "Hello", 2});
  player.click({5, 45});
  EXPECT_FALSE(editor.selected());
  player.drag({{30, 27}, {20, 17}});
  EXPECT_EQ(signs(), (std::vector<Sign>{{20, 20, "Hello", 2}}));
  player.hold({20, 17});
  player.go_to({90, 17});
  EXPECT_EQ(signs().at(0).x, 63);
  player.type({Key{kKeyEscape}});
  EXPECT_EQ(signs().at(0).x, 20);
  player.release(Button::kLeft);

  player.perform(Action::kDeleteSelection);
  EXPECT_TRUE(signs().empty());
  player.perform(Action::kUndo);
  ASSERT_EQ(signs().size(), 1U);
  player.click({20, 17}, Button::kRight);
  EXPECT_TRUE(signs().empty());
}

TEST(EdgeMarks, LieAlongTheEdgesThatAreNotWalls) {
  Player player;
  EXPECT_TRUE(edge_marks(player.world(), player.camera(), 1).empty());
  player.apply(SetFixtures{{.spawners = {}, .block = {}, .edges = {.bottom = Edge::kOpen}}});
  const std::vector<EdgeMarks> marks = edge_marks(player.world(), player.camera(), 1);
  ASSERT_EQ(marks.size(), 1U);
  ASSERT_GE(marks[0].lines.size(), 3U);
  for (const std::vector<Vector2>& arrow : marks[0].lines) EXPECT_TRUE(arrow[1].y > 45 && arrow[1].y > arrow[0].y);
}

}  // namespace
}  // namespace talus::scenery_test
