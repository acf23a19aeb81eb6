#include "render/cpu/light/cover.hpp"

#include <algorithm>
#include <cmath>

namespace talus {
namespace {

constexpr int kLiquidOpacity = 80;
constexpr int kGasOpacity = 60;

std::uint8_t byte_of_share(float share) { return static_cast<std::uint8_t>(std::lround(255 * share)); }

}  // namespace

float opacity_of(const MaterialTable& materials, MaterialId id) {
  const Behaviour& behaviour = materials[id];
  const int usual = behaviour.pools() ? kLiquidOpacity : behaviour.fluid ? kGasOpacity : 100;
  return id == kAir ? 0 : static_cast<float>(materials.definition(id).opacity.value_or(usual)) / 100;
}

Cover cover_of(const MaterialTable& materials, MaterialId id, int life) {
  if (id == kAir) return {};
  const float opacity = opacity_of(materials, id);
  if (materials[id].pools()) return {.opacity = byte_of_share(opacity), .wet = 255};
  if (!materials[id].fluid) return {.opacity = byte_of_share(opacity), .firm = 255};

  const Material& gas = materials.definition(id);
  const float youth = static_cast<float>(life) / static_cast<float>(std::max<int>(1, gas.lifespan.initial));
  const float left = gas.interpolate_color ? std::min(1.0F, 0.1F + 1.5F * youth) : 1;
  return {.opacity = byte_of_share(left * std::pow(opacity, 5.0F)), .mist = byte_of_share(left * opacity)};
}

}  // namespace talus
