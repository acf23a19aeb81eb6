#include "engine/air/drift.hpp"

#include "engine/air/constants.hpp"
#include "engine/particles/geometry.hpp"
#include "engine/particles/lodgings.hpp"

namespace talus::air {
namespace {

constexpr float kFullWind = 60;  // a slower one grips less, so that a draught does not damp what flies through it
constexpr float kParticleGrip =
    4;  // the share of its difference from the wind that it loses in a second, for a radius of 1
constexpr float kGrainGrip = 0.1F;  // likewise, for a drag of 1

}  // namespace

bool blow_on(ParticleState& state, const AirState& air, const Rectangle& world, const MaterialTable& materials) {
  const auto wind_at = [&](Vector2 place) {
    const int x = std::clamp(static_cast<int>(place.x), 0, world.right - 1);
    const int y = std::clamp(static_cast<int>(place.y), 0, world.bottom - 1);
    return air.blank(x / kChunkWidth, y / kChunkHeight) ? Vector2{} : wind_in_block(air, x, y);
  };
  const auto blown = [](Vector2 velocity, Vector2 wind, float grip) {
    const float share = grip * std::min(physics::length(wind) / kFullWind, 1.0F) * physics::kTickSeconds;
    return velocity + (wind - velocity) * share;
  };
  for (FlyingGrain& grain : state.grains) {
    const int drag = materials[grain.cell.material].drag;
    if (drag > 0 && !physics::lodged(grain))
      grain.velocity = blown(grain.velocity, wind_at(grain.position), kGrainGrip * static_cast<float>(drag));
  }
  bool strong = false;
  Particles& particles = state.particles;
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const Vector2 wind = wind_at(particles.position(index));
    const bool full = physics::square(wind) > physics::square(kFullWind);
    strong = strong || full;
    if (wind == Vector2{} || (state.stopped && !full)) continue;
    particles.set_velocity(index, blown(particles.velocity(index), wind, kParticleGrip / particles.radius[index]));
  }
  return strong;
}

}  // namespace talus::air
