// The commands for particles; each converts to a Command. World::apply() throws std::invalid_argument, and changes
// nothing, if a value is out of range or not finite, or a limit of items.hpp would be passed. A place outside the world
// is pulled in to its edge, but an item's is refused.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "engine/materials/color.hpp"
#include "engine/particles/items.hpp"
#include "engine/particles/settings.hpp"

namespace talus {

// Makes no particles and removes none.
struct SetParticleSettings {
  ParticleSettings settings;
};

// Starts afresh, as a preset does: these settings, this scene with the ring of `settings.wells`, and a new base
// population. The items get new ids. Cells stay, but for those under a wall.
struct StartParticles {
  ParticleSettings settings{};
  ParticleScene scene{};
};

// Starts afresh with the present settings and the scene of the last StartParticles, if there was one.
struct ResetParticles {};

// With id 0 each adds an item, whose id is what ParticleState::next_item was. With another, it replaces that item, or
// does nothing if there is none. Loose cells under a new wall move aside; fixed ones are cut away.
struct PutWall {
  Wall wall;
};
struct PutWell {
  Well well;
};
struct PutEmitter {
  Emitter emitter;
};

struct RemoveItem {
  ItemId id = 0;
};

// Removes all of one kind.
struct RemoveAll {
  enum class Kind : std::uint8_t { kWalls, kWells, kEmitters, kParticles };
  Kind kind = Kind::kParticles;
};

// Scatters particles over the free parts of the world, at the settings' size and speed.
struct Populate {
  int count = 0;
};

// Particles that fly outwards from a place, and start on its side of every wall.
struct Burst {
  Vector2 position;
  int count = 10;
};

// A heavy, fast particle from the farthest edge.
struct Comet {
  Vector2 target;
};

// One particle, exactly there.
struct Launch {
  Vector2 position;
  Vector2 velocity{};
  float radius = 0;  // 0: the settings' size
  std::optional<int> note{};
};

// These two do nothing if there is no particle of the id. A change keeps its note and its emitter.
struct ChangeParticle {
  std::uint32_t id = 0;
  Vector2 position;
  Vector2 velocity;
  float radius = 0;
  Color color;
};
struct RemoveParticle {
  std::uint32_t id = 0;
};

// A ring that removes the particles that it reaches, but for the base population, and a blast at its centre. While
// another ring is spreading there is only the blast.
struct Explode {
  Vector2 position;
  int blast = 40;    // the radius within which loose cells are thrown, from 0 to 255
  bool ring = true;  // false: only the blast
};

// The well under the pointer, or none to let go. It lets go by itself after so many ticks, so that a world which is
// saved or rewound during a hold is not held for ever: renew it every frame.
struct HoldWell {
  std::optional<Well> well;
  int ticks = 120;
};

using ParticleCommand =
    std::variant<SetParticleSettings, StartParticles, ResetParticles, PutWall, PutWell, PutEmitter, RemoveItem,
                 RemoveAll, Populate, Burst, Comet, Launch, Explode, HoldWell, ChangeParticle, RemoveParticle>;

}  // namespace talus
