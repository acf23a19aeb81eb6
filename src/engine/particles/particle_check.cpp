#include "engine/particles/particle_check.hpp"

#include <stdexcept>
#include <string>

#include "engine/particles/geometry.hpp"
#include "engine/particles/options.hpp"

namespace talus::physics {
namespace {

void insist(bool holds, const char* complaint) {
  if (!holds) throw std::invalid_argument(complaint);
}

void insist(bool holds, const char* kind, std::size_t index, const char* complaint) {
  if (!holds) throw std::invalid_argument(std::string(kind) + " " + std::to_string(index + 1) + " " + complaint);
}

// A collision may pass the limit of speed, until the next step.
bool plausible(Vector2 velocity) { return square(velocity) <= square(2 * kMaxParticleSpeed); }

void check_discs(const Particles& particles, const Grid& grid) {
  const std::size_t count = particles.size();
  insist(count <= kMaxParticles, "there are more particles than the limit of 2000000");
  for (const std::size_t size :
       {particles.y.size(), particles.velocity_x.size(), particles.velocity_y.size(), particles.radius.size(),
        particles.traits.size(), particles.previous_x.size(), particles.previous_y.size()}) {
    insist(size == count, "the particles' lists differ in length");
  }
  for (std::size_t index = 0; index < count; ++index) {
    const float radius = particles.radius[index];
    const int note = particles.traits[index].note;
    insist(lies_in(particles.position(index), grid.width(), grid.height()), "particle", index,
           "does not lie within the world");
    insist(plausible(particles.velocity(index)), "particle", index, "has a speed out of range");
    insist(radius >= kLeastParticleRadius && radius <= kMostParticleRadius, "particle", index,
           "has a radius out of range");
    insist(note <= kHighestNote || note == ParticleTraits::kNoNote, "particle", index, "has a note out of range");
  }
}

void check_flying_grains(const std::vector<FlyingGrain>& grains, const Grid& grid, const MaterialTable& materials) {
  for (std::size_t index = 0; index < grains.size(); ++index) {
    const auto& [position, velocity, cell, previous] = grains[index];
    insist(lies_in(position, grid.width(), grid.height()), "flying grain", index, "does not lie within the world");
    insist(plausible(velocity), "flying grain", index, "has a speed out of range");
    insist(cell.material != kAir && cell.material < materials.count(), "flying grain", index,
           "has an unknown material");
    insist((cell.grain & kChanged) == 0 && cell.heat == materials[cell.material].thermal.bounded(cell.heat),
           "flying grain", index, "has an impossible state");
  }
}

void check_standing_items(const ParticleState& state) {
  std::vector<ItemId> ids{0};
  for (const Wall& wall : state.scene.walls) ids.push_back(wall.id);
  for (const Well& well : state.scene.wells) ids.push_back(well.id);
  for (const Emitter& emitter : state.scene.emitters) {
    ids.push_back(emitter.id);
    insist(emitter.charge >= 0 && emitter.charge <= 2 * kTicksPerSecond, "an emitter has a charge out of range");
  }
  std::sort(ids.begin(), ids.end());
  insist(std::adjacent_find(ids.begin(), ids.end()) == ids.end() && ids.back() < state.next_item,
         "a wall, well or emitter has no id of its own");
}

void check_memory(const ParticleMemory& memory, const Grid& grid) {
  const auto inside = [&grid](Vector2 place) { return lies_in(place, grid.width(), grid.height()); };
  const auto brief = [](int ticks) { return ticks >= 0 && ticks <= 10 * kTicksPerSecond; };
  bool sound = brief(memory.still_ticks) && brief(memory.crowded_ticks) && memory.births.size() <= kTicksPerSecond;
  for (const ParticleMemory::Births& births : memory.births) {
    sound = sound && births.count > 0 && births.count <= kMaxParticles && inside(births.position);
  }
  for (const ParticleMemory::Contact& contact : memory.contacts) {
    sound = sound && contact.first != contact.second && inside(contact.position) &&
            std::abs(square(contact.normal) - 1) < 0.01F && contact.energy >= 0 &&
            contact.energy <= 4 * kMaxParticleSpeed;
  }
  insist(sound, "the particles' record of the last second is impossible");
}

}  // namespace

void check_particles(const ParticleState& state, const Grid& grid, const MaterialTable& materials) {
  check_settings(state.settings);
  check_scene(state.scene, grid.width(), grid.height());
  check_scene(state.home, grid.width(), grid.height());
  check_standing_items(state);
  check_discs(state.particles, grid);
  check_flying_grains(state.grains, grid, materials);
  check_memory(state.memory, grid);
  insist(!state.held_well || (lies_in(state.held_well->position, grid.width(), grid.height()) && state.held_ticks > 0),
         "the held well is out of range");
  insist(!state.ring || (lies_in(state.ring->center, grid.width(), grid.height()) && state.ring->radius >= 0 &&
                         state.ring->radius <= 2 * kMaxSide),
         "the explosion's ring is out of range");
}

}  // namespace talus::physics
