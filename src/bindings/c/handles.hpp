// What the C API's handles hold.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "audio/listener.hpp"
#include "bindings/c/boundary.hpp"
#include "engine/history/keyframe.hpp"
#include "engine/world/world.hpp"
#include "talus/talus.h"

struct TalusMaterials {
  std::shared_ptr<const talus::MaterialTable> table;
  std::string warnings{};
};

struct TalusSnapshot {
  std::shared_ptr<const talus::Keyframe> keyframe;
  talus::Listener listener{};  // which holds back a sound that follows another closely
};

struct TalusWorld {
  explicit TalusWorld(talus::World first) : engine(std::move(first)), materials{engine.state().materials} {}

  talus::World engine;
  TalusMaterials materials;  // always the engine's
  std::string warnings;
  std::vector<TalusEvent> events;
  std::vector<TalusImpact> impacts;
  std::vector<TalusNote> notes;
  std::vector<TalusSound> sounds;
  talus::Listener listener;
  std::shared_ptr<const talus::Keyframe> last_snapshot;  // that was taken or restored
  std::uint64_t last_snapshot_revision = 0;
  // The cells that the host may still point to, from before a change of size.
  mutable std::atomic<bool> cells_lent = false;
  std::optional<talus::Grid> lent_cells;
  // By which a view tells this world from a later one at the same address.
  std::shared_ptr<const char> identity = std::make_shared<char>();
};

namespace talus::c_api {

inline World& engine_of(TalusWorld* world) { return given(world, "the world")->engine; }
inline const World& engine_of(const TalusWorld* world) { return given(world, "the world")->engine; }

inline TalusVector public_vector(Vector2 vector) { return {vector.x, vector.y}; }
inline Vector2 engine_vector(TalusVector vector) { return {vector.x, vector.y}; }
inline Point engine_point(TalusPoint point) { return {point.x, point.y}; }
inline TalusRectangle public_rectangle(const Rectangle& area) {
  return {area.left, area.top, area.width(), area.height()};
}

// These throw unless what they are given is sound. A velocity keeps its direction, and is at most `top`.
[[nodiscard]] Rectangle engine_area(const TalusRectangle* area);
[[nodiscard]] Point held_velocity(float across, float down, int top);
[[nodiscard]] Shape engine_shape(const TalusShape& shape);

// As World::replace(), but no pointer from talus_world_cells() is left dangling.
void replace_state(TalusWorld& world, WorldState state);

// Throws unless the table has such an id.
[[nodiscard]] MaterialId checked_material(const MaterialTable& table, int material);
[[nodiscard]] TalusColor mean_color(const Material& material);

// These add those of the tick that has just been stepped.
void collect_events(const World& world, std::vector<TalusEvent>& events);
void collect_impacts(const World& world, std::vector<TalusImpact>& impacts);
void collect_notes(const World& world, std::vector<TalusNote>& notes);
void collect_sounds(TalusWorld& world);

// Null for the calling thread alone.
[[nodiscard]] std::shared_ptr<Executor> executor_for(const TalusWorldDef& definition);

}  // namespace talus::c_api
