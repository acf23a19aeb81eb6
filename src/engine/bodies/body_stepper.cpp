#include "engine/bodies/body_stepper.hpp"

#include "engine/bodies/air_pushes.hpp"
#include "engine/bodies/body_edits.hpp"
#include "engine/bodies/collider.hpp"
#include "engine/bodies/departures.hpp"
#include "engine/bodies/fracture.hpp"
#include "engine/bodies/magnet_pulls.hpp"
#include "engine/bodies/making.hpp"
#include "engine/bodies/particle_pushes.hpp"
#include "engine/bodies/sleep.hpp"
#include "engine/bodies/solver.hpp"
#include "engine/bodies/stamper.hpp"
#include "engine/world/step_options.hpp"

namespace talus::bodies {
namespace {

// A large body that burns changes in every tick, so it is mended only in one step of a few.
bool due_for_mending(const Body& body, std::uint64_t tick) {
  constexpr int kCellsForEachStep = 4096;
  const int period = std::min(1 + body.area / kCellsForEachStep, 8);
  return body.altered && (tick / kStepPeriod + body.id) % period == 0;
}

Pose moved(const Pose& pose, const Mover& mover, float share) {
  const Vector2 turn = pose.turned(Vector2{1, 0} * (1 - share) + mover.turn * share);
  return {pose.center, pose.position + mover.shift * share, turn * (1 / length(turn))};
}

// One that would break into a wall goes only part of the way, or none.
void follow(const Yard& yard, Body& body, Mover& mover) {
  const float travel = length(mover.shift) + length(mover.turn - Vector2{1, 0}) * body.radius;
  float share = 1;
  while (share > 0 && trespasses(yard, body, moved(body.pose, mover, share), travel))
    share = share > 0.2F ? share / 2 : 0;
  if (share > 0) body.pose = moved(body.pose, mover, share);
  mover.shift = mover.shift * share;
  const float kept = (1 + share) / 2;
  set_motion(body, mover.velocity * kept, mover.spin * kept);
  note_travel(body, travel * share, mover.shift, mover.turn.y * body.radius * share);
}

}  // namespace

struct BodyStepper::Parts {
  Parts(BodyState& all, const Grid& grid, const MaterialTable& materials, const StepOptions& options)
      : state(all),
        world(grid.bounds()),
        terrain(grid, materials,
                options.backend == Backend::kReference ? plain_survey() : vector_survey(options.vector_target)),
        roster(all, terrain, world),
        structures(world),
        collider(world) {}

  Yard yard(const Host& host) {
    TALUS_ASSERT(&host.state == &state);
    terrain.bind(host.grid, host.fetch, host.edges);
    roster.take_newcomers();
    return {host, terrain, roster, events};
  }

  static void mend_due(const Yard& yard) {
    std::vector<BodyId> due;
    for (const Body& body : yard.state.bodies) {
      if (due_for_mending(body, yard.dice.tick())) due.push_back(body.id);
    }
    for (const BodyId id : due) mend(yard, id);
  }

  void move(const Yard& yard) {
    collider.run(yard, step);
    solver.run(yard, step);
    before.assign(1, {});
    for (std::size_t index = 1; index < step.movers.size(); ++index) {
      Body& body = roster[step.movers[index].id];
      before.push_back(body.velocity);
      follow(yard, body, step.movers[index]);
      stamper.wade(yard, step, body);
    }

    const std::vector<BodyId> islands = islands_to_sleep(yard, step);
    for (std::size_t index = 1; index < step.movers.size(); ++index) {
      if (index + 1 < step.movers.size()) Stamper::foresee(yard, roster[step.movers[index + 1].id]);
      stamper.move(yard, roster[step.movers[index].id], islands[index] != kNoBody);
    }
    stamper.finish(yard, step);
    for (std::size_t index = 1; index < step.movers.size(); ++index) {
      if (islands[index] != kNoBody) fall_asleep(yard, roster[step.movers[index].id], islands[index]);
    }
    deal_blows(yard, structures, step, before);
  }

  BodyState& state;
  Rectangle world;
  Terrain terrain;
  Roster roster;
  Structures structures;
  Collider collider;
  Solver solver;
  Stamper stamper;
  Step step;
  std::vector<Vector2> before;
  BodyEvents events;
};

BodyStepper::BodyStepper(BodyState& state, const Grid& grid, const MaterialTable& materials, const StepOptions& options)
    : parts_(std::make_unique<Parts>(state, grid, materials, options)) {}
BodyStepper::~BodyStepper() = default;

void BodyStepper::notice(const Rectangle& cells) { parts_->terrain.notice(cells); }
void BodyStepper::notice(const ChunkSet& chunks) { parts_->terrain.notice(chunks); }

bool BodyStepper::any_awake() const { return parts_->roster.any_awake(); }
bool BodyStepper::at_rest() const {
  return !any_awake() && !(parts_->terrain.any_change() && parts_->roster.any_asleep());
}

void BodyStepper::skip(std::uint64_t tick) {
  parts_->events.tick = tick;
  parts_->events.impacts.clear();
}

bool BodyStepper::step(const Host& host, const TickLog& log) {
  skip(host.dice.tick());
  const Yard yard = parts_->yard(host);
  const bool any_before = !yard.state.bodies.empty() || !yard.state.joints.empty();
  const BodyId last_id = yard.state.last_id;
  const bool harmed = !log.cuts().empty() || !log.blasts().empty();
  if (harmed) {
    parts_->structures.cut(yard, log.cuts());
    deal_blasts(yard, parts_->structures, log.blasts());
    tidy_up(yard);
  }
  const bool changed = (harmed && any_before) || yard.state.last_id != last_id;
  if (host.dice.tick() % kStepPeriod != kStepPeriod - 1) return changed;

  wake_disturbed(yard);
  rouse_motors(yard);
  if (!any_awake()) return changed;
  Parts::mend_due(yard);
  tidy_up(yard);
  take_bodies_over_edges(yard);
  parts_->move(yard);
  tidy_up(yard);
  std::optional<Hand>& hand = yard.state.hand;
  if (hand) hand->ticks -= kStepPeriod;
  if (hand && hand->ticks <= 0) hand.reset();
  return true;
}

bool BodyStepper::take_strikes(const Host& host, const std::vector<physics::CellStrike>& strikes) {
  return bodies::take_strikes(parts_->yard(host), strikes);
}

bool BodyStepper::bat(const Host& host, Particles& particles) { return bat_particles(parts_->yard(host), particles); }

bool BodyStepper::take_air(const Host& host, const air::AirStepper& air) {
  const Yard yard = parts_->yard(host);
  yard.events.tick = host.dice.tick();
  const bool burst = burst_walls(yard, parts_->structures, air.bursts());
  if (burst) tidy_up(yard);
  return (host.dice.tick() % kStepPeriod == 0 && take_pressure(yard, air)) || burst;
}

bool BodyStepper::withstands_air(Point cell) const {
  const BodyId owner = body_at(cell);
  if (owner == kNoBody) return false;
  const Body& body = parts_->roster[owner];
  return body.asleep() && !parts_->roster.outline(body).hollow;
}

bool BodyStepper::take_pulls(const Host& host, const std::vector<circuits::Magnet>& magnets) {
  return bodies::take_pulls(parts_->yard(host), magnets);
}

bool BodyStepper::perform(const Host& host, const BodyCommand& command) {
  check(command, host.materials);
  const Yard yard = parts_->yard(host);
  const bool changed = bodies::perform(command, yard, parts_->structures);
  if (changed) tidy_up(yard);
  return changed;
}

bool BodyStepper::build(const Host& host, const BodyRecipe& recipe, Point corner) {
  const Yard yard = parts_->yard(host);
  const bool changed = bodies::build(recipe, corner, yard, parts_->structures);
  tidy_up(yard);
  return changed;
}

bool BodyStepper::follow_edit(const Host& host, const std::vector<Rectangle>& edited) {
  const Yard yard = parts_->yard(host);
  const std::size_t joints = yard.state.joints.size();
  const bool changed = bodies::follow_edit(yard, edited);
  tidy_up(yard);
  return changed || yard.state.joints.size() != joints;
}

void BodyStepper::replace(BodyState state) { parts_->roster.replace(std::move(state), parts_->terrain); }

void BodyStepper::wake_all() {
  for (const Body& body : parts_->state.bodies) parts_->roster.wake(body.id);
}

const BodyEvents& BodyStepper::events() const { return parts_->events; }
BodyId BodyStepper::body_at(Point place) const { return parts_->terrain.owner(place); }

void BodyStepper::add_awake_chunks(ChunkSet& chunks) const {
  for (const Body& body : parts_->state.bodies) {
    if (!body.asleep() && bounds_of(body, 0).meets(parts_->world)) chunks.add(bounds_of(body, 0));
  }
}

}  // namespace talus::bodies
