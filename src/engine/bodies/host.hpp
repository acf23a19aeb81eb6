#pragma once

#include <functional>

#include "engine/bodies/body_state.hpp"
#include "engine/grid/grid.hpp"
#include "engine/materials/material_table.hpp"
#include "engine/rule/dice.hpp"
#include "engine/world/fixtures.hpp"

namespace talus::bodies {

// What a world lends to its bodies.
struct Host {
  using Listener = std::function<void(const Rectangle&)>;

  BodyState& state;
  Grid& grid;
  const MaterialTable& materials;
  PlaneSet planes;  // at least those in use
  bool wired;       // some cell may drive a motor
  Dice dice;

  // One of these must be told of every cell that is altered.
  Listener changed;
  Listener shuffled;  // cells have only traded places
  Listener stamped;   // and of those, only the cells of bodies with Air

  Listener fetch;  // null unless cells may be out of date

  // Makes a flying grain. Where a cell has another place to go, first ask whether there are not too many.
  std::function<void(Point place, Cell cell, Vector2 velocity)> fly;
  std::function<bool()> can_fly;

  Edges edges;
};

}  // namespace talus::bodies
