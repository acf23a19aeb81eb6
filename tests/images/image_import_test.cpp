#include <algorithm>
#include <random>

#include "images/image_files.hpp"
#include "io/images/inert_materials.hpp"
#include "io/worlds/world_file.hpp"
#include "render/cpu/png.hpp"

namespace talus::image_import_test {
namespace {

using namespace image_files;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

std::vector<std::string> names_of(const std::vector<Pixel>& row, const ImageImport& options = {}) {
  const Opened image = opened(encoded(Kind::kPng, static_cast<int>(row.size()), row), options);
  std::vector<std::string> names(row.size());
  for (std::size_t x = 0; x < row.size(); ++x) names[x] = image.name_at(static_cast<int>(x), 0);
  return names;
}

std::shared_ptr<const MaterialTable> with_overlay(const std::string& materials) {
  LoadedMaterials loaded = read_overlay(shipped_materials(), R"({"materials": [)" + materials + "]}", "mine.json");
  EXPECT_THAT(loaded.problems, testing::IsEmpty());
  return std::make_shared<const MaterialTable>(std::move(loaded.set));
}

// With fire, heat, a particle, and a material that only it has.
World lively_world() {
  const auto materials = with_overlay(R"({"name": "Goo"})");
  World world({materials, Grid(120, 40), 7});
  int x = 0;
  for (const char* name : {"Goo", "Lava", "Fire", "Water Source", "Smoke"}) {
    x += 20;
    world.apply(Paint{Stroke{{x, 20}, {x, 20}, 9}, materials->find(name).value()});
  }
  world.apply(Launch{{5, 5}, {40, 0}});
  for (int tick = 0; tick < 3; ++tick) world.step();
  return world;
}

std::string world_chunks_of(const std::string& png) {
  const std::size_t start = png.find(kWorldChunk) - 4;
  return png.substr(start, png.size() - kPngEndSize - start);
}

TEST(ImageImport, PlainColoursBecomeTheMaterialsThatOneExpects) {
  EXPECT_THAT(
      names_of({{0, 0, 255, 255}, {230, 190, 120, 255}, {20, 100, 60, 255}, {125, 82, 40, 255}, {25, 0, 30, 255}}),
      ElementsAre("Water", "Sand", "Leaves", "Wood", "Air"));
}

TEST(ImageImport, NoColourBecomesACreatureOrAPartOfAMachine) {
  for (const auto& [fields, chosen] : {std::pair{"", true},
                                       {R"(, "electric": {"role": "conductor"})", true},
                                       {R"(, "electric": {"role": "switch"})", false},
                                       {R"(, "creature": {"gait": "walk"})", false}}) {
    const auto table = with_overlay(
        std::string(R"({"name": "Pink", "color_min": [255, 0, 254], "color_max": [255, 0, 254])") + fields + "}");
    ColorCensus colors;
    colors.add({255, 0, 254});
    const Cell cell = ColorMatcher(inert_likenesses(*table, colors, false)).nearest({255, 0, 254}).cell;
    EXPECT_EQ(cell.material == table->find("Pink"), chosen) << fields;
    EXPECT_EQ(cell.shade() & ~(*table)[cell.material].shades, 0);
  }
}

TEST(ImageImport, APictureKeepsItsColoursAsTints) {
  const Opened image = opened(encoded(Kind::kPng, 3, {{255, 0, 254, 255}, {0, 0, 0, 255}, {9, 9, 9, 0}}));
  EXPECT_EQ(image.state.grid.at(0, 0).tint, (Tint{255, 0, 254}));
  EXPECT_EQ(image.state.grid.at(1, 0).tint, (Tint{0, 0, 1}));
  EXPECT_EQ(image.state.grid.at(2, 0), Cell{});
}

TEST(ImageImport, BlackIsInkOnATransparentBackground) {
  EXPECT_THAT(names_of({{0, 0, 0, 255}, {51, 51, 51, 255}, {0, 0, 0, 0}, {255, 255, 255, 40}}),
              ElementsAre("Stone", "Stone", "Air", "Air"));
  EXPECT_THAT(names_of({{0, 0, 0, 255}, {0, 0, 255, 255}, {0, 0, 0, 0}}), ElementsAre("Tar", "Water", "Air"));
}

TEST(ImageImport, APictureThatGivesNothingSaysSo) {
  for (const auto& [pixel, words] : {std::pair{Pixel{0, 0, 0, 255}, "dark"}, {{200, 0, 0, 90}, "transparent"}}) {
    EXPECT_THAT(opened(encoded(Kind::kPng, 1, {pixel})).problems,
                ElementsAre(Field(&Problem::cause, HasSubstr(words))));
  }
  EXPECT_THAT(opened(encoded(Kind::kPng, 16, blue_and_black())).problems, testing::IsEmpty());
}

TEST(ImageImport, NoMixOfColoursChangesItselfAsItIsPlayed) {
  std::mt19937 random(1);
  const MaterialSet& all = shipped_materials();
  for (const int kinds : {2, 3, 3, 5, 5, 9, 30, 1000}) {
    std::vector<Color> colors(kinds);
    for (Color& color : colors) color = all.materials[random() % all.materials.size()].color_max;
    std::vector<Pixel> pixels(std::size_t{48} * 32);
    for (Pixel& pixel : pixels) {
      const Color color = colors[random() % kinds];
      pixel = {color.red, color.green, color.blue, static_cast<std::uint8_t>(random() % 4 == 0 ? 0 : 255)};
    }
    World world(opened(encoded(Kind::kBmp, 48, pixels)).state);
    const std::vector<std::int64_t> before = census(world.state());
    for (int tick = 0; tick < 100; ++tick) world.step();
    EXPECT_EQ(census(world.state()), before) << kinds;
    EXPECT_TRUE(world.grid().at_room_temperature(world.bounds()));
  }
}

TEST(ImageImport, OfTwoMaterialsThatReactThePictureKeepsTheOneThatItNeedsMore) {
  const ImageImport options{with_overlay(R"(
      {"name": "Cyan", "color_min": [0, 255, 255], "color_max": [0, 255, 255]},
      {"name": "Magenta", "color_min": [255, 0, 255], "color_max": [255, 0, 255], "reactions": [
        {"target_type": "material", "target": "Cyan", "chance": 1, "target_transitions": [{"material": "Air", "weight": 1}]}]})")};
  for (const auto& [name, most, other] : {std::tuple{"Cyan", Pixel{0, 255, 255, 255}, Pixel{255, 0, 255, 255}},
                                          {"Magenta", {255, 0, 255, 255}, {0, 255, 255, 255}}}) {
    std::vector<Pixel> row(50, most);
    row.back() = other;
    const std::vector<std::string> names = names_of(row, options);
    EXPECT_EQ(names.front(), name);
    EXPECT_THAT(names.back(), testing::Not(testing::AnyOf("Cyan", "Magenta", "Air")));
  }
}

TEST(ImageImport, APictureIsFittedOnTheFloor) {
  const std::string bytes = encoded(Kind::kJpeg, 16, blue_and_black());
  EXPECT_EQ(opened(bytes, {nullptr, 0, 4}).state.grid.width(), 8);
  const Opened tall = opened(bytes, {nullptr, 64, 100});
  EXPECT_EQ(tall.name_at(5, 67), "Air");
  EXPECT_EQ(tall.name_at(5, 68), "Water");
  EXPECT_EQ(tall.name_at(55, 99), "Air");
  const Opened wide = opened(bytes, {nullptr, 100, 16});
  EXPECT_EQ(wide.name_at(33, 0), "Air");
  EXPECT_EQ(wide.name_at(34, 0), "Water");
}

TEST(ImageImport, APngOfAWorldComesBackExactlyHoweverItWasDrawn) {
  const World world = lively_world();
  for (const std::string& png :
       {encode_png(world.state()), encode_png(world.state(), {.vignette = true, .heat_view = true}),
        encode_png(render_scaled(world, 0.5), world.state())}) {
    const Opened back = opened(png, {nullptr, 999, 99, 1, false});
    EXPECT_TRUE(back.own_world);
    EXPECT_EQ(hash_of(back.state), hash_of(world.state()));
    EXPECT_THAT(back.problems, testing::IsEmpty());
  }
  EXPECT_FALSE(opened(encode_png(render(world.state()))).own_world);
}

TEST(ImageImport, AtAnotherSizeItKeepsItsCells) {
  const Opened twice = opened(encode_png(lively_world().state()), {nullptr, 240});
  EXPECT_NO_THROW(check_state(twice.state));
  EXPECT_EQ(twice.state.grid.height(), 80);
  EXPECT_EQ(twice.name_at(40, 40), "Goo");
  EXPECT_EQ(twice.name_at(80, 40), "Lava");
}

TEST(ImageImport, AnEditedPngIsTakenByItsColoursThoughTheEditorKeptTheWorld) {
  const World world = lively_world();
  const Picture drawn = render(world.state());
  std::vector<Pixel> pixels;
  for (std::size_t i = 0; i < drawn.rgb.size(); i += 3)
    pixels.push_back({drawn.rgb[i], drawn.rgb[i + 1], drawn.rgb[i + 2], 255});
  const auto saved_after = [&](void (*edit)(std::vector<Pixel>&)) {
    std::vector<Pixel> edited = pixels;
    edit(edited);
    return opened(encoded(Kind::kPng, 120, edited).insert(kPngHeaderEnd, world_chunks_of(encode_png(world.state()))));
  };
  EXPECT_TRUE(saved_after([](std::vector<Pixel>& /*only packed anew*/) {}).own_world);
  for (const Opened& image : {saved_after([](std::vector<Pixel>& all) { all[500].blue ^= 1; }),
                              saved_after([](std::vector<Pixel>& all) { all[500].alpha = 0; }),
                              saved_after([](std::vector<Pixel>& all) { all.resize(all.size() / 2); })}) {
    EXPECT_FALSE(image.own_world);
    EXPECT_THAT(image.problems, ElementsAre(Field(&Problem::cause, HasSubstr("changed since Talus drew it"))));
  }
}

TEST(ImageImport, ACarriedWorldIsCheckedAsAFileIs) {
  const World world = lively_world();
  const std::string png = encode_png(world.state());
  std::string file;
  write_world(world.state(), [&](std::string_view bytes) { file += bytes; });
  const std::string sealed = png.substr(0, png.find(kWorldChunk) + 12);
  const auto carrying = [&](const std::string& bytes) {
    return sealed + png_chunk("taLS", bytes) + png_chunk("IEND", "");
  };
  EXPECT_TRUE(opened(carrying(file)).own_world);
  expect_refused(carrying(file.substr(0, file.size() - 9)), "a.png: the world that it carries");
  expect_refused(carrying("junk"), "this is not a .talus world");
}

}  // namespace
}  // namespace talus::image_import_test
