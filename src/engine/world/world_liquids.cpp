// The part of a World that joins its moving liquids to its cells.
#include "engine/liquids/liquid_stepper.hpp"
#include "engine/world/mirror.hpp"
#include "engine/world/world.hpp"

namespace talus {

// Calls work(stepper, host), unless the world can never hold a liquid with inertia, nor a grain that one has stirred.
template <typename Work>
void World::with_liquids(const Work& work) const {
  if (!materials().any_inertia()) return;
  const Stepper::Reach reach = stepper_->reach(materials());
  if (!reach.inertia && !has_plane(reach.planes, Grid::kStirPlane)) return;
  if (!liquid_stepper_) liquid_stepper_ = std::make_unique<liquids::LiquidStepper>(bounds(), options_);
  liquids::LiquidStepper::Host host{state_.grid, materials(), reach, Dice(state_.seed, state_.tick), nullptr};
  if (mirror_) {
    host.fetch = [this](const ChunkSet& chunks) {
      mirror_->want(chunks);
      fetch_wanted();
    };
  }
  work(*liquid_stepper_, host);
}

void World::step_liquids() {
  if (liquid_stepper_ && liquid_stepper_->idle()) return;
  with_liquids([this](liquids::LiquidStepper& stepper, const liquids::LiquidStepper::Host& host) {
    const bool planes_known = (host.reach.planes & kMotionPlanes) == kMotionPlanes;
    stepper.step(host).for_each_run([&](const Rectangle& run) { planes_known ? notice_moves(run) : notice(run); });
  });
}

bool World::liquids_at_rest() const {
  bool resting = true;
  with_liquids([&](liquids::LiquidStepper& stepper, const liquids::LiquidStepper::Host& host) {
    resting = stepper.at_rest(host);
  });
  return resting;
}

}  // namespace talus
