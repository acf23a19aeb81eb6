#include "render/cpu/palette.hpp"

#include <algorithm>
#include <cstdlib>

namespace talus {
namespace {

constexpr int kShades = kShadeMask + 1;

// A part of the way from its first colour, through its ramp, to its last.
Color color_along(const Material& material, int part, int whole) {
  const int stops = static_cast<int>(material.ramp.size());
  const int leg = std::min(stops, part * (stops + 1) / whole);
  return blend(leg == 0 ? material.color_min : material.ramp[leg - 1],
               leg == stops ? material.color_max : material.ramp[leg], part * (stops + 1) - leg * whole, whole);
}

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

// The bits of a shade that show a part's state.
std::uint8_t shown_state_of(const Material& material) {
  const ElectricRole role = material.electric.role;
  return role == ElectricRole::kNone ? 0 : role == ElectricRole::kSwitch ? kLive | kClosed : kLive;
}

// A part that is coloured by its life gives up the lowest bits of that.
Palette::Lookup lookup_of(const Material& material) {
  if (!material.interpolate_color) return {.grain_mask = kShadeMask};
  return {.life_mask = static_cast<std::uint8_t>(~shown_state_of(material)), .grain_mask = shown_state_of(material)};
}

// It keeps half of the grain's difference from the material's middle colour.
Color live_color(const Material& material, Color own) {
  if (!material.electric.color) return own;
  const Color live = *material.electric.color;
  const Color middle = middle_color_of(material);
  const auto channel = [&](std::uint8_t Color::*part) {
    return static_cast<std::uint8_t>(std::clamp(live.*part + (own.*part - middle.*part) / 2, 0, 255));
  };
  return {channel(&Color::red), channel(&Color::green), channel(&Color::blue)};
}

// Halfway to its live colour, or if that would hardly show, to white or black.
Color closed_color(const Material& material, Color own) {
  constexpr int kLeastContrast = 180;
  const Color middle = middle_color_of(material);
  Color goal = material.electric.color.value_or(middle);
  if (std::abs(goal.red - middle.red) + std::abs(goal.green - middle.green) + std::abs(goal.blue - middle.blue) <
      kLeastContrast) {
    goal = middle.red + middle.green + middle.blue < 500 ? Color{255, 255, 255} : Color{0, 0, 0};
  }
  return blend(own, goal, 1, 2);
}

Swatch swatch_in_column(const MaterialTable& materials, MaterialId id, int column) {
  const Material& material = materials.definition(id);
  const int state = column & shown_state_of(material);
  const int plain = material.interpolate_color ? column | shown_state_of(material) : column & materials[id].shades;
  const bool headed = material.creature.gait != Gait::kNone && !material.interpolate_color;  // its shade is its heading
  Swatch own{headed ? second_color_of(material) : color_in_column(material, plain), material.emission};
  if ((state & kClosed) != 0 && ((state & kLive) == 0 || !material.electric.color)) {
    own.color = closed_color(material, own.color);
  }
  if ((state & kLive) == 0) return own;
  return {live_color(material, own.color), material.electric.emission > 0 ? material.electric.emission : own.emission};
}

// What a creature's cell is drawn as, so that no square shows behind its figure. One that shines keeps its light.
MaterialId behind_figure(const MaterialTable& materials, MaterialId id) {
  const Material& material = materials.definition(id);
  if (material.creature.gait == Gait::kNone || material.emission > 0) return id;
  const std::vector<std::string>& habitat = material.creature.habitat;
  return habitat.empty() ? kAir : materials.find(habitat.front()).value_or(kAir);
}

Swatch drawn_swatch(const MaterialTable& materials, MaterialId id, int column, bool lit) {
  const MaterialId drawn = behind_figure(materials, id);
  Swatch own = swatch_in_column(materials, id, column);
  if (drawn != id && own.emission == 0) own = swatch_of(materials, materials.create(drawn, 0, kShadeMask / 2));
  if (!lit || own.emission > 0) return own;
  if (drawn == kAir) return {{0, 0, 0}};
  // In the flat look a gas fades away by growing dark. In the light it grows thin instead.
  const Material& material = materials.definition(id);
  const bool fades = material.interpolate_color && materials[id].fluid && !materials[id].pools();
  return fades ? Swatch{blend(own.color, material.color_max, 3, 4)} : own;
}

// One for each life.
void fill_covers(const MaterialTable& materials, MaterialId id, std::span<Cover> covers) {
  const MaterialId drawn = behind_figure(materials, id);
  std::fill(covers.begin(), covers.end(), cover_of(materials, drawn, Palette::kSide - 1));
  if (drawn != id || !materials.definition(id).interpolate_color) return;
  for (int life = 0; life < Palette::kSide; ++life) covers[life] = cover_of(materials, id, life);
}

}  // namespace

Swatch swatch_of(const MaterialTable& materials, Cell cell) {
  const Palette::Lookup lookup = lookup_of(materials.definition(cell.material));
  const Swatch own = swatch_in_column(materials, cell.material, lookup.column(cell.life, cell.grain));
  if (!cell.tinted()) return own;
  const Swatch middle = swatch_in_column(materials, cell.material, lookup.column(cell.life, kMiddleShade));
  return {tinted(cell.tint, own.color, middle.color), own.emission};
}

Color tinted(const Tint& tint, Color own, Color middle) {
  const int lighter = (own.red + own.green + own.blue - middle.red - middle.green - middle.blue) / 3;
  const auto channel = [&](int index) { return static_cast<std::uint8_t>(std::clamp(tint[index] + lighter, 0, 255)); };
  return {channel(0), channel(1), channel(2)};
}

Color color_in_column(const Material& material, int column) {
  if (material.interpolate_color) {
    const int full = material.lifespan.initial;
    return column >= full ? material.color_max : color_along(material, column, full);
  }
  const bool smooth = material.steps == 1 && (!material.ramp.empty() || material.pattern != Pattern::kNone);
  const int bands = smooth ? kShades : std::min<int>(material.steps, kShades);
  if (bands <= 1) return material.color_min;
  return color_along(material, column % kShades * bands / kShades, bands - 1);
}

Color second_color_of(const Material& material) {
  return material.color_max == Color{} ? color_in_column(material, Palette::kSide - 1) : material.color_max;
}

Color middle_color_of(const Material& material) {
  if (!material.ramp.empty()) return color_along(material, 1, 2);
  return blend(material.color_min, color_in_column(material, Palette::kSide - 1), 1, 2);
}

Palette::Palette(const MaterialTable& materials, const PictureOptions& options)
    : swatches_(static_cast<std::size_t>(kSide) * kSide),
      covers_(options.lit() ? swatches_.size() : 0),
      heat_(options.flow_view || options.pressure_view ? HeatLook() : HeatLook(materials, options.heat_view)),
      options_(options) {
  if (options.flow_view) wheel_.emplace();
  const bool usual = view() == Coloring::kUsual;
  for (int index = 0; index < materials.count(); ++index) {
    const auto id = static_cast<MaterialId>(index);
    const Material& material = materials.definition(id);
    for (int column = 0; column < kSide; ++column) {
      const Swatch own = drawn_swatch(materials, id, column, options.lit());
      swatches_[static_cast<std::size_t>(id) * kSide + column] = id == kAir ? own : in_view(own, materials[id].pools());
    }
    if (options.lit())
      fill_covers(materials, id, std::span(covers_).subspan(static_cast<std::size_t>(id) * kSide, kSide));
    looks_[id].foam = foam_of(material);
    if (materials[id].pools() && usual) looks_[id].flags |= Look::kFoams;
    if (materials[id].inertia)
      looks_[id].flags |= Look::kInertia | (usual ? froth_of(material) : 0) << Look::kFrothShift;
    if (shows_air(view(), id, materials[id])) looks_[id].flags |= Look::kAiry;

    lookups_[id] = lookup_of(material);
    lookups_[id].wet = (looks_[id].flags & Look::kFoams) != 0 ? 1 : 0;
  }
  lookups_[kAir] = {.noise_mask = kShadeMask};
  if (!options.dithered_air) std::fill_n(swatches_.begin(), kSide, swatch(kAir, 0));
}

Swatch Palette::in_view(Swatch swatch, bool liquid) const {
  if (options_.flow_view || options_.pressure_view) return {flow_view_dim(swatch.color, liquid)};
  return options_.heat_view ? Swatch{heat_view_grey(swatch.color)} : swatch;
}

}  // namespace talus
