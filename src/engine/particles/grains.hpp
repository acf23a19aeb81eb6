// Cells that leave the grid, fly, and come back to it. None is ever lost or doubled.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/grid/shapes.hpp"
#include "engine/particles/arena.hpp"

namespace talus::physics {

// A material's blast leaves other explosives to burn where they lie. If it scattered them, it would put itself out.
enum class Explosives : std::uint8_t { kThrown, kLeft };

// Makes a flying grain of a cell that has left a place in the world.
void take_off(ParticleState& state, const MaterialTable& materials, Point place, Cell cell, Vector2 velocity);

// Throws the powders and liquids within a radius that no fixed cell shields: outwards, and along `lift`. Returns how
// many.
int throw_cells(const Arena& arena, Vector2 center, float radius, float speed, Vector2 lift,
                Explosives explosives = Explosives::kThrown);

// One tick of flight. Returns the first few cells of walls that grains came down on.
std::vector<Point> fly_grains(const Arena& arena);

// Makes the cells under a wall kUnderWall. Loose cells there move aside, and fixed ones stay as they are.
void lay_wall(const Arena& arena, const Wall& wall);

// The cells under the scene's walls that are not kUnderWall.
[[nodiscard]] std::vector<Point> cells_in_walls(const Arena& arena);

// Closes the walls where such cells have melted, burnt or been erased, and takes those off the list.
void mend_walls(const Arena& arena, std::vector<Point>& cells);

// Leaves Air where walls stood that have left the scene.
void lift_walls(const Arena& arena, const std::vector<Wall>& gone);

}  // namespace talus::physics
