#include "render/cpu/heat_look.hpp"

#include <cstddef>
#include <vector>

namespace talus {
namespace {

struct TintStop {
  int degrees;
  Color kept;
  Color added;
  int emission = 0;
};

constexpr int kShiningEmission = 64;  // with less, a material only gleams, and heat outshines that

constexpr Color kAllKept{255, 255, 255};
constexpr Color kNoneAdded{0, 0, 0};

// The colours that a smith goes by. Green and blue fade first, so that even white sand starts at a dull red.
constexpr TintStop kGlowStops[] = {
    {kColdest, kAllKept, kNoneAdded},
    {kDimmestGlow, kAllKept, kNoneAdded},
    {550, {165, 125, 115}, {58, 2, 0}, 25},
    {700, {105, 52, 42}, {135, 10, 2}, 90},
    {900, {70, 52, 26}, {200, 42, 4}, 140},
    {1100, {40, 70, 30}, {235, 88, 8}, 160},
    {1400, {10, 75, 55}, {250, 132, 28}, 170},
    {1900, {0, 55, 80}, {255, 184, 100}, 185},
    {kHottest, {0, 25, 45}, {255, 236, 215}, 230},
};

// Dark at room temperature and brighter towards either end, so that it reads without telling red from green.
constexpr Color kTextureKept{110, 110, 110};
constexpr TintStop kViewStops[] = {
    {kHeatScale[0], kTextureKept, {150, 225, 205}}, {kHeatScale[1], kTextureKept, {30, 185, 210}},
    {kHeatScale[2], kTextureKept, {5, 120, 210}},   {kHeatScale[3], kTextureKept, {10, 62, 165}},
    {kHeatScale[4], kAllKept, kNoneAdded},          {kHeatScale[5], kTextureKept, {82, 16, 108}},
    {kHeatScale[6], kTextureKept, {152, 8, 100}},   {kHeatScale[7], kTextureKept, {198, 24, 36}},
    {kHeatScale[8], kTextureKept, {222, 80, 0}},    {kHeatScale[9], kTextureKept, {230, 150, 0}},
    {kHeatScale[10], kTextureKept, {230, 212, 90}}, {kHeatScale[11], kTextureKept, {232, 230, 222}},
};

std::vector<HeatTint> tints_along(std::span<const TintStop> stops) {
  std::vector<HeatTint> tints(std::size_t{HeatLook::kRows} * HeatLook::kTintsInRow);
  for (std::size_t next = 1; next < stops.size(); ++next) {
    const TintStop& from = stops[next - 1];
    const TintStop& to = stops[next];
    const int whole = to.degrees - from.degrees;
    for (int part = 0; part <= whole; ++part) {
      HeatTint& tint = tints[from.degrees + part - kColdest];
      tint.kept.color = blend(from.kept, to.kept, part, whole);
      tint.added = {blend(from.added, to.added, part, whole),
                    static_cast<std::uint8_t>(from.emission + (to.emission - from.emission) * part / whole)};
    }
  }
  return tints;
}

std::span<const HeatTint> tints_of(bool heat_view) {
  static const std::vector<HeatTint> glow = tints_along(kGlowStops);
  static const std::vector<HeatTint> view = tints_along(kViewStops);
  return heat_view ? view : glow;
}

std::uint16_t tint_index(int heat) { return static_cast<std::uint16_t>((heat - heat_at(kColdest)) / kHeatPerDegree); }

}  // namespace

HeatLook::HeatLook() : tints_(tints_of(false)) {}

HeatLook::HeatLook(const MaterialTable& materials, bool heat_view) : tints_(tints_of(heat_view)) {
  for (int index = kAir + 1; index < materials.count(); ++index) {
    const auto id = static_cast<MaterialId>(index);
    if (!heat_view && materials.definition(id).emission >= kShiningEmission) continue;
    ranges_[id] = {tint_index(materials[id].thermal.low), tint_index(materials[id].thermal.high)};
    tints_unheated_ = tints_unheated_ || tint(id, 0) != HeatTint{};
  }
}

Color heat_view_grey(Color color) {
  // Half of it is the strongest channel, so that water stands out from stone.
  const int brightness =
      (3 * color.red + 6 * color.green + color.blue + 10 * std::max({color.red, color.green, color.blue})) / 20;
  return blend({30, 31, 36}, {128, 129, 134}, brightness, 255);
}

Color heat_view_light(int degrees) {
  return tints_of(true)[std::clamp(degrees, kColdest, kHottest) - kColdest].added.color;
}

Color heat_view_color(int degrees) {
  const HeatTint& tint = tints_of(true)[std::clamp(degrees, kColdest, kHottest) - kColdest];
  return tint.on({heat_view_grey({128, 128, 128})}).color;
}

}  // namespace talus
