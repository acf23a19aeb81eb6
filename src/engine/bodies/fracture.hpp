// How blasts and blows break solids.
#pragma once

#include "engine/bodies/step_parts.hpp"
#include "engine/bodies/structures.hpp"

namespace talus::bodies {

struct Fracture {
  Bitmap cells;  // in the world; all have a strength
  Vector2 center;
  int shard_size = 0;
  float speed = 0;                 // at which the debris flies from the centre
  std::optional<Point> weakest{};  // a cell that breaks even if it all lies within one shard
};

// Runs cracks around each shard that has one of the cells, and turns those to debris, so that the shards come loose.
// Returns how many cells have turned.
int shatter(const Yard& yard, Structures& structures, const Fracture& fracture);

// Reports the impacts of a step, and breaks the weaker side of those that are hard enough. The movers must still have
// their bodies, and `before` holds the velocity of each before the step.
void deal_blows(const Yard& yard, Structures& structures, const Step& step, const std::vector<Vector2>& before);

// A tick's blasts break what is weak, set off charges, and push the bodies.
void deal_blasts(const Yard& yard, Structures& structures, const std::vector<CellBlast>& blasts);

}  // namespace talus::bodies
