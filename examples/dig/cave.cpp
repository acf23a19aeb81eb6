#include "cave.hpp"

#include <array>
#include <cmath>
#include <random>
#include <string_view>

namespace dig {
namespace {

// An overlay on the shipped materials. The rocks carry no heat, so the lava in them stays molten.
constexpr std::string_view kMaterials = R"({"materials": [
  {"name": "Turf", "color_min": [74, 140, 62], "color_max": [118, 184, 78], "steps": 4, "movement": {"density": 100}},
  {"name": "Soil", "color_min": [104, 68, 46], "color_max": [126, 84, 54], "steps": 3, "movement": {"density": 100}},
  {"name": "Ochre", "color_min": [160, 100, 62], "color_max": [182, 120, 72], "steps": 3, "movement": {"density": 100},
   "heat": {"conductivity": 0}},
  {"name": "Slate", "color_min": [78, 96, 122], "color_max": [94, 114, 140], "steps": 3, "movement": {"density": 100},
   "heat": {"conductivity": 0}},
  {"name": "Basalt", "color_min": [74, 58, 92], "color_max": [92, 72, 110], "steps": 3, "movement": {"density": 100},
   "heat": {"conductivity": 0}},
  {"name": "Ore", "color_min": [226, 160, 40], "color_max": [255, 226, 110], "steps": 4, "emission": 40,
   "movement": {"density": 100}, "heat": {"conductivity": 0}},
  {"name": "Moss", "color_min": [50, 170, 130], "color_max": [120, 240, 180], "steps": 4, "emission": 90,
   "movement": {"density": 100}, "heat": {"conductivity": 0}},
  {"name": "Gem", "color_min": [255, 90, 190], "color_max": [255, 190, 240], "steps": 3, "emission": 230,
   "movement": {"density": 100}, "heat": {"conductivity": 0}},
  {"name": "Chip", "color_min": [150, 60, 20], "color_max": [255, 236, 170], "interpolate_color": true, "emission": 160,
   "movement": {"density": 25, "can_fall": true, "can_cascade": true, "scatter_chance": 30},
   "lifespan": {"initial": 30, "tick": 2, "chance": 50, "on_death": [{"material": "Air", "weight": 1}]}}
]})";

// What lies at one range of depths: its rock, the rock that stripes it, and what its pockets hold. The last of
// those also hangs over each gem.
struct Stratum {
  int bottom;
  const char* rock;
  const char* stripe;
  std::array<const char*, 4> pockets;
};

constexpr std::array<Stratum, 4> kStrata{{
    {210, "Soil", "Ochre", {"Sand", "Water", "Gravel", "Water"}},
    {400, "Ochre", "Soil", {"Sand", "Oil", "Water", "Gunpowder"}},
    {640, "Slate", "Basalt", {"Water", "Gunpowder", "Oil", "Acid"}},
    {kCaveHeight + 100, "Basalt", "Slate", {"Lava", "Lava", "Water", "Lava"}},
}};

std::size_t stratum_at(float depth) {
  std::size_t index = 0;
  while (depth >= kStrata[index].bottom) ++index;
  return index;
}

void lay_ground(talus::World& world, std::uint32_t seed) {
  const talus::MaterialsRef materials = world.materials();
  const int turf = materials.find("Turf");
  const int ore = materials.find("Ore");
  const int moss = materials.find("Moss");
  std::vector<std::array<int, 2>> rocks(kStrata.size());
  for (std::size_t index = 0; index < rocks.size(); ++index) {
    rocks[index] = {materials.find(kStrata[index].rock), materials.find(kStrata[index].stripe)};
  }

  const auto material_at = [&](float x, float y, float depth) -> int {
    if (depth < 3 + 3 * noise(x / 2, 0, seed)) return turf;
    const float grain = noise(x / 7, y / 7, seed + 1);
    const float hollow = noise(x / 64, y / 36, seed + 2) + 0.1F * grain - std::fmax(0.0F, 50 - depth) / 80;
    if (hollow > 0.76F) return TALUS_AIR;
    if (hollow > 0.735F && y > 230 && y < 660 && noise(x / 24, y / 24, seed + 3) > 0.58F) return moss;
    if (depth > 25 && noise(x / 26, y / 14, seed + 4) > 0.8F && noise(x / 3, y / 3, seed + 5) > 0.55F) return ore;
    const float level = y + 50 * noise(x / 90, y / 200, seed + 6) + 5 * grain;
    return rocks[stratum_at(level)][noise(x / 150, level / 7, seed + 7) > 0.76F ? 1 : 0];
  };
  std::vector<std::uint8_t> cells(std::size_t{kCaveWidth} * kCaveHeight, TALUS_AIR);
  for (int x = 0; x < kCaveWidth; ++x) {
    const int surface = surface_at(x);
    for (int y = surface; y < kCaveHeight; ++y) cells[y * kCaveWidth + x] = material_at(x, y, y - surface);
  }
  world.set_cells({0, 0, kCaveWidth, kCaveHeight}, cells.data());
}

// A lumpy oval.
void paint_blob(talus::World& world, TalusPoint center, float radius, int material) {
  std::array<TalusPoint, 28> corners{};
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const float angle = 6.2832F * index / corners.size();
    const float reach = radius * (0.7F + 0.6F * noise(center.x + std::cos(angle), center.y + std::sin(angle), 1));
    corners[index] = {center.x + static_cast<int>(1.5F * reach * std::cos(angle)),
                      center.y + static_cast<int>(0.8F * reach * std::sin(angle))};
  }
  world.paint(talus_polygon(corners.data(), corners.size()), material);
}

void plant_tree(talus::World& world, int x, int height) {
  const int top = surface_at(x) - height;
  const int leaves = world.materials().find("Leaves");
  world.paint(talus_stroke(x, surface_at(x) - 1, x + 1, top, 1), world.materials().find("Wood"));
  paint_blob(world, {x + 1, top - 4}, 9, leaves);
  paint_blob(world, {x - 7, top + 3}, 5, leaves);
  paint_blob(world, {x + 9, top + 2}, 5, leaves);
}

}  // namespace

float noise(float x, float y, std::uint32_t seed) {
  const auto corner = [seed](int column, int row) {
    std::uint32_t bits = column * 0x9E3779B1U + row * 0x85EBCA77U + seed * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return static_cast<float>(bits >> 8) / (1 << 24);
  };
  const auto blend = [](float from, float to, float share) {
    return from + (to - from) * share * share * (3 - 2 * share);
  };
  const int left = static_cast<int>(std::floor(x));
  const int top = static_cast<int>(std::floor(y));
  return blend(blend(corner(left, top), corner(left + 1, top), x - left),
               blend(corner(left, top + 1), corner(left + 1, top + 1), x - left), y - top);
}

int surface_at(int x) { return static_cast<int>(84 + 22 * noise(x / 90.0F, 0, 5) + 5 * noise(x / 22.0F, 0, 6)); }

Cave make_cave(std::uint32_t seed) {
  const talus::Materials materials =
      talus::Materials::shipped().with_overlay(talus_bytes(kMaterials.data(), kMaterials.size(), "cave.cpp"));
  TalusWorldDef def = talus_default_world_def();
  def.width = kCaveWidth;
  def.height = kCaveHeight;
  def.seed = seed;
  def.materials = materials.get();
  Cave cave{talus::World(def), {}};
  talus::World& world = cave.world;
  lay_ground(world, seed);

  std::mt19937 random(seed);
  const auto between = [&](int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); };
  for (int y = 150; y < kCaveHeight - 20; y += 17) {
    const Stratum& stratum = kStrata[stratum_at(y)];
    const TalusPoint center{between(20, kCaveWidth - 20), y};
    const int radius = between(11, 20);
    paint_blob(world, center, radius + 4, materials.find(stratum.rock));  // a shell, so that it does not drain
    paint_blob(world, center, radius, materials.find(stratum.pockets[between(0, 3)]));
  }
  for (int y = 165; y < kCaveHeight; y += 140) {
    const int x = kCaveWidth / 2 + (cave.gems.size() % 2 == 0 ? 1 : -1) * between(30, 110);
    const std::array<TalusPoint, 5> outline{
        {{x - 3, y - 4}, {x + 4, y - 4}, {x + 6, y - 1}, {x, y + 7}, {x - 5, y - 1}}};
    const Stratum& stratum = kStrata[stratum_at(y)];
    paint_blob(world, {x, y - 28}, 21, materials.find(stratum.rock));
    paint_blob(world, {x, y - 28}, 17, materials.find(stratum.pockets.back()));
    paint_blob(world, {x, y}, 20, materials.find(stratum.rock));
    paint_blob(world, {x, y}, 15, TALUS_AIR);
    world.paint(talus_polygon(outline.data(), outline.size()), materials.find("Gem"));
    cave.gems.push_back({x, y});
  }
  for (int x = 25; x < kCaveWidth - 20; x += between(45, 85)) {
    if (std::abs(x - kCaveWidth / 2) > 25) plant_tree(world, x, between(18, 30));
  }

  // The only particle is the miner's bomb.
  world.set_choice("spawn-mode", "off");
  world.set_option("gravity", 1000);
  world.set_option("wall-elasticity", 0.4);
  return cave;
}

}  // namespace dig
