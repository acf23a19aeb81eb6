#include <cstdint>
#include <cstring>
#include <vector>

#include "c_api/host.hpp"

namespace host {
namespace {

std::vector<std::uint32_t> pixels_of(const TalusPicture& picture) {
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(picture.width) * picture.height);
  std::memcpy(pixels.data(), picture.pixels, 4 * pixels.size());
  return pixels;
}

TEST_F(Library, AViewFollowsItsCamera) {
  world.paint(talus_disc(1, 2, 0), water);
  TalusViewDef def = talus_default_view_def();
  def.width = def.height = 20;
  def.origin = {-1, 0};
  def.scale = 4;
  talus::View view;
  const TalusColor* pixels = view.draw(world, def).pixels;
  const auto at = [&](int x, int y) { return pixels[y * 20 + x]; };
  EXPECT_EQ(std::pair(+at(3, 0).alpha, +at(4, 0).alpha), std::pair(0, 255));
  EXPECT_GT(at(8, 8).blue, 150);
  EXPECT_GT(at(11, 11).blue, 150);
  EXPECT_LT(at(12, 11).blue, 50);
  EXPECT_EQ(view.draw(world, def).change_count, 0);
  def.scale = 0;
  expect_failure([&] { view.draw(world, def); }, TALUS_ERROR_ARGUMENT, "scale must be from");
}

TEST_F(Library, AViewShowsTheSkyUnlessItIsFlat) {
  talus::View view;
  TalusViewDef def = talus_default_view_def();
  const int plain = view.draw(world, def).pixels[0].blue;
  world.set_sky({TALUS_BACKDROP_HILLS, 10.5F});
  EXPECT_EQ(std::pair(world.sky().backdrop, world.sky().hour), std::pair(int{TALUS_BACKDROP_HILLS}, 10.5F));
  EXPECT_GT(view.draw(world, def).pixels[0].blue, plain + 100);
  def.flags = TALUS_VIEW_FLAT_AIR;
  EXPECT_LT(view.draw(world, def).pixels[0].blue, 30);
  expect_failure([&] { world.set_sky({12, 12}); }, TALUS_ERROR_ARGUMENT, "backdrop must be from");
  expect_failure([&] { world.set_sky({0, 25}); }, TALUS_ERROR_ARGUMENT, "hour must be from");
}

TEST_F(Library, ATextureThatTakesOnlyTheChangesIsAlwaysRight) {
  talus::World volcano(small_def("volcano"));
  talus::World garden(small_def("garden"));
  volcano.populate(5);
  const talus::Snapshot start = volcano.snapshot();
  talus::View view;
  std::vector<std::uint32_t> texture(std::size_t{160} * 90);
  TalusViewDef def = talus_default_view_def();
  for (int frame = 0; frame < 16; ++frame) {
    talus::World& shown = frame == 3 ? garden : volcano;
    if (frame == 6) volcano.restore(start);
    if (frame == 8 || frame == 9) def.origin.x += 30;
    if (frame == 11) def.flags = TALUS_VIEW_HEAT;
    if (frame == 13) def.origin.y = 500;
    if (frame == 14) def.origin = {};
    shown.step(3);
    const TalusPicture& picture = view.draw(shown, def);
    for (int index = 0; index < picture.change_count; ++index) {
      const TalusRectangle part = picture.changes[index];
      for (int y = part.y; y < part.y + part.height; ++y) {
        std::memcpy(&texture[y * 160 + part.x], &picture.pixels[y * 160 + part.x], 4 * part.width);
      }
    }
    EXPECT_TRUE(texture == pixels_of(talus::View().draw(shown, def))) << frame;
  }
}

TEST_F(Library, TheFlowViewColoursByDirectionAndNotTogetherWithHeat) {
  world.paint(talus_rectangle(0, 0, 160, 90), water);
  world.stir(talus_rectangle(0, 0, 10, 1), {500, 0});
  world.stir(talus_rectangle(10, 0, 10, 1), {-500, 0});
  talus::View view;
  TalusViewDef def = talus_default_view_def();
  def.flags = TALUS_VIEW_FLOW;
  const TalusColor* pixels = view.draw(world, def).pixels;
  EXPECT_GT(pixels[5].red, pixels[5].blue + 80);
  EXPECT_GT(pixels[15].blue, pixels[15].red + 80);
  EXPECT_LT(pixels[25].blue, 70);
  def.flags |= TALUS_VIEW_HEAT;
  expect_failure([&] { view.draw(world, def); }, TALUS_ERROR_ARGUMENT, "only one");
  def.flags = TALUS_VIEW_FLOW | TALUS_VIEW_PRESSURE;
  expect_failure([&] { view.draw(world, def); }, TALUS_ERROR_ARGUMENT, "only one");
  def.flags = 2 * TALUS_VIEW_LEGEND;
  expect_failure([&] { view.draw(world, def); }, TALUS_ERROR_ARGUMENT, "flags must be from");
}

TEST_F(Library, ThePressureViewHasALegendIfAsked) {
  talus::View view;
  TalusViewDef def = talus_default_view_def();
  def.scale = 2;
  const auto top_of_scale = [&](int flags) {
    def.flags = flags;
    return view.draw(world, def).pixels[28 * 320 + 270].red;
  };
  EXPECT_LT(top_of_scale(TALUS_VIEW_PRESSURE), 40);
  EXPECT_GT(top_of_scale(TALUS_VIEW_PRESSURE | TALUS_VIEW_LEGEND), 200);
}

}  // namespace
}  // namespace host
