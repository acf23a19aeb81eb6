#include "engine/bodies/solver.hpp"

#include "engine/bodies/air_pushes.hpp"
#include "engine/partition.hpp"

namespace talus::bodies {
namespace {

constexpr Softness kBetweenBodies = Softness::spring(80, 8);
constexpr Softness kOnGround = Softness::spring(120, 8);
constexpr float kFriction = 0.55F;
constexpr float kLiftRate = 0.04F;  // in a step
constexpr float kMostLift = 0.1F;
constexpr float kBounce = 0.15F;
constexpr float kLeastBounce = 80;  // the closing speed
constexpr float kSticksBelow = 10;  // in cells a second
constexpr float kSpinKept = 1 - 0.15F * kStepSeconds;

// A tall stack is a spring, and would sway for minutes. So a slow body that bears a load is damped.
constexpr float kSwaying = 20;
constexpr float kSwayKept = 0.95F;

// A light body between heavy ones would be crushed through them before one pass a substep had passed their weight on.
// So it counts as heavy enough that they squeeze it with at most this many times its weight.
constexpr float kMostSqueeze = 12;

// A step may leave bodies this much faster than their forces alone would, or as fast as it takes to part them.
constexpr float kLeeway = 2;
constexpr float kPartingSpeed = 20;

// Constraints that cannot all be met, such as hinges far from their bodies, may drive the numbers beyond all bounds.
void stop_if_wild(Mover& mover) {
  constexpr float kWild = 1e9F;
  if (within(mover.velocity, kWild) && within(mover.spin, kWild) && within(mover.shift, kWild) && within(mover.turn, 2))
    return;
  mover.velocity = mover.shift = {};
  mover.spin = 0;
  mover.turn = {1, 0};
}

// The speed at which it would have the same energy without its spin.
float whole_speed(const Mover& mover, Vector2 velocity, float spin) {
  return std::sqrt(square(velocity) + square(spin) * mover.lightness / mover.nimbleness);
}

// The springier of the two sides counts.
float bounce_of(const Yard& yard, const Step& step, const Contact& contact) {
  if (!yard.materials.any_bounce()) return kBounce;
  yard.terrain.need(just(cell_at(contact.place)).grown(16));
  const auto of = [&](int mover, float side) {
    return yard.materials[material_near(yard, contact.place + contact.normal * side, step.movers[mover].id)].bounce;
  };
  return std::max({kBounce, of(contact.first, 0.5F), of(contact.second, -0.5F)});
}

}  // namespace

// The contacts of a pair share one lift. If each had its own, a tall stack would rock.
void Solver::recall_presses(const Yard& yard, const Step& step) {
  rows_.resize(step.contacts.size());
  for (std::size_t first = 0, end = 0; first < rows_.size(); first = end) {
    const std::vector<Press>& presses = yard.roster[step.movers[step.contacts[first].first].id].presses;
    float lift = 0;
    float gap = -kMostLift;
    for (; end < rows_.size() && step.contacts[end].same_pair_as(step.contacts[first]); ++end) {
      const Contact& contact = step.contacts[end];
      const auto press =
          std::partition_point(presses.begin(), presses.end(), [&](const Press& one) { return one.key < contact.key; });
      const bool known = press != presses.end() && press->key == contact.key;
      rows_[end].normal_impulse = known ? press->normal : 0;
      rows_[end].tangent_impulse = known ? press->tangent : 0;
      if (!known || contact.soft) continue;
      lift = std::max(lift, press->lift);
      gap = std::max(gap, contact.gap);
    }
    lift = std::clamp(lift - kLiftRate * gap, 0.0F, kMostLift);
    for (std::size_t index = first; index < end; ++index) rows_[index].lift = step.contacts[index].soft ? 0 : lift;
  }
}

// The heaviest is passed on through a few contacts.
void Solver::find_loads(const Yard& yard, const Step& step) {
  loads_.assign(step.movers.size(), {});
  for (std::size_t index = 1; index < loads_.size(); ++index)
    loads_[index].heaviest = loads_[index].own = yard.roster[step.movers[index].id].mass;
  for (int pass = 0; pass < 3; ++pass) {
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      const Contact& contact = step.contacts[index];
      Load& first = loads_[contact.first];
      Load& second = loads_[contact.second];
      if (std::abs(contact.normal.y) > 0.5F) {
        const int upper = contact.normal.y < 0 ? contact.first : contact.second;
        Load& lower = contact.normal.y < 0 ? second : first;
        loads_[upper].supported = true;
        if (upper != kWorld) lower.above = std::max({lower.above, loads_[upper].above, loads_[upper].own});
      }
      const float size = rows_[index].normal_impulse;
      if (size == 0) continue;
      if (contact.second != kWorld) first.heaviest = second.heaviest = std::max(first.heaviest, second.heaviest);
      if (pass > 0) continue;
      first.net = first.net + contact.normal * size;
      second.net = second.net - contact.normal * size;
      first.gross += size;
      second.gross += size;
    }
  }
}

void Solver::prepare_movers(const Yard& yard, Step& step) {
  pulls_.resize(step.movers.size());
  sticking_.clear();
  for (int index = 1; index < static_cast<int>(step.movers.size()); ++index) {
    Mover& mover = step.movers[index];
    const Body& body = yard.roster[mover.id];
    const Load& load = loads_[index];
    const float squeeze = (load.gross - length(load.net)) / (2 * kSubstepSeconds * kGravity);  // as a mass
    const float crushing = std::max(std::min(squeeze, load.heaviest), load.supported ? load.above : 0);
    const float mass = std::max(body.mass + mover.burden.mass, crushing / kMostSqueeze);
    const float kept = squeeze > body.mass && rim_speed(body) < kSwaying ? kSwayKept : 1;
    const float left = kept * kept_in_air(yard, body);
    mover.velocity = body.velocity * left;
    mover.spin = body.spin * kSpinKept * left;
    mover.lightness = 1 / mass;
    mover.nimbleness = body.mass / (mass * body.inertia);
    pulls_[index] = {(mover.burden.force + Vector2{0, body.mass * kGravity}) * (mover.lightness * kSubstepSeconds),
                     mover.burden.torque * mover.nimbleness * kSubstepSeconds,
                     fastest_spin(body),
                     {}};
    const float free = whole_speed(mover, mover.velocity + pulls_[index].velocity * kSubsteps,
                                   mover.spin + pulls_[index].spin * kSubsteps);
    pulls_[index].allowed = std::max(free + kLeeway, kPartingSpeed);
    if (std::abs(body.velocity.y) > kSticksBelow) mover.burden.sticking_force = 0;
    if (std::abs(body.spin) * body.radius > kSticksBelow) mover.burden.sticking_torque = 0;
    if (mover.burden.sticking_force > 0 || mover.burden.sticking_torque > 0) sticking_.push_back(index);
  }
}

void Solver::prepare_rows(const Yard& yard, Step& step) {
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    Contact& contact = step.contacts[index];
    Row& row = rows_[index];
    row.first = &step.movers[contact.first];
    row.second = &step.movers[contact.second];
    row.first_arm = contact.place - yard.roster[row.first->id].pose.position;
    row.second_arm = contact.second != kWorld ? contact.place - yard.roster[row.second->id].pose.position : Vector2{};
    row.normal = contact.normal;
    row.gap = contact.gap - row.lift - dot(row.first_arm - row.second_arm, row.normal);
    row.total = 0;
    const auto mass_along = [&](Vector2 way) {
      return 1 /
             (row.first->lightness + row.second->lightness + row.first->nimbleness * square(cross(row.first_arm, way)) +
              row.second->nimbleness * square(cross(row.second_arm, way)));
    };
    row.normal_mass = mass_along(row.normal);
    row.tangent_mass = mass_along(perpendicular(row.normal));
    contact.closing = -dot(row.velocity(), row.normal);
  }
}

void Solver::accelerate(Step& step) {
  for (std::size_t index = 1; index < step.movers.size(); ++index) {
    Mover& mover = step.movers[index];
    const Pull& pull = pulls_[index];
    mover.velocity = mover.velocity + pull.velocity + Vector2{0, pull.stuck.x * mover.lightness};
    mover.spin += pull.spin + pull.stuck.y * mover.nimbleness;
  }
  joints_.warm_up();
  for (const Row& row : rows_)
    row.push(row.normal * row.normal_impulse + perpendicular(row.normal) * row.tangent_impulse);
}

void Solver::solve(Step& step, bool mending) {
  joints_.solve(mending);
  for (const int index : sticking_) {
    Mover& mover = step.movers[index];
    const Vector2 before = pulls_[index].stuck;
    const Vector2 most = Vector2{mover.burden.sticking_force, mover.burden.sticking_torque} * kSubstepSeconds;
    const Vector2 stuck{std::clamp(before.x - mover.velocity.y / mover.lightness, -most.x, most.x),
                        std::clamp(before.y - mover.spin / mover.nimbleness, -most.y, most.y)};
    mover.velocity.y += (stuck.x - before.x) * mover.lightness;
    mover.spin += (stuck.y - before.y) * mover.nimbleness;
    pulls_[index].stuck = stuck;
  }

  const Mover* world = &step.movers[kWorld];
  const Softness between_bodies = mending ? kBetweenBodies : Softness{};
  const Softness on_ground = mending ? kOnGround : Softness{};
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    Row& row = rows_[mending ? index : rows_.size() - 1 - index];
    const Vector2 apart =
        row.first->shift - row.second->shift + row.first->turned(row.first_arm) - row.second->turned(row.second_arm);
    const Softness& softness = row.second == world ? on_ground : between_bodies;
    const float normal = softness.pushed(row.normal_impulse, row.normal_mass, dot(row.velocity(), row.normal),
                                         row.gap + dot(apart, row.normal));
    if (normal == 0 && row.normal_impulse == 0 && row.tangent_impulse == 0) continue;
    row.push(row.normal * (normal - row.normal_impulse));
    row.normal_impulse = normal;
    row.total += normal / 2;

    const Vector2 along = perpendicular(row.normal);
    const float tangent = std::clamp(row.tangent_impulse - row.tangent_mass * dot(row.velocity(), along),
                                     -kFriction * normal, kFriction * normal);
    row.push(along * (tangent - row.tangent_impulse));
    row.tangent_impulse = tangent;
  }
}

void Solver::advance(Step& step) const {
  for (std::size_t index = 1; index < step.movers.size(); ++index) {
    Mover& mover = step.movers[index];
    mover.velocity = limited(mover.velocity, kTopBodySpeed);
    mover.spin = std::clamp(mover.spin, -pulls_[index].fastest_spin, pulls_[index].fastest_spin);
    mover.shift = mover.shift + mover.velocity * kSubstepSeconds;
    const Vector2 turn = mover.turned({1, mover.spin * kSubstepSeconds});
    mover.turn = turn * (1 / length(turn));
  }
}

// Twice over, so that a box which lands flat does not leave with a spin.
void Solver::rebound(const Yard& yard, Step& step) {
  for (int pass = 0; pass < 2; ++pass) {
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      const Contact& contact = step.contacts[index];
      const Row& row = rows_[index];
      if (contact.closing < kLeastBounce || row.total == 0 || contact.soft) continue;
      const float lacking = bounce_of(yard, step, contact) * contact.closing - dot(row.velocity(), row.normal);
      if (lacking > 0) row.push(row.normal * (lacking * row.normal_mass));
    }
  }
}

// The contacts of a wedged body cannot all be met. They wind each other up, and would shoot it out when one lets go. So
// bodies that touch or are joined keep no more energy than they brought, unless a motor or the hand drives them.
void Solver::curb(const Yard& yard, Step& step) {
  const std::size_t count = step.movers.size();
  const auto speed_of = [&](std::size_t index) {
    return whole_speed(step.movers[index], step.movers[index].velocity, step.movers[index].spin);
  };
  bool any = false;
  for (std::size_t index = 1; index < count && !any; ++index) any = speed_of(index) > pulls_[index].allowed;
  if (!any) return;

  Partition groups(count);
  const auto join = [&](int one, int other) {
    if (one != kWorld && other != kWorld) groups.join(one, other);
  };
  for (const Contact& contact : step.contacts) join(contact.first, contact.second);
  std::vector<float> sprung(count);  // a joint gives back what has stretched it
  for (const Joint& joint : yard.state.joints) {
    const int first = step.mover_of[joint.first.body];
    const int second = step.mover_of[joint.second.body];
    join(first, second);
    sprung[first] = sprung[second] = kPartingSpeed;
    if (joint.drive != 0) groups.join(std::max(first, second), kWorld);
  }
  if (yard.state.hand) groups.join(step.mover_of[yard.state.hand->grip.body], kWorld);

  std::vector<float> had(count);
  std::vector<float> has(count);
  for (std::size_t index = 1; index < count; ++index) {
    had[groups.root(index)] += square(pulls_[index].allowed + sprung[index]) / step.movers[index].lightness;
    has[groups.root(index)] += square(speed_of(index)) / step.movers[index].lightness;
  }
  const auto kept_by = [&](std::size_t index) {
    const std::size_t group = groups.root(index);
    return group != kWorld && has[group] > had[group] ? std::sqrt(had[group] / has[group]) : 1;
  };
  for (std::size_t index = 1; index < count; ++index) {
    Mover& mover = step.movers[index];
    mover.velocity = mover.velocity * kept_by(index);
    mover.spin *= kept_by(index);
  }
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    const float kept = kept_by(step.contacts[index].first);
    rows_[index].normal_impulse *= kept;
    rows_[index].tangent_impulse *= kept;
  }
}

// A blow is not kept: it would be dealt again.
void Solver::keep_presses(const Yard& yard, Step& step) const {
  for (std::size_t index = 1; index < step.movers.size(); ++index) yard.roster[step.movers[index].id].presses.clear();
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    Contact& contact = step.contacts[index];
    const Row& row = rows_[index];
    if (!within({row.total, row.tangent_impulse}, kMostImpulse) || !within(row.normal_impulse, kMostImpulse)) continue;
    contact.impulse = row.total;
    if (row.normal_impulse == 0 || contact.closing >= kLeastBounce) continue;
    std::vector<Press>& presses = yard.roster[row.first->id].presses;
    const auto place =
        std::partition_point(presses.begin(), presses.end(), [&](const Press& one) { return one.key < contact.key; });
    if (place != presses.end() && place->key == contact.key) continue;
    presses.insert(place, {contact.key, row.normal_impulse, row.tangent_impulse, row.lift});
  }
}

void Solver::run(const Yard& yard, Step& step) {
  recall_presses(yard, step);
  find_loads(yard, step);
  prepare_movers(yard, step);
  prepare_rows(yard, step);
  joints_.prepare(yard, step);
  for (int substep = 0; substep < kSubsteps; ++substep) {
    accelerate(step);
    solve(step, true);
    advance(step);
    solve(step, false);
  }
  rebound(yard, step);
  std::for_each(step.movers.begin(), step.movers.end(), stop_if_wild);
  curb(yard, step);
  joints_.forget_wild_impulses();
  keep_presses(yard, step);
}

}  // namespace talus::bodies
