#include <cstring>
#include <vector>

#include "c_api/host.hpp"

namespace host {
namespace {

using Scenery = Library;

std::vector<std::uint8_t> bytes_of(const TalusPicture& picture) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(picture.pixels);
  return {first, first + sizeof(TalusColor) * picture.width * picture.height};
}

TEST_F(Scenery, TintsKeepToAFilterAndComeOff) {
  world.paint(talus_rectangle(0, 80, 10, 10), stone);
  world.paint(talus_rectangle(10, 80, 10, 10), sand);
  const TalusFilter filter = only(sand);
  world.recolor(talus_rectangle(0, 0, 160, 90), TalusColor{10, 20, 30, 0}, &filter);
  EXPECT_EQ(world.tint(15, 85).green, 20);
  EXPECT_EQ(world.tint(15, 85).alpha, 255);
  EXPECT_EQ(world.tint(5, 85).alpha + world.tint(15, 5).alpha + world.tint(-1, 5).alpha, 0);
  world.recolor(talus_disc(15, 85, 1), std::nullopt);
  EXPECT_EQ(world.tint(15, 85).alpha, 0);
}

TEST_F(Scenery, ASignIsDrawnOverWhatMovesAndLeavesNoTrace) {
  talus::View view;
  world.paint(talus_rectangle(60, 10, 40, 20), sand);
  const std::vector<std::uint8_t> plain = bytes_of(view.draw(world));
  world.set_signs({{{80, 60}, "Süß\nsand", 2, {}}});
  EXPECT_STREQ(world.signs().at(0).text, "Süß\nsand");
  EXPECT_GT(view.draw(world).change_count, 0);
  EXPECT_NE(bytes_of(view.draw(world)), plain);
  EXPECT_EQ(view.draw(world).change_count, 0);
  world.step(25);
  EXPECT_EQ(bytes_of(view.draw(world)), bytes_of(talus::View().draw(world)));
  world.set_signs({});
  EXPECT_EQ(bytes_of(view.draw(world)), bytes_of(talus::View().draw(world)));

  expect_failure([&] { world.set_signs({{{1, 1}, "\xff", 1, {}}}); }, TALUS_ERROR_ARGUMENT, "UTF-8");
  expect_failure([&] { world.set_signs({{{160, 1}, "a", 1, {}}}); }, TALUS_ERROR_ARGUMENT, "within the world");
}

TEST_F(Scenery, SandFallsOutOfAnOpenEdge) {
  world.paint(talus_rectangle(10, 80, 10, 10), sand);
  world.set_edges({TALUS_EDGES_LOOP, TALUS_EDGES_WALL, TALUS_EDGES_LOOP, TALUS_EDGES_OPEN});
  world.step(40);
  EXPECT_EQ(world.count(only(sand)), 0);
  expect_failure([&] { world.set_edges({TALUS_EDGES_LOOP, 0, 0, 0}); }, TALUS_ERROR_ARGUMENT, "the left edge loops");
  EXPECT_EQ(world.edges().bottom, TALUS_EDGES_OPEN);
}

}  // namespace
}  // namespace host
