#include "engine/bodies/sleep.hpp"

#include "engine/bodies/partition.hpp"

namespace talus::bodies {
namespace {

constexpr float kStillSpeed = 2;  // in cells a second
constexpr int kStillSteps = 60;

std::uint64_t surroundings_of(const Yard& yard, const Body& body) {
  std::uint64_t hash = 0;
  yard.terrain.for_each_word(Roster::watched_by(body), [&](int /*column*/, int /*y*/, const Terrain::Layers& layers) {
    for (const std::uint64_t cells : {layers.solid, layers.powder, layers.liquid}) {
      hash = (hash ^ cells ^ cells >> 32) * 0x9e3779b97f4a7c15;
      hash ^= hash >> 29;
    }
  });
  return hash;
}

}  // namespace

// One that only trembles is still too.
void note_travel(Body& body, float cells) {
  const bool moves = cells >= kStillSpeed * kStepSeconds && lag_of(body, tidied(body)) >= kLag;
  body.still = moves ? 0 : static_cast<std::uint8_t>(std::min(body.still + 1, kStillSteps));
}

std::vector<BodyId> islands_to_sleep(const Yard& yard, const Step& step) {
  Partition islands(step.movers.size());
  const auto join = [&](int one, int other) {
    if (one != kWorld && other != kWorld) islands.join(one, other);
  };
  for (const Contact& contact : step.contacts) join(contact.first, contact.second);
  for (const Joint& joint : yard.state.joints) join(step.mover_of[joint.first.body], step.mover_of[joint.second.body]);

  std::vector<bool> restless(step.movers.size());
  for (std::size_t index = 1; index < step.movers.size(); ++index) {
    const Body& body = yard.roster[step.movers[index].id];
    const bool held = yard.state.hand && yard.state.hand->grip.body == body.id;
    if (body.still < kStillSteps || body.altered || held) restless[islands.root(index)] = true;
  }
  std::vector<BodyId> sleeping(step.movers.size());
  for (std::size_t index = 1; index < step.movers.size(); ++index) {
    if (!restless[islands.root(index)]) sleeping[index] = step.movers[islands.root(index)].id;
  }
  return sleeping;
}

void fall_asleep(const Yard& yard, Body& body, BodyId island) {
  set_motion(body, {}, 0);
  body.surroundings = surroundings_of(yard, body);
  yard.roster.put_to_sleep(body, island);
}

void wake_disturbed(const Yard& yard) {
  if (yard.terrain.any_change() && yard.roster.any_asleep()) {
    std::vector<BodyId> near;
    yard.terrain.changes().for_each([&](int column, int row) {
      yard.roster.sleepers().for_each_near(chunk_cells(column, row, yard.grid.bounds()),
                                           [&](BodyId id) { near.push_back(id); });
    });
    std::sort(near.begin(), near.end());
    near.erase(std::unique(near.begin(), near.end()), near.end());
    for (const BodyId id : near) {
      const Body& body = yard.roster[id];
      if (body.asleep() && surroundings_of(yard, body) != body.surroundings) yard.roster.wake(id);
    }
  }
  yard.terrain.forget_changes();
}

}  // namespace talus::bodies
