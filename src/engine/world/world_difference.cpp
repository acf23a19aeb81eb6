// The part of a World that becomes another state without making its steppers anew.
#include <utility>

#include "engine/air/air_state.hpp"
#include "engine/air/air_stepper.hpp"
#include "engine/bodies/body_state.hpp"
#include "engine/bodies/body_stepper.hpp"
#include "engine/particles/particle_stepper.hpp"
#include "engine/rule/stepper.hpp"
#include "engine/world/difference.hpp"
#include "engine/world/world.hpp"

namespace talus {

void World::become(Difference difference) {
  TALUS_ASSERT(!mirror_);
  // A chunk stays awake until it has met each kind of tick, and the ticks to come are now others.
  for (const Rectangle& chunk : stepper_->awake_chunks()) stepper_->wake(chunk);
  state_.seed = difference.seed;
  state_.tick = difference.tick;
  state_.fixtures = std::move(difference.fixtures);
  ++revision_;

  Rectangle run;
  for (const Rectangle& chunk : difference.chunks) {
    if (!difference.write(state_.grid, chunk)) continue;
    if (!run.empty() && (chunk.top != run.top || chunk.left != run.right)) notice(std::exchange(run, {}));
    run = run.joined_with(chunk);
  }
  if (!run.empty()) notice(run);

  events_.reset();
  if (difference.particles) {
    state_.particles = std::move(*difference.particles);
    particle_revision_ = revision_;
    if (!state_.particles.used()) particle_stepper_.reset();
    if (particle_stepper_) particle_stepper_->notice_walls();
  }

  if (difference.bodies) {
    body_revision_ = revision_;
    if (body_stepper_) {
      body_stepper_->replace(std::move(difference.bodies->edit()));
    } else if (state_.bodies = std::move(*difference.bodies); state_.bodies.used()) {
      body_stepper_ = std::make_unique<bodies::BodyStepper>(state_.bodies.edit(), state_.grid, materials(), options_);
    }
  }
  if (body_stepper_) body_stepper_->skip(state_.tick);

  if (difference.air) {
    air_revision_ = revision_;
    AirState& air = state_.air.edit();
    if (air.tiles.empty()) air = AirState(bounds());
    unpack_air_over(air, *difference.air);
  }
  if (air_stepper_) air_stepper_->reconsider();
}

}  // namespace talus
