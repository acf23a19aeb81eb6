#include "engine/particles/stillness.hpp"

#include <array>

#include "engine/particles/terrain.hpp"
#include "engine/rule/dice.hpp"

namespace talus::physics {
namespace {

constexpr float kLeastMotion = 1;  // cells a second
constexpr float kMostTremble = 10;

// Among cells, particles that are squeezed or afloat may jostle for ever. They stop after a spell in which they are
// slow, and get nowhere.
constexpr int kSpellTicks = 4 * kTicksPerSecond;
constexpr float kMostJostle = 40;  // cells a second
constexpr int kJostleRoom = 4;     // cells
constexpr int kSumUnits = 16;      // in a cell

// A heap trembles without getting anywhere: its particles are pushed about against their velocities, and gravity
// makes them hop. Neither counts as motion.
bool any_moves(const ParticleState& state) {
  const Particles& particles = state.particles;
  const float hop = std::min(0.04F * static_cast<float>(std::abs(state.settings.gravity)), kMostTremble);
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const Vector2 previous{particles.previous_x[index], particles.previous_y[index]};
    const Vector2 moved = (particles.position(index) - previous) * kTicksPerSecond;
    const bool pushed = square(moved - particles.velocity(index)) > 0.1F * square(moved);
    const float least = pushed ? kMostTremble : kLeastMotion;
    if (std::abs(moved.x) >= least || std::abs(moved.y) >= std::max(least, hop)) return true;
  }
  return false;
}

std::uint64_t digest_of_surroundings(const Arena& arena) {
  const Terrain terrain(arena);
  const Particles& particles = arena.state.particles;
  std::uint64_t digest = 0;
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const Vector2 center = particles.position(index);
    const Rectangle cells =
        cells_around(center, center, particles.radius[index] + 0.5F).clipped_to(arena.grid.bounds());
    for (int y = cells.top; y < cells.bottom; ++y) {
      for (int x = cells.left; x < cells.right; ++x) {
        if (terrain.at(x, y) != Ground::kOpen) digest += mix(mix(y * kMaxSide + x) + arena.grid.material_row(y)[x]);
      }
    }
  }
  return digest;
}

bool all_slow(const Particles& particles) {
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const Vector2 previous{particles.previous_x[index], particles.previous_y[index]};
    const Vector2 moved = (particles.position(index) - previous) * kTicksPerSecond;
    if (std::min(square(moved), square(particles.velocity(index))) >= square(kMostJostle)) return false;
  }
  return true;
}

// Four sums of 16 bits: of the coordinates, and of those with random weights, so that opposite moves do not cancel.
// It is never 0.
std::uint64_t sums_of_places(const Particles& particles) {
  std::array<std::uint32_t, 4> sums{};
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const int x = static_cast<int>(particles.x[index] * kSumUnits);
    const int y = static_cast<int>(particles.y[index] * kSumUnits);
    const int weight = static_cast<int>(mix(particles.traits[index].id) & 511) - 256;
    sums = {sums[0] + x * 256, sums[1] + y * 256, sums[2] + x * weight, sums[3] + y * weight};
  }
  std::uint64_t packed = 0;
  for (const std::uint32_t sum : sums) packed = packed << 16 | (sum >> 8 & 0xffff);
  return packed | 1;
}

bool sums_agree(std::uint64_t one, std::uint64_t other) {
  for (int shift = 0; shift < 64; shift += 16) {
    if (std::abs(static_cast<std::int16_t>((one >> shift) - (other >> shift))) >= kJostleRoom * kSumUnits) return false;
  }
  return true;
}

// Until they stop, the memory of their surroundings holds the sums with which the spell began, or 0 if it is broken.
bool only_jostle(const Arena& arena) {
  const Particles& particles = arena.state.particles;
  std::uint64_t& sums = arena.state.memory.surroundings;
  if (sums != 0 && !(all_slow(particles) && sums_agree(sums, sums_of_places(particles)))) sums = 0;
  if (arena.tick % kSpellTicks != kSpellTicks - 1) return false;
  if (sums != 0) return true;
  if (all_slow(particles) && digest_of_surroundings(arena) != 0) sums = sums_of_places(particles);
  return false;
}

}  // namespace

void stop_if_still(const Arena& arena) {
  ParticleState& state = arena.state;
  Particles& particles = state.particles;
  const bool stirred = state.settings.flow || state.settings.self_gravity || state.held_well || state.ring ||
                       !state.scene.wells.empty() || !state.scene.emitters.empty();
  if (stirred || particles.empty()) return arena.disturb();
  state.memory.still_ticks = any_moves(state) ? 0 : state.memory.still_ticks + 1;
  if (state.memory.still_ticks < kTicksPerSecond && !only_jostle(arena)) return;
  state.stopped = true;
  state.memory.surroundings = digest_of_surroundings(arena);
  state.memory.contacts.clear();
  particles.velocity_x.assign(particles.size(), 0);
  particles.velocity_y.assign(particles.size(), 0);
  particles.previous_x = particles.x;
  particles.previous_y = particles.y;
}

void wake_if_undermined(const Arena& arena) {
  if (arena.state.stopped && digest_of_surroundings(arena) != arena.state.memory.surroundings) arena.disturb();
}

}  // namespace talus::physics
