#pragma once

#include <vector>

#include "engine/grid/chunk_set.hpp"
#include "engine/rule/rule.hpp"

namespace talus {

// One way to run the rule. A stepper serves one grid and one material table, and holds only what it can work out
// from them, so which stepper runs a world never shows in the result.
class Stepper {
 public:
  virtual ~Stepper() = default;

  virtual void step(const Tick& tick) = 0;

  // Must be told of every change that is made to the grid between steps; and, unless cells only traded places, be
  // shown the new cells too.
  virtual void wake(const Rectangle& changed) = 0;
  virtual void meet(const Grid& grid, const Rectangle& cells) = 0;

  // At least all that the world holds, or can come to hold without an edit.
  struct Reach {
    PlaneSet planes = 0;  // it may lack the tint's, while no loose cell has one
    int materials = 0;    // the ids below this
    bool inertia = false;
    Agency agency = 0;
  };
  [[nodiscard]] virtual Reach reach(const MaterialTable& materials) = 0;

  // Whether no tick can change a cell until an edit does.
  [[nodiscard]] virtual bool at_rest() const = 0;

  // Straight after a step: the chunks that it has changed, or might have.
  [[nodiscard]] virtual const ChunkSet& changed_chunks() const = 0;

  // The chunks that the next step will look at.
  [[nodiscard]] virtual std::vector<Rectangle> awake_chunks() const = 0;
};

}  // namespace talus
