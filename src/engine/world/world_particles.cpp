// The part of a World that joins its particles to its cells.
#include <utility>

#include "engine/bodies/body_state.hpp"
#include "engine/particles/departures.hpp"
#include "engine/particles/grains.hpp"
#include "engine/particles/particle_edits.hpp"
#include "engine/particles/particle_stepper.hpp"
#include "engine/rule/stepper.hpp"
#include "engine/world/mirror.hpp"
#include "engine/world/world.hpp"

namespace talus {

physics::Arena World::arena() {
  std::function<bool(Point)> in_body;
  if (!state_.bodies->bodies.empty()) in_body = [this](Point place) { return body_at(place) != kNoBody; };
  return {state_.particles.edit(),
          state_.grid,
          *state_.materials,
          state_.fixtures.block.value_or(Rectangle{}),
          state_.seed,
          state_.tick,
          [this](const Rectangle& cells) { notice(cells); },
          fetcher(),
          std::move(in_body),
          state_.fixtures.edges,
          state_.fixtures.actors,
          [this](const Rectangle& cells) {
            const bool known = (stepper_->reach(materials()).planes & kMotionPlanes) == kMotionPlanes;
            known ? notice_moves(cells) : notice(cells);
          }};
}

const ParticleEvents& World::events() const {
  static const ParticleEvents none{};
  return events_ ? *events_ : none;
}

void World::step_particles(const std::vector<CellBlast>& blasts) {
  if (!state_.particles.used() && blasts.empty()) return;
  if (!events_) events_ = std::make_unique<ParticleEvents>();
  *events_ = {state_.tick};
  if (!particle_stepper_) particle_stepper_ = std::make_unique<physics::ParticleStepper>(bounds(), options_);
  if (state_.fixtures.edges != Edges{} && !state_.particles->particles.empty() && !state_.particles->stopped) {
    physics::take_particles_over_edges(arena());
    particle_revision_ = ++revision_;
  }
  if (mirror_) {
    mirror_->want_for_particles(*state_.particles);
    for (const auto [x, y, radius] : blasts) mirror_->want(Rectangle{x, y, x + 1, y + 1}.grown(radius + 1));
    fetch_wanted();
  } else {
    particle_stepper_->notice(stepper_->changed_chunks());
  }
  for (const auto [x, y, radius] : blasts) {
    events_->blasts.push_back(
        {{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}, static_cast<float>(radius)});
  }
  if (particle_stepper_->step(arena(), *events_)) particle_revision_ = ++revision_;
}

void World::apply_to_particles(const ParticleCommand& command) {
  const bool was_used = state_.particles.used();
  bool changed = false;
  try {
    changed = physics::perform(command, arena());
  } catch (...) {
    if (!was_used) state_.particles = {};
    throw;
  }
  if (changed) {
    particle_revision_ = ++revision_;
    if (particle_stepper_ && !std::holds_alternative<HoldWell>(command)) particle_stepper_->notice_walls();
  } else if (!was_used) {
    state_.particles = {};
  }
}

void World::adjust_particles(const Command& command, const std::vector<Rectangle>& edited) {
  const bool of_actor = std::holds_alternative<PutActor>(command) || std::holds_alternative<RemoveActor>(command);
  if (std::holds_alternative<MoveBlock>(command) || (of_actor && !edited.empty())) {
    lay_walls_within(bounds());
  } else if (std::holds_alternative<Clear>(command) || std::holds_alternative<SetMaterials>(command)) {
    particle_revision_ = ++revision_;
    particle_stepper_.reset();
  }
}

}  // namespace talus
