// What becomes of a tint. fields_test.cpp moves, rewinds and pastes it with the other fields.
#include <gtest/gtest.h>

#include <map>

#include "engine/airy_worlds.hpp"
#include "engine/comparison.hpp"
#include "engine/grid/tint.hpp"
#include "engine/particles/particle_state.hpp"

namespace talus::tint_test {
namespace {

constexpr Tint kRed{200, 30, 20};
constexpr Tint kBlue{20, 30, 200};

// How many cells have each tint, in the grid and out of it.
std::map<Tint, int> tints_of(const World& world) {
  std::map<Tint, int> counts;
  for (int y = 0; y < world.grid().height(); ++y) {
    for (int x = 0; x < world.grid().width(); ++x) ++counts[world.grid().at(x, y).tint];
  }
  for (const FlyingGrain& grain : world.particles()->grains) ++counts[grain.cell.tint];
  for (const Body& body : world.bodies()->bodies) {
    for (const Stray& stray : body.strays) ++counts[stray.waiting.tint];
  }
  counts.erase(Tint{});
  return counts;
}

TEST(Tints, LeaveAirAndOtherMaterialsAloneAndComeOffWithoutATrace) {
  World world = drawn(40, 20, [](int x, int y) { return y < 10 ? kAir : x < 10 ? kRock : kGrit; });
  const std::uint64_t plain = hash_of(world.state());
  world.apply(Recolor{world.bounds(), kRed});
  world.apply(Recolor{world.bounds(), kBlue, kRock});
  EXPECT_EQ(tints_of(world), (std::map<Tint, int>{{kRed, 300}, {kBlue, 100}}));
  EXPECT_NO_THROW(check_state(world.state()));
  EXPECT_NE(hash_of(world.state()), plain);
  world.apply(Recolor{world.bounds()});
  EXPECT_EQ(hash_of(world.state()), plain);
  EXPECT_NE(tint_of({0, 0, 0}), Tint{});

  WorldState state = world.state();
  state.grid.set(3, 3, {.tint = kRed});
  EXPECT_THROW(check_state(state), std::invalid_argument);
}

TEST(Tints, GoWithLiquidsWindBodiesAndDebrisOnEveryPath) {
  World start = airy_world(150, 90);
  paint(start, kWater, Rectangle{0, 50, 50, 90});
  paint(start, kMote, Rectangle{60, 5, 80, 15});
  paint(start, kRock, Rectangle{90, 80, 150, 90});
  drop(start, kTimber, Rectangle{10, 10, 30, 20}, {20, 100}, 200);
  drop(start, kPane, Rectangle{100, 10, 130, 20}, {0, 700});
  set_wind(start, 200);
  World reference(start.state(), {Backend::kReference, nullptr, true, ""});
  World tuned(start.state());

  // The solids first, while the tuned path leaves the planes of tint alone.
  for (const MaterialId only : {kPane, kAir}) {
    for (World* world : {&reference, &tuned}) {
      for (int x = 0; x < 150; ++x)
        world->apply(Recolor{Rectangle{x, 0, x + 1, 90}, {static_cast<std::uint8_t>(x), 1, only}, only});
    }
    const std::map<Tint, int> before = tints_of(tuned);
    if (only == kAir) tuned.apply(Explode{{30, 80}, 20});
    if (only == kAir) reference.apply(Explode{{30, 80}, 20});
    advance(reference, 90);
    advance(tuned, 90);
    EXPECT_GT(count_of(tuned, kChips), 0);
    EXPECT_EQ(tints_of(tuned), before);
    EXPECT_TRUE(same_cells(reference.grid(), tuned.grid()));
  }
}

TEST(Tints, EndWithTheirMaterial) {
  World world = flowing_world(20, 20, [](int, int y) { return y < 18 ? kAir : kMelt; });
  world.apply(Recolor{world.bounds(), kRed});
  advance(world, 60);
  EXPECT_EQ(count_of(world, kRock), 40);
  EXPECT_TRUE(tints_of(world).empty());
}

TEST(Tints, ArePackedWithTheCellsThatWaitOutsideTheGrid) {
  World world = solid_world(60, 40);
  world.apply(SetFixtures{{.spawners = {}, .block = {}, .edges = {.bottom = Edge::kOpen}}});
  const BodyId id = drop(world, kTimber, Rectangle{20, 10, 40, 38});
  world.apply(Recolor{world.bounds(), kRed});
  advance(world, 50);
  ASSERT_FALSE(body_of(world, id).strays.empty());
  WorldState state = world.state();
  state.bodies.edit() = unpack_bodies(pack(*state.bodies));
  EXPECT_EQ(tints_of(World(state)), (std::map<Tint, int>{{kRed, 560}}));
}

}  // namespace
}  // namespace talus::tint_test
