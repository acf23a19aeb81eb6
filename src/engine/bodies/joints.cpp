#include "engine/bodies/joints.hpp"

#include "engine/circuits/drive.hpp"

namespace talus::bodies {
namespace {

constexpr Softness kJoint = Softness::spring(120, 2);
constexpr Softness kHand = Softness::spring(10, 1);
constexpr float kHandStrength = 40;     // times the body's weight
constexpr float kHandFriction = 0.94F;  // the share of its spin that a held body keeps in a step

bool holds(const Yard& yard, const JointEnd& end) {
  if (!end.cell) return true;
  if (end.body == kNoBody) return yard.terrain.solid().has(end.cell->x, end.cell->y);
  return yard.roster.has(end.body) && yard.roster[end.body].cells.has(end.cell->x, end.cell->y);
}

// No wire can lead to the hub of a wheel, so one that ends near its rim counts.
circuits::Drive drive_of(const Yard& yard, const Joint& joint) {
  if (!yard.wired) return circuits::Drive::kUnwired;
  const JointEnd& end = joint.first.body != kNoBody ? joint.first : joint.second;
  if (!yard.roster.has(end.body)) return circuits::Drive::kUnwired;
  const Body& body = yard.roster[end.body];
  const float rim = body.radius + length(end.anchor - body.pose.center);
  const Vector2 pivot = limited(body.pose.to_world(end.anchor), 2 * kMaxSide);
  const Rectangle area = just(cell_at(pivot)).grown(floor_of(std::min<float>(rim, kMaxSide)) + circuits::kMotorWiring);
  yard.terrain.need(area);
  return circuits::drive_in(yard.grid, yard.materials, area, true);
}

}  // namespace

// A tie as it is within the step.
struct JointSolver::Stretch {
  explicit Stretch(const Tie& of)
      : tie(of),
        first_arm(of.first->turned(of.first_arm)),
        second_arm(of.second->turned(of.second_arm)),
        apart(of.apart + (of.first->shift - of.second->shift) + (first_arm - second_arm)) {}

  [[nodiscard]] Vector2 velocity() const {
    return tie.first->velocity_at(first_arm) - tie.second->velocity_at(second_arm);
  }

  // The speed along one unit vector that a unit of impulse along another gives.
  [[nodiscard]] float response(Vector2 one, Vector2 other) const {
    return (tie.first->lightness + tie.second->lightness) * dot(one, other) +
           tie.first->nimbleness * cross(first_arm, one) * cross(first_arm, other) +
           tie.second->nimbleness * cross(second_arm, one) * cross(second_arm, other);
  }

  void push(Vector2 impulse) const {
    tie.first->push(first_arm, impulse);
    tie.second->push(second_arm, impulse * -1);
  }

  const Tie& tie;
  Vector2 first_arm;
  Vector2 second_arm;
  Vector2 apart;  // from the second end to the first
};

void JointSolver::prepare(const Yard& yard, Step& step) {
  ties_.clear();
  const auto body_of = [&](const JointEnd& end) { return end.body != kNoBody ? &yard.roster[end.body] : nullptr; };
  const auto add = [&](const JointEnd& first, const JointEnd& second, Vector2& impulse) -> Tie& {
    const auto arm = [&](const JointEnd& end) {
      const Body* body = body_of(end);
      return body != nullptr ? body->pose.turned(end.anchor - body->pose.center) : Vector2{};
    };
    const auto center = [&](const JointEnd& end) {
      return end.body != kNoBody ? body_of(end)->pose.position : end.anchor;
    };
    ties_.push_back({&step.movers[step.mover_of[first.body]], &step.movers[step.mover_of[second.body]], arm(first),
                     arm(second), center(first) - center(second), nullptr, &impulse});
    return ties_.back();
  };

  for (Joint& joint : yard.state.joints) {
    if (step.mover_of[joint.first.body] == step.mover_of[joint.second.body]) continue;
    Tie& tie = add(joint.first, joint.second, joint.impulse);
    tie.joint = &joint;
    tie.driven = joint.motor && drive_of(yard, joint) != circuits::Drive::kDead;
    if (!tie.driven) {
      joint.drive = 0;
      continue;
    }
    const Body* first = body_of(joint.first);
    const Body* second = body_of(joint.second);
    const float mass = (first != nullptr ? first->mass : 0) + (second != nullptr ? second->mass : 0);
    const float rim =
        first != nullptr ? first->radius + length(tie.first_arm) : second->radius + length(tie.second_arm);
    tie.most = joint.motor.value_or(Motor{}).torque * mass * kGravity * rim * kSubstepSeconds;
  }
  if (std::optional<Hand>& hand = yard.state.hand) {
    Tie& tie = add(hand->grip, {kNoBody, hand->goal, std::nullopt}, hand->impulse);
    tie.most = kHandStrength * body_of(hand->grip)->mass * kGravity * kSubstepSeconds;
    tie.first->spin *= kHandFriction;
  }
  rub(step);
}

// Without some friction, what hangs would swing for ever, and a ball that lies on it would rock.
void JointSolver::rub(Step& step) {
  constexpr float kKept = 1 - 0.2F * kStepSeconds;
  constexpr float kCreeping = 8;
  constexpr float kKeptCreeping = 0.99F;
  std::vector<Mover*> hanging;
  for (const Tie& tie : ties_) {
    if (tie.joint != nullptr && !tie.driven) hanging.insert(hanging.end(), {tie.first, tie.second});
  }
  std::sort(hanging.begin(), hanging.end());
  hanging.erase(std::unique(hanging.begin(), hanging.end()), hanging.end());
  for (Mover* mover : hanging)
    mover->velocity = mover->velocity * (square(mover->velocity) < square(kCreeping) ? kKeptCreeping : kKept);
  if (hanging.empty()) return;

  std::vector<bool> rubbed(step.movers.size());
  const auto hangs = [&](int index) {
    return index != kWorld && std::binary_search(hanging.begin(), hanging.end(), &step.movers[index]);
  };
  for (const Contact& contact : step.contacts) {
    if (contact.second == kWorld || hangs(contact.first) == hangs(contact.second)) continue;
    const int rider = hangs(contact.first) ? contact.second : contact.first;
    Mover& mover = step.movers[rider];
    if (rubbed[rider] || square(mover.velocity) >= square(kCreeping)) continue;
    rubbed[rider] = true;
    mover.velocity = mover.velocity * kKeptCreeping;
    mover.spin *= kKeptCreeping;
  }
}

// A rope keeps its pull in the impulse's x.
void JointSolver::warm_up() {
  for (const Tie& tie : ties_) {
    const Stretch now(tie);
    const bool rope = tie.joint != nullptr && tie.joint->is_rope();
    now.push(rope ? unit_or(now.apart, {}) * -tie.impulse->x : *tie.impulse);
    if (tie.joint == nullptr) continue;
    tie.first->spin += tie.joint->drive * tie.first->nimbleness;
    tie.second->spin -= tie.joint->drive * tie.second->nimbleness;
  }
}

// There and back, or a long chain under a load would tremble for ever.
void JointSolver::solve(bool mending) {
  const Softness softness = mending ? kJoint : Softness{};
  for (std::size_t turn = 0; turn < 2 * ties_.size(); ++turn) {
    const Tie& tie = ties_[std::min(turn, 2 * ties_.size() - 1 - turn)];
    if (tie.joint == nullptr) {
      solve_point(tie, Stretch(tie), kHand);
    } else if (tie.joint->is_rope()) {
      solve_rope(tie, Stretch(tie), softness);
    } else {
      if (tie.driven) solve_motor(tie);
      solve_point(tie, Stretch(tie), softness);
    }
  }
}

void JointSolver::forget_wild_impulses() {
  for (const Tie& tie : ties_) {
    if (!within(*tie.impulse, kMostImpulse)) *tie.impulse = {};
    if (tie.joint != nullptr && !within(tie.joint->drive, kMostImpulse)) tie.joint->drive = 0;
  }
}

void JointSolver::solve_point(const Tie& tie, const Stretch& now, const Softness& softness) {
  const double across = now.response({1, 0}, {1, 0});
  const double mixed = now.response({1, 0}, {0, 1});
  const double down = now.response({0, 1}, {0, 1});
  const double determinant = across * down - mixed * mixed;
  if (determinant <= 0) return;
  const Vector2 error = now.velocity() + limited(now.apart * softness.rate, kTopBodySpeed);
  const Vector2 needed{static_cast<float>((down * error.x - mixed * error.y) / determinant),
                       static_cast<float>((across * error.y - mixed * error.x) / determinant)};
  Vector2 impulse = *tie.impulse * (1 - softness.leak) - needed * softness.share;
  if (tie.joint == nullptr) impulse = limited(impulse, tie.most);
  now.push(impulse - *tie.impulse);
  *tie.impulse = impulse;
}

void JointSolver::solve_rope(const Tie& tie, const Stretch& now, const Softness& softness) {
  const Vector2 inwards = unit_or(now.apart, {0, 1}) * -1;
  const float slack = tie.joint->length.value_or(0) - length(now.apart);
  const float pull =
      softness.pushed(tie.impulse->x, 1 / now.response(inwards, inwards), dot(now.velocity(), inwards), slack);
  now.push(inwards * (pull - tie.impulse->x));
  tie.impulse->x = pull;
}

void JointSolver::solve_motor(const Tie& tie) {
  Joint& joint = *tie.joint;
  const float lacking = joint.motor.value_or(Motor{}).speed * kRadiansPerDegree - (tie.first->spin - tie.second->spin);
  const float drive =
      std::clamp(joint.drive + lacking / (tie.first->nimbleness + tie.second->nimbleness), -tie.most, tie.most);
  tie.first->spin += (drive - joint.drive) * tie.first->nimbleness;
  tie.second->spin -= (drive - joint.drive) * tie.second->nimbleness;
  joint.drive = drive;
}

void rouse_motors(const Yard& yard) {
  for (const Joint& joint : yard.state.joints) {
    if (!joint.motor || drive_of(yard, joint) != circuits::Drive::kLive) continue;
    for (const BodyId id : {joint.first.body, joint.second.body}) {
      if (!yard.roster.has(id)) continue;
      yard.roster.wake(id);
      yard.roster[id].still = 0;
    }
  }
}

void check_ties(const Yard& yard) {
  std::erase_if(yard.state.joints, [&](const Joint& joint) {
    if (holds(yard, joint.first) && holds(yard, joint.second)) return false;
    for (const BodyId id : {joint.first.body, joint.second.body}) {
      if (yard.roster.has(id)) yard.roster.wake(id);
    }
    return true;
  });
  std::optional<Hand>& hand = yard.state.hand;
  if (hand && (hand->grip.body == kNoBody || !holds(yard, hand->grip))) hand.reset();
}

}  // namespace talus::bodies
