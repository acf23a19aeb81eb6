#include "render/cpu/light/light_survey.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "render/cpu/light/light_math.hpp"

namespace talus {
namespace {

constexpr int kLongestSide = 2048;  // every driver can hold such a texture

constexpr Light kAllPassed{1, 1, 1, 1};

// Light sinks some way into a solid, so that the face of a cliff or a heap shows it.
constexpr float kSolidPassed = 0.86F;
constexpr float kSolidSkyPassed = 0.2F;  // so a roof needs about six cells

// What one of a node's four samples lets through.
LightNode stuff_of(const MaterialTable& materials, MaterialId id, bool airborne) {
  const Material& material = materials.definition(id);
  const float opacity = opacity_of(materials, id);
  if (id == kAir || material.creature.gait != Gait::kNone) return {kAllPassed};
  if (materials[id].pools()) {
    // It takes least of its own colour.
    const Light color = color_in(Swatch{middle_color_of(material)});
    const Light hue = color / std::max({color[0], color[1], color[2], 0.3F});
    Light passed = 1 - (1.25F - hue) * (0.011F * opacity + 0.1F * std::pow(opacity, 12.0F));
    passed[3] = 1;
    return {passed, Light{0, 0, 0, 0.25F}};
  }
  // Rain and falling sand dim the sun a little, and do not shut out the sky.
  if (materials[id].fluid || (airborne && materials[id].falls)) {
    const float passed = 1 - 0.025F * opacity;
    return {Light{passed, passed, passed, 1}};
  }
  const float passed = 1 - (1 - kSolidPassed) * opacity * opacity;
  return {Light{passed, passed, passed, opacity < 1 ? 1 : kSolidSkyPassed}};
}

bool replace(LightNode& kept, const LightNode& node) {
  const Wholes differs = (kept.passed != node.passed) | (kept.emitted != node.emitted);
  kept = node;
  return (differs[0] | differs[1] | differs[2] | differs[3]) != 0;
}

}  // namespace

LightSurvey::LightSurvey(const Rectangle& world, const MaterialTable& materials) : stuffs_(512, {kAllPassed}) {
  const auto too_many = [](const Rectangle& nodes) {
    return std::max(nodes.width(), nodes.height()) > kLongestSide || nodes.width() * nodes.height() > kMostNodes;
  };
  while (too_many(coarsened(world, level_))) ++level_;
  nodes_ = Plane<LightNode>(coarsened(world, level_));
  glows_from_.fill(kLeastGlowingHeat >> 8);
  for (int index = 0; index < materials.count(); ++index) {
    const auto id = static_cast<MaterialId>(index);
    stuffs_[id] = stuff_of(materials, id, false);
    stuffs_[id + 256] = stuff_of(materials, id, true);
    if (materials.definition(id).emission > 0 || materials.definition(id).electric.emission > 0) glows_from_[id] = -128;
  }
}

inline void LightSurvey::absorb(MaterialId material, std::uint8_t grain, LightNode& node) const {
  const LightNode& stuff = stuffs_[material + 2 * (grain & kAirborne)];
  node.passed *= stuff.passed;
  node.emitted += stuff.emitted;
}

inline bool LightSurvey::may_glow(MaterialId material, std::uint8_t heat) const {
  return static_cast<std::int8_t>(heat) >= glows_from_[material];
}

inline void LightSurvey::emit(const LightSample& sample, const Palette& palette, LightNode& node) const {
  if (!may_glow(sample.material, sample.heat)) return;
  const auto heat = static_cast<std::int16_t>(sample.heat << 8 | 128);
  const Swatch own = palette.swatch(Cell{sample.material, sample.life, sample.grain, 0, {}, 0, sample.tint});
  const Swatch shown = palette.heat().tint(sample.material, heat).on(own);
  node.emitted += color_in(shown) * color_in(shown) * (0.25F * unit(shown.emission));
}

bool LightSurvey::take(const WorldState& state, const Palette& palette, const Rectangle& cells) {
  const Grid& grid = state.grid;
  const Rectangle part = coarsened(cells, level_);
  const std::ptrdiff_t plane = grid.plane_stride();
  const std::ptrdiff_t high_heat = (Grid::kHeatPlane + 1) * plane;
  const int last_column = grid.width() - 1;
  bool changed = false;
  for (int y = part.top; y < part.bottom; ++y) {
    std::array<const std::uint8_t*, kSampled.size()> rows{};
    for (std::size_t k = 0; k < rows.size(); ++k) {
      rows[k] = grid.material_row(std::min(grid.height() - 1, (4 * y + kSampled[k].y) << level_ >> 2));
    }
    for (int x = part.left; x < part.right; ++x) {
      // One branch for a node: in a busy world, one for each cell could not be foretold.
      std::array<const std::uint8_t*, kSampled.size()> sampled{};
      LightNode node{kAllPassed};
      int glows = 0;
      for (std::size_t k = 0; k < rows.size(); ++k) {
        const std::uint8_t* cell = sampled[k] = rows[k] + std::min(last_column, (4 * x + kSampled[k].x) << level_ >> 2);
        absorb(*cell, cell[2 * plane], node);
        glows |= static_cast<int>(may_glow(*cell, cell[high_heat]));
      }
      for (std::size_t k = 0; glows != 0 && k < rows.size(); ++k) {
        const std::uint8_t* cell = sampled[k];
        LightSample sample{*cell, cell[plane], cell[2 * plane], cell[high_heat]};
        for (int byte = 0; grid.has_tint() && byte < 3; ++byte)
          sample.tint[byte] = cell[(Grid::kTintPlane + byte) * plane];
        emit(sample, palette, node);
      }
      changed |= replace(*nodes_.at(x, y), node);
    }
  }
  return changed;
}

bool LightSurvey::take(const Plane<LightSample>& samples, const Palette& palette) {
  bool changed = false;
  for (int y = 0; y < nodes_.area().bottom; ++y) {
    for (int x = 0; x < nodes_.area().right; ++x) {
      LightNode node{kAllPassed};
      for (int k = 0; k < 4; ++k) {
        const LightSample& sample = *samples.at(2 * x + k % 2, 2 * y + k / 2);
        absorb(sample.material, sample.grain, node);
        emit(sample, palette, node);
      }
      changed |= replace(*nodes_.at(x, y), node);
    }
  }
  return changed;
}

}  // namespace talus
