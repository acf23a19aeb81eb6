#pragma once

#include <functional>

#include "engine/particles/vector2.hpp"
#include "engine/rule/stepper.hpp"
#include "engine/world/fixtures.hpp"

namespace talus::air {

// What a world lends to its air.
struct Host {
  using Listener = std::function<void(const Rectangle&)>;

  Grid& grid;
  const MaterialTable& materials;
  const Fixtures& fixtures;
  Stepper::Reach reach;
  Dice dice;

  // One of these must be told of every cell that is altered.
  Listener changed;
  Listener shuffled;  // cells have only traded places

  Listener fetch;  // null unless cells may be out of date

  // Makes a flying grain, unless there are too many.
  std::function<bool(Point place, Cell cell, Vector2 velocity)> fly;

  // Whether a cell is of a body that the air can only push, and that has come to rest all the same.
  std::function<bool(Point)> withstands;
};

// A cell of a wall that the pressure is too much for.
struct Burst {
  Point cell;
  Point outwards;
  float excess = 0;  // the pressure, over what it bears
};

}  // namespace talus::air
