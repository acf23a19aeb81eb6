#include "render/cpu/palette.hpp"

#include <algorithm>

namespace talus {
namespace {

constexpr int kShades = kShadeMask + 1;

// Whiter than the liquid, but less so in one that is dark or glows, where white specks would look like dirt.
Color foam_of(const Material& material) {
  const Color color = material.color_max;
  const int brightest = std::max({color.red, color.green, color.blue});
  return blend(color, {255, 255, 255}, brightest * (255 - material.emission), 3 * 255 * 255);
}

// A gas has a temperature of its own.
bool shows_air(Coloring view, MaterialId id, const Behaviour& behaviour) {
  if (view == Coloring::kUsual) return false;
  return id == kAir || (view != Coloring::kHeat && behaviour.fluid && !behaviour.pools());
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

Palette::Palette(const MaterialTable& materials, const PictureOptions& options)
    : swatches_(static_cast<std::size_t>(kSide) * kSide),
      heat_(options.flow_view || options.pressure_view ? HeatLook() : HeatLook(materials, options.heat_view)),
      options_(options) {
  if (options.flow_view) wheel_.emplace();
  const bool usual = view() == Coloring::kUsual;
  for (int index = 0; index < materials.count(); ++index) {
    const auto id = static_cast<MaterialId>(index);
    const Material& material = materials.definition(id);
    for (int column = 0; column < kSide; ++column) {
      const Swatch own{color_in_column(material, column), material.emission};
      swatches_[static_cast<std::size_t>(id) * kSide + column] = id == kAir ? own : in_view(own, materials[id].pools());
    }
    looks_[id].foam = foam_of(material);
    if (material.interpolate_color) looks_[id].flags |= Look::kByLife;
    if (materials[id].pools() && usual) looks_[id].flags |= Look::kFoams;
    if (materials[id].inertia)
      looks_[id].flags |= Look::kInertia | (usual ? froth_of(material) : 0) << Look::kFrothShift;
    if (shows_air(view(), id, materials[id])) looks_[id].flags |= Look::kAiry;

    lookups_[id].wet = (looks_[id].flags & Look::kFoams) != 0 ? 1 : 0;
    lookups_[id].life_mask = material.interpolate_color ? 0xff : 0;
    lookups_[id].grain_mask = material.interpolate_color ? 0 : kShadeMask;
  }
  lookups_[kAir] = {.noise_mask = kShadeMask};
  if (!options.dithered_air) std::fill_n(swatches_.begin(), kSide, swatch(kAir, 0));
}

Swatch Palette::in_view(Swatch swatch, bool liquid) const {
  if (options_.flow_view || options_.pressure_view) return {flow_view_dim(swatch.color, liquid)};
  return options_.heat_view ? Swatch{heat_view_grey(swatch.color)} : swatch;
}

}  // namespace talus
