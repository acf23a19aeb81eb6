#include "engine/particles/departures.hpp"

#include <optional>
#include <vector>

#include "engine/particles/terrain.hpp"
#include "engine/particles/wall_map.hpp"
#include "engine/world/edges.hpp"

namespace talus::physics {
namespace {

// The edge that a particle is about to strike, unless that is a wall.
const WorldSide* side_ahead(const Arena& arena, std::size_t index) {
  constexpr float kSlack = 0.5F;  // for what else may speed it up in the tick
  const Particles& particles = arena.state.particles;
  const Vector2 velocity =
      particles.velocity(index) + Vector2{0, static_cast<float>(arena.state.settings.gravity) * kTickSeconds};
  const Vector2 free = particles.position(index) + velocity * kTickSeconds;
  const Vector2 beyond = free - confined(free, particles.radius[index] + kSlack, arena.size());
  if (beyond == Vector2{}) return nullptr;
  for (const WorldSide& side : kWorldSides) {
    const Vector2 out{static_cast<float>(side.out.x), static_cast<float>(side.out.y)};
    if (arena.edges.*side.edge != Edge::kWall && dot(beyond, out) > 0 && dot(velocity, out) > 0) return &side;
  }
  return nullptr;
}

}  // namespace

void take_particles_over_edges(const Arena& arena) {
  Particles& particles = arena.state.particles;
  std::optional<WallMap> walls;
  std::vector<bool> gone;
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const WorldSide* side = side_ahead(arena, index);
    if (side == nullptr) continue;
    if (arena.edges.*side->edge == Edge::kOpen) {
      gone.resize(particles.size());
      gone[index] = true;
      continue;
    }
    const float radius = particles.radius[index];
    const Vector2 lap{arena.size().x * static_cast<float>(side->out.x),
                      arena.size().y * static_cast<float>(side->out.y)};
    const Vector2 goal = confined(particles.position(index) - lap, radius, arena.size());
    if (!walls) walls.emplace(arena.state.scene.walls, arena.grid.bounds());
    arena.need(cells_around(goal, goal, radius));
    const float core = radius * 0.75F;  // one that rolls along a floor touches it
    if (!walls->touches(goal, core) && !Terrain(arena).touch(goal, core)) particles.set_position(index, goal);
  }
  if (!gone.empty()) arena.remove_if([&](std::size_t index) { return gone[index]; });
}

}  // namespace talus::physics
