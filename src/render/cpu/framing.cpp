#include "render/cpu/framing.hpp"

#include <algorithm>
#include <cmath>

#include "render/cpu/bloom.hpp"
#include "render/cpu/light/shading_numbers.hpp"
#include "render/cpu/plane.hpp"

namespace talus {
namespace {

constexpr int kCoarsestLevel = 15;

// A mean over this many texels leaves grains equally rough wherever a pixel falls among them. Over fewer, smooth and
// rough rows take turns, and sand looks like tartan.
constexpr double kLeastShrunkFootprint = 1.5;

int whole_within(double value, int least, int most) { return static_cast<int>(std::clamp<double>(value, least, most)); }

}  // namespace

Framing Framing::of(const Rectangle& world, const Placement& placement, bool glows, int most_texels) {
  const Rectangle& canvas = placement.canvas;
  const double scale = placement.scale;
  if (canvas.empty() || !(scale > 0) || !std::isfinite(scale + placement.left + placement.top)) return {};

  // On whole pixels a pan moves the picture and changes nothing in it, so it cannot shimmer.
  const double left = std::round(placement.left);
  const double top = std::round(placement.top);
  const auto pixels = [&](int cells) { return std::max(1.0, std::round(cells * scale)); };
  Framing framing;
  framing.shown = {whole_within(left, canvas.left, canvas.right), whole_within(top, canvas.top, canvas.bottom),
                   whole_within(left + pixels(world.right), canvas.left, canvas.right),
                   whole_within(top + pixels(world.bottom), canvas.top, canvas.bottom)};
  const Rectangle& shown = framing.shown;
  if (shown.empty()) return {};

  for (int level = whole_within(std::floor(-std::log2(scale)), 0, kCoarsestLevel);; ++level) {
    const double step = std::min(2.0, 1 / std::ldexp(scale, level));
    const Rectangle all = coarsened(world, level);
    const Rectangle seen{whole_within((shown.left - left) * step, 0, all.right),
                         whole_within((shown.top - top) * step, 0, all.bottom),
                         whole_within((shown.right - left) * step, 0, all.right),
                         whole_within((shown.bottom - top) * step, 0, all.bottom)};
    framing.held = Bloom::area_for(seen.grown(2 + kShadingReach), glows).clipped_to(all);
    if (std::max(framing.held.width(), framing.held.height()) > most_texels && level < kCoarsestLevel) continue;

    framing.level = level;
    framing.left = static_cast<float>((shown.left - left) * step - framing.held.left);
    framing.top = static_cast<float>((shown.top - top) * step - framing.held.top);
    framing.origin_x = left;
    framing.origin_y = top;
    framing.exact_step = step;
    framing.step = static_cast<float>(step);
    framing.footprint = static_cast<float>(step > 1 ? std::max(step, kLeastShrunkFootprint) : step);
    return framing;
  }
}

Placement placement_of(const Framing& framing) {
  return {framing.shown, framing.origin_x, framing.origin_y, std::ldexp(1 / framing.exact_step, -framing.level)};
}

}  // namespace talus
