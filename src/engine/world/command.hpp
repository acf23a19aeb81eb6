// Every change to a world, other than a tick, is one of these plain values. None of them alters the cells of the block
// or an actor, but for their own and Clear.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "engine/air/commands.hpp"
#include "engine/bodies/commands.hpp"
#include "engine/grid/shapes.hpp"
#include "engine/materials/material_table.hpp"
#include "engine/particles/commands.hpp"
#include "engine/world/fixtures.hpp"

namespace talus {

enum class PaintOver : std::uint8_t { kAirOnly, kEverything, kOneMaterial };

// To erase, paint kAir over everything.
struct Paint {
  Shape shape;
  MaterialId material = kAir;
  PaintOver over = PaintOver::kAirOnly;
  int coverage = 100;          // the percentage of the shape's cells, chosen by the world's dice
  MaterialId replaced = kAir;  // for kOneMaterial
};

// Paints the cell at `start`, and every cell of its material that is joined to it side by side.
struct Fill {
  Point start;
  MaterialId material = kAir;
};

// Adds heat to every cell of the shape but Air, or with negative degrees takes it away. A cell that passes a threshold
// changes in the next tick.
struct Warm {
  Shape shape;
  int degrees = 0;
};

// Sets the liquids with inertia in a shape moving, in cells a second to the right and down. A speed is held to
// liquids::kTopSpeed.
struct Stir {
  Shape shape;
  int across = 0;
  int down = 0;
};

// Gives every cell of the shape but Air a tint, or with none takes theirs away.
struct Recolor {
  Shape shape;
  Tint tint{};
  MaterialId only = kAir;  // unless it is Air, cells of other materials are left alone
};

// A copy of a rectangle of cells, row by row, with the materials that their ids refer to.
struct Clipping {
  int width = 0;
  int height = 0;
  std::vector<Cell> cells;
  std::shared_ptr<const MaterialTable> materials;
  BodyRecipe bodies{};
};

// Materials are matched by name. The clipping's Air, and materials that the world lacks, leave the world as it is.
struct Paste {
  std::shared_ptr<const Clipping> clipping;
  Point top_left;
};

// Puts the block there, or as near as the world's edges allow. Each grain in the way goes to the nearest air, and a
// liquid with inertia to the nearest ahead. If a
// fixed cell is in the way, or some grain can reach no air, nothing changes.
struct MoveBlock {
  Point top_left;
};

// Empties the world: its cells, its fixtures, its bodies, its air, its particles and their items. The tick goes on
// counting, and the sky, the edges and the particles' settings stay.
struct Clear {};

// Cells and spawners keep their material by name; cells whose name has gone become Air, and such spawners go.
struct SetMaterials {
  std::shared_ptr<const MaterialTable> materials;
  std::map<std::string, std::string> renamed{};  // new names, by old
};

// Replaces all the fixtures but the block and the actors.
struct SetFixtures {
  Fixtures fixtures;
};

// Closes or opens the switch that has this cell, or sets off such a touch sensor for a moment. Otherwise it does
// nothing.
struct Flip {
  Point at;
};

// Adds an actor, or replaces that of its id. Loose cells in its way go to the nearest air. It is refused if a fixed
// cell is in the way, or some loose one can reach no air.
struct PutActor {
  Actor actor;
};

// It leaves Air.
struct RemoveActor {
  ActorId id = 0;
};

using Command = std::variant<Paint, Fill, Warm, Paste, MoveBlock, Clear, SetMaterials, ParticleCommand, Stir,
                             BodyCommand, Blow, Pump, SetFixtures, Flip, Recolor, PutActor, RemoveActor>;

}  // namespace talus
