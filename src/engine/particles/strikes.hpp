// What follows when particles strike walls and cells.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/particles/arena.hpp"
#include "engine/particles/events.hpp"

namespace talus::physics {

struct WallStrike {
  std::uint32_t particle = 0;  // its id
  std::uint32_t wall = 0;      // its index
  Vector2 position;
  float energy = 0;
};

struct CellStrike {
  Vector2 position;
  Vector2 normal;
  float energy = 0;
  float radius = 0;  // of the particle
  MaterialId material = kAir;
};

// Makes a wall flash, and gives its chime.
[[nodiscard]] ChimeEvent ring(const Arena& arena, Wall& wall, Vector2 position, float energy);

// Turns the hardest of a tick's strikes into chimes. It reorders them.
void ring_walls(const Arena& arena, std::vector<WallStrike>& strikes, ParticleEvents& events);

// Rings the wall within a few cells of a place, if there is one and it has rested.
bool ring_wall_near(const Arena& arena, Vector2 position, float energy, ParticleEvents& events);

// Digs craters in powders and splashes liquids.
void disturb_cells(const Arena& arena, const std::vector<CellStrike>& strikes, ParticleEvents& events);

}  // namespace talus::physics
