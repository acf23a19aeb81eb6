#include "terrain.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <vector>

#include "noise.hpp"

namespace dig {
namespace {

constexpr std::string_view kOwnMaterials = R"(
  {"name": "Turf", "color_min": "#4c9a3c", "color_max": "#94cc52", "steps": 4, "movement": {"density": 100},
   "mass": 1.2, "strength": 20, "debris": "Dirt"},
  {"name": "Ore", "color_min": "#e2a028", "color_max": "#ffe88c", "steps": 4, "emission": 60,
   "movement": {"density": 100}, "mass": 5, "strength": 30, "debris": "Gold Dust", "heat": {"conductivity": 0}},
  {"name": "Lichen", "color_min": "#28b496", "color_max": "#8cf8d0", "steps": 4, "emission": 100,
   "movement": {"density": 100}, "mass": 1, "strength": 10, "debris": "Chip", "heat": {"conductivity": 0}},
  {"name": "Lantern", "color_min": "#ffb450", "color_max": "#ffe6a0", "steps": 2, "emission": 220,
   "movement": {"density": 100}, "mass": 1, "strength": 10, "debris": "Chip"},
  {"name": "Gem", "color_min": "#ff46b4", "color_max": "#ffb4ec", "steps": 3, "emission": 230,
   "movement": {"density": 100}, "heat": {"conductivity": 0}},
  {"name": "Chip", "color_min": "#963c14", "color_max": "#ffecaa", "interpolate_color": true, "emission": 160,
   "movement": {"density": 25, "can_fall": true, "can_cascade": true, "scatter_chance": 30},
   "lifespan": {"initial": 30, "tick": 2, "chance": 50, "on_death": "Air"}},
  {"name": "Blossom", "color_min": "#ff9cb8", "color_max": "#ffe0e8", "steps": 3,
   "movement": {"density": 8, "can_fall": true, "can_cascade": true, "scatter_chance": 90, "drag": 100},
   "lifespan": {"initial": 100, "tick": 1, "chance": 25, "on_death": "Air"}})";

constexpr int kTones = 4;  // of each rock: a crack, and a stone's shaded, plain and lit parts
constexpr int kWaterLevel = 98;

struct Stratum {
  const char* name;
  int bottom;
  std::array<int, 3> color;
  int strength;
  float stone;  // the size of one
};

constexpr std::array<Stratum, 5> kStrata{{{"Loam", 170, {132, 88, 58}, 20, 7},
                                          {"Ochre", 400, {190, 118, 72}, 28, 13},
                                          {"Slate", 680, {92, 118, 146}, 34, 16},
                                          {"Porphyry", 1000, {124, 90, 148}, 40, 12},
                                          {"Basalt", 1 << 30, {104, 68, 74}, 46, 18}}};

std::size_t stratum_at(float y) {
  std::size_t index = 0;
  while (index + 1 < kStrata.size() && y >= kStrata[index].bottom) ++index;
  return index;
}

std::string name_of(const Stratum& stratum, int tone) { return stratum.name + (" " + std::to_string(tone)); }

// It carries no heat, so the lava in it stays molten.
std::string rock_text(const Stratum& stratum, int tone) {
  const auto color = [&](int extra) {
    const int percent = std::array{66, 84, 96, 110}[tone] + extra;
    const auto [red, green, blue] = stratum.color;
    return "[" + std::to_string(red * percent / 100) + ", " + std::to_string(green * percent / 100) + ", " +
           std::to_string(blue * (percent + 100 - (100 - percent) * 2 / 3) / 200) + "]";
  };
  return R"(, {"name": ")" + name_of(stratum, tone) + R"(", "color_min": )" + color(-3) + R"(, "color_max": )" +
         color(3) + R"(, "steps": 3, "strength": )" + std::to_string(stratum.strength) +
         R"(, "mass": 2.2, "debris": "Gravel", "movement": {"density": 100}, "heat": {"conductivity": 0}})";
}

// Stones lie round scattered points, and are lit from above.
int tone_at(float x, float y, float size) {
  const float across = x / (1.5F * size);
  const float down = y / size;
  float nearest = 9;
  float second = 9;
  float shade = 0;
  for (int index = 0; index < 9; ++index) {
    const int column = static_cast<int>(std::floor(across)) + index % 3 - 1;
    const int row = static_cast<int>(std::floor(down)) + index / 3 - 1;
    const float luck = roll(column, row, 1);
    const float right = across - column - luck;
    const float below = down - row - roll(column, row, 2);
    const float distance = std::sqrt(right * right + below * below);
    second = std::min(second, std::max(nearest, distance));
    if (distance < nearest) shade = below + 0.4F * right + std::fmod(luck * 37, 0.5F) - 0.25F;
    nearest = std::min(nearest, distance);
  }
  return (second - nearest) * size < 0.9F ? 0 : shade > 0.22F ? 1 : shade > -0.3F ? 2 : 3;
}

// Above 0 in a cavern or a winding tunnel.
float hollowness(float x, float y, float depth, std::uint32_t seed) {
  const float rough = 0.05F * noise(x / 9, y / 9, seed + 1);
  const float cavern = noise(x / 90, y / 50, seed + 2) - 0.75F;
  const float tunnel = 0.055F - std::abs(noise(x / 170, y / 110, seed + 3) - 0.5F) -
                       0.3F * std::max(0.0F, noise(x / 130, y / 130, seed + 4) - 0.55F);
  return std::max(cavern, tunnel) + rough - 0.025F - std::max(0.0F, 60 - depth) / 120;
}

class Ground {
 public:
  Ground(const talus::MaterialsRef& materials, std::uint32_t seed)
      : seed_(seed),
        turf_(materials.find("Turf")),
        ore_(materials.find("Ore")),
        lichen_(materials.find("Lichen")),
        sand_(materials.find("Sand")),
        water_(materials.find("Water")) {
    for (const Stratum& stratum : kStrata) {
      for (int tone = 0; tone < kTones; ++tone) rocks_.push_back(materials.find(name_of(stratum, tone)));
    }
  }

  [[nodiscard]] int material_at(float x, float y, int surface) const {
    const float depth = y - surface;
    if (depth < 0) return y >= kWaterLevel ? water_ : TALUS_AIR;
    if (depth < 3 + 4 * noise(x / 2, 0, seed_)) return surface >= kWaterLevel - 2 ? sand_ : turf_;
    const float hollow = hollowness(x, y, depth, seed_);
    if (hollow > 0) return TALUS_AIR;
    if (hollow > -0.012F && depth > 80 && noise(x / 26, y / 26, seed_ + 5) > 0.66F) return lichen_;
    if (depth > 25 && noise(x / 26, y / 14, seed_ + 6) > 0.84F && noise(x / 3, y / 3, seed_ + 7) > 0.55F) return ore_;
    const std::size_t stratum =
        stratum_at(y + 50 * noise(x / 80, y / 200, seed_ + 8) + 12 * noise(x / 7, y / 5, 3) - 30);
    return rocks_[stratum * kTones + tone_at(x, y, kStrata[stratum].stone)];
  }

 private:
  std::uint32_t seed_;
  int turf_, ore_, lichen_, sand_, water_;
  std::vector<int> rocks_;
};

}  // namespace

talus::Materials game_materials() {
  std::string text = R"({"materials": [)" + std::string(kOwnMaterials);
  for (const Stratum& stratum : kStrata) {
    for (int tone = 0; tone < kTones; ++tone) text += rock_text(stratum, tone);
  }
  text += "]}";
  return talus::Materials::shipped().with_overlay(talus_bytes(text.data(), text.size(), "terrain.cpp"));
}

// Every land begins on a meadow beside a pond.
int surface_at(int x, std::uint32_t seed) {
  const float wild = 62 + 52 * noise(x / 130.0F, 0, seed + 9);
  const float home = 84 + 36 * std::exp(-std::pow((x - 190) / 42.0F, 2.0F));
  const float share = std::clamp((std::abs(x - 170) - 200) / 120.0F, 0.0F, 1.0F);
  return static_cast<int>(home + (wild - home) * share + 5 * noise(x / 24.0F, 0, seed + 10));
}

talus::World make_ground(const talus::Materials& materials, TalusPoint tile, std::uint32_t seed) {
  TalusWorldDef def = talus_default_world_def();
  def.width = def.height = kTile;
  def.seed = static_cast<std::uint64_t>(roll(tile.x, tile.y, seed) * (1 << 24));
  def.materials = materials.get();
  talus::World region(def);
  const Ground ground(materials, seed);
  std::vector<std::uint8_t> cells(std::size_t{kTile} * kTile);
  for (int x = 0; x < kTile; ++x) {
    const int surface = surface_at(tile.x * kTile + x, seed);
    for (int y = 0; y < kTile; ++y) {
      cells[y * kTile + x] = ground.material_at(tile.x * kTile + x, tile.y * kTile + y, surface);
    }
  }
  region.set_cells({0, 0, kTile, kTile}, cells.data());
  return region;
}

int rock_at(const talus::MaterialsRef& materials, int y) { return materials.find(name_of(kStrata[stratum_at(y)], 1)); }

}  // namespace dig
