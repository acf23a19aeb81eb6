#include "engine/life/life_stepper.hpp"

namespace talus::life {

void LifeStepper::step(const Workplace& place) {
  for (const Point cell : sightings(place.grid, place.reach.materials).cells()) {
    if (!place.behaviour(cell).roams()) continue;  // it has been eaten
    const bool creature = place.materials.agents().habits(place.material(cell)).gait != Gait::kNone;
    creature ? run_creature(place, cell) : run_tip(place, cell);
  }
}

}  // namespace talus::life
