#include "engine/particles/particle_edits.hpp"

#include <stdexcept>
#include <string>
#include <utility>

#include "engine/particles/detonation.hpp"
#include "engine/particles/explosion.hpp"
#include "engine/particles/grains.hpp"
#include "engine/particles/options.hpp"
#include "engine/particles/vacancies.hpp"

namespace talus::physics {
namespace {

void demand(bool holds, const char* complaint) {
  if (!holds) throw std::invalid_argument(complaint);
}

Vector2 pulled_in(Vector2 place, float radius, const Arena& arena) {
  demand(std::isfinite(place.x) && std::isfinite(place.y), "a place must be two finite numbers");
  return confined(place, radius, arena.size());
}

void demand_room(int count, const Arena& arena) {
  demand(count >= 0, "a count of particles cannot be negative");
  demand(count <= kMaxParticles - arena.population(), "a world holds at most 2000000 particles");
}

void demand_sound(float radius, Vector2 velocity) {
  demand(radius >= kLeastParticleRadius && radius <= kMostParticleRadius,
         "a particle's radius must be from 0.25 to 64");
  demand(length(velocity) <= kMaxParticleSpeed + 1, "a particle's speed must be at most 20000");
}

// Where it is too crowded to find a vacant place, an open one will do; where there is none, fewer are made.
void scatter_particles(int count, const Arena& arena) {
  if (count > 0) arena.need(arena.grid.bounds());
  const WallMap walls(arena.state.scene.walls, arena.grid.bounds());
  Vacancies vacancies(arena, walls);
  const float radius = arena.particle_size();
  const Vector2 least = confined({}, radius, arena.size());
  const Vector2 most = confined(arena.size(), radius, arena.size());
  bool crowded = false;
  for (int misses = 0; count > 0 && misses < 10'000;) {
    const Vector2 place{arena.between(least.x, most.x), arena.between(least.y, most.y)};
    if (!vacancies.open(place, radius)) {
      ++misses;
    } else if (!crowded && !vacancies.vacant(place, radius)) {
      crowded = ++misses > 200;
    } else {
      const Vector2 direction = arena.any_direction();
      arena.add(place, direction * arena.any_speed(), radius);
      --count;
      misses = 0;
    }
  }
}

// What the world keeps about an item, carried over from the one that it replaces.
void inherit(Wall& wall, const Wall& old) {
  wall.strikes = wall.gate == old.gate ? old.strikes : 0;
  wall.rung_at = old.rung_at;
}
void inherit(Well& /*well*/, const Well& /*old*/) {}
void inherit(Emitter& emitter, const Emitter& old) { emitter.charge = old.charge; }

template <typename Item>
void enrol(Item& item, ParticleState& state) {
  inherit(item, {});
  item.id = state.next_item++;
}

// Makes a checked scene the world's, and brings the cells under its walls up to date.
bool adopt(ParticleScene scene, const Arena& arena) {
  if (scene == arena.state.scene) return false;
  std::swap(scene, arena.state.scene);
  const std::vector<Wall>& walls = arena.state.scene.walls;
  std::erase_if(scene.walls, [&walls](const Wall& old) {
    return std::any_of(walls.begin(), walls.end(),
                       [&old](const Wall& wall) { return wall.id == old.id && wall.points == old.points; });
  });
  lift_walls(arena, scene.walls);
  for (const Wall& wall : walls) lay_wall(arena, wall);
  return true;
}

template <typename Item>
bool put_item(Item item, std::vector<Item> ParticleScene::*list, const Arena& arena) {
  ParticleScene scene = arena.state.scene;
  std::vector<Item>& items = scene.*list;
  if (item.id == 0) {
    items.push_back(std::move(item));
    check_scene(scene, arena.grid.width(), arena.grid.height());
    enrol(items.back(), arena.state);
  } else {
    const auto old =
        std::find_if(items.begin(), items.end(), [&item](const Item& other) { return other.id == item.id; });
    if (old == items.end()) return false;
    inherit(item, *old);
    *old = std::move(item);
    check_scene(scene, arena.grid.width(), arena.grid.height());
  }
  return adopt(std::move(scene), arena);
}

void forget_particles(const Arena& arena) {
  ParticleState& state = arena.state;
  state.particles = {};
  state.ring.reset();
  state.memory = {.next_particle = state.memory.next_particle, .rolls = state.memory.rolls};
}

bool edit(const SetParticleSettings& change, const Arena& arena) {
  check_settings(change.settings);
  return std::exchange(arena.state.settings, change.settings) != change.settings;
}

bool edit(const StartParticles& start, const Arena& arena) {
  check_settings(start.settings);
  ParticleScene scene = start.scene;
  const int wells = start.settings.wells;
  const float spread = wells > 1 ? std::min(arena.size().x, arena.size().y) / 4 : 0;
  for (int index = 0; index < wells; ++index) {
    scene.wells.push_back(
        {arena.size() * 0.5F + direction_of(360.0F * static_cast<float>(index) / static_cast<float>(wells)) * spread});
  }
  check_scene(scene, arena.grid.width(), arena.grid.height());

  ParticleState& state = arena.state;
  for (Wall& wall : scene.walls) enrol(wall, state);
  for (Well& well : scene.wells) enrol(well, state);
  for (Emitter& emitter : scene.emitters) enrol(emitter, state);
  state.settings = start.settings;
  state.home = start.scene;
  state.held_well.reset();
  state.held_ticks = 0;
  forget_particles(arena);
  adopt(std::move(scene), arena);
  if (!arena.state.settings.start_empty) scatter_particles(arena.base(), arena);
  return true;
}

bool edit(const ResetParticles& /*reset*/, const Arena& arena) {
  return edit(StartParticles{arena.state.settings, arena.state.home}, arena);
}

bool edit(const PutWall& put, const Arena& arena) { return put_item(put.wall, &ParticleScene::walls, arena); }
bool edit(const PutWell& put, const Arena& arena) { return put_item(put.well, &ParticleScene::wells, arena); }
bool edit(const PutEmitter& put, const Arena& arena) { return put_item(put.emitter, &ParticleScene::emitters, arena); }

bool edit(const RemoveItem& removal, const Arena& arena) {
  ParticleScene scene = arena.state.scene;
  const auto named = [&removal](const auto& item) { return item.id == removal.id; };
  std::erase_if(scene.walls, named);
  std::erase_if(scene.wells, named);
  std::erase_if(scene.emitters, named);
  return adopt(std::move(scene), arena);
}

bool edit(const RemoveAll& removal, const Arena& arena) {
  if (removal.kind == RemoveAll::Kind::kParticles) {
    if (arena.state.particles.empty()) return false;
    forget_particles(arena);
    return true;
  }
  ParticleScene scene = arena.state.scene;
  if (removal.kind == RemoveAll::Kind::kWalls) scene.walls.clear();
  if (removal.kind == RemoveAll::Kind::kWells) scene.wells.clear();
  if (removal.kind == RemoveAll::Kind::kEmitters) scene.emitters.clear();
  return adopt(std::move(scene), arena);
}

bool edit(const Populate& populate, const Arena& arena) {
  demand_room(populate.count, arena);
  scatter_particles(populate.count, arena);
  return populate.count > 0;
}

// The ring of places widens until they all fit, or it has grown too wide.
bool edit(const Burst& burst, const Arena& arena) {
  demand_room(burst.count, arena);
  const float radius = arena.particle_size();
  const Vector2 center = pulled_in(burst.position, radius, arena);
  const WallMap walls(arena.state.scene.walls, arena.grid.bounds());
  Vacancies vacancies(arena, walls);
  for (int made = 0, misses = 0; made < burst.count && misses < 64;) {
    const Vector2 direction = arena.any_direction();
    const float distance = radius * (2 * std::sqrt(static_cast<float>(made + 1)) + static_cast<float>(misses) / 4);
    const Vector2 place = center + direction * distance;
    if (vacancies.vacant(place, radius) && vacancies.joined(center, place)) {
      arena.add(place, direction * arena.any_speed(), radius);
      ++made;
      misses = 0;
    } else {
      ++misses;
    }
  }
  return burst.count > 0;
}

bool edit(const Comet& comet, const Arena& arena) {
  demand_room(1, arena);
  const float radius = 3 * arena.particle_size();
  const Vector2 target = pulled_in(comet.target, 0, arena);
  const Vector2 beyond = arena.size() - target;
  const float farthest = std::max({target.x, beyond.x, target.y, beyond.y});
  const Vector2 direction = farthest == target.x   ? Vector2{1, 0}
                            : farthest == beyond.x ? Vector2{-1, 0}
                            : farthest == target.y ? Vector2{0, 1}
                                                   : Vector2{0, -1};
  // If the edge is buried, it starts where the ground ends.
  const Terrain terrain(arena);
  const auto start_at = [&](float distance) { return confined(target - direction * distance, radius, arena.size()); };
  float distance = farthest;
  arena.need(cells_around(start_at(distance), start_at(0), radius));
  while (distance > radius && terrain.touch(start_at(distance), radius)) distance -= radius;
  arena.add(start_at(distance), direction * (2 * arena.initial_speed()), radius);
  return true;
}

bool edit(const Launch& launch, const Arena& arena) {
  demand_room(1, arena);
  const float radius = launch.radius == 0 ? arena.particle_size() : launch.radius;
  demand_sound(radius, launch.velocity);
  demand(!launch.note || (*launch.note >= 0 && *launch.note <= kHighestNote), "a particle's note must be from 0 to 10");
  arena.add(pulled_in(launch.position, radius, arena), launch.velocity, radius).note =
      static_cast<std::uint8_t>(launch.note.value_or(ParticleTraits::kNoNote));
  return true;
}

bool edit(const ChangeParticle& change, const Arena& arena) {
  demand_sound(change.radius, change.velocity);
  const Vector2 place = pulled_in(change.position, change.radius, arena);
  Particles& all = arena.state.particles;
  const std::optional<std::size_t> index = all.find(change.id);
  if (!index) return false;
  if (change.position != all.position(*index)) {
    all.set_position(*index, place);
    all.previous_x[*index] = place.x;
    all.previous_y[*index] = place.y;
  }
  all.set_velocity(*index, change.velocity);
  all.radius[*index] = change.radius;
  all.traits[*index].color = change.color;
  return true;
}

bool edit(const RemoveParticle& removal, const Arena& arena) {
  const std::optional<std::size_t> found = arena.state.particles.find(removal.id);
  if (found) arena.remove_if([&](std::size_t index) { return index == *found; });
  return found.has_value();
}

bool edit(const Explode& explode, const Arena& arena) {
  demand(explode.blast >= 0 && explode.blast <= 255, "a blast's radius must be from 0 to 255");
  std::vector<BlastEvent> blasts{{pulled_in(explode.position, 0, arena), static_cast<float>(explode.blast)}};
  if (explode.ring && !arena.state.ring) start_ring(arena, blasts[0].position, 0);
  detonate(arena, blasts, Explosives::kThrown);
  return true;
}

bool edit(const HoldWell& hold, const Arena& arena) {
  std::optional<Well> well;
  if (hold.well) {
    demand(hold.ticks > 0, "a well must be held for at least one tick");
    well = Well{pulled_in(hold.well->position, 0, arena), hold.well->repels};
  }
  const int ticks = well ? hold.ticks : 0;
  const bool moved = std::exchange(arena.state.held_well, well) != well;
  return std::exchange(arena.state.held_ticks, ticks) != ticks || moved;
}

}  // namespace

bool perform(const ParticleCommand& command, const Arena& arena) {
  const bool changed = std::visit([&arena](const auto& what) { return edit(what, arena); }, command);
  if (changed) arena.disturb();
  return changed;
}

}  // namespace talus::physics
