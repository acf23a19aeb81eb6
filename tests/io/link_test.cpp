#include <gmock/gmock.h>

#include <cmath>
#include <sstream>

#include "io/files/file_io.hpp"
#include "io/links/fields.hpp"
#include "io/links/material_delta.hpp"
#include "io/links/world_link.hpp"
#include "io/materials/material_file.hpp"
#include "io/sample_worlds.hpp"
#include "io/worlds/world_file.hpp"
#include "io/worlds/world_slices.hpp"

namespace talus {
namespace {

using testing::HasSubstr;

std::string text_in(const WorldLink& link) { return link.fragment.substr(kWorldFragment.size()); }

template <typename Link>
LinkedWorld followed(const Link& link) {
  Problems problems;
  LinkedWorld world = read_linked_world(link, "link", problems);
  EXPECT_THAT(problems, testing::IsEmpty());
  return world;
}

std::string file_of(const WorldState& state) {
  std::string file;
  write_world(state, [&](std::string_view piece) { file += piece; });
  return file;
}

// Waves drawn by hand, a dab a tick, while the world runs; then sand and water, poured over them.
World drawing(int width, int height, int ticks) {
  World world({shipped_material_table(), Grid(width, height), 5});
  const auto id = [&](const char* name) { return world.materials().id_of(name); };
  world.apply(Paint{Rectangle{0, height - 20, width, height}, id("Stone")});
  int line = 0;
  for (const char* name : {"Stone", "Wood", "Brick"}) {
    const auto place = [&](int x) {
      return Point{x, height / 2 + line * height / 8 + static_cast<int>(25 * std::sin(x / 31.0 + line))};
    };
    for (int x = 0; x < width * 3 / 4; x += 9) {
      world.apply(Paint{Stroke{place(x), place(x + 9), 7}, id(name)});
      world.step();
    }
    ++line;
  }
  world.apply(Paint{Stroke{{width / 8, height / 4}, {width / 2, height / 4}, 20}, id("Sand")});
  world.apply(Paint{Stroke{{width * 7 / 8, height * 3 / 4}, {width * 7 / 8, height * 3 / 4}, 30}, id("Water")});
  for (int tick = 0; tick < ticks; ++tick) world.step();
  return world;
}

TEST(WorldLink, AShortOneHoldsTheVeryWorld) {
  World hot({shipped_material_table(), Grid(40, 30), 9});
  hot.apply(Paint{Rectangle{0, 20, 12, 30}, hot.materials().id_of("Lava")});
  hot.apply(Paint{Rectangle{14, 5, 30, 25}, hot.materials().id_of("Water")});
  for (int tick = 0; tick < 60; ++tick) hot.step();
  ASSERT_EQ(hot.grid().planes_in_use(hot.bounds()) & (kHeatPlanes | kMotionPlanes), kHeatPlanes | kMotionPlanes);

  for (const WorldState& state : {hot.state(), world_with_bodies().state(), random_world(1, 1, 2),
                                  random_world(3, 70, 3), random_world(50, 40, 4)}) {
    const LinkLabel label{"Crème <b>", state.seed % 2 == 0, state.seed % 3 == 0};
    const WorldLink link = link_to(state, label);
    EXPECT_FALSE(link.reshaded);
    EXPECT_THAT(link.fragment, testing::AllOf(testing::StartsWith("#world="), testing::EndsWith("A")));
    // On Windows, GoogleTest's patterns have no classes.
    EXPECT_EQ(link.fragment.find_last_not_of("-_ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"), 6U);
    const LinkedWorld opened = followed(text_in(link));
    EXPECT_EQ(file_of(opened.state), file_of(state));
    EXPECT_EQ(opened.label, label);
  }
}

TEST(WorldLink, ShadesThatWerePaintedInAPauseCostNothing) {
  World world({shipped_material_table(), Grid(400, 300), 3});
  world.apply(Paint{Rectangle{0, 150, 400, 300}, world.materials().id_of("Stone")});
  for (int tick = 0; tick < 7; ++tick) world.step();
  world.apply(Paint{Stroke{{50, 50}, {350, 200}, 40}, world.materials().id_of("Stone")});
  const WorldLink link = link_to(world.state(), {});
  EXPECT_FALSE(link.reshaded);
  EXPECT_EQ(hash_of(followed(text_in(link)).state), hash_of(world.state()));
}

TEST(WorldLink, PatternsCostNothingWheneverTheyWerePainted) {
  MaterialSet set = shipped_materials();
  const MaterialId first = shipped_material_table()->id_of("Stone");
  for (int pattern = 1; pattern <= static_cast<int>(Pattern::kPlates); ++pattern) {
    set.materials[first].pattern = static_cast<Pattern>(pattern);
    set.materials[first].pattern_size = 2 + pattern;
    World world({std::make_shared<const MaterialTable>(set), Grid(200, 150), 3});
    const std::size_t empty = link_to(world.state(), {}).fragment.size();
    world.step();
    world.apply(Paint{Rectangle{0, 30, 200, 150}, first});
    world.step();
    const WorldLink link = link_to(world.state(), {});
    EXPECT_FALSE(link.reshaded);
    EXPECT_LT(link.fragment.size(), empty + 200) << pattern;
    EXPECT_EQ(file_of(followed(text_in(link)).state), file_of(world.state()));
  }
}

TEST(WorldLink, KeepsTintsSignsEdgesAndTheSky) {
  World world({shipped_material_table(), Grid(320, 180), 3});
  world.apply(Paint{Rectangle{0, 60, 320, 180}, world.materials().id_of("Stone")});
  Fixtures fixtures;
  fixtures.sky = {static_cast<Backdrop>(3), 19 * 60};
  fixtures.signs = {{40, 30, "Crème <b>", 2}};
  fixtures.edges.bottom = Edge::kOpen;
  world.apply(SetFixtures{fixtures});
  const std::size_t plain = link_to(world.state(), {}).fragment.size();
  world.apply(Recolor{.shape = Stroke{{20, 90}, {300, 160}, 12}, .tint = {200, 0, 90}});
  world.apply(Recolor{.shape = Stroke{{20, 170}, {300, 70}, 9}, .tint = {10, 220, 40}});
  const WorldLink link = link_to(world.state(), {});
  EXPECT_LT(link.fragment.size(), plain + 800);
  const WorldState opened = followed(text_in(link)).state;
  EXPECT_EQ(opened.grid.at(20, 90).tint, (Tint{200, 0, 90}));
  EXPECT_EQ(opened.fixtures, fixtures);
  EXPECT_EQ(hash_of(opened), hash_of(world.state()));
}

TEST(WorldLink, ADrawingFitsIn8KBAndPlaysOnAsItWouldHave) {
  World world = drawing(640, 360, 300);
  const WorldLink link = link_to(world.state(), {});
  EXPECT_LE(text_in(link).size(), kShortLink);
  ASSERT_TRUE(link.reshaded);
  World visitors(followed(text_in(link)).state);
  EXPECT_EQ(hash_of(visitors.state()), hash_of(*link.reshaded));
  EXPECT_FALSE(link_to(visitors.state(), {}).reshaded);

  for (World* one : {&world, &visitors}) {
    one->apply(Paint{Stroke{{100, 225}, {140, 225}, 30}, one->materials().id_of("Lava"), PaintOver::kAirOnly});
    for (int tick = 0; tick < 100; ++tick) one->step();
  }
  int differing = 0;
  for (int y = 0; y < 360; ++y) {
    for (int x = 0; x < 640; ++x) {
      Cell cell = visitors.grid().at(x, y);
      cell.grain = (cell.grain & ~kShadeMask) | world.grid().at(x, y).shade();
      differing += cell == world.grid().at(x, y) ? 0 : 1;
    }
  }
  EXPECT_EQ(differing, 0);
}

TEST(WorldLink, PicturesAndTheStatesOfPartsAndCreaturesKeepTheirShades) {
  WorldState state{shipped_material_table(), Grid(256, 128)};
  const auto cell_of = [&](const char* name, std::uint32_t roll) {
    return state.materials->create(state.materials->id_of(name), 0, roll);
  };
  for (int y = 0; y < 128; ++y) {
    for (int x = 0; x < 256; ++x) {
      const std::uint32_t roll = mix(x + 256 * y);
      Cell cell = cell_of(y < 16 ? "Fish" : y < 32 ? "Switch" : "Stone", x < 32 && y >= 32 ? roll % 8 * 8 : roll);
      if (y >= 16 && y < 32) cell.grain |= roll >> 8 & kClosed;
      state.grid.set(x, y, cell);
    }
  }
  const WorldLink link = link_to(state, {});
  ASSERT_TRUE(link.reshaded);
  const Grid grid = followed(text_in(link)).state.grid;
  for (int y = 0; y < 128; ++y) {
    for (int x = 0; x < 256; ++x) {
      const int kept = y < 16 || (x < 32 && y >= 32) ? 0xff : y < 32 ? kLive | kMemory : 0;
      ASSERT_EQ(grid.at(x, y).grain & kept, state.grid.at(x, y).grain & kept) << x << ", " << y;
    }
  }
}

TEST(WorldLink, TheNewestDictionaryIsCloseToTheShippedMaterials) {
  if (link_to({shipped_material_table(), Grid(8, 8)}, {}).fragment.size() < 2000) return;
  const std::string fresh = testing::TempDir() + "materials.json";
  write_file(fresh, write_material_snapshot(shipped_materials()));
  FAIL() << "links have grown: add " << fresh << " to data/links, under the next number. Keep the others as they are";
}

TEST(WorldLink, AnyMaterialsComeBackWholeAndOnesOwnCostLittle) {
  MaterialSet set = shipped_materials();
  const std::size_t shipped = link_to({shipped_material_table(), Grid(8, 8)}, {}).fragment.size();
  set.materials[3].description = "Changed by a later version.";
  set.materials.push_back(set.materials[1]);
  set.materials.back().name = "Gold dust";
  const WorldLink link = link_to({std::make_shared<const MaterialTable>(set), Grid(8, 8)}, {});
  EXPECT_LT(link.fragment.size(), shipped + 400);
  EXPECT_EQ(followed(text_in(link)).state.materials->set(), set);
  for (const char* text : {"", "\n", "no line's end"})
    EXPECT_EQ(links::snapshot_from(links::material_delta(text)), text);
}

TEST(WorldLink, OpensAsMailAndChatPassItOn) {
  const WorldState state = random_world(20, 10, 1);
  const std::string text = text_in(link_to(state, {}));
  for (const char* gap : {"\r\n ", "%20"}) {
    EXPECT_EQ(hash_of(followed(text.substr(0, 70) + gap + text.substr(70) + " is my castle). Look!").state),
              hash_of(state));
  }
}

TEST(WorldLink, RefusesWhatIsCutShortOrChanged) {
  const std::string text = text_in(link_to(random_world(20, 10, 1), {}));
  for (std::size_t at = 0; at + 4 < text.size(); at += 7) {
    EXPECT_THAT(refusal_of([&] { return followed(text.substr(0, at)); }), HasSubstr("link: the link is cut short"));
    std::string changed = text;
    changed[at] = changed[at] == 'x' ? 'y' : 'x';
    EXPECT_THAT(refusal_of([&] { return followed(changed); }), HasSubstr("link: the link is")) << at;
  }
}

TEST(WorldLink, RefusesASoundLinkToWhatCannotBe) {
  const links::LinkParts sound = links::parts_of(text_in(link_to(random_world(20, 10, 1), {})));
  const auto refusal_with = [&](const char* tag, std::size_t offset, const std::string& bytes) {
    links::LinkParts parts = sound;
    parts.outline.replace(parts.outline.find(tag) + offset, bytes.size(), bytes);
    return refusal_of([&] { return followed(links::text_of(parts)); });
  };
  EXPECT_THAT(refusal_with("HEAD", 12, links::number_field(0)), HasSubstr("no world has the size"));
  EXPECT_THAT(refusal_with("HEAD", 12, links::number_field(32768) + links::number_field(32768)),
              HasSubstr("more than a link may"));
  EXPECT_THAT(refusal_with("HEAD", 16, links::number_field(9000)), HasSubstr("end too soon"));
  EXPECT_THAT(refusal_with("HEAD", 36 + 256, "\x01"), HasSubstr("no pattern has the size"));
  EXPECT_THAT(refusal_with("MATS", 9, "none"), HasSubstr("needs a newer Talus"));
  EXPECT_THAT(refusal_with("GRID", 4, "\x09"), HasSubstr("needs a newer Talus"));
  EXPECT_THAT(refusal_with("GRID", 4, "\x03\xff"), HasSubstr("a newer Talus"));
  EXPECT_THAT(refusal_with("DONE", 0, "NEXT"), HasSubstr("may need a newer Talus"));
}

TEST(WorldLink, AWorldThatIsTooLargeHasNone) {
  EXPECT_EQ(link_to({sample_materials(), Grid(4097, 2304)}, {}).fragment, "");

  WorldState noise{shipped_material_table(), Grid(640, 420)};
  Cell cell = noise.materials->create(noise.materials->id_of("Stone"), 0, 0);
  for (int at = 0; at < 640 * 420; ++at) {
    const std::uint32_t roll = mix(at);
    for (int channel = 0; channel < 3; ++channel) cell.tint[channel] = roll >> 8 * channel;
    noise.grid.set(at % 640, at / 640, cell);
  }
  EXPECT_EQ(link_to(noise, {}).fragment, "");
}

TEST(WorldSlices, AWorldTakesTheLikelyMaterialsOnlyIfTheyAreItsOwn) {
  const WorldState state = random_world(50, 40, 4);
  for (const auto& likely : {state.materials, shipped_material_table()}) {
    std::istringstream input(file_of(state));
    WorldReader reader(input, "file", likely);
    int slices = 0;
    while (reader.read_on()) ++slices;
    EXPECT_GT(slices, 40);
    Problems problems;
    const WorldState read = reader.take(problems);
    EXPECT_EQ(hash_of(read), hash_of(state));
    EXPECT_EQ(read.materials == likely, likely == state.materials);
  }
}

}  // namespace
}  // namespace talus
