#include <cmath>

#include "bindings/c/lists.hpp"

namespace talus::c_api {
namespace {

static_assert(TALUS_LONGEST_HOP == Current::kLongestHop);

constexpr double kChancesInPercent = Spawner::kCertain / 100.0;

Spawner engine_spawner(const TalusSpawner& spawner) {
  require_range("a spawner's material", spawner.material, 1, kNoMaterial - 1);
  require_range("a spawner's chance", spawner.chance, 0, 100);
  const auto whole = [](float speed) {
    require_range("a spawner's speed", speed, -TALUS_TOP_LIQUID_SPEED, TALUS_TOP_LIQUID_SPEED);
    return static_cast<int>(std::lround(speed));
  };
  return {engine_area(&spawner.area),
          static_cast<MaterialId>(spawner.material),
          static_cast<int>(std::lround(spawner.chance * kChancesInPercent)),
          {spawner.start, spawner.duration, spawner.period},
          whole(spawner.velocity.x),
          whole(spawner.velocity.y)};
}

TalusSpawner public_spawner(const Spawner& spawner) {
  return {public_rectangle(spawner.area),
          spawner.material,
          static_cast<float>(spawner.chance / kChancesInPercent),
          {static_cast<float>(spawner.across), static_cast<float>(spawner.down)},
          spawner.timing.start,
          spawner.timing.duration,
          spawner.timing.period,
          {}};
}

Current engine_current(const TalusCurrent& current) {
  return {engine_area(&current.area),
          current.hop.x,
          current.hop.y,
          current.spread,
          current.chance,
          {current.start, current.duration, current.period}};
}

TalusCurrent public_current(const Current& current) {
  return {public_rectangle(current.area), {current.across, current.down}, current.spread,        current.chance,
          current.timing.start,           current.timing.duration,        current.timing.period, {}};
}

}  // namespace
}  // namespace talus::c_api

using namespace talus;
using namespace talus::c_api;

bool talus_world_set_spawners(TalusWorld* world, const TalusSpawner* spawners, int32_t count, TalusError* error) {
  return edit_fixtures(world, error, [&](Fixtures& fixtures) {
    fixtures.spawners = engine_list("spawner", spawners, count, TALUS_MAX_SPAWNERS, engine_spawner);
  });
}

bool talus_world_set_currents(TalusWorld* world, const TalusCurrent* currents, int32_t count, TalusError* error) {
  return edit_fixtures(world, error, [&](Fixtures& fixtures) {
    fixtures.currents = engine_list("current", currents, count, TALUS_MAX_CURRENTS, engine_current);
  });
}

int32_t talus_world_spawners(const TalusWorld* world, TalusSpawner* spawners, int32_t capacity) {
  return listed(world->engine.fixtures().spawners, spawners, capacity, public_spawner);
}

int32_t talus_world_currents(const TalusWorld* world, TalusCurrent* currents, int32_t capacity) {
  return listed(world->engine.fixtures().currents, currents, capacity, public_current);
}
