// Halving filters by 1 3 3 1 and doubling is bilinear, with edges repeated: both are what a GPU's sampler does well.
#include "render/cpu/bloom.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace talus {
namespace {

constexpr int kHalvings = static_cast<int>(kBloomWeights.size());
constexpr int kReach = 2;  // how many pixels of the last halving away a glow can come from

Light light_of(Light light) { return light; }
Light light_of(Swatch swatch) { return emitted(swatch); }

Light filtered(Light a, Light b, Light c, Light d) { return (a + d) * 0.125F + (b + c) * 0.375F; }

template <typename Value>
const Value* nearest_row(const Plane<Value>& plane, int y) {
  return plane.at(plane.area().left, std::clamp(y, plane.area().top, plane.area().bottom - 1));
}

int nearest_column(const Rectangle& area, int x) { return std::clamp(x, area.left, area.right - 1) - area.left; }

}  // namespace

Rectangle Bloom::area_for(const Rectangle& wanted, bool glows) {
  return refined(coarsened(wanted, kHalvings).grown(glows ? kReach : 0), kHalvings);
}

Bloom::Bloom(const Rectangle& area, std::vector<float> weights)
    : area_(area), weights_(std::move(weights)), between_(area.width() + 4), row_(area.width() + 4) {}

template <typename Value>
void Bloom::halve(const Plane<Value>& finer, const Rectangle& part, Plane<Light>& half) {
  for (int y = part.top; y < part.bottom; ++y) {
    const std::array<const Value*, 4> rows{nearest_row(finer, 2 * y - 1), nearest_row(finer, 2 * y),
                                           nearest_row(finer, 2 * y + 1), nearest_row(finer, 2 * y + 2)};
    for (int i = 0; i < 2 * part.width() + 2; ++i) {
      const int x = nearest_column(finer.area(), 2 * part.left - 1 + i);
      between_[i] = filtered(light_of(rows[0][x]), light_of(rows[1][x]), light_of(rows[2][x]), light_of(rows[3][x]));
    }
    Light* out = half.at(part.left, y);
    const Light* in = between_.data();
    for (int i = 0; i < part.width(); ++i, in += 2) out[i] = filtered(in[0], in[1], in[2], in[3]);
  }
}

const Light* Bloom::doubled_row(const Plane<Light>& half, int left, int right, int y) {
  const Light* near = nearest_row(half, y / 2);
  const Light* far = nearest_row(half, y / 2 + (y % 2 == 0 ? -1 : 1));
  const int pairs = (right + 1) / 2 - left / 2;
  for (int i = 0; i < pairs + 2; ++i) {
    const int x = nearest_column(half.area(), left / 2 - 1 + i);
    between_[i] = near[x] * 0.75F + far[x] * 0.25F;
  }
  const Light* in = between_.data();
  Light* out = row_.data();
  for (int i = 0; i < pairs; ++i, ++in) {
    *out++ = in[1] * 0.75F + in[0] * 0.25F;
    *out++ = in[1] * 0.75F + in[2] * 0.25F;
  }
  return row_.data() + left % 2;
}

Rectangle Bloom::update(const Plane<Swatch>& swatches, const Rectangle& changed) {
  if (changed.empty()) return {};
  while (halvings_.size() < weights_.size()) {
    const Rectangle area = coarsened(area_, static_cast<int>(halvings_.size()) + 1);
    halvings_.push_back({Plane<Light>(area), Plane<Light>(area)});
  }

  Rectangle part = changed;
  for (std::size_t index = 0; index < halvings_.size(); ++index) {
    Plane<Light>& half = halvings_[index].emitted;
    part = coarsened(part.grown(1), 1).clipped_to(half.area());
    if (index == 0) {
      halve(swatches, part, half);
    } else {
      halve(halvings_[index - 1].emitted, part, half);
    }
  }

  for (std::size_t index = halvings_.size(); index-- > 0;) {
    const float weight = weights_[index];
    for (int y = part.top; y < part.bottom; ++y) {
      const Light* own = halvings_[index].emitted.at(part.left, y);
      Light* glow = halvings_[index].glow.at(part.left, y);
      const bool last = index + 1 == halvings_.size();
      const Light* wider = last ? nullptr : doubled_row(halvings_[index + 1].glow, part.left, part.right, y);
      for (int i = 0; i < part.width(); ++i) glow[i] = own[i] * weight + (last ? Light{} : wider[i]);
    }
    part = refined(part, 1).grown(1).clipped_to(coarsened(area_, static_cast<int>(index)));
  }
  reach_ = reach_.joined_with(part);
  return part;
}

const Light* Bloom::row(int left, int right, int y) { return doubled_row(halvings_[0].glow, left, right, y); }

}  // namespace talus
