// What the commands and the fixtures do to a state. Each tells `changed` of every cell that it alters.
#pragma once

#include <functional>

#include "engine/world/world_state.hpp"

namespace talus {

using ChangeListener = std::function<void(const Rectangle&)>;

void perform(const Paint& paint, WorldState& state, const ChangeListener& changed);
void perform(const Fill& fill, WorldState& state, const ChangeListener& changed);
void perform(const Warm& warm, WorldState& state, const ChangeListener& changed);
void perform(const Recolor& recolor, WorldState& state, const ChangeListener& changed);
void perform(const Stir& stir, WorldState& state, const ChangeListener& changed);
void perform(const Paste& paste, WorldState& state, const ChangeListener& changed);
void perform(const MoveBlock& move, WorldState& state, const ChangeListener& changed);
void perform(const Clear& clear, WorldState& state, const ChangeListener& changed);
void perform(const SetMaterials& change, WorldState& state, const ChangeListener& changed);
void perform(const Flip& flip, WorldState& state, const ChangeListener& changed);
void perform(const SetFixtures& change, WorldState& state, const ChangeListener& changed);
void perform(const PutActor& put, WorldState& state, const ChangeListener& changed);
void perform(const RemoveActor& removal, WorldState& state, const ChangeListener& changed);

// Whether a paint that covered this cell would change it, whatever its shape.
[[nodiscard]] bool takes_paint(const WorldState& state, const Paint& paint, Point place);

// The cells that a paste covers; it must have a clipping.
[[nodiscard]] Rectangle area_of(const Paste& paste, const Rectangle& world);

// Where the block would go; there must be one.
[[nodiscard]] Rectangle goal_of(const MoveBlock& move, const WorldState& state);

void run_spawners(WorldState& state, const ChangeListener& changed);
[[nodiscard]] bool could_spawn(const WorldState& state);

void run_currents(WorldState& state, const ChangeListener& changed);
// False only if no current can move a cell, now or later.
[[nodiscard]] bool could_carry(const WorldState& state);

// The cells go over the edges that are open or that loop. None is used that lies deeper than kDeepestCrossing.
void run_crossings(WorldState& state, const ChangeListener& changed);
[[nodiscard]] bool could_cross(const WorldState& state);
inline constexpr int kDeepestCrossing = 16;

}  // namespace talus
