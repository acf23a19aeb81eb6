// The part of a World that joins its bodies to its cells and its particles.
#include "engine/agents/agents.hpp"
#include "engine/air/air_stepper.hpp"
#include "engine/bodies/body_stepper.hpp"
#include "engine/particles/grains.hpp"
#include "engine/particles/particle_stepper.hpp"
#include "engine/world/edits.hpp"
#include "engine/world/mirror.hpp"
#include "engine/world/world.hpp"

namespace talus {

// Calls work(stepper, host), which returns whether the bodies may have changed.
template <typename Work>
void World::with_bodies(const Work& work) {
  BodyState& state = state_.bodies.edit();
  if (!body_stepper_) body_stepper_ = std::make_unique<bodies::BodyStepper>(state, state_.grid, materials(), options_);
  const std::size_t grains = state_.particles->grains.size();
  const Stepper::Reach reach = stepper_->reach(materials());
  const bodies::Host host{state,
                          state_.grid,
                          materials(),
                          reach.planes,
                          (reach.agency & kDrives) != 0,
                          Dice(state_.seed, state_.tick),
                          [this](const Rectangle& cells) { notice_fetched(cells, &World::notice); },
                          [this](const Rectangle& cells) { notice_fetched(cells, &World::notice_moves); },
                          [this](const Rectangle& cells) { notice_fetched(cells, &World::notice_stamp); },
                          fetcher(),
                          [this](Point place, Cell cell, Vector2 velocity) {
                            physics::take_off(state_.particles.edit(), materials(), place, cell, velocity);
                          },
                          [this] { return state_.particles->grains.size() < kMaxFlyingGrains; },
                          state_.fixtures.edges};
  if (work(*body_stepper_, host)) body_revision_ = ++revision_;
  if (state_.particles->grains.size() != grains) particle_revision_ = ++revision_;
}

// The bodies report a rectangle around what they have changed, and may not have needed all of it.
void World::notice_fetched(const Rectangle& cells, void (World::*report)(const Rectangle&)) {
  if (mirror_) fetch(cells);
  (this->*report)(cells);
}

const BodyEvents& World::body_events() const {
  static const BodyEvents none{};
  return body_stepper_ ? body_stepper_->events() : none;
}

BodyId World::body_at(Point place) const { return body_stepper_ ? body_stepper_->body_at(place) : kNoBody; }

void World::step_bodies(const TickLog& log) {
  if (body_stepper_) body_stepper_->notice(stepper_->changed_chunks());
  const bool harmed = materials().any_strength() && (!log.cuts().empty() || !log.blasts().empty());
  if (harmed || (body_stepper_ && !body_stepper_->at_rest())) {
    with_bodies([&](bodies::BodyStepper& stepper, const bodies::Host& host) { return stepper.step(host, log); });
  } else if (body_stepper_) {
    body_stepper_->skip(state_.tick);
  }
}

void World::pull_bodies() {
  with_bodies([&](bodies::BodyStepper& stepper, const bodies::Host& host) {
    return stepper.take_pulls(host, agents_->circuits->magnets());
  });
}

void World::push_bodies() {
  if (!body_stepper_ || !particle_stepper_) return;
  for (const BodyImpact& impact : body_events().impacts) {
    if (impact.struck == kNoMaterial && physics::ring_wall_near(arena(), impact.position, impact.speed, *events_)) {
      particle_revision_ = ++revision_;
    }
  }
  if (state_.bodies->bodies.empty() || state_.particles->particles.empty()) return;
  with_bodies([&](bodies::BodyStepper& stepper, const bodies::Host& host) {
    const bool struck = stepper.take_strikes(host, particle_stepper_->cell_strikes());
    if (!stepper.any_awake() || !stepper.bat(host, state_.particles.edit().particles)) return struck;
    arena().disturb();
    particle_revision_ = ++revision_;
    return true;
  });
}

void World::press_on_bodies() {
  if (state_.bodies->bodies.empty() && air_stepper_->bursts().empty()) return;
  with_bodies(
      [&](bodies::BodyStepper& stepper, const bodies::Host& host) { return stepper.take_air(host, *air_stepper_); });
}

void World::apply_to_bodies(const BodyCommand& command) {
  with_bodies([&](bodies::BodyStepper& stepper, const bodies::Host& host) { return stepper.perform(host, command); });
}

void World::adjust_bodies(const Command& command, const std::vector<Rectangle>& edited) {
  if (std::holds_alternative<Clear>(command) || std::holds_alternative<SetMaterials>(command)) {
    body_stepper_.reset();
    body_revision_ = ++revision_;
  }
  if (!state_.bodies->bodies.empty() || !state_.bodies->joints.empty()) {
    with_bodies(
        [&](bodies::BodyStepper& stepper, const bodies::Host& host) { return stepper.follow_edit(host, edited); });
  }
  const auto* paste = std::get_if<Paste>(&command);
  if (paste != nullptr && !paste->clipping->bodies.empty() && !area_of(*paste, bounds()).empty()) {
    with_bodies([&](bodies::BodyStepper& stepper, const bodies::Host& host) {
      return stepper.build(host, paste->clipping->bodies, paste->top_left);
    });
  }
}

}  // namespace talus
