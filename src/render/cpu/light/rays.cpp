#include "render/cpu/light/rays.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace talus {
namespace {

constexpr int kRaysInFan = 6;          // four fans make a full turn
constexpr float kWidestSlant = 0.77F;  // any more, and two fans would both light the diagonal between them
constexpr float kRayVariance = 0.5F;

// Where a fan starts among the nodes, and how it goes through them.
struct Sweep {
  std::ptrdiff_t first;
  std::ptrdiff_t along;  // from a node to the next in its line
  std::ptrdiff_t onward;
  int length;
  int lines;
  float sky;  // at the edge from which it starts
};

void sweep_fan(const Sweep& sweep, const LightNode* nodes, Light* arriving) {
  const auto stride = static_cast<std::size_t>(sweep.length) + 2;
  std::vector<Light> before(kRaysInFan * stride, Light{0, 0, 0, sweep.sky});
  std::vector<Light> after = before;
  std::vector<LightNode> line(sweep.length);
  std::vector<Light> sums(sweep.length);
  std::array<RayTaps, kRaysInFan / 2> taps;  // of those that slant to the left
  std::array<float, kRaysInFan / 2> weights{};
  for (int ray = 0; ray < kRaysInFan / 2; ++ray) {
    const float slant = kWidestSlant * (static_cast<float>(2 * ray) / (kRaysInFan - 1) - 1);
    taps[ray] = RayTaps(slant, kRayVariance);
    weights[ray] = 1 / (std::sqrt(1 + slant * slant) * 3.53F * kRaysInFan);
  }

  for (int number = 0; number < sweep.lines; ++number) {
    const std::ptrdiff_t start = sweep.first + number * sweep.onward;
    for (int i = 0; i < sweep.length; ++i) line[i] = nodes[start + i * sweep.along];
    std::fill(sums.begin(), sums.end(), Light{});
    // Two rays at a time share the node and the sum, and their taps are each other's mirror images.
    for (int ray = 0; ray < kRaysInFan / 2; ++ray) {
      const std::size_t left = ray * stride + 1;
      const std::size_t right = (kRaysInFan - 1 - ray) * stride + 1;
      const RayTaps tap = taps[ray];
      const float weight = weights[ray];
      const Light* in = before.data();
      Light* out = after.data();
      for (int i = 0; i < sweep.length; ++i) {
        const Light* other = in + right + i;
        const Light one = tap.of(in + left + i);
        const Light two = other[1] * tap.before + other[0] * tap.middle + other[-1] * tap.after;
        const LightNode node = line[i];
        sums[i] += (one + two) * weight;
        out[left + i] = one * node.passed + node.emitted;
        out[right + i] = two * node.passed + node.emitted;
      }
      for (const std::size_t first : {left, right}) {
        out[first - 1] = out[first];
        out[first + sweep.length] = out[first + sweep.length - 1];
      }
    }
    for (int i = 0; i < sweep.length; ++i) arriving[start + i * sweep.along] += sums[i];
    std::swap(before, after);
  }
}

}  // namespace

RayTaps::RayTaps(float slant, float variance) {
  const float square = std::clamp(variance + slant * slant, std::abs(slant), 1.0F);
  before += (square + slant) / 2;
  middle += 1 - square;
  after += (square - slant) / 2;
}

void spread_light(const Plane<LightNode>& nodes, Plane<Light>& arriving) {
  const int width = nodes.area().width();
  const int height = nodes.area().height();
  const std::ptrdiff_t last_row = std::ptrdiff_t{width} * (height - 1);
  std::fill_n(arriving.at(0, 0), last_row + width, Light{});
  for (const Sweep& sweep : {Sweep{0, 1, width, width, height, 1}, Sweep{last_row, 1, -width, width, height, 0},
                             Sweep{0, width, 1, height, width, 1}, Sweep{width - 1, width, -1, height, width, 1}}) {
    sweep_fan(sweep, nodes.at(0, 0), arriving.at(0, 0));
  }
}

}  // namespace talus
