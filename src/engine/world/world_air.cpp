// The part of a World that joins its air to its cells, its bodies and its particles.
#include "engine/air/air_stepper.hpp"
#include "engine/air/drift.hpp"
#include "engine/bodies/body_stepper.hpp"
#include "engine/circuits/drive.hpp"
#include "engine/particles/grains.hpp"
#include "engine/world/mirror.hpp"
#include "engine/world/world.hpp"

namespace talus {

// Whether anything has ever moved the air, or could now.
bool World::air_matters() const {
  if (air_stepper_ || state_.air.used()) return true;
  if (!materials().any_air()) return false;
  const Stepper::Reach reach = stepper_->reach(materials());
  return reach.inertia || (reach.planes & kHeatPlanes) != 0;
}

// Calls work(stepper, host), which returns whether the air may have changed.
template <typename Work>
void World::with_air(const Work& work) {
  AirState& air = state_.air.edit();
  if (air.tiles.empty()) air = AirState(bounds());
  if (!air_stepper_) air_stepper_ = std::make_unique<air::AirStepper>(air, state_.grid, materials(), options_);
  const air::Host host{state_.grid,
                       materials(),
                       state_.fixtures,
                       stepper_->reach(materials()),
                       Dice(state_.seed, state_.tick),
                       [this](const Rectangle& cells) { notice_fetched(cells, &World::notice); },
                       [this](const Rectangle& cells) { notice_fetched(cells, &World::notice_moves); },
                       fetcher(),
                       [this](Point place, Cell cell, Vector2 velocity) {
                         if (state_.particles->grains.size() >= kMaxFlyingGrains) return false;
                         physics::take_off(state_.particles.edit(), materials(), place, cell, velocity);
                         particle_revision_ = ++revision_;
                         return true;
                       },
                       [this](Point cell) { return body_stepper_ && body_stepper_->withstands_air(cell); }};
  if (work(*air_stepper_, host)) air_revision_ = ++revision_;
}

// Now, or later with no change to the cells.
bool World::any_blows() const {
  const std::vector<Fan>& fans = state_.fixtures.fans;
  return state_.fixtures.wind != 0 || std::any_of(fans.begin(), fans.end(), [this](const Fan& fan) {
           if (fan.timing.over_by(state_.tick)) return false;
           const bool wired = (stepper_->reach(materials()).agency & kDrives) != 0;
           return !wired || !circuits::is_cut_off(fan, state_.grid, materials(), fetcher());
         });
}

bool World::air_at_rest() const {
  if (any_blows()) return false;
  return air_stepper_ ? air_stepper_->at_rest() : !air_matters();
}

void World::hold_liquids() {
  if (air_at_rest()) return;
  with_air([](air::AirStepper& stepper, const air::Host& host) { return stepper.hold_liquids(host); });
}

void World::step_air(const TickLog& log) {
  if (log.puffs().empty() && air_at_rest()) return;
  with_air([&](air::AirStepper& stepper, const air::Host& host) { return stepper.step(host, log.puffs()); });
  if (!air_stepper_->any_awake()) return;
  press_on_bodies();
  if (state_.particles->particles.empty() && state_.particles->grains.empty()) return;
  if (air::blow_on(state_.particles.edit(), *state_.air, bounds(), materials())) arena().disturb();
  particle_revision_ = ++revision_;
}

void World::apply_to_air(const Blow& blow) {
  with_air([&](air::AirStepper& stepper, const air::Host& host) { return stepper.perform(host, blow); });
}

void World::apply_to_air(const Pump& pump) {
  with_air([&](air::AirStepper& stepper, const air::Host& host) { return stepper.perform(host, pump); });
}

}  // namespace talus
