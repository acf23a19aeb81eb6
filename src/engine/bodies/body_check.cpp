// Refuses a BodyState that no tick or command could have left.
#include <stdexcept>
#include <string>
#include <unordered_map>

#include "engine/bodies/mechanics.hpp"

namespace talus {
namespace {

using bodies::kMostImpulse;
using bodies::within;
using BodiesById = std::unordered_map<BodyId, const Body*>;

constexpr float kFarthest = 4 * kMaxCoordinate;

bool between(float value, float least, float most) { return value >= least && value <= most; }

struct Subject {
  const char* kind;
  std::size_t index;

  void insist(bool condition, const char* problem) const {
    if (!condition) throw std::invalid_argument(std::string(kind) + " " + std::to_string(index + 1) + " " + problem);
  }
};

bool sound(const Bitmap& cells, const Rectangle& world) {
  if (cells.box.empty() || cells.box.clipped_to(world) != cells.box) return false;
  if (cells.words.size() != static_cast<std::size_t>(cells.columns()) * cells.box.height()) return false;
  bool inside = true;
  cells.for_each_span([&](const Span& span) {
    inside = inside && span.column * 64 + std::countr_zero(span.cells) >= cells.box.left &&
             span.column * 64 + 64 - std::countl_zero(span.cells) <= cells.box.right;
  });
  return inside;
}

bool sound(const Pose& pose) {
  return within(pose.center, kMaxSide) && within(pose.position, 4 * kMaxSide) &&
         between(bodies::square(pose.turn), 0.999F, 1.001F);
}

bool sound(const Cell& cell, const MaterialTable& materials) {
  const Behaviour& behaviour = materials[cell.material];
  return behaviour.holds && cell == liquids::stopped(cell) && cell.grain <= kShadeMask &&
         cell.heat == behaviour.thermal.bounded(cell.heat);
}

void check_numbers(const Subject& subject, const Body& body) {
  subject.insist(between(body.mass, 1e-4F, 1e8F) && between(body.inertia, body.mass / 8, 1e18F) &&
                     between(body.radius, 0, 2 * kMaxSide),
                 "has a mass out of range");
  subject.insist(sound(body.pose) && sound(body.stamped), "has a place out of range");
  subject.insist(bodies::lag_of(body, body.pose) <= 8, "is not where its cells are");
  subject.insist(within(body.velocity, kTopBodySpeed + 1) && within(body.spin, bodies::fastest_spin(body)),
                 "has a speed out of range");
  for (const Press& press : body.presses) {
    subject.insist(
        between(press.normal, 0, kMostImpulse) && within(press.tangent, kMostImpulse) && between(press.lift, 0, 1),
        "has a contact out of range");
  }
  const auto unordered = [](const Press& first, const Press& second) { return first.key >= second.key; };
  subject.insist(std::adjacent_find(body.presses.begin(), body.presses.end(), unordered) == body.presses.end(),
                 "has its contacts out of order");
}

void check_cells(const Subject& subject, const Body& body, const Grid& grid, const MaterialTable& materials,
                 Bitmap& taken) {
  subject.insist(sound(body.cells, grid.bounds()), "has an impossible shape");
  subject.insist(body.area > 0 && body.area <= kLargestBody && body.area == body.cells.count(),
                 "has a size out of range");
  subject.insist(bodies::radius_about(body.cells, body.pose.center) <= body.radius, "reaches beyond its radius");
  const Stamp stamp(body.stamped);
  for (std::size_t index = 0; index < body.strays.size(); ++index) {
    const auto& [own, place, waiting] = body.strays[index];
    subject.insist(body.cells.has(own.x, own.y) && (index == 0 || in_row_order(body.strays[index - 1].own, own)),
                   "has a stray that is not its own");
    const Rectangle near = just(stamp.to_world(own.x, own.y)).grown(bodies::kFarthestStray);
    subject.insist(place ? waiting == Cell{} && near.contains(place->x, place->y) : sound(waiting, materials),
                   "has an impossible stray");
  }
  body.for_each_cell([&](Point /*own*/, Point place) {
    subject.insist(grid.bounds().contains(place.x, place.y), "does not lie within the world");
    subject.insist(!taken.has(place.x, place.y), "shares a cell");
    subject.insist(sound(grid.at(place.x, place.y), materials), "has a cell that is not solid");
    taken.add(place.x, place.y);
  });
}

void check_end(const Subject& subject, const JointEnd& end, const BodiesById& bodies, const Rectangle& world) {
  subject.insist(within(end.anchor, kFarthest), "has a place out of range");
  if (end.body == kNoBody)
    return subject.insist(!end.cell || world.contains(end.cell->x, end.cell->y), "holds a cell outside the world");
  const auto body = bodies.find(end.body);
  subject.insist(body != bodies.end() && end.cell && body->second->cells.has(end.cell->x, end.cell->y),
                 "holds no cell of a body");
}

void check_joint(const Subject& subject, const Joint& joint, const BodiesById& bodies, const Rectangle& world) {
  check_end(subject, joint.first, bodies, world);
  check_end(subject, joint.second, bodies, world);
  const Motor motor = joint.motor.value_or(Motor{});
  subject.insist(between(joint.length.value_or(0), 0, kLongestRope) && within(motor.speed, kTopSpin) &&
                     between(motor.torque, 0, kMostTorque) && within(joint.impulse, kMostImpulse) &&
                     within(joint.drive, kMostImpulse),
                 "has a value out of range");
}

}  // namespace

void check_bodies(const BodyState& state, const Grid& grid, const MaterialTable& materials) {
  if (state.bodies.size() > kMaxBodies || state.joints.size() > kMaxJoints) {
    throw std::invalid_argument("a world can have at most " + std::to_string(kMaxBodies) + " bodies and " +
                                std::to_string(kMaxJoints) + " joints");
  }
  if (state.last_id == kNoBody && (!state.bodies.empty() || !state.joints.empty())) {
    throw std::invalid_argument("the bodies have no last id");
  }
  BodiesById bodies;
  Bitmap taken(state.bodies.empty() ? Rectangle{} : grid.bounds());
  for (std::size_t index = 0; index < state.bodies.size(); ++index) {
    const Subject subject{"body", index};
    const Body& body = state.bodies[index];
    subject.insist(body.id != kNoBody && bodies.emplace(body.id, &body).second, "has an id that is taken");
    check_numbers(subject, body);
    check_cells(subject, body, grid, materials, taken);
  }
  for (std::size_t index = 0; index < state.bodies.size(); ++index) {
    const BodyId island = state.bodies[index].island;
    Subject{"body", index}.insist(island == kNoBody || (bodies.contains(island) && bodies.at(island)->island == island),
                                  "sleeps with one that is awake");
  }
  for (std::size_t index = 0; index < state.joints.size(); ++index) {
    check_joint({"joint", index}, state.joints[index], bodies, grid.bounds());
  }
  if (const std::optional<Hand>& hand = state.hand) {
    const Subject subject{"hand", 0};
    check_end(subject, hand->grip, bodies, grid.bounds());
    subject.insist(hand->grip.body != kNoBody && !bodies.at(hand->grip.body)->asleep() &&
                       within(hand->goal, kFarthest) && within(hand->impulse, kMostImpulse) && hand->ticks > 0,
                   "has a value out of range");
  }
}

}  // namespace talus
