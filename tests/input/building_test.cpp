// Moving, turning and scaling a selection, the mirrors and the grid, and resizing the world.
#include <gmock/gmock.h>

#include <string>

#include "engine/bodies/body_state.hpp"
#include "engine/particles/particle_state.hpp"
#include "io/materials/material_file.hpp"
#include "io/scenes/catalog.hpp"
#include "player.hpp"

namespace talus {
namespace {

// Among the shipped materials.
struct Builder : Player {
  explicit Builder(int width = 200, int height = 160) : Player({shipped_material_table(), Grid(width, height)}) {
    camera().set_canvas({0, 0, 1200, 1000});
    set_paused(true);
  }

  [[nodiscard]] MaterialId id(const char* name) const { return world().materials().id_of(name); }
  void put(const char* name, Shape shape) { apply(Paint{std::move(shape), id(name), PaintOver::kEverything}); }
  void choose(const Rectangle& area) {
    perform(Action::kSelectTool);
    tools().clipboard().select(area, world().bounds());
  }
  void arrange(const Rectangle& area, const Transform& transform) {
    choose(area);
    set_transform(transform);
    perform(Action::kPlace);
  }
  void run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) perform(Action::kStep);
  }
  // The first cell of a material.
  [[nodiscard]] Point find(const char* name) const {
    const MaterialId wanted = id(name);
    for (int y = 0; y < world().bounds().bottom; ++y) {
      for (int x = 0; x < world().bounds().right; ++x) {
        if (at(x, y) == wanted) return {x, y};
      }
    }
    ADD_FAILURE() << "there is no " << name;
    return {};
  }
  [[nodiscard]] bool lit() const { return (world().grid().at(find("Lamp").x, find("Lamp").y).grain & kLive) != 0; }
  [[nodiscard]] std::string said() const { return notices().all().empty() ? "" : notices().all().back().headline; }

  void build_cart() {
    put("Stone", Rectangle{0, 150, 200, 160});
    put("Wood", Rectangle{70, 128, 130, 133});
    apply(Loosen{{Rectangle{70, 128, 130, 133}}});
    for (const int x : {80, 119}) {
      put("Rubber", Stroke{{x, 142}, {x, 142}, 7});
      apply(Loosen{{Stroke{{x, 142}, {x, 142}, 7}}});
      apply(AddHinge{{x + 0.5F, 142.5F}, {x, 142}, Point{x, 130}, Motor{180, 5}});
    }
  }
  [[nodiscard]] float cart_place() const { return world().bodies()->bodies.front().pose.position.x; }
};

TEST(Arranging, ADragShowsTheMoveAndAClickOutsideMakesItInOneStep) {
  Builder player;
  player.put("Brick", Rectangle{20, 20, 40, 30});
  player.apply(SetFixtures{{{{{22, 32, 26, 34}, player.id("Sand")}}, {}, {}, {{{30, 32, 34, 36}, 100, 0}}}});
  player.apply(PutWall{{{{12, 12}, {45, 14}}}});
  player.apply(PutWall{{{{5, 38}, {80, 38}}}});
  const std::uint64_t before = player.hash();
  player.type('s');
  player.drag({{10, 10}, {49, 39}});
  player.drag({{30, 25}, {60, 60}, {130, 85}});
  ASSERT_TRUE(player.preview().paste);
  EXPECT_EQ(player.preview().paste->top_left, (Point{110, 70}));
  EXPECT_THAT(player.preview().paste_outlines, testing::Contains(std::vector<Vector2>{{112, 72}, {145, 74}}));
  EXPECT_EQ(player.hash(), before);

  player.click({5, 150});
  EXPECT_FALSE(player.preview().paste || player.preview().selection);
  EXPECT_EQ(player.count(player.id("Brick")), 200);
  EXPECT_EQ(player.find("Brick"), (Point{120, 80}));
  EXPECT_EQ(player.world().fixtures().spawners.at(0).area, (Rectangle{122, 92, 126, 94}));
  EXPECT_EQ(player.world().fixtures().fans.at(0).area, (Rectangle{130, 92, 134, 96}));
  const std::vector<Wall>& walls = player.world().particles()->scene.walls;
  ASSERT_EQ(walls.size(), 2U);
  EXPECT_EQ(walls[0].points[0], (Vector2{5, 38}));  // it was not wholly selected
  EXPECT_EQ(walls[1].points[0], (Vector2{112, 72}));
  player.perform(Action::kUndo);
  EXPECT_EQ(player.hash(), before);
}

TEST(Arranging, EscapeAndUndoPutItBackAndAnotherToolPlacesIt) {
  Builder player;
  player.put("Brick", Rectangle{20, 20, 40, 30});
  const std::uint64_t before = player.hash();
  for (const Key key : {Key{kKeyEscape}, control('z')}) {
    player.choose({20, 20, 40, 30});
    player.type({shift('r'), key});
    EXPECT_FALSE(player.preview().paste);
    EXPECT_EQ(player.hash(), before);
  }
  player.drag({{30, 25}, {-40, 25}});
  player.type(kKeyEnter);
  EXPECT_EQ(player.said(), "That lies outside the world");
  EXPECT_EQ(player.hash(), before);
  player.type({{kKeyEscape}, control(kKeyRight), control(kKeyDown), {'b'}});
  EXPECT_EQ(player.find("Brick"), (Point{21, 21}));
}

TEST(Arranging, QuarterTurnsAndFlipsAreExactAndTiltsDoNotAddUp) {
  Builder player;
  player.put("Brick", Rectangle{20, 20, 41, 24});
  player.put("Gold", Rectangle{20, 24, 22, 30});
  const std::uint64_t before = player.hash();
  player.choose({20, 20, 41, 30});
  player.type({shift('r'), {kKeyEnter}});
  EXPECT_EQ(player.preview().selection, (Rectangle{25, 15, 35, 36}));
  EXPECT_EQ(player.find("Gold"), (Point{25, 15}));
  player.type({shift('r'), {kKeyEnter}, shift('h'), {kKeyEnter}, shift('t'), {kKeyEnter}});
  EXPECT_EQ(player.hash(), before);
  player.type({{'>'}, {'{'}, {'>'}, {'<'}, {'}'}, {'<'}, {kKeyEnter}});
  EXPECT_EQ(player.hash(), before);
  player.type({{'}'}, {'}'}, {'}'}, {kKeyEnter}});
  EXPECT_EQ(player.count(player.id("Gold")), 4 * 12);
}

TEST(Arranging, TheRingsTurnAndScale) {
  Builder player;
  player.choose({80, 60, 120, 100});
  player.go_to({0, 0});
  const Vector2 knob = player.preview().rings.back();
  player.drag({{static_cast<int>(knob.x), static_cast<int>(knob.y)}, {150, 80}});
  EXPECT_EQ(player.tools().clipboard().transform(), (Transform{90, false, 100}));
  player.drag({{120, 100}, {140, 120}});
  EXPECT_EQ(player.tools().clipboard().transform(), (Transform{90, false, 200}));
  EXPECT_EQ(player.tools().clipboard().destination(), (Rectangle{60, 40, 140, 120}));
}

TEST(Arranging, WhatMovesWhileItIsLiftedIsNeitherLostNorDoubled) {
  Builder player;
  player.put("Sand", Rectangle{20, 20, 40, 40});
  player.choose({10, 10, 50, 45});
  player.drag({{30, 30}, {130, 30}});
  player.run(15);
  player.perform(Action::kPlace);
  EXPECT_EQ(player.count(player.id("Sand")), 400);
}

TEST(Arranging, AThinTankHoldsAndAFishStaysOneAtAnyAngleAndSize) {
  for (const Transform transform : {Transform{30, false, 100}, {45, true, 125}, {-10, false, 50}, {0, false, 33}}) {
    Builder player;
    player.put("Glass", Rectangle{70, 50, 130, 110});
    player.put("Air", Rectangle{71, 51, 129, 109});
    player.put("Fish", Rectangle{100, 80, 101, 81});
    player.arrange({70, 50, 130, 110}, transform);
    EXPECT_EQ(player.count(player.id("Fish")), 1);
    player.apply(Fill{{0, 0}, player.id("Sand")});
    player.apply(Fill{player.find("Glass"), player.id("Gold")});
    EXPECT_GT(player.count(kAir), 200) << transform.degrees;
    EXPECT_EQ(player.count(player.id("Glass")), 0) << "it is joined by sides, at " << transform.degrees;
  }
}

// The lamp is lit while the switch is closed. Two of the gates touch, and every wire is one cell thick.
void build_circuit(Builder& player) {
  player.put("Wire", Stroke{{52, 80}, {148, 80}});
  int left = 50;
  for (const char* part : {"Battery", "Switch", "Diode", "Not Gate", "Not Gate", "Lamp"}) {
    player.put(part, Rectangle{left, 76, left + 8, 85});
    left += 19;
  }
  player.put("Or Gate", Rectangle{115, 76, 121, 85});
}

TEST(Arranging, ACircuitGoesOnWorkingAtEveryAngle) {
  for (int degrees = -165; degrees <= 180; degrees += 15) {
    const Transform transform{degrees, degrees % 30 != 0, degrees % 45 == 0 ? 100 : degrees < 0 ? 125 : 75};
    Builder player;
    build_circuit(player);
    player.arrange({48, 70, 156, 90}, transform);
    SCOPED_TRACE(degrees);
    EXPECT_EQ(player.said(), "");
    player.run(8);
    EXPECT_FALSE(player.lit());
    player.apply(Flip{player.find("Switch")});
    player.run(8);
    EXPECT_TRUE(player.lit());
  }
}

TEST(Arranging, OnlyAGateThatFacesAnotherWayGetsAnOutletAndItKeepsItsState) {
  Builder player;
  build_circuit(player);
  player.apply(Flip{player.find("Switch")});
  player.arrange({48, 70, 156, 90}, Transform{}.flipped_down());
  EXPECT_EQ(player.count(player.id("Outlet")), 0);
  player.arrange({48, 70, 156, 90}, Transform{}.flipped_across());
  const std::int64_t outlets = player.count(player.id("Outlet"));
  EXPECT_GT(outlets, 0);
  player.arrange({48, 70, 156, 90}, Transform{}.turned(90));
  EXPECT_EQ(player.count(player.id("Outlet")), outlets);
  player.run(8);
  EXPECT_TRUE(player.lit());
}

TEST(Arranging, ItSaysWhatMayNoLongerWork) {
  Builder player;
  build_circuit(player);
  player.arrange({48, 70, 156, 90}, {0, false, 10});
  EXPECT_THAT(player.said(), testing::HasSubstr("too fine"));
  player.put("Pump", Rectangle{5, 5, 15, 15});
  player.arrange({5, 5, 15, 15}, {90, false, 100});
  EXPECT_THAT(player.said(), testing::HasSubstr("Pump does not turn"));
}

TEST(Arranging, AFlippedCartDrivesTheOtherWayAndALargerOneStillDrives) {
  for (const Transform transform : {Transform{0, true, 100}, {10, false, 150}}) {
    Builder player;
    player.build_cart();
    player.choose({65, 125, 135, 150});
    player.set_transform(transform);
    for (int step = 0; step < transform.percent - 100; step += 3) player.perform(Action::kNudgeUp);
    player.perform(Action::kPlace);
    ASSERT_EQ(player.world().bodies()->bodies.size(), 3U);
    ASSERT_EQ(player.world().bodies()->joints.size(), 2U);
    const float start = player.cart_place();
    player.run(360);
    EXPECT_GT((player.cart_place() - start) * (transform.flipped ? -1 : 1), 15);
  }
}

TEST(Arranging, APasteTurnsWithItsFanAndItsEmitterAndIsPlacedAtTheRelease) {
  Builder player;
  player.apply(SetFixtures{{{}, {}, {}, {{{10, 10, 14, 20}, 100, 0}}}});
  player.apply(PutEmitter{{{20, 15}, 90}});
  player.choose({10, 10, 30, 20});
  player.type({control('x'), control('v'), shift('r')});
  EXPECT_TRUE(player.world().fixtures().fans.empty() && player.world().particles()->scene.emitters.empty());
  player.hold({50, 50});
  player.go_to({100, 100});
  EXPECT_EQ(player.preview().paste.value().top_left, (Point{95, 90}));
  player.release(Button::kLeft);
  EXPECT_EQ(player.world().fixtures().fans, (std::vector<Fan>{{{95, 90, 105, 94}, 0, 100}}));
  EXPECT_EQ(player.world().particles()->scene.emitters.at(0).angle, 180);
}

// A bar whose left end is tinted, and has a sign.
void label_a_bar(Builder& player) {
  player.put("Brick", Rectangle{20, 20, 40, 30});
  player.apply(Recolor{Rectangle{20, 20, 22, 30}, {200, 10, 90}});
  Fixtures fixtures;
  fixtures.signs = {{20, 20, "Left"}, {100, 100, "Elsewhere"}};
  fixtures.sky.minute = 300;
  fixtures.edges.bottom = Edge::kOpen;
  player.apply(SetFixtures{fixtures});
}

TEST(Arranging, TintsAndSignsComeAlong) {
  Builder player;
  label_a_bar(player);
  Fixtures wanted = player.world().fixtures();
  player.arrange({20, 20, 40, 30}, Transform{}.flipped_across());
  wanted.signs = {{100, 100, "Elsewhere"}, {39, 20, "Left"}};
  EXPECT_EQ(player.world().fixtures(), wanted);
  EXPECT_EQ(player.world().grid().at(39, 25).tint, (Tint{200, 10, 90}));
  EXPECT_FALSE(player.world().grid().at(20, 25).tinted());
  player.type({control('c'), control('v')});
  player.click({130, 65});
  EXPECT_EQ(player.world().fixtures().signs.at(2), (Sign{139, 60, "Left"}));
  EXPECT_EQ(player.world().grid().at(139, 65).tint, (Tint{200, 10, 90}));
}

TEST(Resizing, ItKeepsTintsSignsTheSkyAndTheEdges) {
  Builder player;
  label_a_bar(player);
  Fixtures wanted = player.world().fixtures();
  ASSERT_TRUE(player.resize_world({-5, 10, 90, 200}));
  wanted.signs = {{25, 10, "Left"}};
  EXPECT_EQ(player.world().fixtures(), wanted);
  EXPECT_EQ(player.world().grid().at(25, 15).tint, (Tint{200, 10, 90}));
}

TEST(Aids, EachToolPaintsInTheMirrorsInOneStep) {
  for (const char key : std::string("bqlu")) {
    Player player;
    player.type({shift('i'), {static_cast<char32_t>(key)}});
    player.tools().aids().mirrors = Aids::Mirrors::kBoth;
    player.tools().brush().set_radius(key == 'l' ? 0 : 2);
    player.hold({4, 5});
    player.go_to({20, 12});
    EXPECT_EQ(player.preview().echoes.size(), 3U);
    player.go_to({11, 21});
    player.release(Button::kLeft);
    EXPECT_GT(player.count(kWall), 60);
    int odd = 0;
    for (int y = 0; y < 48; ++y) {
      for (int x = 0; x < 64; ++x)
        odd += player.at(x, y) != player.at(63 - x, y) || player.at(x, y) != player.at(x, 47 - y) ? 1 : 0;
    }
    EXPECT_EQ(odd, 0) << key;
    player.perform(Action::kUndo);
    EXPECT_EQ(player.count(kWall), 0);
  }
}

TEST(Aids, TheGridTakesLinesToCrossingsAndBoxesToSquares) {
  Player player;
  player.type({shift('g'), {'l'}});
  player.drag({{7, 9}, {25, 6}});
  EXPECT_EQ(player.count(kWall), 17);
  EXPECT_EQ(player.at(8, 8), kWall);
  player.type({{'3'}, {'u'}});
  player.drag({{21, 27}, {10, 25}});
  EXPECT_EQ(player.count(kBrick), 16 * 8);
  EXPECT_FALSE(player.preview().grid.empty());
  player.type('s');
  player.drag({{9, 25}, {20, 28}});
  EXPECT_EQ(player.preview().selection, (Rectangle{8, 24, 24, 32}));
  player.drag({{16, 28}, {33, 35}});
  EXPECT_EQ(player.tools().clipboard().destination(), (Rectangle{24, 32, 40, 40}));
}

TEST(Resizing, ALargerWorldKeepsEverythingAndIsOneStepToUndo) {
  Builder player;
  player.build_cart();
  player.put("Water", Rectangle{5, 60, 30, 90});
  player.apply(SetFixtures{{{{{2, 2, 6, 4}, player.id("Sand")}}, {}}});
  player.apply(PutWall{{{{150, 20}, {200, 40}}}});
  player.apply(Launch{{170, 10}});
  player.run(100);
  const WorldState before = player.world().state();
  const WorldMark mark = player.mark();
  ASSERT_TRUE(player.resize_world({-50, -40, 250, 160}));
  EXPECT_EQ(player.world().bounds(), (Rectangle{0, 0, 300, 200}));
  EXPECT_EQ(player.mark().serial, mark.serial);
  EXPECT_EQ(player.world().tick(), before.tick);
  for (int y = 0; y < 160; ++y) {
    for (int x = 0; x < 200; ++x) ASSERT_EQ(player.world().grid().at(x + 50, y + 40), before.grid.at(x, y));
  }
  EXPECT_EQ(player.world().fixtures().spawners.at(0).area, (Rectangle{52, 42, 56, 44}));
  EXPECT_FLOAT_EQ(player.world().particles()->particles.x.at(0), before.particles->particles.x.at(0) + 50);
  EXPECT_EQ(player.world().bodies()->joints.size(), 2U);
  const float start = player.cart_place();
  player.run(240);
  EXPECT_GT(player.cart_place(), start + 10);
  player.perform(Action::kUndo);
  EXPECT_EQ(player.hash(), hash_of(before));
}

TEST(Resizing, WhatTheNewEdgeCrossesIsCutAndGoesOn) {
  Builder player;
  player.build_cart();
  player.apply(PutWall{{{{20, 20}, {150, 20}, {150, 40}, {20, 40}}}});
  ASSERT_TRUE(player.resize_world({60, 10, 105, 160}));
  EXPECT_EQ(player.world().bodies()->bodies.size(), 2U);
  ASSERT_EQ(player.world().bodies()->joints.size(), 1U);
  EXPECT_NE(player.world().bodies()->joints[0].second.body, kNoBody);
  const std::vector<Wall>& walls = player.world().particles()->scene.walls;
  ASSERT_EQ(walls.size(), 2U);
  EXPECT_NEAR(walls[1].points.front().x, 45, 1e-3);
  player.run(60);
  EXPECT_NO_THROW(check_state(player.world().state()));
}

TEST(Resizing, ScenariosInFullSwingSurviveItAndBeingTurned) {
  for (const char* name : {"water-mill", "block-in-pile", "shooting-gallery", "doorbell", "demolition"}) {
    SCOPED_TRACE(name);
    Builder player(320, 180);
    ASSERT_TRUE(player.load_scenario(name));
    player.run(120);
    player.notices().withdraw_information();
    const std::vector<std::int64_t> cells = census(player.world().state());
    ASSERT_TRUE(player.resize_world({-7, -13, 333, 191})) << player.said();
    EXPECT_TRUE(std::equal(cells.begin() + 1, cells.end(), census(player.world().state()).begin() + 1));
    ASSERT_TRUE(player.resize_world({90, 50, 260, 180})) << player.said();
    player.run(20);
    player.arrange(player.world().bounds(), {-30, true, 125});
    player.run(20);
    EXPECT_THAT(player.said(), testing::Not(testing::HasSubstr("cannot")));
    EXPECT_NO_THROW(check_state(player.world().state()));
  }
}

}  // namespace
}  // namespace talus
