#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/grid/grid.hpp"
#include "engine/grid/shapes.hpp"
#include "engine/materials/material_table.hpp"
#include "engine/state_box.hpp"
#include "engine/world/command.hpp"
#include "engine/world/fixtures.hpp"

namespace talus {

inline constexpr int kDefaultWidth = 1280;
inline constexpr int kDefaultHeight = 720;

// Everything that decides a world's future and its picture.
struct WorldState {
  std::shared_ptr<const MaterialTable> materials;
  Grid grid;
  std::uint64_t seed = 0;
  std::uint64_t tick = 0;
  Fixtures fixtures{};
  ParticleBox particles{};
  BodyBox bodies{};
  AirBox air{};
};

// Throws std::invalid_argument, naming the place, for anything that no tick or command could have left.
void check_state(const WorldState& state);

// Gives a state its block, overwriting the cells there. Any block that it had leaves Air.
void place_block(WorldState& state, const Rectangle& block);

// The same on every machine for the same state.
[[nodiscard]] std::uint64_t hash_of(const WorldState& state);

// How many cells each material has, by id, with those that are outside the grid. The cells of the block and of walls
// are not counted.
[[nodiscard]] std::vector<std::int64_t> census(const WorldState& state);

// The part of `area` that lies in the world. The cells of the block and of walls are copied as Air, and an open door as
// shut.
[[nodiscard]] Clipping copy_of(const WorldState& state, const Rectangle& area);

}  // namespace talus
