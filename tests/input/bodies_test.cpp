#include <gmock/gmock.h>

#include "app/input/bodies/body_outline.hpp"
#include "app/input/touch.hpp"
#include "engine/bodies/mechanics.hpp"
#include "input/player.hpp"
#include "io/materials/material_file.hpp"
#include "render/cpu/joint_look.hpp"

namespace talus::bodies_test {
namespace {

using testing::HasSubstr;

// The shipped materials, and "Bedrock", which has no strength.
WorldState workshop(int width, int height) {
  MaterialSet set = shipped_material_table()->set();
  set.materials.emplace_back().name = "Bedrock";
  return {std::make_shared<MaterialTable>(set), Grid(width, height)};
}

struct Builder : Player {
  explicit Builder(int width = 300, int height = 200) : Player(workshop(width, height)) {
    camera().set_canvas({0, 0, 2 * width, 2 * height});
  }

  [[nodiscard]] MaterialId id(const char* name) const { return world().materials().find(name).value(); }
  void put(const char* name, const Shape& shape) { EXPECT_TRUE(apply(Paint{shape, id(name), PaintOver::kEverything})); }
  void put_loose(const char* name, const Shape& shape) {
    put(name, shape);
    EXPECT_TRUE(apply(Loosen{{shape}}));
  }
  void use(Action tool, std::initializer_list<Point> cells, Button button = Button::kLeft) {
    perform(tool);
    drag(cells, button);
  }
  void run(int frames) { play(frames * nanoseconds(16'666'667), frames); }

  [[nodiscard]] const std::vector<Body>& bodies() const { return world().bodies()->bodies; }
  [[nodiscard]] const std::vector<Joint>& joints() const { return world().bodies()->joints; }
  [[nodiscard]] const Body& body_at(Point cell) const {
    const Body* body = world().bodies()->find(world().body_at(cell));
    if (body == nullptr) throw std::logic_error("there is no body there");
    return *body;
  }
  [[nodiscard]] std::string said() const { return notices().all().empty() ? "" : notices().all().back().headline; }
};

constexpr Rectangle kCrate{40, 40, 60, 60};
constexpr Point kCrateMiddle{50, 50};

TEST(GrabTool, CarriesAPaintedThingThrowsItAndIsOneStepThatReplays) {
  Builder player;
  player.put("Wood", kCrate);
  const std::uint64_t before = player.hash();
  player.type('d');
  player.hold(kCrateMiddle);
  player.go_to({100, 80});
  player.run(90);  // longer than one Pull lasts
  ASSERT_EQ(player.bodies().size(), 1U);
  EXPECT_LT(physics::length(player.bodies()[0].pose.position - Vector2{100, 80}), 3);
  EXPECT_THAT(player.preview().bodies, testing::ElementsAre(player.bodies()[0].id));

  for (int frame = 1; frame <= 12; ++frame) {
    player.go_to({100 + 5 * frame, 80 - 2 * frame});
    player.run(1);
  }
  player.release(Button::kLeft);
  EXPECT_FALSE(player.world().bodies()->hand);
  EXPECT_NEAR(player.bodies()[0].velocity.x, 300, 15);
  EXPECT_NEAR(player.bodies()[0].velocity.y, -120, 15);

  player.run(5);
  Replay replay = player.history().replay(0, player.history().last());
  replay.advance_to(player.history().last());
  EXPECT_EQ(hash_of(replay.world().state()), player.hash());
  player.perform(Action::kUndo);
  EXPECT_EQ(player.hash(), before);
}

TEST(GrabTool, LetsGoWhenItsDragIsCutShortAndTheRightButtonPins) {
  for (const auto& cut_short : std::initializer_list<void (*)(Builder&)>{
           [](Builder& player) { player.type(kKeyEscape); }, [](Builder& player) { player.lose_focus(); },
           [](Builder& player) { player.type('b'); }, [](Builder& player) { player.set_mode(Mode::kParticles); }}) {
    Builder player;
    player.put("Wood", kCrate);
    player.type('d');
    player.hold(kCrateMiddle);
    EXPECT_TRUE(player.world().bodies()->hand);
    cut_short(player);
    EXPECT_FALSE(player.world().bodies()->hand);
  }
  Builder player;
  player.put("Wood", kCrate);
  player.type('d');
  player.hold(kCrateMiddle);
  player.go_to({150, 50});
  player.run(60);
  player.click({150, 50}, Button::kRight);
  player.run(30);
  EXPECT_TRUE(player.bodies().empty());
  EXPECT_EQ(player.at(150, 50), player.id("Wood"));
}

TEST(GrabTool, AimsAThrowWhilePausedAndShowsItsFlight) {
  Builder player;
  player.put("Wood", kCrate);
  player.type({{' '}, {'d'}});
  player.hold(kCrateMiddle);
  player.go_to({90, 30});
  const std::vector<Vector2> flight = player.preview().path;
  player.release(Button::kLeft);
  EXPECT_EQ(player.bodies().at(0).velocity, (Vector2{160, -80}));
  player.type(' ');
  player.run(24);  // half of what was shown
  ASSERT_FALSE(flight.empty());
  EXPECT_LT(physics::length(player.bodies()[0].pose.position - flight[flight.size() / 2]), 4);
}

TEST(GrabTool, AFingerMayMissALittleAndAFlickBetweenTwoFramesThrows) {
  Builder player;
  player.put_loose("Wood", kCrate);
  player.type('d');
  Touch touch(player);
  touch.land(1, player.pixel({64, 50}), {});
  touch.move(1, player.pixel({74, 50}));
  touch.lift(1);
  EXPECT_NEAR(player.bodies()[0].velocity.x, 600, 1);
}

TEST(GrabTool, StirsOpenLiquid) {
  Builder player;
  player.put("Water", Rectangle{0, 100, 300, 200});
  player.tools().brush().set_radius(8);
  player.use(Action::kGrabTool, {{100, 150}, {110, 150}});
  EXPECT_GT(player.cell_under_pointer().value().speed.value_or(0), 100);
}

TEST(BodyTools, SayWhyNothingHappened) {
  Builder player(800, 600);
  player.put("Stone", Rectangle{0, 200, 800, 600});
  player.put("Bedrock", kCrate);
  player.put("Wood", Rectangle{100, 40, 120, 60});
  const std::uint64_t before = player.hash();
  const auto reason = [&](Action tool, std::initializer_list<Point> cells) {
    player.notices().withdraw_information();
    player.use(tool, cells);
    EXPECT_EQ(player.hash(), before) << player.said();
    return player.said();
  };
  EXPECT_THAT(reason(Action::kGrabTool, {{400, 300}}), HasSubstr("held by the ground"));
  EXPECT_THAT(reason(Action::kHingeTool, {{400, 197}}), HasSubstr("held by the ground"));
  EXPECT_THAT(reason(Action::kGrabTool, {{400, 100}}), HasSubstr("no solid"));
  for (const Action tool : {Action::kGrabTool, Action::kLoosenTool, Action::kHingeTool, Action::kMotorTool})
    EXPECT_THAT(reason(tool, {kCrateMiddle}), HasSubstr("Bedrock has no strength"));
  EXPECT_THAT(reason(Action::kLoosenTool, {{30, 30}, {70, 70}}), HasSubstr("Bedrock has no strength"));
  EXPECT_THAT(reason(Action::kLoosenTool, {{400, 300}}), HasSubstr("too large"));
  EXPECT_THAT(reason(Action::kLoosenTool, {{0, 190}, {799, 599}}), HasSubstr("too large"));
  EXPECT_THAT(reason(Action::kPinTool, {{110, 50}}), HasSubstr("no loose body"));
  EXPECT_THAT(reason(Action::kHingeTool, {{110, 50}, {400, 100}}), HasSubstr("Drag to the solid"));
  EXPECT_THAT(reason(Action::kRopeTool, {{300, 50}, {400, 100}}), HasSubstr("needs a solid"));
  EXPECT_THAT(reason(Action::kRopeTool, {{110, 50}}), HasSubstr("Drag from"));
  EXPECT_THAT(reason(Action::kUnjoinTool, {{110, 50}}), HasSubstr("no hinge or rope"));

  player.put("Wood", Rectangle{200, 40, 203, 43});
  player.use(Action::kLoosenTool, {{201, 41}});
  EXPECT_THAT(player.said(), HasSubstr("at least 12 cells"));
}

TEST(BodyTools, AJointPastTheLimitIsRefusedBeforeAnythingComesLoose) {
  Builder player;
  player.put_loose("Wood", kCrate);
  player.put("Wood", Rectangle{100, 40, 120, 60});
  for (int joint = 0; joint < kMaxJoints; ++joint) player.amend(AddRope{kCrateMiddle, {50, 5}});
  player.use(Action::kHingeTool, {{110, 50}});
  EXPECT_THAT(player.said(), HasSubstr("at most 4096 joints"));
  EXPECT_EQ(player.bodies().size(), 1U);
}

TEST(LoosenTool, FreesAPieceOrABoxAndPinFixesThemAgain) {
  Builder player;
  player.put("Stone", Rectangle{0, 180, 300, 200});
  player.put("Wood", Rectangle{40, 100, 50, 180});
  player.use(Action::kLoosenTool, {{45, 120}});
  EXPECT_EQ(player.body_at({45, 120}).area, 800);
  player.drag({{100, 170}, {119, 189}});
  EXPECT_EQ(player.body_at({110, 185}).area, 200);
  player.click({45, 120}, Button::kRight);
  EXPECT_EQ(player.bodies().size(), 1U);
  player.perform(Action::kUndo);
  EXPECT_EQ(player.bodies().size(), 2U);
  player.use(Action::kPinTool, {{10, 150}, {200, 195}});
  EXPECT_TRUE(player.bodies().empty());
}

TEST(PaintLoose, MakesABodyOfJustWhatEachToolPaints) {
  for (const Action tool : {Action::kRoundBrush, Action::kSquareBrush, Action::kLineTool, Action::kRectangleTool}) {
    SCOPED_TRACE(info_of(tool).label);
    Builder player;
    player.put("Wood", kCrate);
    const std::uint64_t before = player.hash();
    player.select(player.id("Wood"));
    player.tools().brush().set_radius(4);
    player.type({shift('b')});
    player.perform(tool);
    player.hold(kCrateMiddle);
    player.go_to({100, 56});
    EXPECT_TRUE(player.bodies().empty());
    player.release(Button::kLeft);
    ASSERT_EQ(player.bodies().size(), 1U);
    EXPECT_EQ(player.bodies()[0].area, player.count(player.id("Wood")) - 400);
    player.perform(Action::kUndo);
    EXPECT_EQ(player.hash(), before);
  }
}

TEST(PaintLoose, CastsInAMouldAndLeavesPowderAlone) {
  Builder player;
  player.put("Metal", kCrate);
  player.put("Air", kCrate.grown(-2));
  player.perform(Action::kToggleLoose);
  player.select(player.id("Metal"));
  player.use(Action::kFillTool, {kCrateMiddle});
  EXPECT_EQ(player.body_at(kCrateMiddle).area, 16 * 16);
  player.notices().withdraw_information();
  player.select(player.id("Sand"));
  player.use(Action::kRectangleTool, {{100, 10}, {120, 30}});
  EXPECT_EQ(player.said(), "");
  EXPECT_EQ(player.bodies().size(), 1U);
}

TEST(HingeTool, SnapsToTheCentreOfMassAndAClickChangesItsMotor) {
  Builder player;
  player.put("Wood", kCrate);
  player.use(Action::kHingeTool, {{52, 47}});
  EXPECT_EQ(links_of_joints(*player.world().bodies()).at(0).from, (Vector2{50, 50}));
  player.run(30);
  EXPECT_NEAR(player.bodies()[0].pose.position.y, 50, 0.5);

  player.tools().body_options().motor = {-180, 5};
  player.use(Action::kMotorTool, {{51, 51}});
  ASSERT_EQ(player.joints().size(), 1U);
  player.run(30);
  EXPECT_NEAR(player.bodies()[0].spin / bodies::kRadiansPerDegree, -180, 5);
  player.perform(Action::kUndo);
  EXPECT_FALSE(player.joints().at(0).motor);
}

TEST(HingeTool, ADragJoinsWheelsToACartThatDrivesOff) {
  Builder player;
  player.put("Stone", Rectangle{0, 180, 300, 200});
  player.put("Wood", Rectangle{30, 140, 110, 150});
  for (const int x : {40, 100}) {
    player.put("Wood", Stroke{{x, 166}, {x, 166}, 12});
    player.use(Action::kMotorTool, {{x + 1, 165}, {x, 145}});
  }
  ASSERT_EQ(player.bodies().size(), 3U);
  const BodyId cart = player.world().body_at({70, 145});
  player.run(180);
  EXPECT_GT(player.world().bodies()->find(cart)->pose.position.x, 110);
}

TEST(RopeTool, HangsTheLowerOfTwoPaintedThings) {
  Builder player;
  player.put("Wood", Rectangle{20, 5, 80, 12});
  player.put("Wood", kCrate);
  player.tools().body_options().slack_percent = 50;
  player.use(Action::kRopeTool, {{50, 10}, kCrateMiddle});
  ASSERT_EQ(player.bodies().size(), 1U);
  player.run(240);
  EXPECT_NEAR(player.bodies()[0].pose.position.y, 70, 2);
}

TEST(Joints, GoByTheRightButtonTheirOwnToolAndTheEraserWhereTheyAreDrawn) {
  const auto rigged = [](Builder& player) {
    player.put_loose("Wood", kCrate);
    player.apply(AddHinge{{43, 43}, {43, 43}});
    player.apply(AddRope{{55, 55}, {200, 55}, 200});
    player.apply(AddRope{{55, 55}, {128, 10}});
    const std::vector<Vector2> path = rope_path(links_of_joints(*player.world().bodies())[1], 200);
    return bodies::cell_at(path[path.size() / 2]);
  };
  for (const auto& [tool, button] : {std::pair{Action::kUnjoinTool, Button::kLeft},
                                     {Action::kRopeTool, Button::kRight},
                                     {Action::kHingeTool, Button::kRight},
                                     {Action::kRoundBrush, Button::kRight},
                                     {Action::kRectangleTool, Button::kRight}}) {
    SCOPED_TRACE(info_of(tool).label);
    Builder player;
    const Point lowest = rigged(player);
    player.use(tool, {{128, 50}, {128, 60}}, button);  // between its ends
    EXPECT_EQ(player.joints().size(), 3U);
    player.drag({{lowest.x, lowest.y - 9}, {lowest.x, lowest.y + 9}}, button);
    ASSERT_EQ(player.joints().size(), 2U);
    EXPECT_LT(player.joints()[1].length.value_or(200), 100);
    player.click({43, 43}, button);
    EXPECT_EQ(player.joints().size(), 1U);
  }
}

TEST(BodyClipboard, CutAndPasteCarryBodiesAndJoints) {
  Builder player;
  player.put("Wood", kCrate);
  player.use(Action::kMotorTool, {kCrateMiddle});
  player.use(Action::kSelectTool, {{30, 30}, {69, 69}});
  player.type({control('x')});
  EXPECT_TRUE(player.bodies().empty() && player.joints().empty());
  player.apply(SetMaterials{shipped_material_table()});  // so the copy is translated
  player.type({control('v')});
  player.click({200, 100});
  EXPECT_EQ(player.body_at({200, 100}).area, 400);
  EXPECT_EQ(player.joints().at(0).motor, BodyOptions::kUsualMotor);
}

TEST(BodyUnderThePointer, IsOutlinedAndWeighed) {
  Builder player;
  player.put_loose("Wood", kCrate);
  player.apply(SetMotion{player.bodies()[0].id, {30, 40}});
  player.type('d');
  player.go_to(kCrateMiddle);
  ASSERT_EQ(player.preview().bodies.size(), 1U);
  EXPECT_THAT(outline_of(player.world(), player.preview().bodies[0]),
              testing::UnorderedElementsAre(Rectangle{40, 40, 60, 40}, Rectangle{40, 60, 60, 60},
                                            Rectangle{40, 40, 40, 60}, Rectangle{60, 40, 60, 60}));
  const BodyReadout body = player.cell_under_pointer().value().body.value();
  EXPECT_NEAR(body.mass, 400 * player.world().materials()[player.id("Wood")].mass, 0.01);
  EXPECT_EQ(body.speed, 50);
  player.go_to({100, 100});
  EXPECT_TRUE(player.preview().bodies.empty());
  EXPECT_FALSE(player.cell_under_pointer().value().body);
}

TEST(BodyTools, AnEditThatChangesNoCellCountsAndWakesTheWorldUntilItRestsAgain) {
  Builder player;
  player.put("Metal", kCrate);
  player.run(10);
  EXPECT_TRUE(player.idle());
  const auto edits = player.mark().edits;
  player.use(Action::kLoosenTool, {kCrateMiddle});
  EXPECT_NE(player.mark().edits, edits);
  EXPECT_FALSE(player.idle());
  player.run(300);
  EXPECT_TRUE(player.idle());
  EXPECT_EQ(player.at(50, 195), player.id("Metal"));
}

}  // namespace
}  // namespace talus::bodies_test
