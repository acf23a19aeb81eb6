#include "engine/particles/detonation.hpp"

#include <array>
#include <optional>

#include "engine/particles/shadows.hpp"
#include "engine/particles/terrain.hpp"
#include "engine/particles/wakes.hpp"

namespace talus::physics {
namespace {

constexpr std::array<Point, 4> kSideSteps{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
constexpr std::array<Point, 4> kCornerSteps{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

Point stepped(Point place, Point step) { return {place.x + step.x, place.y + step.y}; }

MaterialId material_at(const Arena& arena, Point place) { return arena.grid.material_row(place.y)[place.x]; }

// What a cell that went off has become, if that is a flame: a gas that gives off heat and dies. It may have moved by
// one cell since.
std::optional<Cell> flame_near(const Arena& arena, Point place) {
  for (const int down : {0, -1, 1}) {
    for (const int across : {0, -1, 1}) {
      const Cell cell = arena.grid.at(place.x + across, place.y + down);
      const Behaviour& it = arena.materials[cell.material];
      if (it.thermal.output > 0 && it.ageing_chance > 0 && ground_of(it) == Ground::kOpen) return cell;
    }
  }
  return std::nullopt;
}

// A thin trail on a slope is joined only by its corners.
void light_corners(const Arena& arena, Point place, Cell flame) {
  for (const Point step : kCornerSteps) {
    const Point corner = stepped(place, step);
    if (arena.materials[material_at(arena, corner)].blast == 0) continue;
    for (const Point between : {Point{corner.x, place.y}, Point{place.x, corner.y}}) {
      if (material_at(arena, between) == kAir) arena.write(between, flame);
    }
  }
}

// The Air beside a cell, unless the flame is there already.
std::optional<Point> room_for_flame(const Arena& arena, Point place, Cell flame) {
  std::optional<Point> room;
  for (const Point step : kSideSteps) {
    const MaterialId material = material_at(arena, stepped(place, step));
    if (material == flame.material) return std::nullopt;
    if (material == kAir && !room) room = stepped(place, step);
  }
  return room;
}

// A charge falls as fast as a flame spreads, and so would outrun it.
void light_in_flight(const Arena& arena, const BlastEvent& blast, Cell flame) {
  const Rectangle cells = cells_around(blast.position, blast.position, blast.radius).clipped_to(arena.grid.bounds());
  arena.need(cells.grown(1));
  Shadows shadows(arena, blast.position, blast.radius);
  for (int y = cells.top; y < cells.bottom; ++y) {
    const MaterialId* materials = arena.grid.material_row(y);
    const std::uint8_t* grains = arena.grid.grain_row(y);
    for (int x = cells.left; x < cells.right; ++x) {
      if ((grains[x] & kAirborne) == 0 || arena.materials[materials[x]].blast == 0) continue;
      if (square(center_of(x, y) - blast.position) >= square(blast.radius)) continue;
      const std::optional<Point> room = room_for_flame(arena, {x, y}, flame);
      if (room && !shadows.hide(x, y)) arena.write(*room, flame);
    }
  }
}

void push_particles(const Arena& arena, const BlastEvent& blast, float speed) {
  Particles& particles = arena.state.particles;
  const float reach = 2 * blast.radius;
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const Vector2 away = particles.position(index) - blast.position;
    if (square(away) >= square(reach)) continue;
    // Blasts that come together do not add up: each only brings the outward speed up to its own.
    const Vector2 outwards = unit_or(away, {0, -1});
    const float lacking = speed * (1 - length(away) / reach) - dot(particles.velocity(index), outwards);
    if (lacking <= 0) continue;
    arena.need(cells_around(blast.position, particles.position(index), 1));
    if (shielded(arena, blast.position, particles.position(index))) continue;
    particles.set_velocity(index, particles.velocity(index) + outwards * lacking);
    arena.disturb();
  }
}

}  // namespace

void detonate(const Arena& arena, std::vector<BlastEvent>& blasts, Explosives explosives) {
  BlastSquares squares;
  for (BlastEvent& blast : blasts) {
    if (blast.radius <= 0) continue;
    const Point place{static_cast<int>(blast.position.x), static_cast<int>(blast.position.y)};
    const std::optional<Cell> flame = explosives == Explosives::kLeft ? flame_near(arena, place) : std::nullopt;
    if (flame) light_corners(arena, place, *flame);

    if (!squares.first(blast.position, blast.radius)) continue;
    const float speed = speed_of_blast(blast.radius);
    blast.thrown = throw_cells(arena, blast.position, blast.radius, speed, {0, -1}, explosives);
    blow_liquid(arena, blast.position, blast.radius, speed, explosives);
    if (flame) light_in_flight(arena, blast, *flame);
    push_particles(arena, blast, speed);
  }
}

}  // namespace talus::physics
