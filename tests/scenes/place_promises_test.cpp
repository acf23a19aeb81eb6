// The scenarios of the group Places do what they promise, and come to no harm by themselves.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "engine/bodies/body_state.hpp"
#include "scenes/machine_bench.hpp"

namespace talus::place_promises_test {
namespace {

bool has_turning_body(const MachineBench& bench) {
  const auto& bodies = bench.world.bodies()->bodies;
  return std::any_of(bodies.begin(), bodies.end(), [](const Body& body) { return std::abs(body.spin) > 0.3F; });
}

TEST(Promise, TheHarboursMillTurnsAndItsKegsWaitForAFlame) {
  constexpr Rectangle kCave{440, 560, 600, 640};
  MachineBench harbour = opened("harbour", 2);
  const int dynamite = harbour.count("Dynamite");
  EXPECT_TRUE(has_turning_body(harbour.run(900)));
  EXPECT_EQ(harbour.count("Dynamite"), dynamite);
  EXPECT_GT(harbour.count("Silk", {620, 0, 1000, 500}), 2000);
  EXPECT_TRUE(harbour.live({488, 400}));
  EXPECT_FALSE(harbour.flip({488, 448}).run(2).live({488, 400}));
  EXPECT_EQ(harbour.count("Water", kCave), 0);
  harbour.dab("Fire", {286, 216}, 4);
  EXPECT_TRUE(harbour.comes(1200, [&] { return harbour.count("Water", kCave) > 1000; }));
}

TEST(Promise, TheCovesMillTurnsOnAPhone) {
  const Scene scene = load_scenario(first_scenario(390, 560), shipped_materials(), {}).scene;
  MachineBench cove(make_world(scene, {shipped_material_table(), 390, 560, 1}), 1);
  const int dynamite = cove.count("Dynamite");
  EXPECT_TRUE(has_turning_body(cove.run(900)));
  EXPECT_EQ(cove.count("Dynamite"), dynamite);
}

TEST(Promise, TheFishLiveOnInTheCaveTheReefAndTheTown) {
  for (const char* name : {"crystal-cave", "coral-reef", "old-town"}) {
    MachineBench place = opened(name, 2);
    const int fish = place.count("Fish");
    const int water = place.count("Water");
    EXPECT_GT(place.run(600).count("Fish"), fish * 3 / 4) << name;
    EXPECT_NEAR(place.count("Water"), water, water / 10.0) << name;
    EXPECT_EQ(place.count("Burning Wood"), 0) << name;
  }
}

}  // namespace
}  // namespace talus::place_promises_test
