#include "render/cpu/light/mist.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "render/cpu/light/light_math.hpp"
#include "render/cpu/light/shading_numbers.hpp"

namespace talus {
namespace {

bool any_of(Light light) { return (light[0] + light[1] + light[2] + light[3]) > 0; }

bool has_mist(const Swatch* swatches, const Cover* covers, int count) {
  std::uint32_t shining = 0;
  for (int i = 0; i < count; ++i) shining |= word_of(swatches[i]) | word_of(covers[i]);
  return shining >> 24 != 0;
}

Light between(const Plane<Pixel>& map, Tap across, Tap down) {
  const auto at = [&](int x, int y) {
    return light_in(*map.at(std::clamp(x, 0, map.area().right - 1), std::clamp(y, 0, map.area().bottom - 1)));
  };
  const auto along = [&](int y) { return mixed(at(across.index, y), at(across.index + 1, y), across.share); };
  return mixed(along(down.index), along(down.index + 1), down.share);
}

}  // namespace

Rectangle Mist::update(const LightStage& stage, const Rectangle& part) {
  constexpr int kSide = 1 << kMistLevel;
  const Rectangle& held = stage.covers.area();
  gathered_.move_to(coarsened(held, kMistLevel));
  const Rectangle squares = coarsened(part, kMistLevel).clipped_to(gathered_.area());
  if (squares.empty()) return {};
  const Rectangle texels = refined(squares, kMistLevel).clipped_to(held);
  const float nodes_in_square = std::ldexp(1.0F, stage.level + kMistLevel - stage.light.level());
  std::vector<std::array<Light, 2>> sums(squares.width());  // of what needs light, and of what does not
  Rectangle changed;
  for (int row = squares.top; row < squares.bottom; ++row) {
    std::fill(sums.begin(), sums.end(), std::array<Light, 2>{});
    for (int y = row * kSide; y < std::min(held.bottom, (row + 1) * kSide); ++y) {
      const Swatch* swatches = stage.swatches.at(texels.left, y);
      const Cover* covers = stage.covers.at(texels.left, y);
      if (!has_mist(swatches, covers, texels.width())) continue;
      for (int i = 0; i < texels.width(); ++i) {
        if ((swatches[i].emission | covers[i].mist) == 0) continue;
        const Light color = color_in(swatches[i]);
        const float mist = unit(covers[i].mist);
        const float self = std::min(1.0F, kSelfLit * unit(swatches[i].emission));
        const float halo = stage.halo * unit(swatches[i].emission) * std::max(mist, unit(covers[i].opacity));
        sums[i >> kMistLevel][0] += color * (mist * (1 - self));
        sums[i >> kMistLevel][1] += color * (color * halo + mist * self * kFlameGain) + Light{0, 0, 0, 1} * mist;
      }
    }
    Light* kept = gathered_.at(squares.left, row);
    for (int i = 0; i < squares.width(); ++i) {
      if (!any_of(sums[i][1]) && !any_of(kept[i])) continue;
      const Light light =
          between(stage.light.on_matter(), tap_at(squares.left + i, nodes_in_square), tap_at(row, nodes_in_square));
      kept[i] = (sums[i][0] * light * LightMap::kBrightest + sums[i][1]) * (1.0F / (kSide * kSide));
      changed = changed.joined_with({squares.left + i, row, squares.left + i + 1, row + 1});
    }
  }
  return changed.empty() ? changed : refined(changed.grown(2), kMistLevel);
}

Plane<Light> Mist::over(const Rectangle& part) const {
  const Rectangle& all = gathered_.area();
  const Rectangle area = coarsened(part, kMistLevel).grown(1).clipped_to(all);
  Plane<Light> mist(area);
  std::vector<Light> down(area.width() + 2);
  Light total{};
  for (int y = area.top; y < area.bottom; ++y) {
    const Light* above = gathered_.at(all.left, std::max(y - 1, all.top));
    const Light* level = gathered_.at(all.left, y);
    const Light* below = gathered_.at(all.left, std::min(y + 1, all.bottom - 1));
    for (int i = 0; i < area.width() + 2; ++i) {
      const int x = std::clamp(area.left - 1 + i, all.left, all.right - 1) - all.left;
      down[i] = above[x] + 2 * level[x] + below[x];
    }
    Light* out = mist.at(area.left, y);
    for (int i = 0; i < area.width(); ++i) {
      const Light dense = (down[i] + 2 * down[i + 1] + down[i + 2]) * (kMistDensity / 16);
      out[i] = dense / std::sqrt(1 + dense[3] * dense[3]);
      total += dense;
    }
  }
  return any_of(total) ? mist : Plane<Light>();
}

}  // namespace talus
