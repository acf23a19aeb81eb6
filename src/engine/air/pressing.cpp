// Where pressure comes from, and what it breaks.
#include <cmath>

#include "engine/air/site.hpp"
#include "engine/grid/patches.hpp"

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
    if (cells_in(site.layout.room_of(block)) > 12 || site.layout.word(at.x >> 6, at.y - 1).liquid == 0) break;
  }
  return outlet;
}

// Looks through the wall that lies one way from a cell of air, to the air beyond.
std::optional<Burst> strain_on(const Site& site, Point start, Point way) {
  const auto along = [&](int steps) { return Point{start.x + way.x * steps, start.y + way.y * steps}; };
  int first = 1;
  while (first <= kBlock && site.layout.open(along(first))) ++first;
  if (first > kBlock) return std::nullopt;
  if (site.behaviour(along(first)).strength == 0) return std::nullopt;
  int end = first;
  int strength = 0;
  for (; end < first + kThickestWall && site.behaviour(along(end)).strength > 0; ++end) {
    strength = std::max<int>(strength, site.behaviour(along(end)).strength);
  }
  int beyond = end;
  while (beyond < end + kBlock && site.layout.open(along(beyond)) && !site.layout.in_room(along(beyond))) ++beyond;
  if (!site.layout.in_room(along(beyond))) return std::nullopt;

  const float difference = site.air(AirState::kPressure, start) - site.air(AirState::kPressure, along(beyond));
  const float borne =
      static_cast<float>(strength * std::max(end - first, kThinWall)) / (kStrengthForAtmosphere * kThinWall);
  if (std::abs(difference) <= borne) return std::nullopt;
  return Burst{along((first + end - 1) / 2), difference > 0 ? way : Point{-way.x, -way.y},
               std::abs(difference) / borne};
}

constexpr std::array<Point, 4> kWays{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

// For each of those, a bit for each block of a tile.
using BlockMasks = std::array<std::uint64_t, kWays.size()>;

// The blocks that are all air, as is the next one that way. They have no wall there.
BlockMasks whole_blocks(Layout& layout, Tile tile) {
  const auto in = [&](int across, int down, int first, int end, int stride) {
    const Layout::Rooms& rooms = layout.rooms({tile.column + across, tile.row + down});
    std::uint64_t bits = 0;
    for (int index = first; index < end; index += stride) bits |= std::uint64_t{rooms[index] == 0xffff} << index;
    return bits;
  };
  static_assert(kTileWidth == 16 && kTileHeight == 4);
  constexpr std::uint64_t kFirsts = 0x0001000100010001;
  const std::uint64_t own = in(0, 0, 0, 64, 1);
  return {own & (own << 16 | in(0, -1, 48, 64, 1) >> 48), own & ((own << 1 & ~kFirsts) | in(-1, 0, 15, 64, 16) >> 15),
          own & ((own & ~kFirsts) >> 1 | in(1, 0, 0, 64, 16) << 15), own & (own >> 16 | in(0, 1, 0, 16, 1) << 48)};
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
  const Layout::Rooms& rooms = site.layout.rooms(tile);
  const BlockMasks whole = whole_blocks(site.layout, tile);
  for (std::uint64_t left = ~(whole[0] & whole[1] & whole[2] & whole[3]); left != 0; left &= left - 1) {
    const int index = std::countr_zero(left);
    const Point block{tile.left() + index % kTileWidth, tile.top() + index / kTileWidth};
    const unsigned room = rooms[index];
    const float pressure = std::abs(site.flow.at(AirState::kPressure, block));
    if (room == 0 || pressure <= least_strain(site.materials.least_strength())) continue;
    const int bit = std::countr_zero(room);
    const Point start{block.x * kBlock + bit % kBlock, block.y * kBlock + bit / kBlock};
    for (std::size_t way = 0; way < kWays.size(); ++way) {
      if ((whole[way] >> index & 1) != 0) continue;
      const std::optional<Burst> burst = strain_on(site, start, kWays[way]);
      if (burst && (!worst || burst->excess > worst->excess)) worst = burst;
    }
  }
  return worst;
}

}  // namespace talus::air
