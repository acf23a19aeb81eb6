#include <cmath>
#include <tuple>
#include <vector>

#include "c_api/host.hpp"

namespace host {
namespace {

class Air : public Library {
 protected:
  // Its inside is 32 cells square, from 64, 52.
  void add_vessel(const char* name) {
    world.paint(talus_rectangle(60, 48, 40, 42), world.materials().find(name));
    world.paint(inside, TALUS_AIR);
  }

  const TalusShape inside = talus_rectangle(64, 52, 32, 32);
  const TalusFan fan{{8, 32, 16, 24}, {200, 0}, 0, 0, 0, {}};
};

TEST_F(Air, IsStillUntilItIsBlownAndThenCarriesHaze) {
  for (const int x : {80, -1, 160}) {
    const TalusAir air = world.air(x, 40);
    EXPECT_EQ(std::tuple(air.velocity.x, air.velocity.y, air.pressure, air.temperature), std::tuple(0, 0, 0, 20));
  }
  const int haze = world.materials().find("Haze");
  world.paint(talus_rectangle(40, 42, 4, 4), haze);
  world.blow(talus_disc(40, 44, 20), {3000, -4000});
  EXPECT_NEAR(world.air(40, 44).velocity.x, 288, 1);
  EXPECT_NEAR(world.air(40, 44).velocity.y, -384, 1);
  world.step(40);
  EXPECT_GT(world.count(talus_rectangle(44, 0, 116, 42), only(haze)), 8);
}

TEST_F(Air, MetalHoldsAPressureThatBurstsGlass) {
  add_vessel("Metal");
  world.pump(inside, 3);
  world.step(240);
  EXPECT_NEAR(world.air(80, 68).pressure, 3, 0.05);
  EXPECT_EQ(world.air(40, 68).pressure, 0);
  world.pump(inside, -3.5F);
  EXPECT_NEAR(world.air(80, 68).pressure, -0.5, 0.05);

  add_vessel("Glass");
  world.pump(inside, 3.5F);
  world.step(480);
  EXPECT_LT(world.air(80, 68).pressure, 0.5);
  EXPECT_GT(world.count(only(world.materials().find("Broken Glass"))), 0);
}

TEST_F(Air, AFlameWarmsAndSpendsIt) {
  add_vessel("Brick");
  world.paint(talus_rectangle(70, 82, 20, 2), world.materials().find("Torch"));
  world.step(480);
  EXPECT_GT(world.air(80, 60).temperature, 100);
  EXPECT_GT(world.air(80, 60).spent, 0.05);
}

TEST_F(Air, FansAndTheWindAreSetListedAndSaved) {
  TalusFan later = fan;
  later.area.x = 120;
  later.velocity = {0, -99.6F};
  later.start = 1000;
  world.set_fans({fan, later});
  world.set_wind(-30);
  world.step(120);
  EXPECT_GT(world.air(30, 44).velocity.x, 50);

  const std::string bytes = world.bytes();
  TalusWorldDef def = small_def();
  def.source = text_source(bytes, "windy.talus");
  talus::World copy(def);
  ASSERT_EQ(copy.fans().size(), 2U);
  const TalusFan kept = copy.fans()[1];
  EXPECT_EQ(std::tuple(kept.area.x, kept.area.width, kept.velocity.y, kept.start), std::tuple(120, 16, -100, 1000));
  EXPECT_EQ(copy.wind(), -30);
  world.step(60);
  copy.step(60);
  EXPECT_EQ(copy.hash(), world.hash());

  world.set_fans({});
  EXPECT_EQ(world.wind(), -30);
  world.set_wind(0);
  world.step(9600);
  EXPECT_TRUE(world.at_rest());
}

TEST_F(Air, MistakesAreNamedAndChangeNothing) {
  world.set_fans({fan});
  const std::uint64_t hash = world.hash();
  const auto refuses = [&](const std::function<void(TalusFan&)>& spoil, const char* words) {
    std::vector fans{fan, fan};
    spoil(fans[1]);
    expect_failure([&] { world.set_fans(fans); }, TALUS_ERROR_ARGUMENT, words);
  };
  refuses([](TalusFan& it) { it.area.x = 150; }, "fan 2 does not lie within the world");
  refuses([](TalusFan& it) { it.velocity.y = NAN; }, "a fan's speed");
  refuses([](TalusFan& it) { it.period = -1; }, "fan 2 has a negative time");
  refuses([](TalusFan& it) { it.reserved[2] = 1; }, "reserved");
  expect_failure([&] { talus::call(talus_world_set_fans, world.get(), nullptr, 1); }, TALUS_ERROR_ARGUMENT, "null");
  expect_failure([&] { world.set_wind(481); }, TALUS_ERROR_ARGUMENT, "the wind");
  expect_failure([&] { world.blow(inside, {INFINITY, 0}); }, TALUS_ERROR_ARGUMENT, "finite");
  expect_failure([&] { world.pump(inside, NAN); }, TALUS_ERROR_ARGUMENT, "finite");
  EXPECT_EQ(world.hash(), hash);
}

TEST_F(Air, MaterialsTellTheirDragTheirGasAndWhatSmothersThem) {
  const talus::MaterialsRef materials = world.materials();
  EXPECT_EQ(materials.describe(sand).drag, 12);
  EXPECT_EQ(materials.describe(water).gas, 4);
  EXPECT_EQ(materials.describe(water).smothered, water);
  EXPECT_EQ(materials.describe(materials.find("Burning Coal")).smothered, materials.find("Coal"));
}

}  // namespace
}  // namespace host
