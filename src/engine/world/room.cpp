#include "engine/world/room.hpp"

#include <algorithm>

namespace talus {
namespace {

std::vector<Point> outline(const Rectangle& from, const Rectangle& to, bool all_round) {
  std::vector<Point> places;
  for (int x = to.left; x < to.right && (all_round || to.top < from.top); ++x) places.push_back({x, to.top - 1});
  for (int y = to.top; y < to.bottom; ++y) {
    if (all_round || to.left < from.left) places.push_back({to.left - 1, y});
    if (all_round || to.left > from.left) places.push_back({to.right, y});
  }
  for (int x = to.left; x < to.right && (all_round || to.top > from.top); ++x) places.push_back({x, to.bottom});
  return places;
}

}  // namespace

std::vector<Point> nearest_room(const WorldState& state, const Rectangle& from, const Rectangle& to, std::size_t wanted,
                                const RoomSearch& search) {
  const bool all_round = !search.ahead;
  const Rectangle region = to.grown(search.reach).clipped_to(state.grid.bounds());
  std::vector<bool> seen(static_cast<std::size_t>(region.width()) * region.height());
  std::vector<Point> air;
  std::vector<Point> next;
  const auto visit = [&](int x, int y) {
    if (air.size() == wanted || !region.contains(x, y) || to.contains(x, y)) return;
    if (!all_round && from.contains(x, y)) return;
    auto visited = seen[static_cast<std::size_t>(y - region.top) * region.width() + (x - region.left)];
    if (visited) return;
    visited = true;
    const MaterialId material = from.contains(x, y) ? kAir : state.grid.at(x, y).material;
    if ((*state.materials)[material].fixed()) return;
    const bool yields = material == kAir || (search.in_fluids && (*state.materials)[material].fluid);
    if (yields && (search.in_doorways || state.grid.door(x, y) == kAir)) air.push_back({x, y});
    next.push_back({x, y});
  };

  std::vector<Point> starts = outline(from, to, all_round);
  if (search.lowest_first) std::reverse(starts.begin(), starts.end());
  for (const Point place : starts) visit(place.x, place.y);
  std::vector<Point> ring;
  for (int distance = 1; distance < search.reach && !next.empty() && air.size() < wanted; ++distance) {
    ring.swap(next);
    next.clear();
    for (const Point step : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}}) {
      for (const Point place : ring) visit(place.x + step.x, place.y + step.y);
    }
  }
  return air;
}

}  // namespace talus
