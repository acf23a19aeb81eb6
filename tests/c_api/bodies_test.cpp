#include <array>
#include <cmath>
#include <vector>

#include "c_api/host.hpp"

namespace host {
namespace {

TalusHingeDef hinge_at(int x, int y) { return talus_default_hinge_def({x + 0.5F, y + 0.5F}, {x, y}); }

class Bodies : public Library {
 protected:
  int add(const TalusShape& shape, const char* name = "Metal") {
    world.paint(shape, world.materials().find(name));
    return world.loosen(shape);
  }
  [[nodiscard]] TalusBody body(int id) const { return world.body(id).value(); }
};

TEST_F(Bodies, ALooseBoxFallsStrikesTheFloorAndSleeps) {
  const int id = add(talus_rectangle(20, 10, 10, 8));
  ASSERT_EQ(world.bodies().size(), 1U);
  EXPECT_EQ(std::pair(world.body_at(20, 10), world.body_at(19, 10)), std::pair(id, 0));
  EXPECT_EQ(body(id).cell_count, 80);
  EXPECT_FLOAT_EQ(body(id).mass, 80 * world.materials().describe(world.materials().find("Metal")).mass);
  EXPECT_FLOAT_EQ(body(id).position.x, 25);

  world.step(60);
  EXPECT_NEAR(body(id).velocity.y, 150, 12);
  EXPECT_TRUE(world.impacts().empty());
  world.step(1000);
  ASSERT_FALSE(world.impacts().empty());
  const TalusImpact impact = world.impacts().front();
  EXPECT_EQ(std::tuple(impact.body, impact.other, impact.struck), std::tuple(id, 0, int{TALUS_EDGE}));
  EXPECT_NEAR(impact.speed, std::sqrt(2 * 600 * 72), 25);
  EXPECT_NEAR(body(id).position.y, 86, 1);
  EXPECT_EQ(body(id).asleep, 1);
  EXPECT_FALSE(world.body(id + 65'536));
}

TEST_F(Bodies, LooseningTakesOneMaterialAndGivesTheLargestPieceItsMotion) {
  const std::array shapes{talus_rectangle(10, 10, 6, 6), talus_rectangle(40, 10, 12, 12),
                          talus_rectangle(70, 10, 20, 20)};
  for (const TalusShape& shape : shapes) world.paint(shape, stone);
  world.paint(shapes[2], world.materials().find("Wood"));
  TalusLoosenDef def = talus_default_loosen_def(shapes.data(), shapes.size());
  def.material = stone;
  def.velocity = {60, 0};
  def.spin = 180;
  const int id = world.loosen(def);
  EXPECT_EQ(world.bodies().size(), 2U);
  EXPECT_EQ(body(id).cell_count, 144);
  EXPECT_FLOAT_EQ(body(id).spin, 180);
  world.step(40);
  EXPECT_NEAR(body(id).angle, 30, 4);
  EXPECT_NEAR(body(id).position.x, 56, 1.5);
  EXPECT_EQ(add(talus_disc(120, 20, 8), "Sand"), TALUS_NO_BODY);
}

TEST_F(Bodies, APieceIsTornFromTheGroundThrownAndPinned) {
  world.paint(talus_rectangle(0, 80, 160, 10), stone);
  world.paint(talus_rectangle(50, 60, 8, 20), world.materials().find("Wood"));
  EXPECT_EQ(world.loosen_piece(52, 70, false), TALUS_NO_BODY);
  const int id = world.loosen_piece(52, 70);
  EXPECT_EQ(body(id).cell_count, 160);
  world.set_body_motion(id, {0, -200});
  world.step(60);
  world.pin(talus_rectangle(0, 0, 160, 90));
  world.step(200);
  EXPECT_TRUE(world.bodies().empty());
  EXPECT_EQ(world.count(talus_rectangle(0, 0, 160, 60), only(world.materials().find("Wood"))), 160);
}

TEST_F(Bodies, TheHandLiftsABodyUntilItLetsGo) {
  const int id = add(talus_rectangle(20, 80, 10, 10));
  EXPECT_EQ(world.grab({100, 20}), TALUS_NO_BODY);
  EXPECT_EQ(world.grab({25, 85}), id);
  for (int frame = 0; frame < 100; ++frame) {
    world.pull({100, 30});
    world.step(4);
  }
  EXPECT_NEAR(body(id).position.x, 100, 3);
  EXPECT_NEAR(body(id).position.y, 30, 3);
  world.let_go();
  world.step(200);
  EXPECT_GT(body(id).position.y, 80);
}

TEST_F(Bodies, AMotorTurnsAWheelAndARopeHoldsAWeightUntilItIsCut) {
  const int wheel = add(talus_disc(40, 40, 12));
  const int weight = add(talus_rectangle(100, 30, 9, 9));
  TalusHingeDef hinge = hinge_at(40, 40);
  hinge.motor_speed = -90;
  hinge.motor_torque = 2;
  world.add(hinge);
  TalusRopeDef rope = talus_default_rope_def({104, 34}, {104, 4});
  rope.length = 45;
  world.add(rope);
  world.step(240);
  EXPECT_NEAR(body(wheel).angle, -90, 5);
  EXPECT_NEAR(body(weight).position.y, 49.5, 1.5);

  const std::vector<TalusJoint> joints = world.joints();
  ASSERT_EQ(joints.size(), 2U);
  EXPECT_EQ(std::tuple(joints[0].kind, joints[0].first_body, joints[0].motor_speed), std::tuple(0, wheel, -90));
  EXPECT_EQ(std::tuple(joints[1].kind, joints[1].second_body, joints[1].length), std::tuple(1, 0, 45));
  EXPECT_NEAR(joints[1].first.y, 49.5, 1.5);
  EXPECT_EQ(world.remove_joints({104, 20}, 3), 1);
  world.step(240);
  EXPECT_GT(body(weight).position.y, 80);
  EXPECT_NEAR(body(wheel).position.y, 40.5, 1);
}

TEST_F(Bodies, TheyGoOnExactlyFromASnapshotOrAFile) {
  const int id = add(talus_rectangle(20, 10, 30, 6), "Wood");
  world.add(hinge_at(22, 12));
  world.step(50);
  const talus::Snapshot snapshot = world.snapshot();
  const std::string bytes = world.bytes();
  TalusWorldDef def = talus_default_world_def();
  def.source = text_source(bytes, "swing.talus");
  talus::World opened(def);
  EXPECT_EQ(opened.body_at(22, 12), id);
  opened.step(100);
  world.step(300);
  world.restore(snapshot);
  EXPECT_EQ(world.body_at(22, 12), id);
  world.step(100);
  EXPECT_EQ(world.hash(), opened.hash());
}

TEST_F(Bodies, AFaultyCommandSaysWhyAndChangesNothing) {
  const int id = add(talus_rectangle(20, 10, 30, 6));
  const std::uint64_t hash = world.hash();
  const auto fails = [](const std::function<void()>& work, const char* words) {
    expect_failure(work, TALUS_ERROR_ARGUMENT, words);
  };
  fails([&] { world.add(hinge_at(100, 50)); }, "needs a body");
  fails([&] { world.add(talus_default_rope_def({21, 11}, {40, 11})); }, "not the same one");
  fails([&] { world.set_body_motion(id, {5000, 0}); }, "at most 960");
  fails([&] { world.set_body_motion(id, {0, 0}, NAN); }, "spin");
  fails([&] { world.pull({INFINITY, 0}); }, "coordinate");
  fails([&] { world.loosen(talus_default_loosen_def(nullptr, 1)); }, "null");
  fails([&] { world.remove_joints({0, 0}, -1); }, "radius");
  TalusHingeDef hinge = hinge_at(22, 12);
  hinge.motor_speed = 90;
  fails([&] { world.add(hinge); }, "motor_torque");
  EXPECT_EQ(world.hash(), hash);
}

TEST_F(Bodies, AMaterialTellsItsStrengthMassAndDebris) {
  const TalusMaterialInfo rock = world.materials().describe(stone);
  EXPECT_EQ(std::tuple(rock.strength, rock.mass, rock.debris), std::tuple(80, 2.6F, world.materials().find("Gravel")));
  const TalusMaterialInfo wet = world.materials().describe(water);
  EXPECT_EQ(std::tuple(wet.strength, wet.mass, wet.debris), std::tuple(0, 1, water));
}

}  // namespace
}  // namespace host
