// What happened among the particles in one tick. `energy` is always a closing speed, in cells a second.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/grid/cell.hpp"
#include "engine/particles/items.hpp"

namespace talus {

struct CollisionEvent {
  Vector2 position;
  float energy = 0;
};

// A strike on a wall that is not silent, with an energy of at least 40. One particle rings one wall at most once in
// 120 ms. It is reported whether or not the settings' wall_chimes is on. While that is on, some of the cells that land
// on a wall ring it too.
struct ChimeEvent {
  Vector2 position;
  float energy = 0;
  ItemId wall = 0;
  int note = 0;  // note_of() the wall
  std::optional<int> midi_note{};
  int midi_channel = 1;
};

// A particle that struck cells, or splashed into a liquid.
struct ImpactEvent {
  Vector2 position;
  float energy = 0;
  MaterialId material = kAir;
};

// Cells went off, and threw so many grains.
struct BlastEvent {
  Vector2 position;
  float radius = 0;
  int thrown = 0;
};

struct ParticleEvents {
  static constexpr int kMostChimes = 8;

  std::uint64_t tick = 0;  // in which they happened: the world's tick before the step
  int collisions = 0;
  std::optional<CollisionEvent> hardest_collision{};
  std::vector<ChimeEvent> chimes{};  // the hardest, hardest first
  std::optional<ImpactEvent> hardest_impact{};
  std::optional<Vector2> explosion{};  // the centre of a ring, in its first tick
  std::vector<BlastEvent> blasts{};
};

}  // namespace talus
