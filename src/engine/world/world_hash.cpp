#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <cstddef>
#include <initializer_list>

#include "engine/particles/particle_state.hpp"
#include "engine/world/world_state.hpp"

namespace talus {
namespace {

class Hasher {
 public:
  Hasher() { XXH3_64bits_reset(&state_); }

  void add_bytes(const void* bytes, std::size_t size) { XXH3_64bits_update(&state_, bytes, size); }

  // Each as eight bytes, lowest first, whatever the machine.
  template <typename... Numbers>
  void add(Numbers... numbers) {
    for (const std::uint64_t number : {static_cast<std::uint64_t>(numbers)...}) {
      std::array<std::uint8_t, 8> bytes{};
      for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::uint8_t>(number >> 8 * i);
      add_bytes(bytes.data(), bytes.size());
    }
  }

  [[nodiscard]] std::uint64_t digest() const { return XXH3_64bits_digest(&state_); }

 private:
  XXH3_state_t state_{};
};

void add_lottery(Hasher& hasher, const Lottery& lottery) {
  hasher.add(lottery.outcomes.size());
  for (const Lottery::Outcome& outcome : lottery.outcomes) {
    hasher.add(outcome.below, outcome.material, outcome.stays, outcome.lifespan_base);
  }
}

void add_thermal(Hasher& hasher, const Thermal& thermal) {
  hasher.add(thermal.conductivity, thermal.capacity, thermal.initial, thermal.output, thermal.output_limit, thermal.low,
             thermal.high, thermal.lowest, thermal.highest);
  add_lottery(hasher, thermal.cooled);
  add_lottery(hasher, thermal.heated);
}

// The compiled form counts, so two files that spell the same behaviour differently hash alike.
void add_behaviour(Hasher& hasher, const Behaviour& behaviour) {
  hasher.add(behaviour.heading, behaviour.density, behaviour.scatter, behaviour.fluid, behaviour.falls,
             behaviour.cascades, behaviour.flows, behaviour.heaps, behaviour.roll_reach, behaviour.initial_life,
             behaviour.ageing_step, behaviour.ageing_chance, behaviour.tags, behaviour.anchor_tag, behaviour.mobility,
             behaviour.blast, behaviour.reactions.size());
  add_thermal(hasher, behaviour.thermal);
  if (behaviour.ageing_chance > 0) add_lottery(hasher, behaviour.on_death);
  for (const CompiledReaction& reaction : behaviour.reactions) {
    hasher.add_bytes(reaction.chance.data(), reaction.chance.size());
    hasher.add(reaction.every_neighbour, reaction.halts);
    add_lottery(hasher, reaction.self);
    add_lottery(hasher, reaction.target);
  }
}

void add_look(Hasher& hasher, const Material& material) {
  hasher.add(material.name.size());
  hasher.add_bytes(material.name.data(), material.name.size());
  for (const Color& color : {material.color_min, material.color_max}) hasher.add(color.red, color.green, color.blue);
  hasher.add(material.interpolate_color ? 0 : material.steps, material.emission);
}

}  // namespace

std::uint64_t hash_of(const WorldState& state) {
  const Grid& grid = state.grid;
  Hasher hasher;
  hasher.add(grid.width(), grid.height(), state.seed, state.tick, state.materials->count());
  for (int id = 0; id < state.materials->count(); ++id) {
    add_look(hasher, state.materials->definition(static_cast<MaterialId>(id)));
    add_behaviour(hasher, (*state.materials)[static_cast<MaterialId>(id)]);
  }
  hasher.add(state.fixtures.spawners.size());  // the block shows in its cells
  for (const auto& [area, material, chance, timing] : state.fixtures.spawners) {
    hasher.add(area.left, area.top, area.right, area.bottom, material, chance);
    hasher.add(timing.start, timing.duration, timing.period);
  }
  for (const auto& [area, across, down, spread, chance, timing] : state.fixtures.currents) {
    hasher.add(area.left, area.top, area.right, area.bottom, across, down, spread, chance);
    hasher.add(timing.start, timing.duration, timing.period);
  }
  for (int y = 0; y < grid.height(); ++y) {
    for (int plane = 0; plane < Grid::kPlanes; ++plane) hasher.add_bytes(grid.row(plane, y), grid.width());
  }
  if (state.particles.used()) {
    const std::vector<std::uint8_t> packed = pack(*state.particles);
    if (packed != pack(ParticleState{})) hasher.add_bytes(packed.data(), packed.size());
  }
  return hasher.digest();
}

}  // namespace talus
