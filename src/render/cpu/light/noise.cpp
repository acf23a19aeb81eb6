#include "render/cpu/light/noise.hpp"

#include <cstddef>
#include <cstdint>

#include "engine/rule/dice.hpp"
#include "render/cpu/light/light_math.hpp"

namespace talus {

float chance_at(int x, int y) {
  const std::uint32_t roll = mix(static_cast<std::uint32_t>(x) + static_cast<std::uint32_t>(y) * 0x9e3779b9U + 1);
  return static_cast<float>(roll >> 8) / (1 << 24);
}

float wavering(float along, int salt, int octaves) {
  float sum = 0;
  float weights = 0;
  float weight = 1;
  for (int octave = 0; octave < octaves; ++octave, along *= 2.1F, weight *= 0.45F) {
    const int whole = static_cast<int>(along);
    const float left = chance_at(whole, 16 * salt + octave);
    const float right = chance_at(whole + 1, 16 * salt + octave);
    sum += weight * (left + (right - left) * ease(0, 1, along - static_cast<float>(whole)));
    weights += weight;
  }
  return sum / weights;
}

const Billows& Billows::shared() {
  static const Billows billows;
  return billows;
}

Billows::Billows() : values_(std::size_t{kSide + 1} * (kSide + 1)) {
  float weight = 0.46F;
  std::vector<float> lines;  // each row of the lattice, eased across
  for (int span = kSide / 8; span >= 2; span /= 2, weight *= 0.56F) {
    const int count = kSide / span;
    const auto share = [span](int place) {
      return ease(0, static_cast<float>(span), static_cast<float>(place % span));
    };
    lines.clear();
    for (int row = 0; row < count + 2; ++row) {
      for (int x = 0; x <= kSide; ++x) {
        const float left = chance_at(x / span % count, row % count + kSide * span);
        lines.push_back(left + (chance_at((x / span + 1) % count, row % count + kSide * span) - left) * share(x));
      }
    }
    for (int y = 0; y <= kSide; ++y) {
      const float* above = &lines[static_cast<std::size_t>(y / span) * (kSide + 1)];
      const float down = share(y);
      float* out = &values_[static_cast<std::size_t>(y) * (kSide + 1)];
      for (int x = 0; x <= kSide; ++x) out[x] += weight * (above[x] + (above[x + kSide + 1] - above[x]) * down);
    }
  }
}

}  // namespace talus
