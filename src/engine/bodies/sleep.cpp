#include "engine/bodies/sleep.hpp"

#include "engine/partition.hpp"

namespace talus::bodies {
namespace {

constexpr float kStillSpeed = 2;  // in cells a second
constexpr float kLeastSinking = 0.5F;
constexpr int kUnfelt = 6;  // in cells: less than one row of the liquid that a floating body watches
constexpr int kLeastCurrent = liquids::velocity_of(30);

// One that is jammed, or pulled against a solid, may rattle for ever. It is still once it has got nowhere for so long.
constexpr int kRattleSteps = 6 * kTicksPerSecond / kStepPeriod;
constexpr float kRattleRoom = 3;  // in cells
constexpr float kRattleKept = 0.9F;

// How far an awake body has got, and in how many steps. It is kept where a sleeping one keeps its surroundings.
struct Drift {
  static constexpr float kUnits = 8192;  // in a cell

  static Drift of(const Body& body) {
    const auto cells = [](std::uint32_t bits) { return static_cast<float>(static_cast<std::int16_t>(bits)) / kUnits; };
    const auto [firm, loose] = body.surroundings;
    return {{cells(firm), cells(firm >> 16)}, cells(loose), loose >> 16};
  }

  void keep_in(Body& body) const {
    const auto bits = [](float cells) { return static_cast<std::uint16_t>(floor_of(cells * kUnits + 0.5F)); };
    body.surroundings = {bits(shift.x) | std::uint32_t{bits(shift.y)} << 16, bits(turn) | steps << 16};
  }

  Vector2 shift{};
  float turn = 0;  // at its rim
  int steps = 0;
};

// Adds a step to its drift. One in which it lies quiet counts against the others.
bool only_rattles(Body& body, Vector2 shift, float turn) {
  const bool quiet = body.still == kStillSteps && rim_speed(body) < kStillSpeed;
  Drift drift = Drift::of(body);
  drift = {drift.shift + shift, drift.turn + turn,
           std::clamp(drift.steps + (quiet ? -1 : 1), 0, kRattleSteps + 2 * kStillSteps)};
  if (length(drift.shift) + std::abs(drift.turn) >= kRattleRoom) drift = {};
  drift.keep_in(body);
  return drift.steps >= kRattleSteps;
}

Surroundings surroundings_of(const Yard& yard, const Body& body) {
  const bool on_powder = std::any_of(body.presses.begin(), body.presses.end(),
                                     [](const Press& press) { return feature_of(press.key) == Feature::kFace; });
  std::uint64_t hash = 0;
  int loose = 0;
  yard.terrain.for_each_word(Roster::watched_by(body), [&](int /*column*/, int /*y*/, const Terrain::Layers& layers) {
    for (const std::uint64_t cells : {layers.solid, on_powder ? layers.powder : 0}) {
      hash = (hash ^ cells ^ cells >> 32) * 0x9e3779b97f4a7c15;
      hash ^= hash >> 29;
    }
    if ((layers.liquid | layers.powder) != 0) loose += std::popcount(layers.liquid) + 2 * std::popcount(layers.powder);
  });
  return {static_cast<std::uint32_t>(hash), loose};
}

// A few grains or a ripple leave it asleep, or its own settling would wake it again and again. So do the bubbles that
// pass one that has sunk.
bool disturbed(const Yard& yard, const Body& body) {
  const Surroundings now = surroundings_of(yard, body);
  if (now.firm != body.surroundings.firm) return true;
  const Rectangle area = Roster::watched_by(body);
  yard.terrain.need(area);
  int wet = 0;
  for (const int y : {area.top, (area.top + area.bottom) / 2}) {
    for (const int x : {area.left, (area.left + area.right) / 2, area.right - 1}) {
      if (yard.rank({x, y}) != Rank::kLiquid) continue;
      const Velocity flow = yard.grid.at(x, y).velocity;
      if (std::abs(flow.x) + std::abs(flow.y) > kLeastCurrent) return true;
      wet += y == area.top ? 1 : 0;
    }
  }
  const int bubbles = wet >= 2 ? area.width() + area.height() : 0;
  return std::abs(std::int64_t{now.loose} - body.surroundings.loose) > kUnfelt + bubbles;
}

}  // namespace

// One that only trembles is still too.
void note_travel(Body& body, float cells, Vector2 shift, float turn) {
  const bool rattles = only_rattles(body, shift, turn);
  if (rattles) set_motion(body, body.velocity * kRattleKept, body.spin * kRattleKept);
  const bool moves = !rattles && cells >= kStillSpeed * kStepSeconds && lag_of(body, tidied(body)) >= kLag;
  body.still = moves ? 0 : static_cast<std::uint8_t>(std::min(body.still + 1, kStillSteps));
}

std::vector<BodyId> islands_to_sleep(const Yard& yard, const Step& step) {
  Partition islands(step.movers.size());
  const auto join = [&](int one, int other) {
    if (one != kWorld && other != kWorld) islands.join(one, other);
  };
  for (const Contact& contact : step.contacts) join(contact.first, contact.second);
  for (const Joint& joint : yard.state.joints) join(step.mover_of[joint.first.body], step.mover_of[joint.second.body]);

  // One that has just lost its support has not gone far yet, but it is on its way down.
  if (yard.state.hand) yard.roster[yard.state.hand->grip.body].still = 0;
  std::vector<bool> restless(step.movers.size());
  std::vector<float> sinking(step.movers.size());
  for (std::size_t index = 1; index < step.movers.size(); ++index) {
    const Body& body = yard.roster[step.movers[index].id];
    if (body.still < kStillSteps || body.altered) restless[islands.root(index)] = true;
    sinking[islands.root(index)] += body.mass * (step.movers[index].shift.y - kLeastSinking * kStepSeconds);
  }
  std::vector<BodyId> sleeping(step.movers.size());
  for (std::size_t index = 1; index < step.movers.size(); ++index) {
    const std::size_t root = islands.root(index);
    if (!restless[root] && sinking[root] < 0) sleeping[index] = step.movers[root].id;
  }
  return sleeping;
}

void fall_asleep(const Yard& yard, Body& body, BodyId island) {
  set_motion(body, {}, 0);
  body.surroundings = surroundings_of(yard, body);
  yard.roster.put_to_sleep(body, island);
  if (disturbed(yard, body)) yard.terrain.notice(Roster::watched_by(body).clipped_to(yard.grid.bounds()));
}

void wake_disturbed(const Yard& yard) {
  if (yard.terrain.any_change() && yard.roster.any_asleep()) {
    std::vector<BodyId> near;
    yard.terrain.changes().for_each([&](int column, int row) {
      yard.roster.sleepers().for_each_near(chunk_cells(column, row, yard.grid.bounds()),
                                           [&](BodyId id) { near.push_back(id); });
    });
    for (const BodyId id : each_once(std::move(near))) {
      const Body& body = yard.roster[id];
      if (body.asleep() && disturbed(yard, body)) yard.roster.wake(id);
    }
  }
  yard.terrain.forget_changes();
}

}  // namespace talus::bodies
