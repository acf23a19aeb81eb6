// These tests loop over kCellFields, so they cover a new field as they stand.
#include <gtest/gtest.h>

#include <memory>
#include <set>
#include <string>

#include "engine/comparison.hpp"
#include "engine/eager_executor.hpp"
#include "engine/history/history.hpp"
#include "engine/marked_fields.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/sandbox.hpp"

namespace talus::fields_test {
namespace {

// Everything that moves, stirred together over a floor.
WorldState mixture() {
  const Drawing drawing = [](int x, int y) { return y >= 45 ? kRock : x > 90 ? kAir : mix(x * 64 + y) % 6; };
  return marked(drawn(140, 50, drawing).state());
}

// Each cell of matter as its material and its marks.
std::multiset<std::string> identities(const Grid& grid) {
  std::multiset<std::string> all;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      std::string bytes;
      for_each_plane(1 | (kMarkedPlanes & kTravellingPlanes),
                     [&](int plane) { bytes += static_cast<char>(grid.row(plane, y)[x]); });
      if (grid.at(x, y) != Cell{}) all.insert(bytes);
    }
  }
  return all;
}

TEST(CellFields, TravelWithTheirCellsOnEveryPath) {
  const WorldState start = mixture();
  World expected(start, {Backend::kReference, nullptr, true, ""});
  advance(expected, 40);
  EXPECT_FALSE(same_cells(start.grid, expected.grid()));
  EXPECT_EQ(identities(expected.grid()), identities(start.grid));
  for (const std::string& target : vector_targets()) {
    World world(start, {Backend::kCpu, std::make_shared<EagerExecutor>(3, false), true, target});
    advance(world, 40);
    EXPECT_TRUE(same_cells(expected.grid(), world.grid())) << target;
  }
}

TEST(CellFields, FlyWithTheirCellsAndArePackedWithThem) {
  const WorldState start = mixture();
  World world(start);
  world.apply(Explode{{45, 30}, 20});
  world.step();
  WorldState state = world.state();
  ASSERT_FALSE(state.particles->grains.empty());
  state.particles.edit() = unpack_particles(pack(*state.particles));
  world.replace(state);
  for (int tick = 0; tick < 2000 && !world.particles()->grains.empty(); ++tick) world.step();
  EXPECT_EQ(identities(world.grid()), identities(start.grid));
}

TEST(CellFields, EachPlaneIsHashedRewoundAndCleared) {
  WorldState plain = drawn(70, 20, [](int, int) { return kGrit; }).state();
  MaterialSet set = sandbox_set();
  set.materials[1].electric = {.role = ElectricRole::kConductor, .opens = true};  // so that a door may be 1
  plain.materials = std::make_shared<const MaterialTable>(set);
  std::set<std::uint64_t> hashes{hash_of(plain)};
  EXPECT_EQ(plain.grid.planes_in_use(plain.grid.bounds()), kRequiredPlanes);
  for (int plane = 0; plane < Grid::kPlanes; ++plane) {
    SCOPED_TRACE(plane);
    WorldState state = plain;
    state.grid.row(plane, 17)[66] ^= 1;
    EXPECT_TRUE(has_plane(state.grid.planes_in_use(state.grid.bounds()), plane));
    EXPECT_TRUE(hashes.insert(hash_of(state)).second);

    History history{World(state)};
    history.apply(Clear{});
    EXPECT_TRUE(same_cells(Grid(70, 20), history.world().grid()));
    history.undo();
    EXPECT_TRUE(same_cells(state.grid, history.world().grid()));
  }
}

TEST(CellFields, AreCopiedAndPasted) {
  const WorldState start = mixture();
  World world({start.materials, Grid(150, 60)});
  world.apply(Paste{std::make_shared<Clipping>(copy_of(start, start.grid.bounds())), {7, 3}});
  EXPECT_EQ(identities(world.grid()), identities(start.grid));
}

}  // namespace
}  // namespace talus::fields_test
