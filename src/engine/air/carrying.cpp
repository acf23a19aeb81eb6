// The wind moves what is light: along rows in even ticks, and along columns in odd ones.
#include <utility>

#include "engine/air/site.hpp"
#include "engine/grid/one_cell.hpp"
#include "engine/world/edges.hpp"

namespace talus::air {
namespace {

constexpr int kLongestStep = 6;

bool anchored(const Site& site, Point cell, const Behaviour& light) {
  if (!light.anchors) return false;
  const auto tags = [&](int across, int down) { return site.behaviour({cell.x + across, cell.y + down}).tags; };
  return ((tags(-1, 0) | tags(1, 0) | tags(0, -1) | tags(0, 1)) & light.anchor_tag) != 0;
}

// Even at a wall, a gas that would die anyway is lost to the sky, so that smoke does not heap up at the rim.
bool leaves(const Site& site, Point cell, Point beyond) {
  const Edge edge = edge_towards(site.fixtures.edges, site.grid.bounds(), beyond);
  if (edge != Edge::kWall && !site.grid.bounds().contains(beyond.x, beyond.y)) return edge == Edge::kOpen;
  const Behaviour& light = site.behaviour(cell);
  return light.gaseous && light.ageing_chance > 0 && (beyond.x < 0 || beyond.x >= site.grid.width() || beyond.y < 0);
}

Point round_a_loop(const Site& site, Point place) {
  const Rectangle world = site.grid.bounds();
  if (edge_towards(site.fixtures.edges, world, place) != Edge::kLoop) return place;
  site.layout.need(just(wrapped(place, world)).grown(kLongestStep));
  return wrapped(place, world);
}

}  // namespace

// A step is rounded by dice, which mixes a cloud a little, as small eddies would.
void Carrier::plan(const Site& site, Tile tile, bool across) {
  const Word* words = site.layout.words(tile);
  // The far face of the last block has no wind of its own, which would hold a cell back from an edge that it can pass.
  const bool passable = (across ? site.fixtures.edges.right : site.fixtures.edges.bottom) != Edge::kWall;
  const int last_block = ((across ? site.grid.width() : site.grid.height()) - 1) / kBlock * kBlock;
  std::array<Move, kChunkWidth> found;
  site.layout.need(chunk_cells(tile.column, tile.row, site.grid.bounds()).grown(kLongestStep));
  for (int y = tile.row * kChunkHeight; y < (tile.row + 1) * kChunkHeight; ++y, ++words) {
    if ((words->light & words->room) == 0) continue;
    const RowDice dice = site.dice.row(Purpose::kWind, y);
    const MaterialId* materials = site.grid.material_row(y);
    const float* before = &site.air(across ? AirState::kAcross : AirState::kDown, {0, y});
    const float* after = across ? before + 1 : &site.air(AirState::kDown, {0, y + kBlock});
    std::size_t count = 0;
    for_each_bit(words->light & words->room, tile.column * kChunkWidth, [&](int x) {
      const Behaviour& light = site.materials[materials[x]];
      const bool at_exit = passable && (across ? x : y) >= last_block;
      const float wind = wind_between(before[x >> 2], (at_exit ? before : after)[x >> 2], across ? x : y);
      const float parts = wind * static_cast<float>(light.drag) * (2.0F * 256 / 100 / kTicksPerSecond);
      const int step = std::clamp((static_cast<int>(parts) + dice.byte(x)) >> 8, -kLongestStep, kLongestStep);
      found[count] = {{x, y}, step};
      if (!anchored(site, {x, y}, light)) count += step != 0 ? 1 : 0;
    });
    moves_.insert(moves_.end(), found.begin(), found.begin() + static_cast<std::ptrdiff_t>(count));
  }
}

// It goes to the farthest Air on its way, through gases.
void Carrier::shift(const Site& site, const Move& move, bool across, ChunkSet& moved) {
  const int way = move.step > 0 ? 1 : -1;
  Point goal = move.from;
  Point at = move.from;
  for (int gone = 0; gone != move.step; gone += way) {
    (across ? at.x : at.y) += way;
    if (site.grid.material_row(at.y)[at.x] == kOutsideWorld) at = round_a_loop(site, at);
    const MaterialId material = site.grid.material_row(at.y)[at.x];
    if (material == kOutsideWorld && leaves(site, move.from, at)) {
      site.grid.set(move.from.x, move.from.y, {});
      moved.add_one(move.from.x / kChunkWidth, move.from.y / kChunkHeight);
      return;
    }
    if (material == kAir) {
      goal = at;
    } else if (site.materials[material].drag == 0 || !site.materials[material].fluid) {
      break;
    }
  }
  if (goal == move.from) return;
  Cell cell = site.grid.at(move.from.x, move.from.y);
  if (site.materials[cell.material].falls) cell.grain |= kAirborne;
  site.grid.set(goal.x, goal.y, cell);
  site.grid.set(move.from.x, move.from.y, {});
  for (const Point place : {move.from, goal}) {
    const Point chunk{place.x >> 6, place.y >> 4};
    if (chunk != std::exchange(last_moved_, chunk)) moved.add_one(chunk.x, chunk.y);
  }
}

// Those that are furthest downwind go first, so that the rest can follow them.
void Carrier::run(const Site& site) {
  const bool across = site.dice.tick() % 2 == 0;
  moves_.clear();
  for (const Tile tile : site.flow.stepped()) {
    if (site.layout.any_light(tile)) plan(site, tile, across);
  }
  if (moves_.empty()) return;
  ChunkSet moved(site.grid.bounds());
  last_moved_ = {-1, -1};
  for (const Move& move : moves_) {
    if (move.step < 0) shift(site, move, across, moved);
  }
  for (std::size_t index = moves_.size(); index-- > 0;) {
    if (moves_[index].step > 0) shift(site, moves_[index], across, moved);
  }
  moved.for_each_run(site.shuffled);
}

}  // namespace talus::air
