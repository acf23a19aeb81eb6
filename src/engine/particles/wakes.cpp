#include "engine/particles/wakes.hpp"

#include <algorithm>

#include "engine/liquids/motion.hpp"
#include "engine/particles/shadows.hpp"
#include "engine/particles/terrain.hpp"

namespace talus::physics {
namespace {

constexpr float kLeastWake = 60;  // a particle that is slower through the liquid lets a pool rest

int to_velocity(float speed) {
  constexpr float kTop = liquids::kTopSpeed;
  return liquids::velocity_of(static_cast<int>(std::clamp(speed, -kTop, kTop)));
}

// Calls push(x, y) for each cell of liquid with inertia in a disc, which returns whether it has changed the cell.
template <typename Push>
void push_within(const Arena& arena, Vector2 center, float radius, const Push& push) {
  if (!arena.materials.any_inertia()) return;
  const Rectangle cells = cells_around(center, center, radius).clipped_to(arena.grid.bounds());
  arena.need(cells);
  const MaterialTable& materials = arena.materials;
  bool any = false;
  for (int y = cells.top; y < cells.bottom; ++y) {
    const MaterialId* const row = arena.grid.material_row(y);
    const float half = std::sqrt(std::max(square(radius) - square(center_of(0, y).y - center.y), 0.0F));
    const Rectangle chord = cells_around(center, center, half + 1).clipped_to(cells);
    for (int x = chord.left; x < chord.right; ++x) {
      if (materials[row[x]].inertia && square(center_of(x, y) - center) < square(radius)) any |= push(x, y);
    }
  }
  if (any) arena.stirred(cells);
}

[[gnu::always_inline]] inline Vector2 flow_at(const Grid& grid, int x, int y) {
  const Velocity velocity = liquids::velocity_at(grid, x, y);
  return {liquids::speed_of(liquids::limited(velocity.x)), liquids::speed_of(liquids::limited(velocity.y))};
}

}  // namespace

Vector2 flow_around(const Grid& grid, Vector2 center, float radius) {
  if (!grid.has_motion()) return {};
  const int y = std::clamp(static_cast<int>(center.y + radius), 0, grid.height() - 1);
  const auto beside = [&](float side) {
    return flow_at(grid, std::clamp(static_cast<int>(center.x + side * (2 * radius + 4)), 0, grid.width() - 1), y);
  };
  return (beside(-1) + beside(1)) * 0.5F;
}

Cell launched(const Arena& arena, Cell cell, Vector2 velocity) {
  return liquids::launched(arena.materials, cell, to_velocity(velocity.x), to_velocity(velocity.y));
}

void drag_liquid(const Arena& arena, Vector2 center, float radius, Vector2 velocity, float share) {
  push_within(arena, center, radius, [&](int x, int y) {
    return liquids::drag_along(arena.grid, arena.materials, x, y, to_velocity(velocity.x), to_velocity(velocity.y),
                               static_cast<int>(256 * share));
  });
}

void leave_wakes(const Arena& arena) {
  if (!arena.materials.any_inertia() || (arena.tick + 1) % liquids::kSolvePeriod != 0) return;
  const Particles& particles = arena.state.particles;
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const Vector2 place = particles.position(index);
    const int x = std::clamp(static_cast<int>(place.x), 0, arena.grid.width() - 1);
    const int y = std::clamp(static_cast<int>(place.y + particles.radius[index] / 2), 0, arena.grid.height() - 1);
    if (!arena.materials[arena.grid.material_row(y)[x]].inertia) continue;
    if (square(particles.velocity(index) - flow_around(arena.grid, place, particles.radius[index])) <
        square(kLeastWake))
      continue;
    // One that is wedged may have a speed, and go nowhere.
    const Vector2 moved = place - Vector2{particles.previous_x[index], particles.previous_y[index]};
    if (square(moved * kTicksPerSecond) < square(particles.velocity(index)) / 4) continue;
    drag_liquid(arena, place, particles.radius[index] + 1, particles.velocity(index), 0.1F);
  }
}

// Blasts that come together do not add up: each only brings the outward speed up to its own.
void blow_liquid(const Arena& arena, Vector2 center, float radius, float speed, Explosives explosives) {
  Shadows shadows(arena, center, 2 * radius);
  push_within(arena, center, 2 * radius, [&](int x, int y) {
    if (explosives == Explosives::kLeft && arena.materials[arena.grid.material_row(y)[x]].blast > 0) return false;
    const Vector2 away = center_of(x, y) - center;
    const Vector2 outwards = unit_or(away, {0, -1});
    const Vector2 flow = flow_at(arena.grid, x, y);
    const float lacking = speed * (1 - length(away) / (2 * radius)) - dot(flow, outwards);
    if (lacking <= 0 || shadows.hide(x, y)) return false;
    const Vector2 pushed = flow + outwards * lacking;
    liquids::launch(arena.grid, x, y, to_velocity(pushed.x), to_velocity(pushed.y));
    return true;
  });
}

}  // namespace talus::physics
