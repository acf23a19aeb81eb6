#include <gtest/gtest.h>

#include <cstddef>
#include <set>

#include "engine/life/creature_cell.hpp"
#include "render/cpu/painter.hpp"
#include "render/cpu/picture.hpp"
#include "render/menagerie.hpp"

namespace talus::menagerie {
namespace {

constexpr PictureOptions kUnlit{.bloom = false, .dithered_air = false, .light = false};

// Around the pixels that are mostly of one channel.
Rectangle box_of(const Picture& picture, int channel) {
  Rectangle box;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const std::uint8_t* pixel = &picture.rgb[std::size_t{3} * (y * picture.width + x)];
      if (2 * pixel[channel] > pixel[0] + pixel[1] + pixel[2] + 60) box = box.joined_with({x, y, x + 1, y + 1});
    }
  }
  return box;
}

WorldState alone(MaterialId creature, std::uint8_t grain) {
  WorldState state = empty_pen(41, 41);
  state.grid.set(20, 20, {creature, 255, grain});
  return state;
}

TEST(LookOfCurrent, ALiveCellHasItsLiveColourAndLightAndSomeGrain) {
  const Palette palette(*empty_pen().materials);
  std::set<int> blues;
  for (int shade = 0; shade <= kShadeMask; shade += 2) {
    const Swatch live = palette.swatch(kLead, shade | kLive);
    EXPECT_EQ(palette.swatch(kLead, shade).emission, 0);
    EXPECT_EQ(live.emission, 90);
    EXPECT_NEAR(live.color.green, kLiveLead.green, 15);
    blues.insert(live.color.blue);
  }
  EXPECT_GT(blues.size(), 10U);
}

TEST(LookOfCurrent, OtherStateDoesNotShowAndEmissionAloneDoes) {
  MaterialSet set = materials();
  set.materials[kLead].electric = {.role = ElectricRole::kToggle, .emission = 77};
  const Palette palette{MaterialTable(set)};
  EXPECT_EQ(palette.swatch(kLead, 0x20 | kMemory), palette.swatch(kLead, 0x20));
  EXPECT_EQ(palette.swatch(kLead, 0x20 | kLive), (Swatch{palette.swatch(kLead, 0x20).color, 77}));
}

TEST(LookOfCurrent, ShowsOnAMaterialThatIsColouredByItsLife) {
  MaterialSet set = materials();
  set.materials[kLead].interpolate_color = true;
  const Palette palette{MaterialTable(set)};
  EXPECT_EQ(palette.swatch(Cell{kLead, 255, 0}), Swatch{set.materials[kLead].color_max});
  EXPECT_EQ(palette.swatch(Cell{kLead, 254, kLive}).emission, 90);
  EXPECT_LT(palette.swatch(Cell{kLead, 9, 0}).color.red, 110);
}

TEST(LookOfCurrent, AClosedSwitchDiffersPlainlyWhateverItsColours) {
  for (const Color color : {Color{40, 70, 40}, Color{250, 250, 250}}) {
    MaterialSet set = materials();
    Material& lever = set.materials[kLever];
    lever.electric.color = lever.color_min = lever.color_max = color;
    const Palette palette{MaterialTable(set)};
    EXPECT_GT(std::abs(palette.swatch(kLever, kClosed).color.red - palette.swatch(kLever, 0).color.red), 60);
  }
}

TEST(Figures, AreAboutAsLongAsTheCreaturesSizeAtAnyZoom) {
  for (const MaterialId creature : {kBeetle, kCarp, kSwift, kGrub}) {
    const World world(alone(creature, 0));
    const double size = world.materials().definition(creature).creature.size;
    for (const double scale : {1.0, 8.0}) {
      const Rectangle box = box_of(render_scaled(world, scale, kUnlit), 0);
      EXPECT_NEAR(box.width() / scale, size, size / 4) << int{creature} << " at " << scale;
      EXPECT_NEAR((box.left + box.right) / scale / 2, 20.5, 1.5);
    }
  }
}

TEST(Figures, AMaterialWithOneColourIsDrawnInThat) {
  MaterialSet set = materials();
  set.materials[kCarp].color_min = {0, 220, 0};
  set.materials[kCarp].color_max = {};
  set.materials[kCarp].steps = 1;
  WorldState state = empty_pen(41, 41, set);
  state.grid.set(20, 20, {kCarp, 255});
  EXPECT_GE(box_of(render(state, kUnlit), 1).height(), 3);
  EXPECT_GE(box_of(render(state, kUnlit), 1).width(), 7);
}

TEST(Figures, TurnWithTheirHeadingAndMoveWithTheTick) {
  for (const MaterialId creature : {kBeetle, kCarp, kSwift, kGrub}) {
    WorldState state = alone(creature, 0);
    const Picture first = render_scaled(World(state), 4, kUnlit);
    EXPECT_TRUE(first != render_scaled(World(alone(creature, 4 << 1)), 4, kUnlit)) << int{creature};
    state.tick = 17;
    EXPECT_TRUE(first != render_scaled(World(state), 4, kUnlit)) << int{creature};
  }
}

TEST(Figures, AWalkerHoldsItsCargoBeforeItAndStandsOnAWall) {
  EXPECT_TRUE(box_of(render(alone(kBeetle, 0), kUnlit), 1).empty());
  EXPECT_GT(box_of(render(alone(kBeetle, 0x10), kUnlit), 1).left, 22);
  EXPECT_LT(box_of(render(alone(kBeetle, 0x10 | 4 << 1), kUnlit), 1).right, 19);

  WorldState state = alone(kBeetle, 6 << 1);
  state.grid.fill({21, 0, 41, 41}, {kRock, 255});
  const Rectangle box = box_of(render(state, kUnlit), 0);
  EXPECT_GT(box.height(), box.width());
  EXPECT_LE(box.right, 22);
}

TEST(Figures, ReachAcrossTheStripsOfAPicture) {
  const WorldState state = alone(kSwift, 0);
  Picture joined = render_strip(state, 0, 19);
  const Picture rest = render_strip(state, 19, 41);
  joined.rgb.insert(joined.rgb.end(), rest.rgb.begin(), rest.rgb.end());
  EXPECT_TRUE(joined.rgb == render(state).rgb);
}

TEST(Figures, AVignetteLeavesThemAsBrightInAPictureAsInTheWindow) {
  WorldState state = empty_pen(41, 41);
  state.grid.set(5, 5, {kSwift, 255});
  const std::size_t red = std::size_t{3} * (5 * 41 + 5);
  EXPECT_NEAR(render(state, {.vignette = true}).rgb[red], render_scaled(World(state), 1, {.vignette = true}).rgb[red],
              1);
}

TEST(Figures, APainterLeavesNothingStaleAsTheyMoveAndGo) {
  World world = stocked_pen();
  world.apply(Flip{kLeverCell});
  const Framing framing = Framing::of(world.bounds(), {{0, 0, 400, 250}, 0, 0, 2.5}, true);
  Plane<Pixel> pixels(framing.shown);
  Painter painter;
  for (int frame = 0; frame < 8; ++frame) {
    const Picture before = picture_of(pixels);
    if (frame == 7) world.apply(Paint{Rectangle{0, 0, 160, 100}, kRock, PaintOver::kEverything});
    for (int tick = 0; tick < 15; ++tick) world.step();
    painter.paint(world, framing, {}, pixels);
    EXPECT_TRUE(picture_of(pixels) != before) << frame;
    EXPECT_TRUE(picture_of(pixels) == render_scaled(world, 2.5)) << frame;
  }
  EXPECT_FALSE(has_marks_or_discs(world.state(), world.creatures()));
}

}  // namespace
}  // namespace talus::menagerie
