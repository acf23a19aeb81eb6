#include <cstdint>
#include <cstring>
#include <span>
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

// Follows a view as a game's texture does.
struct Texture {
  std::vector<std::uint32_t> pixels;
  std::int64_t uploaded = 0;

  void take(const TalusPicture& picture) {
    const std::vector<std::uint32_t> drawn = pixels_of(picture);
    pixels.resize(drawn.size());
    const std::vector<std::uint32_t> old = pixels;
    for (int index = 0; index < picture.width * picture.height; ++index) {
      const int x = index % picture.width - picture.scroll.x;
      const int y = index / picture.width - picture.scroll.y;
      pixels[index] = x >= 0 && x < picture.width && y >= 0 && y < picture.height ? old[y * picture.width + x] : 0xBAD;
    }
    uploaded = 0;
    for (const TalusRectangle& part : std::span(picture.changes, picture.change_count)) {
      uploaded += std::int64_t{part.width} * part.height;
      for (int y = part.y; y < part.y + part.height; ++y) {
        std::copy_n(&drawn[y * picture.width + part.x], part.width, &pixels[y * picture.width + part.x]);
      }
    }
  }
};

TEST(View, AScrolledPictureIsAFreshOneInEveryLook) {
  TalusWorldDef wide = small_def("volcano");
  wide.width = 640;
  wide.height = 200;
  talus::World world(wide);
  world.set_signs({{{330, 100}, "Here", 1, {}}});
  world.set_option("trails", 0);
  world.step(60);
  const talus::Snapshot start = world.snapshot();
  for (const auto& [flags, scale] : std::vector<std::pair<int, float>>{{0, 1},
                                                                       {TALUS_VIEW_FLAT_AIR, 3},
                                                                       {TALUS_VIEW_CLEAR_SKY, 1.7F},
                                                                       {TALUS_VIEW_CLEAR_AIR, 0.3F},
                                                                       {TALUS_VIEW_CLEAR_AIR | TALUS_VIEW_FLAT_AIR, 2},
                                                                       {TALUS_VIEW_VIGNETTE, 1},
                                                                       {TALUS_VIEW_HEAT, 1}}) {
    TalusViewDef def{sizeof def, 120, 80, {200, 60}, scale, 1, 1, flags | TALUS_VIEW_SCROLL};
    talus::View view;
    Texture texture;
    for (int frame = 0; frame < 14; ++frame) {
      if (frame == 4) world.populate(30);
      if (frame == 11) world.restore(start);
      world.step(frame % 3);
      def.origin.x += frame < 9 ? 17.3F : -21;
      def.origin.y += scale < 1 ? 0 : frame % 4 == 0 ? -9 : 7.5F;
      texture.take(view.draw(world, def));
      ASSERT_TRUE(texture.pixels == pixels_of(talus::View().draw(world, def))) << flags << " at " << frame;
    }
  }
}

TEST_F(Library, APanUploadsOnlyWhatComesIntoView) {
  world.paint(talus_disc(80, 60, 25), stone);
  TalusViewDef def{sizeof def, 256, 128, {10, 10}, 2, 1, 1, TALUS_VIEW_SCROLL};
  talus::View view;
  view.draw(world, def);
  def.origin.x += 4;
  const TalusPicture& picture = view.draw(world, def);
  Texture texture;
  texture.take(picture);
  EXPECT_EQ(std::pair(picture.scroll.x, picture.scroll.y), std::pair(-8, 0));
  EXPECT_LE(texture.uploaded, 24 * 128);
}

TEST_F(Library, ClearAirShowsAGamesBackdropThroughWaterSmokeAndGlow) {
  world.paint(talus_rectangle(0, 30, 60, 60), stone);
  world.paint(talus_rectangle(16, 55, 24, 20), TALUS_AIR);
  world.put(talus_default_actor_def(1, {84, 60, 6, 20}));
  world.paint(talus_rectangle(60, 70, 40, 20), water);
  world.paint(talus_disc(75, 20, 8), world.materials().find("Smoke"), nullptr, 25);
  world.paint(talus_disc(135, 70, 8), world.materials().find("Lava"));
  TalusViewDef def = talus_default_view_def();
  talus::View view;
  const auto at = [&](int x, int y) { return view.draw(world, def).pixels[y * 160 + x]; };
  const auto between = [](int least, int most) { return testing::AllOf(testing::Ge(least), testing::Le(most)); };
  for (const int flags : {+TALUS_VIEW_CLEAR_AIR, TALUS_VIEW_CLEAR_AIR | TALUS_VIEW_FLAT_AIR}) {
    def.flags = flags;
    EXPECT_THAT((std::vector<int>{at(5, 5).alpha, at(5, 5).blue, at(28, 65).alpha, at(87, 62).alpha}),
                testing::Each(0));
    EXPECT_EQ(at(45, 50).alpha, 255);
    EXPECT_THAT(at(70, 85).alpha, between(100, 240));
    EXPECT_EQ(at(87, 77).alpha, at(70, 85).alpha);
    EXPECT_THAT(at(75, 20).alpha, between(60, 250));
    EXPECT_LE(at(75, 20).blue, at(75, 20).alpha);
    EXPECT_EQ(at(135, 60).alpha, 0);
    EXPECT_GT(at(135, 60).red, 20);
  }
  def.flags = TALUS_VIEW_CLEAR_SKY;
  EXPECT_LT(at(20, 5).alpha, 10);
  EXPECT_GT(at(28, 65).alpha, 245);
  def.flags |= TALUS_VIEW_HEAT;
  expect_failure([&] { view.draw(world, def); }, TALUS_ERROR_ARGUMENT, "a clear picture cannot show heat");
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
  def.flags = 2 * TALUS_VIEW_SCROLL;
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
