#pragma once

#include <cstdint>
#include <functional>

#include "engine/grid/grid.hpp"
#include "engine/grid/shapes.hpp"
#include "engine/materials/material_table.hpp"
#include "engine/particles/geometry.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/world/fixtures.hpp"

namespace talus::physics {

// The parts of a world that the particles work on, for the length of one command or tick.
struct Arena {
  ParticleState& state;
  Grid& grid;
  const MaterialTable& materials;
  Rectangle block;  // empty if there is none
  std::uint64_t seed;
  std::uint64_t tick;
  std::function<void(const Rectangle&)> changed;  // to be told of every cell that is altered
  std::function<void(const Rectangle&)> fetch{};  // null unless cells may be out of date
  std::function<bool(Point)> in_body{};           // null unless there are bodies
  Edges edges{};
  std::span<const Actor> actors{};
  std::function<void(const Rectangle&)> stirred{};  // in place of `changed`, where cells have only gone or been pushed

  // Call this, on the calling thread, before using cells that may lie far from every particle.
  void need(const Rectangle& cells) const {
    if (fetch) fetch(cells);
  }
  void need(int x, int y) const { need({x, y, x + 1, y + 1}); }

  void write(Point place, Cell cell) const {
    TALUS_ASSERT(grid.bounds().contains(place.x, place.y) && !block.contains(place.x, place.y));
    grid.set(place.x, place.y, cell);
    changed({place.x, place.y, place.x + 1, place.y + 1});
  }

  [[nodiscard]] Vector2 size() const { return {static_cast<float>(grid.width()), static_cast<float>(grid.height())}; }
  [[nodiscard]] float particle_size() const { return static_cast<float>(state.settings.particle_size); }
  [[nodiscard]] float initial_speed() const { return static_cast<float>(state.settings.initial_speed); }
  [[nodiscard]] int base() const { return base_population(state.settings, grid.width(), grid.height()); }
  [[nodiscard]] int cap() const { return population_cap(state.settings, grid.width(), grid.height()); }
  [[nodiscard]] int population() const { return static_cast<int>(state.particles.size()); }

  // The particles' dice: a hash of the seed and the count of rolls. For one thread only.
  [[nodiscard]] std::uint32_t roll() const;
  [[nodiscard]] float between(float least, float most) const;
  [[nodiscard]] Vector2 any_direction() const;
  [[nodiscard]] float any_speed() const { return initial_speed() * between(0.5F, 1); }

  // Adds a particle with a new id and colour, and returns its traits. The population must be below kMaxParticles.
  ParticleTraits& add(Vector2 position, Vector2 velocity, float radius) const;  // NOLINT(modernize-use-nodiscard)

  // Keeps the order of the rest.
  void remove_if(const std::function<bool(std::size_t)>& goes) const;

  // Ends the stopped state.
  void disturb() const;
};

}  // namespace talus::physics
