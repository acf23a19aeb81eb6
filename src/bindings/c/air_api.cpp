#include <algorithm>
#include <cmath>

#include "bindings/c/lists.hpp"
#include "engine/air/air_state.hpp"
#include "engine/air/commands.hpp"

namespace talus::c_api {
namespace {

static_assert(TALUS_TOP_WIND == kTopWind && TALUS_MOST_PRESSURE == kMostPressure);

int checked_wind(const char* name, float speed) {
  require_range(name, speed, -kTopWind, kTopWind);
  return static_cast<int>(std::lround(speed));
}

Fan engine_fan(const TalusFan& fan) {
  return {engine_area(&fan.area),
          checked_wind("a fan's speed", fan.velocity.x),
          checked_wind("a fan's speed", fan.velocity.y),
          {fan.start, fan.duration, fan.period}};
}

TalusFan public_fan(const Fan& fan) {
  return {public_rectangle(fan.area), {static_cast<float>(fan.across), static_cast<float>(fan.down)},
          fan.timing.start,           fan.timing.duration,
          fan.timing.period,          {}};
}

}  // namespace
}  // namespace talus::c_api

using namespace talus;
using namespace talus::c_api;

bool talus_world_blow(TalusWorld* world, const TalusShape* shape, float across, float down, TalusError* error) {
  return guarded(error, [&] {
    const Point velocity = held_velocity(across, down, kTopWind);
    engine_of(world).apply(Blow{engine_shape(*given(shape, "the shape")), velocity.x, velocity.y});
  });
}

bool talus_world_pump(TalusWorld* world, const TalusShape* shape, float atmospheres, TalusError* error) {
  return guarded(error, [&] {
    if (!std::isfinite(atmospheres)) reject("a pressure must be finite");
    const auto hundredths = std::lround(100 * std::clamp<float>(atmospheres, -kMostPressure, kMostPressure));
    engine_of(world).apply(Pump{engine_shape(*given(shape, "the shape")), static_cast<int>(hundredths)});
  });
}

bool talus_world_set_fans(TalusWorld* world, const TalusFan* fans, int32_t count, TalusError* error) {
  return edit_fixtures(world, error, [&](Fixtures& fixtures) {
    fixtures.fans = engine_list("fan", fans, count, TALUS_MAX_FANS, engine_fan);
  });
}

int32_t talus_world_fans(const TalusWorld* world, TalusFan* fans, int32_t capacity) {
  return listed(world->engine.fixtures().fans, fans, capacity, public_fan);
}

bool talus_world_set_wind(TalusWorld* world, float across, TalusError* error) {
  return edit_fixtures(world, error, [&](Fixtures& fixtures) { fixtures.wind = checked_wind("the wind", across); });
}

float talus_world_wind(const TalusWorld* world) { return static_cast<float>(world->engine.fixtures().wind); }

TalusAir talus_world_air(const TalusWorld* world, int32_t x, int32_t y) {
  const World& engine = world->engine;
  const AirSample air = engine.bounds().contains(x, y) ? air_at(*engine.air(), x, y) : AirSample{};
  return {public_vector(air.wind), air.pressure, air.degrees, air.spent, {}};
}
