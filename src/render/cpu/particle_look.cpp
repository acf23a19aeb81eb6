#include "render/cpu/particle_look.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "engine/limits.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/particles/particle_state.hpp"

namespace talus {
namespace {

constexpr double kKeptEachSixtieth = 224.0 / 256;
constexpr double kLongestGap = kTicksPerSecond / 2.0;  // between two looks, in ticks; more is a jump
constexpr float kStreakSeconds = 0.3F;
constexpr float kFullyStreaked = 600;  // more particles than this share the same length of streaks
constexpr float kLeeway = 24;  // a particle found further off than its speed explains is another with the same id
constexpr float kGrainRadius = 0.75F;

// Its cell, with the velocity of its flight.
Cell in_flight(const FlyingGrain& grain) {
  const float longest = std::max({1.0F * liquids::kTopSpeed, std::abs(grain.velocity.x), std::abs(grain.velocity.y)});
  const auto part = [longest](float speed) {
    return liquids::limited(liquids::velocity_of(static_cast<int>(speed * liquids::kTopSpeed / longest)));
  };
  Cell cell = grain.cell;
  cell.velocity = {part(grain.velocity.x), part(grain.velocity.y)};
  return cell;
}

// Halos fade as a crowd grows, since they would run together into fog; and sooner in a small world.
std::uint8_t halo_opacity(float count, const Grid& grid) {
  constexpr float kFullOpacity = 150;
  constexpr float kFullyHaloed = 300;
  constexpr float kNoneHaloed = 4000;
  const float smallness = std::max(1.0F, 1.0F * kDefaultWidth * kDefaultHeight / grid.width() / grid.height());
  const float room = std::clamp((kNoneHaloed - count * smallness) / (kNoneHaloed - kFullyHaloed), 0.0F, 1.0F);
  return static_cast<std::uint8_t>(kFullOpacity * room * room);
}

// `sixths` of the way round from red, by way of green.
Color hue_color(float sixths, float saturation) {
  const auto channel = [&](float offset) {
    const float turned = sixths + offset < 6 ? sixths + offset : sixths + offset - 6;
    const float lack = std::clamp(std::min(turned, 4 - turned), 0.0F, 1.0F);
    return static_cast<std::uint8_t>(255.5F - 255 * saturation * lack);
  };
  return {channel(5), channel(3), channel(1)};
}

// Straight back along its course, but never through a wall or a heap that it has just bounced off.
Vector2 streak_end(const Grid& grid, Vector2 center, Vector2 velocity, float seconds) {
  const Vector2 back = velocity * -seconds;
  const int steps = static_cast<int>(2 * std::max(std::abs(back.x), std::abs(back.y)));
  Vector2 end = center;
  for (int step = 1; step <= steps; ++step) {
    const Vector2 next = center + back * (static_cast<float>(step) / steps);
    const int x = static_cast<int>(std::floor(next.x));
    const int y = static_cast<int>(std::floor(next.y));
    if (!grid.bounds().contains(x, y) || grid.material_row(y)[x] != kAir) break;
    end = next;
  }
  return end;
}

Vector2 part_way(Vector2 from, Vector2 to, float share) { return to + (from - to) * (1 - share); }

}  // namespace

Color speed_color(float speed, float initial_speed) {
  return hue_color(4 * (1 - std::min(1.0F, speed / (1.5F * initial_speed))), 0.78F);
}

Color note_color(int note) { return hue_color(0.47F * static_cast<float>(note), 0.62F); }

const std::vector<Disc>& DiscWatch::look(const WorldState& state, const Palette& palette, float between) {
  const Particles& particles = state.particles->particles;
  const ParticleSettings& settings = state.particles->settings;
  const double moment = static_cast<double>(state.tick) + between;
  const double gap = moment_ ? moment - *moment_ : -1;
  const bool follows = settings.trails && gap >= 0 && gap <= kLongestGap;
  kept_ = follows ? static_cast<float>(std::pow(kKeptEachSixtieth, gap * 60 / kTicksPerSecond)) : 0;
  moment_ = settings.trails ? std::optional(moment) : std::nullopt;

  std::size_t slots = 1024;
  while (slots < 4 * particles.size()) slots *= 2;
  if (!follows) sightings_.clear();
  if (settings.trails && sightings_.size() < slots) sightings_.assign(slots, {});
  const auto count = static_cast<float>(particles.size());
  const float seconds = follows ? static_cast<float>(gap) / kTicksPerSecond
                                : kStreakSeconds * kFullyStreaked / std::max(count, kFullyStreaked);
  const std::uint8_t halo = halo_opacity(count, state.grid);
  discs_.clear();
  for (const FlyingGrain& grain : state.particles->grains) {
    const Vector2 center = part_way(grain.previous, grain.position, between);
    const Swatch own = palette.swatch(grain.cell);
    const auto [color, emission] = palette.flow_view() ? palette.with_motion(own, in_flight(grain)) : own;
    discs_.push_back(
        {center, center, kGrainRadius, {color.red, color.green, color.blue, static_cast<std::uint8_t>(emission / 6)}});
  }
  for (std::size_t i = 0; i < particles.size(); ++i) {
    const Vector2 center = part_way({particles.previous_x[i], particles.previous_y[i]}, particles.position(i), between);
    const Vector2 velocity = particles.velocity(i);
    const ParticleTraits& traits = particles.traits[i];
    const float speed = std::sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
    const Color color = settings.color_mode == ColorMode::kSolid
                            ? traits.color
                            : speed_color(speed, static_cast<float>(settings.initial_speed));
    Vector2 tail = center;
    if (settings.trails) {
      Sighting& last = sightings_[traits.id & (sightings_.size() - 1)];
      const Vector2 moved = center - last.center;
      const bool known = last.id == traits.id && std::abs(moved.x) + std::abs(moved.y) < 3 * speed * seconds + kLeeway;
      tail = known ? last.center : streak_end(state.grid, center, velocity, seconds);
      last = {traits.id, center};
    }
    discs_.push_back({center, tail, particles.radius[i], {color.red, color.green, color.blue, halo}});
  }
  return discs_;
}

}  // namespace talus
