#include "capture/color_match.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <utility>

namespace talus {
namespace {

constexpr std::size_t kRecentAnswers = 1 << 15;

// There are few materials, so a colour's hue matters more than its lightness: a pale green should still be green.
constexpr float kHueEmphasis = 1.6F;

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

template <typename Test>
bool may_become(const Lottery& lottery, const Test& test) {
  return std::any_of(lottery.outcomes.begin(), lottery.outcomes.end(),
                     [&](const Lottery::Outcome& outcome) { return !outcome.stays && test(outcome.material); });
}

// Something that moves and only throws off short-lived sparks is no source.
bool is_source_or_void(const MaterialTable& materials, MaterialId id) {
  const Behaviour& own = materials[id];
  const auto endless = [&](const CompiledReaction& reaction) {
    if (may_become(reaction.self, [&](MaterialId next) { return next != id; })) return false;
    return may_become(reaction.target, [&](MaterialId made) {
      if (made == kAir) return own.fixed();
      return reaction.chance[kAir] != 0 && (own.fixed() || materials[made].ageing_chance == 0);
    });
  };
  return own.ageing_chance == 0 && std::any_of(own.reactions.begin(), own.reactions.end(), endless);
}

}  // namespace

std::vector<Likeness> likenesses_of(const MaterialTable& materials) {
  const HeatLook heat(materials, false);
  std::vector<Likeness> all;
  for (int index = 0; index < materials.count(); ++index) {
    const auto id = static_cast<MaterialId>(index);
    if (id != kAir && is_source_or_void(materials, id)) continue;
    const Material& material = materials.definition(id);
    const HeatTint& tint = heat.tint(id, materials[id].thermal.initial);
    const bool by_life = material.interpolate_color;
    const std::size_t first = all.size();
    for (int column = by_life ? material.lifespan.initial : kShadeMask; column >= (by_life ? 1 : 0); --column) {
      const Swatch swatch = tint.on({color_in_column(material, column), material.emission});
      if (all.size() > first && all.back().swatch == swatch) continue;
      all.push_back({swatch, materials.create(id, by_life ? column : 0, column)});
    }
  }
  return all;
}

ColorMatcher::ColorMatcher(std::vector<Likeness> likenesses)
    : likenesses_(std::move(likenesses)), recent_(kRecentAnswers) {
  for (const Likeness& likeness : likenesses_) places_.push_back(oklab_of(likeness.swatch.color));
}

const Likeness& ColorMatcher::nearest(Color color) {
  const std::uint32_t key = color.red << 16 | color.green << 8 | color.blue;
  Answer& answer = recent_[mix(key) % kRecentAnswers];
  if (answer.color != key) {
    answer.color = key;
    const std::array<float, 3> place = oklab_of(color);
    float least = std::numeric_limits<float>::max();
    for (std::uint32_t index = 0; index < places_.size(); ++index) {
      const auto apart = [&](int axis) {
        return (place[axis] - places_[index][axis]) * (place[axis] - places_[index][axis]);
      };
      const float distance = apart(0) + apart(1) + apart(2);
      if (distance >= least) continue;
      least = distance;
      answer.index = index;
    }
  }
  return likenesses_[answer.index];
}

}  // namespace talus
