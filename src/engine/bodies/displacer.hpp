#pragma once

#include <vector>

#include "engine/bodies/spreader.hpp"
#include "engine/bodies/yard.hpp"

namespace talus::bodies {

// A loose cell that a body has moved onto, and that is out of the grid.
struct Displaced {
  Point place;
  Cell cell;
};

// Finds room for what a body has moved into. A grain or a drop goes through its own kind to the nearest place that
// holds something lighter, and so never through the body. Nothing is lost: with no such place it takes one that the
// body has left, or else flies.
class Displacer {
 public:
  // The body's cells have just come from another pose, and left some places. This uses up both lists.
  void run(const Yard& yard, const Body& body, const Pose& from, std::vector<Point>& vacated,
           std::vector<Displaced>& cells);

 private:
  class Work;

  Spreader spreader_;
};

}  // namespace talus::bodies
