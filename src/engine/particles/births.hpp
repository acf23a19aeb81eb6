// Where new particles come from, between commands: collisions and emitters.
#pragma once

#include "engine/particles/arena.hpp"
#include "engine/particles/wall_map.hpp"

namespace talus::physics {

// What a collision of some energy may lead to, as things stand.
class Fertility {
 public:
  explicit Fertility(const Arena& arena)
      : matter_(arena.state.settings.matter && !arena.state.ring),
        room_(arena.population() < arena.cap() && !arena.state.ring),
        spawning_(arena.state.settings.spawn_mode != SpawnMode::kOff) {}

  [[nodiscard]] bool fuses(float energy) const { return matter_ && energy <= 60; }
  [[nodiscard]] bool splits(float energy) const { return matter_ && room_ && energy >= 700; }
  [[nodiscard]] bool spawns(float energy) const { return spawning_ && room_ && !fuses(energy) && !splits(energy); }
  [[nodiscard]] bool cares_for(float energy) const { return fuses(energy) || splits(energy) || spawns(energy); }

 private:
  bool matter_;
  bool room_;
  bool spawning_;
};

// Uses up the state's contacts: they fuse particles, split them, or spawn new ones.
void breed(const Arena& arena, const WallMap& walls);

// The part of breed() for fusion and fission. Adds the places of new fragments to `born`.
void change_matter(const Arena& arena, const WallMap& walls, const Fertility& fertility, std::vector<Vector2>& born);

// How many whole steps of the beat grid so many ticks hold.
[[nodiscard]] double steps_by(const ParticleSettings& settings, std::uint64_t ticks);
// Whether a step of the beat grid falls within this tick of the world. With no tempo, one always does.
[[nodiscard]] bool on_beat(const ParticleSettings& settings, std::uint64_t tick);

// One tick of the emitters.
void run_emitters(const Arena& arena, const WallMap& walls);

}  // namespace talus::physics
