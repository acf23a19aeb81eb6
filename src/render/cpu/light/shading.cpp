#include "render/cpu/light/shading.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <utility>
#include <vector>

#include "render/cpu/light/light_math.hpp"
#include "render/cpu/light/shading_numbers.hpp"

namespace talus {
namespace {

Light light_in(Light light) { return light; }
using talus::light_in;

// Reads a coarse picture along rows of finer texels, as a GPU's sampler would.
template <typename Value>
class Enlarger {
 public:
  // A value of the picture is 2^levels texels along, and `levels` may be negative.
  Enlarger(const Plane<Value>& coarse, int levels, int left, int right)
      : coarse_(coarse), scale_(std::ldexp(1.0F, -levels)), first_(tap_at(left).index) {
    taps_.reserve(right - left);
    for (int x = left; x < right; ++x) taps_.push_back({tap_at(x).index - first_, tap_at(x).share});
    row_.resize(taps_.back().index + 2);
  }

  void go_to_row(int y) {
    const Rectangle& area = coarse_.area();
    const Tap tap = tap_at(y);
    for (int step = 0; step < 2; ++step) {
      const int wanted = std::clamp(tap.index + step, area.top, area.bottom - 1);
      if (std::exchange(held_[step], wanted) == wanted) continue;
      lines_[step].resize(row_.size());
      for (int i = 0; i < static_cast<int>(row_.size()); ++i) {
        lines_[step][i] = light_in(*coarse_.at(std::clamp(first_ + i, area.left, area.right - 1), wanted));
      }
    }
    for (std::size_t i = 0; i < row_.size(); ++i) row_[i] = mixed(lines_[0][i], lines_[1][i], tap.share);
  }

  // The texel so far from the left.
  [[nodiscard]] Light at(int i) const { return mixed(row_[taps_[i].index], row_[taps_[i].index + 1], taps_[i].share); }

 private:
  struct Tap {
    int index;
    float share;  // of the next
  };

  [[nodiscard]] Tap tap_at(int texel) const {
    const float place = (static_cast<float>(texel) + 0.5F) * scale_ + 0.5F;
    const int whole = static_cast<int>(place);
    return {whole - 1, place - static_cast<float>(whole)};
  }

  const Plane<Value>& coarse_;
  float scale_;
  int first_;
  std::vector<Tap> taps_;
  std::array<int, 2> held_{-1, -1};
  std::array<std::vector<Light>, 2> lines_;
  std::vector<Light> row_;
};

float self_light(std::uint8_t emission) { return std::min(1.0F, kSelfLit * unit(emission)); }
float filled(Cover cover) { return std::min(1.0F, unit(cover.firm) + unit(cover.wet)); }
bool any_of(Light light) { return (light[0] + light[1] + light[2] + light[3]) > 0; }

struct Neighbours {
  Cover left;
  Cover right;
  Cover above;
  Cover higher;
  Cover below;
};

// A texel at the edge of a solid or a liquid, over what is behind it.
Light edge_over(Light behind, Swatch swatch, Cover cover, const Neighbours& near, Light light) {
  const float firm = unit(cover.firm);
  const float left = unit(near.left.firm);
  const float right = unit(near.right.firm);
  const float above = unit(near.above.firm);
  const float below = unit(near.below.firm);
  const float relief = 1 + firm * (kTopLight * (1.5F - above - 0.5F * unit(near.higher.firm)) -
                                   kUnderShade * (1 - below) + kSideLight * (right - left));
  const float surface = unit(cover.wet) * (1 - 0.7F * filled(near.above) - 0.3F * filled(near.higher));
  const float edge = firm * kEdgeOpacity * (1 - std::min({left, right, above, below})) + surface;
  const float self = self_light(swatch.emission);
  const float opacity = std::max(unit(cover.opacity) + (filled(cover) - unit(cover.opacity)) * edge * filled(cover),
                                 self * filled(cover));
  const Light color = color_in(swatch);
  const Light shining = color + (color + 0.6F) * (surface * kSurfaceShine);
  return mixed(behind, shining * (light * (relief * (1 - self)) + self), std::max(opacity, unit(cover.opacity)));
}

std::uint32_t bits_of(Cover cover) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, &cover, sizeof bits);
  return bits;
}

bool has_mist(const Swatch* swatches, const Cover* covers, int count) {
  std::uint8_t any = 0;
  for (int i = 0; i < count; ++i) any |= swatches[i].emission | covers[i].mist;
  return any != 0;
}

class RowShader {
 public:
  RowShader(const LightStage& stage, const Rectangle& part)
      : stage_(stage),
        left_(part.left),
        on_matter_(stage.light.on_matter(), stage.light.level() - stage.level, part.left, part.right),
        behind_(stage.light.behind(), stage.light.level() - stage.level, part.left, part.right) {}

  void shade(int y, std::vector<Light>& out) {
    on_matter_.go_to_row(y);
    behind_.go_to_row(y);
    const Rectangle& held = stage_.covers.area();
    const auto covers_in = [&](int row) { return stage_.covers.at(left_, std::clamp(row, held.top, held.bottom - 1)); };
    const Cover* covers = covers_in(y);
    const Cover* above = covers_in(y - 1);
    const Cover* higher = covers_in(y - 2);
    const Cover* below = covers_in(y + 1);
    const Swatch* swatches = stage_.swatches.at(left_, y);
    const Pixel* backdrop = stage_.backdrop.at(left_, y);
    const int first = held.left - left_;
    const int last = held.right - 1 - left_;
    const int count = static_cast<int>(out.size());
    for (int i = 0; i < count; ++i) {
      const Cover cover = covers[i];
      const Light on_matter = on_matter_.at(i);
      Light behind{};
      if (cover.opacity != 255) {
        const Light glow = behind_.at(i);
        behind = color_in(backdrop[i]) * glow[3] + glow * (1 + (2 * unit(backdrop[i].alpha) - 1) * on_matter[3]);
      }
      const std::uint32_t own = bits_of(cover);
      if (own == 0) {
        out[i] = behind;
        continue;
      }
      const Light light = on_matter * LightMap::kBrightest;
      const Neighbours near{covers[std::max(i - 1, first)], covers[std::min(i + 1, last)], above[i], higher[i],
                            below[i]};
      const std::uint32_t unlike = (bits_of(near.left) ^ own) | (bits_of(near.right) ^ own) |
                                   (bits_of(near.above) ^ own) | (bits_of(near.higher) ^ own) |
                                   (bits_of(near.below) ^ own);
      const bool whole = (cover.firm ^ cover.wet) == 255 && (cover.firm == 0 || cover.wet == 0);
      out[i] = unlike == 0 && whole && swatches[i].emission == 0
                   ? mixed(behind, color_in(swatches[i]) * light, unit(cover.opacity))
                   : edge_over(behind, swatches[i], cover, near, light);
    }
  }

 private:
  const LightStage& stage_;
  int left_;
  Enlarger<Pixel> on_matter_;
  Enlarger<Pixel> behind_;
};

}  // namespace

Rectangle Mist::update(const LightStage& stage, const Rectangle& part) {
  constexpr int kSide = 1 << kMistLevel;
  const Rectangle& held = stage.covers.area();
  gathered_.move_to(coarsened(held, kMistLevel));
  const Rectangle squares = coarsened(part, kMistLevel).clipped_to(gathered_.area());
  if (squares.empty()) return {};
  const Rectangle texels = refined(squares, kMistLevel).clipped_to(held);
  Enlarger light(stage.light.on_matter(), stage.light.level() - stage.level - kMistLevel, squares.left, squares.right);
  std::vector<std::array<Light, 2>> sums(squares.width());  // of what needs light, and of what does not
  Rectangle changed;
  for (int row = squares.top; row < squares.bottom; ++row) {
    std::fill(sums.begin(), sums.end(), std::array<Light, 2>{});
    bool any = false;
    for (int y = row * kSide; y < std::min(held.bottom, (row + 1) * kSide); ++y) {
      const Swatch* swatches = stage.swatches.at(texels.left, y);
      const Cover* covers = stage.covers.at(texels.left, y);
      if (!has_mist(swatches, covers, texels.width())) continue;
      any = true;
      for (int i = 0; i < texels.width(); ++i) {
        if ((swatches[i].emission | covers[i].mist) == 0) continue;
        const Light color = color_in(swatches[i]);
        const float mist = unit(covers[i].mist);
        const float self = self_light(swatches[i].emission);
        const float halo = stage.halo * unit(swatches[i].emission) * std::max(mist, unit(covers[i].opacity));
        sums[i >> kMistLevel][0] += color * (mist * (1 - self));
        sums[i >> kMistLevel][1] += color * (color * halo + mist * self) + Light{0, 0, 0, 1} * mist;
      }
    }
    if (any) light.go_to_row(row);
    Light* kept = gathered_.at(squares.left, row);
    for (int i = 0; i < squares.width(); ++i) {
      if (!any_of(sums[i][1]) && !any_of(kept[i])) continue;
      kept[i] = (sums[i][0] * light.at(i) * LightMap::kBrightest + sums[i][1]) * (1.0F / (kSide * kSide));
      changed = around(changed, {squares.left + i, row, squares.left + i + 1, row + 1});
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

void shade_texels(const LightStage& stage, const Mist& mist, const Rectangle& part, Plane<Pixel>& lit) {
  if (part.empty()) return;
  RowShader shader(stage, part);
  const Plane<Light> blurred = mist.over(part);
  Enlarger veil(blurred, kMistLevel, part.left, part.right);
  std::vector<Light> row(part.width());
  for (int y = part.top; y < part.bottom; ++y) {
    shader.shade(y, row);
    if (!blurred.area().empty()) {
      veil.go_to_row(y);
      const Cover* covers = stage.covers.at(part.left, y);
      for (int i = 0; i < part.width(); ++i) {
        const Light over = veil.at(i) * (1 - kMistOffMatter * unit(std::max(covers[i].firm, covers[i].wet)));
        row[i] = row[i] * (1 - over[3]) + over;
      }
    }
    store(row.data(), part.width(), lit.at(part.left, y));
  }
}

}  // namespace talus
