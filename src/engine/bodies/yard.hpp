#pragma once

#include <functional>

#include "engine/bodies/events.hpp"
#include "engine/bodies/host.hpp"
#include "engine/bodies/roster.hpp"

namespace talus::bodies {

// All that the bodies work on, for the length of one command or tick.
struct Yard : Host {
  Terrain& terrain;
  Roster& roster;
  BodyEvents& events;

  [[nodiscard]] const Behaviour& behaviour(Point place) const { return materials[terrain.material(place)]; }
  [[nodiscard]] Rank rank(Point place) const { return terrain.rank(terrain.material(place)); }
  [[nodiscard]] std::uint32_t roll(Point place) const { return dice.row(Purpose::kDebris, place.y).roll(place.x); }

  // For cells that have only traded places or been set moving.
  void stirred(const Rectangle& cells) const {
    ((planes & kMotionPlanes) == kMotionPlanes ? shuffled : changed)(cells);
  }

  // From -1 to 1.
  [[nodiscard]] Vector2 scatter(Point place) const {
    const std::uint32_t bits = roll(place);
    return Vector2{static_cast<float>(bits & 0xffff), static_cast<float>(bits >> 16)} * (1.0F / 32768) - Vector2{1, 1};
  }

  // Keeps it if it is among the hardest of the tick.
  void report(const BodyImpact& impact) const {
    std::vector<BodyImpact>& all = events.impacts;
    const auto softer = [&](const BodyImpact& one) { return one.energy() < impact.energy(); };
    all.insert(std::find_if(all.begin(), all.end(), softer), impact);
    if (all.size() > BodyEvents::kMostImpacts) all.pop_back();
  }
};

// The material of a body, or of the fixed cells, that lies nearest to a place.
[[nodiscard]] inline MaterialId material_near(const Yard& yard, Vector2 place, BodyId owner) {
  const Point middle = cell_at(place);
  for (int reach = 0; reach <= kTopBodySpeed * kStepPeriod / kTicksPerSecond + 2; ++reach) {
    for (int y = middle.y - reach; y <= middle.y + reach; ++y) {
      const int stride = std::abs(y - middle.y) == reach ? 1 : 2 * reach;
      for (int x = middle.x - reach; x <= middle.x + reach; x += stride) {
        if (yard.rank({x, y}) == Rank::kSolid && yard.terrain.owner({x, y}) == owner)
          return yard.terrain.material({x, y});
      }
    }
  }
  return kNoMaterial;
}

}  // namespace talus::bodies
