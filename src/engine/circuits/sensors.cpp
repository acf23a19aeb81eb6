#include "engine/circuits/sensors.hpp"

#include "engine/air/constants.hpp"

namespace talus::circuits {
namespace {

// Whether test(place) holds for a cell beside the part.
template <typename Test>
bool any_beside(const Workplace& place, const Network& network, const Part& part, const Test& test) {
  const auto passes = [&](int x, int y) { return place.material({x, y}) != part.material && test(Point{x, y}); };
  for (const Run& run : network.runs_of(part)) {
    if (passes(run.left - 1, run.y) || passes(run.right, run.y)) return true;
    for (int x = run.left; x < run.right; ++x) {
      if (passes(x, run.y - 1) || passes(x, run.y + 1)) return true;
    }
  }
  return false;
}

// `value` is in the wiring's units.
bool trips(const Wiring& wiring, int value) { return value > wiring.above || value < wiring.below; }

// That of the air, or of the liquid straight above a place and the air on top of it. A solid has none.
std::optional<float> pressure_at(const Workplace& place, const AirState& air, Point cell) {
  if (!place.open(cell) && !place.behaviour(cell).fluid) return std::nullopt;
  float weight = 0;
  for (; !place.open(cell) && place.behaviour(cell).phase != 0; --cell.y) weight += place.behaviour(cell).mass;
  return weight / air::kHeadOfWater + (place.open(cell) ? air_at(air, cell.x, cell.y).pressure : 0);
}

}  // namespace

// Its own body does not touch it.
bool is_touched(const Workplace& place, const Network& network, const Part& sensor) {
  const std::uint32_t tag = place.materials.agents().wiring(sensor.material).senses;
  const Run& first = network.runs_of(sensor).front();
  const BodyId own = place.body_at({first.left, first.y});
  return any_beside(place, network, sensor, [&](Point cell) {
    const Behaviour& other = place.behaviour(cell);
    if (tag != 0) return (other.tags & tag) != 0;
    return (other.phase & ~kGases) != 0 || (other.holds && place.body_at(cell) != own);
  });
}

bool feels_heat(const Workplace& place, const Network& network, const Part& sensor) {
  const Wiring& wiring = place.materials.agents().wiring(sensor.material);
  const Thermal& thermal = place.materials[sensor.material].thermal;
  bool tripped = false;
  network.for_each_cell(sensor, [&](Point cell) {
    const int heat = thermal.felt(place.grid.heat(cell.x, cell.y));
    tripped |= trips(wiring, kRoomTemperature * Wiring::kUnit + heat * (Wiring::kUnit / kHeatPerDegree));
  });
  return tripped;
}

bool feels_pressure(const Workplace& place, const Network& network, const Part& sensor, const AirState& air) {
  const Wiring& wiring = place.materials.agents().wiring(sensor.material);
  return any_beside(place, network, sensor, [&](Point cell) {
    const std::optional<float> pressure = pressure_at(place, air, cell);
    return pressure && trips(wiring, static_cast<int>(*pressure * Wiring::kUnit));
  });
}

}  // namespace talus::circuits
