#include "capture/image_import.hpp"

#include <gmock/gmock.h>
#include <stb/stb_image_write.h>

#include <sstream>
#include <vector>

#include "formats/material_file.hpp"
#include "formats/problem.hpp"
#include "picture/png.hpp"

namespace talus::image_import_test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

enum class Kind { kPng, kBmp, kJpeg };

std::string encoded(Kind kind, int width, const std::vector<Pixel>& pixels) {
  std::string bytes;
  const auto append = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
  };
  const int height = static_cast<int>(pixels.size()) / width;
  if (kind == Kind::kPng) stbi_write_png_to_func(append, &bytes, width, height, 4, pixels.data(), 0);
  if (kind == Kind::kBmp) stbi_write_bmp_to_func(append, &bytes, width, height, 4, pixels.data());
  if (kind == Kind::kJpeg) stbi_write_jpg_to_func(append, &bytes, width, height, 4, pixels.data(), 95);
  return bytes;
}

WorldState imported(const std::string& bytes, int width = 0, int height = 0) {
  std::istringstream input(bytes);
  return import_image(input, "a.png", {shipped_material_table(), width, height});
}

std::string name_at(const WorldState& state, int x, int y) {
  return state.materials->definition(state.grid.at(x, y).material).name;
}

// 32 x 16: a blue square, and a black one to its right.
std::vector<Pixel> blue_and_black() {
  std::vector<Pixel> pixels(512, {0, 0, 0, 255});
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    if (i % 32 < 16) pixels[i] = {30, 100, 230, 255};
  }
  return pixels;
}

TEST(ImageImport, PlainColoursBecomeTheMaterialsThatOneExpects) {
  const WorldState state = imported(encoded(Kind::kPng, 7,
                                            {{0, 0, 255, 255},
                                             {230, 190, 120, 255},
                                             {255, 60, 0, 255},
                                             {0, 128, 0, 255},
                                             {125, 82, 40, 255},
                                             {25, 0, 30, 255},
                                             {255, 255, 255, 40}}));
  std::vector<std::string> names(7);
  for (int x = 0; x < 7; ++x) names[x] = name_at(state, x, 0);
  EXPECT_THAT(names, testing::ElementsAre("Water", "Sand", "Lava", "Plant", "Wood", "Air", "Air"));
}

TEST(ImageImport, NoColourBecomesASourceAVoidOrSomethingFleeting) {
  std::vector<Pixel> pixels;
  for (int i = 0; i < 1 << 15; ++i) {
    const auto channel = [&](int shift) { return static_cast<std::uint8_t>((i >> shift & 31) * 8 + 4); };
    pixels.push_back({channel(0), channel(5), channel(10), 255});
  }
  const WorldState state = imported(encoded(Kind::kBmp, 256, pixels));
  EXPECT_NO_THROW(check_state(state));
  const std::vector<std::int64_t> counts = census(state);
  for (const char* name : {"Void", "Water Source", "Sand Source", "Lava Source", "Fire", "Smoke", "Steam", "Heater",
                           "Cooler", "TNT", "Dynamite"}) {
    EXPECT_EQ(counts[state.materials->find(name).value()], 0) << name;
  }
}

TEST(ImageImport, AScreenshotComesBackMuchAsItWas) {
  const auto materials = shipped_material_table();
  World world({materials, Grid(320, 130)});
  int index = 0;
  for (const char* name : {"Sand", "Lava", "Stone", "Fire", "Water", "Glow", "Wood", "Acid", "Smoke", "Obsidian"}) {
    const Point centre{32 + index % 5 * 64, 32 + index / 5 * 64};
    world.apply(Paint{Stroke{centre, centre, 24}, materials->find(name).value()});
    ++index;
  }
  for (int tick = 0; tick < 3; ++tick) world.step();

  for (const bool bloom : {false, true}) {
    const WorldState back = imported(encode_png(world.state(), {.bloom = bloom}));
    int wrong = 0;
    for (int y = 0; y < 130; ++y) {
      for (int x = 0; x < 320; ++x) wrong += back.grid.at(x, y).material != world.grid().at(x, y).material ? 1 : 0;
    }
    EXPECT_LT(wrong, 320 * 130 / 100) << bloom;
  }
}

TEST(ImageImport, EachFormatIsReadAndFittedOnTheFloor) {
  for (const Kind kind : {Kind::kPng, Kind::kBmp, Kind::kJpeg}) {
    const std::string bytes = encoded(kind, 32, blue_and_black());
    EXPECT_EQ(imported(bytes, 0, 8).grid.width(), 16);
    const WorldState tall = imported(bytes, 64, 100);
    EXPECT_EQ(name_at(tall, 5, 67), "Air");
    EXPECT_EQ(name_at(tall, 5, 68), "Water");
    EXPECT_EQ(name_at(tall, 55, 99), "Air");
    const WorldState wide = imported(bytes, 100, 16);
    EXPECT_EQ(name_at(wide, 33, 0), "Air");
    EXPECT_EQ(name_at(wide, 34, 0), "Water");
  }
}

TEST(ImageImport, APhotographIsTurnedUpright) {
  for (const auto& [orientation, blue_row] : {std::pair{'\6', 4}, {'\10', 28}}) {
    std::string bytes = encoded(Kind::kJpeg, 32, blue_and_black());
    bytes.insert(2, "\xff\xe1\0\36Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0"s + orientation + "\0\0"s);
    const WorldState state = imported(bytes);
    ASSERT_EQ(state.grid.height(), 32);
    EXPECT_EQ(name_at(state, 8, blue_row), "Water");
    EXPECT_EQ(name_at(state, 8, 32 - blue_row), "Air");
  }
}

TEST(ImageImport, RefusesWhatIsDamagedOrTooLarge) {
  const auto refused = [](const std::string& bytes, const char* words) {
    EXPECT_THAT([&] { return imported(bytes); }, ThrowsMessage<Refused>(HasSubstr(words)));
  };
  refused("BMX bikes", "a.png: this is not a PNG");
  for (const Kind kind : {Kind::kPng, Kind::kBmp, Kind::kJpeg}) {
    const std::string whole = encoded(kind, 32, blue_and_black());
    refused(whole.substr(0, whole.size() / 2), "damaged");
  }
  std::string png = encoded(Kind::kPng, 32, blue_and_black());
  refused(png.replace(16, 8, "\0\0\x80\1\0\0\0\1"s), "32769 x 1, which passes the limit");
  refused(png.replace(16, 8, "\0\0\x80\0\0\0\x80\0"s), "limit of 134217728 pixels");
  std::string bomb = encoded(Kind::kPng, 1024, std::vector<Pixel>(std::size_t{1024} * 512));
  refused(bomb.replace(16, 8, "\0\0\0\1\0\0\0\1"s), "damaged");
  refused("GIF89a\xff\xff\xff\xff\0\0\0"s, "65535 x 65535");
}

}  // namespace
}  // namespace talus::image_import_test
