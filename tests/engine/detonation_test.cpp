// What a material's blast lights and pushes, and what shields from it.
#include <gtest/gtest.h>

#include "engine/explosives.hpp"
#include "engine/particle_worlds.hpp"
#include "engine/particles/shadows.hpp"
#include "engine/particles/terrain.hpp"

namespace talus::detonation_test {
namespace {

TEST(Detonation, ACloudLitInFlightBurnsWhole) {
  for (const std::uint32_t coverage : {100, 15}) {
    const Drawing cloud = [&](int x, int y) {
      if (std::abs(x - 50) < 3 && y >= 8 && y < 12) return y < 10 ? kFlame : kCharge;
      return std::abs(x - 50) < 20 && y >= 10 && y < 50 && mix(x + 100 * y) % 100 < coverage ? kCharge : kAir;
    };
    World world = drawn(100, 200, cloud, charge_and_flame());
    advance(world, 40);
    EXPECT_EQ(count_of(world, kCharge), 0) << coverage;
  }
}

TEST(Detonation, TheFlameStopsAtAWallAndAtTheRadius) {
  const Drawing scene = [](int x, int y) {
    if (x == 53) return kRock;
    if (y != 10) return kAir;
    return x == 49 ? kFlame : x == 50 || x == 43 || x == 56 || x == 30 ? kCharge : kAir;
  };
  std::vector<Material> cast = charge_and_flame();
  cast[0].movement.scatter_chance = 0;
  World world = drawn(100, 100, scene, cast);
  advance(world, 20);
  EXPECT_EQ(places_of(world, kCharge), (std::vector<Point>{{30, 30}, {56, 30}}));
}

TEST(Detonation, ShadowsHideJustWhatIsShielded) {
  int hidden = 0;
  int seen = 0;
  for (std::uint32_t seed = 1; seed <= 60; ++seed) {
    const auto roll = [&](int which, int limit) { return below(mix(mix(seed) + which), limit); };
    const int grain = 1 + roll(0, 6);
    const int rarity = 3 + roll(1, 80) / grain;
    const Drawing rocks = [&](int x, int y) {
      return roll(9 + x / grain + y / grain * 200, rarity) == 0 ? kRock : kAir;
    };
    WorldState state = drawn(150, 90, rocks).state();
    const physics::Arena arena{state.particles.edit(), state.grid, *state.materials, {}, 0, 0, nullptr};
    const Vector2 center = physics::center_of(roll(2, 150), roll(3, 90)) + Vector2{seed % 10 == 0 ? 0.25F : 0, 0};
    const auto reach = static_cast<float>(5 + roll(4, 150));
    physics::Shadows shadows(arena, center, reach);
    const Rectangle cells = physics::cells_around(center, center, reach).clipped_to(state.grid.bounds());
    for (int y = cells.top; y < cells.bottom; ++y) {
      for (int x = cells.left; x < cells.right; ++x) {
        const bool shielded = physics::shielded(arena, center, physics::center_of(x, y));
        ASSERT_EQ(shadows.hide(x, y), shielded) << "seed " << seed << " at " << x << ", " << y;
        ++(shielded ? hidden : seen);
      }
    }
  }
  EXPECT_GT(hidden, 10'000);
  EXPECT_GT(seen, 10'000);
}

TEST(Detonation, AChargeAtRestIsNotLitAcrossAGap) {
  World world = drawn(
      20, 10, [](int x, int y) { return y == 9 && (x == 5 || x == 10) ? kCharge : kAir; }, charge_and_flame());
  advance(world, 2);
  world.apply(Paint{Rectangle{4, 9, 5, 10}, kFlame});
  advance(world, 40);
  EXPECT_EQ(places_of(world, kCharge), (std::vector<Point>{{10, 9}}));
}

TEST(Detonation, ATrailJoinedByCornersBurnsToItsEnd) {
  for (const int run : {1, 4}) {
    const Drawing slope = [&](int x, int y) { return y > 5 + x / run ? kRock : y == 5 + x / run ? kCharge : kAir; };
    std::vector<Material> cast = charge_and_flame();
    cast[0].movement = {};
    World world = drawn(60, 70, slope, cast);
    world.apply(Paint{Rectangle{0, 4, 1, 5}, kFlame});
    advance(world, 80);
    EXPECT_EQ(count_of(world, kCharge), 0) << run;
  }
}

TEST(Detonation, AWallOfAnyKindShieldsAParticle) {
  const std::vector<Command> walls{Paint{Rectangle{60, 0, 61, 100}, kRock}, Paint{Stroke{{20, 0}, {100, 99}}, kRock},
                                   PutWall{{{{60.5F, 0}, {60.5F, 100}}}}};
  for (std::size_t index = 0; index < walls.size(); ++index) {
    World world = open_space(120, 100);
    world.apply(walls[index]);
    world.apply(Launch{{70, 50}});
    world.apply(Launch{{30, 50}});
    world.apply(Explode{{50, 50}, 40, false});
    EXPECT_EQ(velocity_of(world, 1), Vector2{}) << index;
    EXPECT_NEAR(velocity_of(world, 2).x, -110 * std::sqrt(40.0) * 0.75, 0.1) << index;
  }
}

TEST(Detonation, AChargeThatBecomesFixedIsStillShieldedByTheWallBesideIt) {
  Material charge = named("Charge");
  charge.blast = 20;
  charge.lifespan = {1, 1, 100, {{"Glow"}}};
  Material glow = named("Glow");
  glow.heat.output = 1;
  const Drawing scene = [](int x, int y) { return x == 51 ? kRock : x == 50 && y == 20 ? kExtra : kAir; };
  World world = with_settings(drawn(100, 40, scene, {charge, glow}), calm());
  world.apply(Launch{{60, 20.5F}});
  world.apply(Launch{{40, 20.5F}});
  world.step();
  EXPECT_EQ(velocity_of(world, 1), Vector2{});
  EXPECT_LT(velocity_of(world, 2).x, -300);
}

}  // namespace
}  // namespace talus::detonation_test
