// Where pressure comes from, and what it breaks.
#include <cmath>

#include "engine/air/site.hpp"

namespace talus::air {
namespace {

constexpr int kFarthestRise = 512;
constexpr int kThinWall = 8;  // a thicker one bears more, in proportion
constexpr int kThickestWall = 64;

// The gas of a bubble goes to the air above its liquid. Failing that, it goes to the last bubble on its way.
std::optional<Point> outlet_of(const Site& site, Point cell) {
  std::optional<Point> outlet;
  site.layout.need({cell.x - 1, cell.y - kFarthestRise, cell.x + 2, cell.y + 2});
  for (const Point beside : {Point{cell.x, cell.y + 1}, Point{cell.x - 1, cell.y}, Point{cell.x + 1, cell.y}}) {
    if (site.layout.in_room(beside)) outlet = beside;
  }
  for (Point at = cell; at.y > cell.y - kFarthestRise && (at == cell || !site.behaviour(at).fixed()); --at.y) {
    if (!site.layout.in_room(at)) continue;
    outlet = at;
    const Point block{at.x / kBlock, at.y / kBlock};
    if (std::popcount(site.layout.room_of(block)) > 12 || site.layout.word(at.x >> 6, at.y - 1).liquid == 0) break;
  }
  return outlet;
}

// Looks through the wall that lies one way from a cell of air, to the air beyond.
std::optional<Burst> strain_on(const Site& site, Point start, Point way) {
  const auto along = [&](int steps) { return Point{start.x + way.x * steps, start.y + way.y * steps}; };
  int first = 1;
  while (first <= kBlock && site.layout.open(along(first))) ++first;
  if (first > kBlock) return std::nullopt;
  int end = first;
  int strength = 0;
  for (; end < first + kThickestWall && site.behaviour(along(end)).strength > 0; ++end) {
    strength = std::max<int>(strength, site.behaviour(along(end)).strength);
  }
  int beyond = end;
  while (beyond < end + kBlock && site.layout.open(along(beyond)) && !site.layout.in_room(along(beyond))) ++beyond;
  if (strength == 0 || !site.layout.in_room(along(beyond))) return std::nullopt;

  const float difference = site.air(AirState::kPressure, start) - site.air(AirState::kPressure, along(beyond));
  const float borne =
      static_cast<float>(strength * std::max(end - first, kThinWall)) / (kStrengthForAtmosphere * kThinWall);
  if (std::abs(difference) <= borne) return std::nullopt;
  return Burst{along((first + end - 1) / 2), difference > 0 ? way : Point{-way.x, -way.y},
               std::abs(difference) / borne};
}

}  // namespace

void release_gas(const Site& site, const std::vector<Puff>& puffs) {
  for (const auto& [place, cells] : puffs) {
    if (const std::optional<Point> outlet = outlet_of(site, place)) {
      site.flow.add_pressure(site.layout, {outlet->x / kBlock, outlet->y / kBlock},
                             static_cast<float>(cells) / (kBlock * kBlock));
    }
  }
}

std::optional<Burst> find_burst(const Site& site, Tile tile) {
  std::optional<Burst> worst;
  site.layout.need(chunk_cells(tile.column, tile.row, site.grid.bounds()).grown(kThickestWall + 2 * kBlock));
  for (int index = 0; index < kTileWidth * kTileHeight; ++index) {
    const Point block{tile.left() + index % kTileWidth, tile.top() + index / kTileWidth};
    const unsigned room = site.layout.rooms(tile)[index];
    const float pressure = std::abs(site.flow.at(AirState::kPressure, block));
    if (room == 0 || pressure <= least_strain(site.materials.least_strength())) continue;
    const int bit = std::countr_zero(room);
    const Point start{block.x * kBlock + bit % kBlock, block.y * kBlock + bit / kBlock};
    for (const Point way : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}}) {
      const std::optional<Burst> burst = strain_on(site, start, way);
      if (burst && (!worst || burst->excess > worst->excess)) worst = burst;
    }
  }
  return worst;
}

}  // namespace talus::air
