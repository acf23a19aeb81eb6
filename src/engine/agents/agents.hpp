// The agents are the cells that act beyond their four neighbours: the parts of circuits, the conduits, and what is
// alive. They act before the rule, one after another in a fixed order, and keep all their state in the cells.
#pragma once

#include <memory>

#include "engine/circuits/circuit_stepper.hpp"
#include "engine/conduits/conduit_stepper.hpp"
#include "engine/life/life_stepper.hpp"

namespace talus {

// Each stepper is made when the world could first have work for it, and holds only what it can work out from the cells.
class Agents {
 public:
  template <typename Cells>
  void notice(const Cells& cells) {
    if (circuits) circuits->notice(cells);
    if (conduits) conduits->notice(cells);
    if (life) life->notice(cells);
  }

  std::unique_ptr<circuits::CircuitStepper> circuits;
  std::unique_ptr<conduits::ConduitStepper> conduits;
  std::unique_ptr<life::LifeStepper> life;

  // The world's revision as each last began to work. Nothing is to be done at the same one, unless it is busy.
  std::uint64_t circuits_revision = 0;
  std::uint64_t magnets_revision = 0;
  std::uint64_t conduits_revision = 0;
};

}  // namespace talus
