#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/grid/cell.hpp"
#include "engine/particles/particles.hpp"
#include "engine/particles/settings.hpp"

namespace talus {

inline constexpr int kMaxFlyingGrains = 1'000'000;  // beyond these, nothing more is thrown

// A cell in flight, one cell in size. It counts in census(), and is a cell again where it lands.
struct FlyingGrain {
  Vector2 position;
  Vector2 velocity;
  Cell cell;         // kAirborne means that it has lodged: see lodgings.hpp
  Vector2 previous;  // as for Particles::previous_x
};

// An explosion's ring. It ends when it has passed the farthest corner.
struct Ring {
  static constexpr float kSpeed = 800;
  static constexpr float kThickness = 20;

  Vector2 center;
  float radius = 0;  // of its outer edge; a tick ago it was kSpeed / kTicksPerSecond less
};

// What the physics remembers from tick to tick. No other code has a use for it.
struct ParticleMemory {
  struct Passage {  // a particle on its way through a gate
    std::uint32_t particle = 0;
    ItemId wall = 0;
    std::uint64_t touched_at = 0;
  };
  struct Chime {
    std::uint32_t particle = 0;
    ItemId wall = 0;
    std::uint64_t tick = 0;
  };
  struct Births {
    std::uint64_t tick = 0;
    int count = 0;
    Vector2 position;  // their mean
  };
  struct Contact {  // of the tick before, which may yet spawn, fuse or split
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    Vector2 position;
    Vector2 normal;
    float energy = 0;
  };

  std::uint32_t next_particle = 1;
  std::uint64_t rolls = 0;  // of the dice so far
  int still_ticks = 0;
  std::uint64_t surroundings = 0;  // a digest of the cells around them once they stop, and till then of their places
  int crowded_ticks = 0;
  std::optional<std::uint64_t> exploded_at{};
  std::vector<Passage> passages{};
  std::vector<Chime> chimes{};
  std::vector<Births> births{};
  std::vector<Contact> contacts{};
};

// The particles' part of a WorldState.
struct ParticleState {
  ParticleSettings settings;
  Particles particles;
  std::vector<FlyingGrain> grains;
  ParticleScene scene;
  ParticleScene home;  // what ResetParticles brings back
  ItemId next_item = 1;
  std::optional<Well> held_well;
  int held_ticks = 0;  // that it has left
  std::optional<Ring> ring;
  // The particles have lain still for a second, and stay so until something disturbs them. The grid goes on.
  bool stopped = false;
  ParticleMemory memory;
};

// How many particles a start makes and an explosion leaves, in a world of this size.
[[nodiscard]] int base_population(const ParticleSettings& settings, int width, int height);
// At this many, collisions stop making more.
[[nodiscard]] int population_cap(const ParticleSettings& settings, int width, int height);
// Spawns and fragments in the last second: what explosion_threshold is compared with.
[[nodiscard]] int birth_rate(const ParticleState& state);

// Bullet time: the factor, from 0.1 to 1, by which a clock that runs at `speed` should slow down at this tick. It is
// 0.1 for a second of that clock after a ring starts, and back at 1 after 0.4 s more.
[[nodiscard]] double time_scale(const ParticleState& state, std::uint64_t tick, double speed = 1);

// The whole state as bytes, the same on every machine: see docs/particles-physics.md.
[[nodiscard]] std::string pack(const ParticleState& state);
// Throws std::invalid_argument if the bytes are cut short or run over. check_state() judges the values.
[[nodiscard]] ParticleState unpack_particles(std::string_view bytes);
// No state packs to more.
inline constexpr std::size_t kMostPackedParticleBytes = std::size_t{128} << 20;

}  // namespace talus
