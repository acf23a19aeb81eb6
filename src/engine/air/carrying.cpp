// The wind moves what is light: along rows in even ticks, and along columns in odd ones.
#include "engine/air/carrying.hpp"

#include <utility>

#include "engine/grid/one_cell.hpp"
#include "engine/world/edges.hpp"

namespace talus::air {
namespace {

bool anchored(const Site& site, Point cell) {
  const Behaviour& light = site.behaviour(cell);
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

// Whether a cell that hops has anything in some planes, which lie side by side.
template <PlaneSet kPlanes, typename Hops>
bool any_in(const Grid& grid, const Hops& hops) {
  const std::uint8_t* const first = grid.row(std::countr_zero(kPlanes), 0);
  unsigned any = 0;
  for (const auto& hop : hops) {
    for (int plane = 0; plane < std::popcount(kPlanes); ++plane) any |= first[hop.from + plane * grid.plane_stride()];
  }
  return any != 0;
}

}  // namespace

Carrier::Carrier(const Rectangle& world, const MaterialTable& materials, const Kernels& kernels)
    : kernels_(kernels), moved_(world) {
  for (int id = 0; id < materials.count(); ++id) {
    const Behaviour& behaviour = materials[static_cast<MaterialId>(id)];
    passes_[id] = id == kAir || (behaviour.drag > 0 && behaviour.fluid) ? 1 : 0;
    lifted_[id] = behaviour.falls ? kAirborne : 0;
  }
}

// A lookup needs zeros beyond its count.
void Carrier::cover(const MaterialTable& materials, int among) {
  if (among == drags_.count) return;
  drags_ = {{}, among};
  any_anchor_ = false;
  for (int id = 0; id < among; ++id) {
    const Behaviour& behaviour = materials[static_cast<MaterialId>(id)];
    drags_.bits[id] = behaviour.drag;
    any_anchor_ = any_anchor_ || (behaviour.drag > 0 && behaviour.anchors);
  }
}

void Carrier::plan(const Site& site, Tile tile, bool across) {
  const Rectangle cells = chunk_cells(tile.column, tile.row, site.grid.bounds());
  site.layout.need(cells.grown(kLongestStep));
  // The far face of the last block has no wind of its own, which would hold a cell back from an edge that it can pass.
  const bool passable = (across ? site.fixtures.edges.right : site.fixtures.edges.bottom) != Edge::kWall;
  const int exit = passable ? ((across ? site.grid.width() : site.grid.height()) - 1) / kBlock : kMaxSide;
  site.layout.foresee_after(tile);
  for (int y = cells.top; y < cells.bottom; ++y) __builtin_prefetch(site.grid.material_row(y) + cells.right);
  Steps steps;
  kernels_.find_steps({site.grid, site.flow.planes(), drags_, site.dice, exit}, tile, site.layout.words(tile), steps);

  for (int side = 0; side < 2; ++side) {
    Queue& queue = queues_[side];
    const std::size_t first = queue.batches.empty() ? 0 : queue.batches.back().end;
    if (queue.moves.size() < first + kTileCells) queue.moves.resize(2 * (first + kTileCells));
    Move* const begin = queue.moves.data() + first;
    Move* end = begin;
    int longest = 0;
    unsigned rows = 0;
    for (int y = 0; y < kChunkHeight; ++y) {
      rows |= static_cast<unsigned>(steps.going[side][y] != 0) << y;
      for_each_bit(steps.going[side][y], y * kChunkWidth, [&](int place) {
        *end++ = static_cast<Move>(place + steps.lengths[place] * kTileCells);
        longest = std::max<int>(longest, steps.lengths[place]);
      });
    }
    if (any_anchor_) end = std::remove_if(begin, end, [&](Move move) { return anchored(site, start_of(move, tile)); });
    if (end != begin) queue.batches.push_back({tile, first, first + (end - begin), longest, rows});
  }
}

// It goes to the farthest Air on its way, through gases.
Carrier::Hop* Carrier::shift_near_edge(const Site& site, Point from, int length, Point way, Hop* hop) {
  Point goal = from;
  Point at = from;
  for (int gone = 0; gone < length; ++gone) {
    at = {at.x + way.x, at.y + way.y};
    if (site.grid.material_row(at.y)[at.x] == kOutsideWorld) at = round_a_loop(site, at);
    const MaterialId material = site.grid.material_row(at.y)[at.x];
    if (material == kOutsideWorld && leaves(site, from, at)) {
      site.grid.set(from.x, from.y, {});
      moved_.add(just(from));
      return hop;
    }
    if (passes_[material] == 0) break;
    if (material == kAir) goal = at;
  }
  if (goal == from) return hop;
  const MaterialId material = std::exchange(site.grid.material_row(from.y)[from.x], kAir);
  site.grid.material_row(goal.y)[goal.x] = material;
  moved_.add(just(from));
  moved_.add(just(goal));
  const auto stride = static_cast<int>(site.grid.stride());
  *hop = {from.y * stride + from.x, goal.y * stride + goal.x, lifted_[material]};
  return hop + 1;
}

// The same with no branch that depends on a cell, since none of those could be foreseen.
template <int kWay>
Carrier::Hop* Carrier::shift_within(const Site& site, const Batch& batch, bool across, Hop* hop) {
  const auto stride = static_cast<int>(site.grid.stride());
  const int corner = batch.tile.row * kChunkHeight * stride + batch.tile.column * kChunkWidth;
  const int along = kWay * (across ? 1 : stride);
  const int longest = batch.longest;
  MaterialId* const materials = site.grid.material_row(0);
  const Move* const moves = queues_[kWay > 0 ? 1 : 0].moves.data() + (kWay > 0 ? batch.end - 1 : batch.first);
  const Hop* const first = hop;
  int reached = 0;  // has bits beyond the tile's side, if any cell has left it
  for (std::ptrdiff_t index = 0, count = batch.end - batch.first; index < count; ++index) {
    const Move move = moves[-kWay * index];
    const Point place = start_of(move, {});
    const int from = corner + place.y * stride + place.x;
    int gone = 0;
    int open = 1;
    for (int step = 1; step <= longest; ++step) {
      const MaterialId met = materials[from + step * along];
      open &= passes_[met] & static_cast<int>(step <= length_of(move));
      gone = std::max(gone, step & -(open & static_cast<int>(met == kAir)));
    }
    const MaterialId material = std::exchange(materials[from], kAir);
    materials[from + gone * along] = material;
    *hop = {from, from + gone * along, lifted_[material]};
    hop += static_cast<int>(gone != 0);
    reached |= (across ? place.x : place.y) + kWay * gone;
  }
  const auto [column, row] = batch.tile;
  if (hop != first) moved_.add_one(column, row);
  if ((reached & -(across ? kChunkWidth : kChunkHeight)) != 0) {
    moved_.add_one(column + (across ? kWay : 0), row + (across ? 0 : kWay));
  }
  return hop;
}

// The materials have gone ahead. No step of these loops waits for another, so many rows are fetched at once.
void Carrier::bring_rest(const Site& site, std::span<const Hop> hops) const {
  const std::ptrdiff_t next = site.grid.plane_stride();
  std::uint8_t* const cells = site.grid.material_row(0);
  std::uint8_t* const lives = site.grid.life_row(0);
  std::uint8_t* const grains = site.grid.grain_row(0);
  for (const Hop hop : hops) {
    lives[hop.to] = std::exchange(lives[hop.from], 0);
    grains[hop.to] = std::exchange(grains[hop.from], 0) | hop.lifted;
  }
  const auto bring = [&](int plane) {
    std::uint8_t* const bytes = cells + plane * next;
    for (const Hop hop : hops) bytes[hop.to] = std::exchange(bytes[hop.from], 0);
  };
  const PlaneSet cold =
      (site.reach.planes & kHeatPlanes) != 0 || any_in<kHeatPlanes>(site.grid, hops) ? 0 : kHeatPlanes;
  for_each_plane(kTravellingPlanes & ~kRequiredPlanes & ~kMotionPlanes & ~kTintPlanes & ~cold, bring);
  if ((planes_ & kMotionPlanes) != 0 && any_in<kMotionPlanes>(site.grid, hops)) for_each_plane(kMotionPlanes, bring);
  if ((planes_ & kTintPlanes) != 0 && any_in<kTintPlanes>(site.grid, hops)) for_each_plane(kTintPlanes, bring);
}

template <int kWay>
void Carrier::shift(const Site& site, const Batch& batch, bool across) {
  const Point way = across ? Point{kWay, 0} : Point{0, kWay};
  const Rectangle cells = chunk_cells(batch.tile.column, batch.tile.row, site.grid.bounds());
  const Point farthest{(kWay > 0 ? cells.right - 1 : cells.left) + way.x * batch.longest,
                       (kWay > 0 ? cells.bottom - 1 : cells.top) + way.y * batch.longest};
  for (unsigned rows = batch.rows; rows != 0; rows &= rows - 1) {
    const std::uint8_t* const row = site.grid.material_row(cells.top + std::countr_zero(rows)) + cells.left;
    for (PlaneSet planes = planes_; planes != 0; planes &= planes - 1) {
      __builtin_prefetch(row + std::countr_zero(planes) * site.grid.plane_stride());
    }
  }
  Hop* end = hops_.data();
  if (site.grid.bounds().contains(farthest.x, farthest.y)) {
    end = shift_within<kWay>(site, batch, across, end);
  } else {
    for (std::size_t index = 0; index < batch.end - batch.first; ++index) {
      const Move move = kWay > 0 ? queues_[1].moves[batch.end - 1 - index] : queues_[0].moves[batch.first + index];
      end = shift_near_edge(site, start_of(move, batch.tile), length_of(move), way, end);
    }
  }
  bring_rest(site, {hops_.data(), static_cast<std::size_t>(end - hops_.data())});
}

// Those that are furthest downwind go first, so that the rest can follow them.
void Carrier::run(const Site& site) {
  const bool across = site.dice.tick() % 2 == 0;
  cover(site.materials, site.reach.materials);
  for (Queue& queue : queues_) queue.batches.clear();
  for (const Tile tile : site.flow.stepped()) {
    if (site.layout.any_light(tile)) plan(site, tile, across);
  }
  if (queues_[0].batches.empty() && queues_[1].batches.empty()) return;
  planes_ = kTravellingPlanes & ~site.grid.idle_planes() & ~(kTintPlanes & ~site.reach.planes);
  hops_.resize(kTileCells);
  moved_.clear();
  for (const Batch& batch : queues_[0].batches) shift<-1>(site, batch, across);
  for (std::size_t index = queues_[1].batches.size(); index-- > 0;) shift<1>(site, queues_[1].batches[index], across);
  moved_.for_each_run(site.shuffled);
}

}  // namespace talus::air
