// The part of a World that joins its agents to its cells, its bodies and its particles.
#include "engine/agents/agents.hpp"
#include "engine/bodies/body_state.hpp"
#include "engine/circuits/memory.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/particles/particle_stepper.hpp"
#include "engine/particles/strikes.hpp"
#include "engine/world/world.hpp"

namespace talus {

// A current needs a source. Without one the circuits run only until no part has any state, as after a paste.
Agents* World::agents() const {
  if (materials().agency() == 0) return nullptr;
  const Stepper::Reach reach = stepper_->reach(materials());
  const bool electric = (reach.agency & kElectric) != 0 || has_plane(reach.planes, Grid::kDoorPlane);
  const bool wired = (std::exchange(current_unknown_, false) && electric) || (reach.agency & kGivesCurrent) != 0;
  if (!agents_ && !wired && (reach.agency & (kConveys | kRoams)) == 0) return nullptr;

  if (!agents_) agents_ = std::make_unique<Agents>();
  const auto make = [&]<typename Kind>(std::unique_ptr<Kind>& stepper, bool needed) {
    if (needed && !stepper) stepper = std::make_unique<Kind>(bounds(), materials(), options_);
  };
  make(agents_->circuits, wired);
  make(agents_->conduits, (reach.agency & kConveys) != 0);
  make(agents_->life, (reach.agency & kRoams) != 0);
  return agents_.get();
}

void World::look_for_current(const Rectangle& cells) {
  if (current_unknown_ || (materials().agency() & kElectric) == 0 || (agents_ && agents_->circuits)) return;
  current_unknown_ = circuits::has_current(state_.grid, materials(), cells);
}

// Agents may read any cell that has changed, so all are fetched.
template <typename Work>
void World::with_agents(TickLog& log, const Work& work) {
  if (mirror_) fetch(bounds());
  work(Workplace{{state_.grid, materials(), Dice(state_.seed, state_.tick), log},
                 stepper_->reach(materials()),
                 [this](const Rectangle& cells) { notice(cells); },
                 [this](const Rectangle& cells) { notice_moves(cells); },
                 [this](Point place) { return body_at(place); },
                 state_.fixtures.edges});
}

void World::step_agents(TickLog& log) {
  Agents* all = agents();
  if (all == nullptr) return;
  if (all->circuits && (all->circuits->busy() || all->circuits_revision != revision_)) {
    all->circuits_revision = revision_;
    with_agents(log, [&](const Workplace& place) {
      all->circuits->step(place, state_.particles->settings, *state_.air);
      if ((place.reach.agency & kGivesCurrent) != 0 || all->circuits->any_current()) return;
      all->circuits.reset();
      all->circuits_revision = 0;
    });
  }
  if (all->conduits && (all->conduits->busy() || all->conduits_revision != revision_)) {
    all->conduits_revision = revision_;
    with_agents(log, [&](const Workplace& place) { all->conduits->step(place); });
  }
  if (all->life && state_.tick % life::kStepPeriod == 0) {
    with_agents(log, [&](const Workplace& place) { all->life->step(place); });
  }
}

void World::step_magnets(TickLog& log) {
  if (!agents_ || !agents_->circuits || agents_->circuits->magnets().empty()) return;
  if (state_.tick % 2 == 0 && !state_.bodies->bodies.empty()) pull_bodies();
  if (std::exchange(agents_->magnets_revision, revision_) == revision_ && stepper_->changed_chunks().empty()) return;
  with_agents(log, [&](const Workplace& place) {
    for (const circuits::Magnet& magnet : agents_->circuits->magnets()) magnet.attract_cells(place);
  });
}

void World::strike_sensors() {
  if (!particle_stepper_ || (materials().agency() & kGivesCurrent) == 0) return;
  for (const physics::CellStrike& strike : particle_stepper_->cell_strikes()) {
    const bool senses_all = materials()[strike.material].role == ElectricRole::kTouchSensor &&
                            materials().agents().wiring(strike.material).senses == 0;
    if (!senses_all) continue;
    if (mirror_) fetch(bounds());
    const Point middle{static_cast<int>(strike.position.x), static_cast<int>(strike.position.y)};
    const Rectangle near = just(middle).grown(1).clipped_to(bounds());
    for (int cell = 0; !near.empty() && cell < near.width() * near.height(); ++cell) {
      const Point place{near.left + cell % near.width(), near.top + cell / near.width()};
      if (state_.grid.material_row(place.y)[place.x] != strike.material) continue;
      state_.grid.grain_row(place.y)[place.x] |= circuits::kPressStep;
      notice_moves(just(place));
    }
  }
}

bool World::agents_at_rest() const {
  const Agents* all = agents();
  if (all == nullptr) return true;
  if (all->circuits && (all->circuits->busy() || all->circuits_revision != revision_)) return false;
  if (all->conduits && (all->conduits->busy() || all->conduits_revision != revision_)) return false;
  return !all->life || !all->life->sightings(grid(), stepper_->reach(materials()).materials).any();
}

std::vector<Point> World::creatures() const {
  const Agents* all = agents();
  if (all == nullptr || !all->life) return {};
  std::vector<Point> cells = all->life->sightings(grid(), stepper_->reach(materials()).materials).cells();
  std::erase_if(cells, [this](Point cell) {
    return materials().agents().habits(state_.grid.material_row(cell.y)[cell.x]).gait == Gait::kNone;
  });
  return cells;
}

const CircuitEvents& World::circuit_events() const {
  static const CircuitEvents none{};
  return agents_ && agents_->circuits ? agents_->circuits->events() : none;
}

}  // namespace talus
