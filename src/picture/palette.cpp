#include "picture/palette.hpp"

#include <algorithm>

#include "engine/rule/dice.hpp"

namespace talus {
namespace {

constexpr int kShades = kShadeMask + 1;

// `part` of `whole` of the way from one colour to another.
Color blend(Color from, Color to, int part, int whole) {
  const auto channel = [&](int low, int high) {
    return static_cast<std::uint8_t>((low * (whole - part) + high * part + whole / 2) / whole);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

// Whiter than the liquid, but less so in one that is dark or glows, where white specks would look like dirt.
Color foam_of(const Material& material) {
  const Color color = material.color_max;
  const int brightest = std::max({color.red, color.green, color.blue});
  return blend(color, {255, 255, 255}, brightest * (255 - material.emission), 3 * 255 * 255);
}

}  // namespace

Color color_in_column(const Material& material, int column) {
  if (material.interpolate_color) {
    const int full = material.lifespan.initial;
    return column >= full ? material.color_max : blend(material.color_min, material.color_max, column, full);
  }
  const int bands = std::min<int>(material.steps, kShades);
  if (bands <= 1) return material.color_min;
  return blend(material.color_min, material.color_max, column % kShades * bands / kShades, bands - 1);
}

std::uint32_t speckle(int x, int y) { return mix(static_cast<std::uint32_t>(y) << 16 | static_cast<std::uint32_t>(x)); }

Palette::Palette(const MaterialTable& materials) : swatches_(static_cast<std::size_t>(kSide) * kSide) {
  for (int index = 0; index < materials.count(); ++index) {
    const auto id = static_cast<MaterialId>(index);
    const Material& material = materials.definition(id);
    for (int column = 0; column < kSide; ++column) {
      swatches_[static_cast<std::size_t>(id) * kSide + column] = {color_in_column(material, column), material.emission};
    }
    looks_[id].foam = foam_of(material);
    if (material.interpolate_color) looks_[id].flags |= Look::kByLife;
    if (materials[id].flows && materials[id].heading > 0) looks_[id].flags |= Look::kFoams;
  }
}

void Palette::color_row(const Grid& grid, int y, std::span<Swatch> row) const {
  const MaterialId* above = grid.material_row(y - 1);
  const MaterialId* materials = grid.material_row(y);
  const MaterialId* below = grid.material_row(y + 1);
  const std::uint8_t* lives = grid.life_row(y);
  const std::uint8_t* grains = grid.grain_row(y);
  const auto wet = [&](MaterialId id) { return (looks_[id].flags & Look::kFoams) != 0 ? 1 : 0; };

  for (int x = 0; x < grid.width(); ++x) {
    const MaterialId id = materials[x];
    if (id != kAir) {
      row[x] = swatch(id, (looks_[id].flags & Look::kByLife) != 0 ? lives[x] : grains[x] & kShadeMask);
    } else if (wet(above[x]) + wet(below[x]) + wet(materials[x - 1]) + wet(materials[x + 1]) >= 3) {
      const MaterialId liquid = wet(above[x]) != 0 ? above[x] : below[x];
      row[x] = {looks_[liquid].foam, swatch(liquid, 0).emission};
    } else {
      row[x] = swatch(kAir, static_cast<int>(speckle(x, y) & kShadeMask));
    }
  }
}

}  // namespace talus
