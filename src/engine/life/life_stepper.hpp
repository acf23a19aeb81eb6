#pragma once

#include <vector>

#include "engine/agents/sightings.hpp"
#include "engine/agents/workplace.hpp"

namespace talus::life {

inline constexpr int kStepPeriod = 4;  // in ticks
inline constexpr int kStepsPerSecond = kTicksPerSecond / kStepPeriod;

// Runs the creatures and the growing tips of one world, as docs/life.md describes them. It must be told of every change
// to the cells.
class LifeStepper {
 public:
  LifeStepper(const Rectangle& world, const MaterialTable& materials, const StepOptions& options)
      : sightings_(world, materials, kRoams, options) {}

  template <typename Cells>
  void notice(const Cells& cells) {
    sightings_.notice(cells);
  }

  // Each in turn, row by row. Call it once in kStepPeriod ticks.
  void step(const Workplace& place);

  // All that is alive. The grid holds no material from `count` on.
  [[nodiscard]] const Sightings& sightings(const Grid& grid, int count) {
    sightings_.refresh(grid, count);
    return sightings_;
  }

 private:
  Sightings sightings_;
};

// One step of one cell.
void run_creature(const Workplace& place, Point cell);
void run_tip(const Workplace& place, Point cell);

}  // namespace talus::life
