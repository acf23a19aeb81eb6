#include "engine/world/mirror.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "engine/limits.hpp"
#include "engine/particles/geometry.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/world/edges.hpp"
#include "engine/world/edits.hpp"
#include "engine/world/room.hpp"

namespace talus {

void Mirror::outdate(const ChunkSet& chunks) {
  constexpr int kPeriod = 8;  // in which all work that takes turns has had one
  stale_.add_all(chunks);
  any_stale_ = true;
  if (++ticks_in_period_ < kPeriod) return;
  ticks_in_period_ = 0;
  habit_.swap(needed_);
  needed_.clear();
}

// Each fetch costs a wait. What is read next mostly lies near by, or has been read in the last few ticks.
bool Mirror::need(const Rectangle& cells) {
  if (cells.clipped_to(world_).empty()) return false;
  needed_.add(cells);
  habit_.add(cells);
  if (!lacks(cells)) return false;
  want(habit_);
  want(cells.grown(kChunkWidth));
  return true;
}

void Mirror::want(const Rectangle& cells) {
  if (!lacks(cells)) return;
  wanted_.add(cells);
  any_wanted_ = true;
}

void Mirror::want(const ChunkSet& chunks) {
  if (!any_stale_) return;
  wanted_.add_common(chunks, stale_);
  any_wanted_ = !wanted_.empty();
}

// Commands for the particles, the bodies and the air fetch cells as they come to them: see Arena::need().
void Mirror::want_for(const Command& command, const WorldState& state) {
  const auto want_span = [this](int y, int left, int right) { want({left, y, right, y + 1}); };
  if (const auto* paint = std::get_if<Paint>(&command)) {
    for_each_span(paint->shape, world_, want_span);
  } else if (const auto* warm = std::get_if<Warm>(&command)) {
    for_each_span(warm->shape, world_, want_span);
  } else if (const auto* recolor = std::get_if<Recolor>(&command)) {
    for_each_span(recolor->shape, world_, want_span);
  } else if (const auto* stir = std::get_if<Stir>(&command)) {
    for_each_span(stir->shape, world_, want_span);
  } else if (const auto* paste = std::get_if<Paste>(&command)) {
    if (paste->clipping) want(area_of(*paste, world_));
  } else if (const auto* move = std::get_if<MoveBlock>(&command)) {
    if (!state.fixtures.block) return;
    want(*state.fixtures.block);
    want(goal_of(*move, state).grown(kFarthestThrow));
  } else if (const auto* put = std::get_if<PutActor>(&command)) {
    const Actor* old = state.fixtures.actor(put->actor.id);
    if (old != nullptr && old->area == put->actor.area) return;
    if (old != nullptr) want(old->area);
    want(put->actor.area.clipped_to(world_).grown(kFarthestThrow));
  } else if (const auto* removal = std::get_if<RemoveActor>(&command)) {
    if (const Actor* old = state.fixtures.actor(removal->id)) want(old->area);
  } else if (std::holds_alternative<Fill>(command) || std::holds_alternative<Clear>(command) ||
             std::holds_alternative<SetMaterials>(command) || std::holds_alternative<Flip>(command)) {
    want(world_);
  }
}

void Mirror::want_for_fixtures(const WorldState& state, bool idle_too) {
  for (const Spawner& spawner : state.fixtures.spawners) {
    if (idle_too || spawner.timing.includes(state.tick)) want(spawner.area);
  }
  for (const Current& current : state.fixtures.currents) {
    if (idle_too || current.timing.includes(state.tick)) want(current.area.grown(2 * Current::kLongestHop));
  }
  for (const WorldSide& side : kWorldSides) {
    if (state.fixtures.edges.*side.edge != Edge::kWall) want(side.band(world_, kDeepestCrossing));
  }
}

// Particles meet cells on many threads, where nothing can be fetched. So they get all that lies within three ticks of
// flight at the greatest speed, and within 32 radii more for being pushed out of cells and of each other.
void Mirror::want_for_particles(const ParticleState& state) {
  constexpr int kTile = 128;
  const Particles& particles = state.particles;
  float radius = static_cast<float>(state.settings.particle_size);
  for (const float one : particles.radius) radius = std::max(radius, one);
  const int reach = static_cast<int>(3 * kMaxParticleSpeed / kTicksPerSecond + 32 * radius);

  const int columns = world_.right / kTile + 1;
  std::vector<bool> seen(static_cast<std::size_t>(columns) * (world_.bottom / kTile + 1));
  const auto want_around = [&](Vector2 place) {
    const int column = std::clamp(static_cast<int>(place.x), 0, world_.right) / kTile;
    const int row = std::clamp(static_cast<int>(place.y), 0, world_.bottom) / kTile;
    if (seen[row * columns + column]) return;
    seen[row * columns + column] = true;
    want(Rectangle{column * kTile, row * kTile, (column + 1) * kTile, (row + 1) * kTile}.grown(reach));
  };
  for (std::size_t index = 0; index < particles.size(); ++index) want_around(particles.position(index));
  for (const Emitter& emitter : state.scene.emitters) want_around(emitter.position);
  if (!particles.empty() && state.settings.spawn_mode == SpawnMode::kCenter) {
    want_around(Vector2{static_cast<float>(world_.right), static_cast<float>(world_.bottom)} * 0.5F);
  }
  // Grains ask for what they need. This only spares them asking one by one.
  for (const FlyingGrain& grain : state.grains) want(physics::cells_around(grain.position, grain.position, 8));
}

const ChunkSet* Mirror::fetch(Grid& grid) {
  if (!std::exchange(any_wanted_, false)) return nullptr;
  fetched_.clear();
  fetched_.add_common(wanted_, stale_);
  wanted_.clear();
  stepper_.fetch(grid, fetched_);
  stale_.remove_all(fetched_);
  any_stale_ = !stale_.empty();
  return &fetched_;
}

}  // namespace talus
