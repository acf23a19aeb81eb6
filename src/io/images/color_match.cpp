#include "io/images/color_match.hpp"

#include <cmath>
#include <cstddef>
#include <limits>
#include <utility>

#include "render/cpu/palette.hpp"

namespace talus {
namespace {

constexpr std::size_t kRecentAnswers = 1 << 15;

// There are few materials, so a colour's hue matters more than its lightness: a pale green should still be green.
constexpr float kHueEmphasis = 2.2F;

// Björn Ottosson's published matrices.
std::array<float, 3> oklab_of(Color color) {
  const auto linear = [](std::uint8_t value) {
    const float share = static_cast<float>(value) / 255;
    return share <= 0.04045F ? share / 12.92F : std::pow((share + 0.055F) / 1.055F, 2.4F);
  };
  const float red = linear(color.red);
  const float green = linear(color.green);
  const float blue = linear(color.blue);
  const float l = std::cbrt(0.4122215F * red + 0.5363325F * green + 0.0514460F * blue);
  const float m = std::cbrt(0.2119035F * red + 0.6806995F * green + 0.1073970F * blue);
  const float s = std::cbrt(0.0883025F * red + 0.2817188F * green + 0.6299787F * blue);
  return {0.2104543F * l + 0.7936178F * m - 0.0040720F * s,
          kHueEmphasis * (1.9779985F * l - 2.4285922F * m + 0.4505937F * s),
          kHueEmphasis * (0.0259040F * l + 0.7827718F * m - 0.8086758F * s)};
}

}  // namespace

ColorPlace::ColorPlace(Color color) : axes(oklab_of(color)) {}

std::vector<Likeness> likenesses_of(const MaterialTable& materials, MaterialId id) {
  std::vector<Likeness> all;
  // A pattern's darkest and lightest shades are its joints and glints, and not what it looks like.
  const int rare = materials.definition(id).pattern != Pattern::kNone ? kShadeMask / 4 : 0;
  for (int shade = kShadeMask - rare; shade >= rare; --shade) {
    const Cell cell = materials.create(id, 0, shade);
    const Color color = swatch_of(materials, cell).color;
    if (all.empty() || all.back().color != color) all.push_back({color, cell});
  }
  return all;
}

ColorMatcher::ColorMatcher(std::vector<Likeness> likenesses)
    : likenesses_(std::move(likenesses)), recent_(kRecentAnswers) {
  for (const Likeness& likeness : likenesses_) places_.emplace_back(likeness.color);
}

const Likeness& ColorMatcher::nearest(Color color) {
  const std::uint32_t key = color.red << 16 | color.green << 8 | color.blue;
  Answer& answer = recent_[mix(key) % kRecentAnswers];
  if (answer.color != key) {
    answer.color = key;
    const ColorPlace place(color);
    float least = std::numeric_limits<float>::max();
    for (std::uint32_t index = 0; index < places_.size(); ++index) {
      const float distance = place.apart_from(places_[index]);
      if (distance >= least) continue;
      least = distance;
      answer.index = index;
    }
  }
  return likenesses_[answer.index];
}

}  // namespace talus
