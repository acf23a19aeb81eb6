#include "engine/circuits/magnets.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/agents/workplace.hpp"

namespace talus::circuits {
namespace {

int sign_of(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }
int square_of(Point way) { return way.x * way.x + way.y * way.y; }

}  // namespace

// Each place takes over the goal of the neighbour from which a flood first comes to it.
void Magnet::follow(const std::vector<Rectangle>& cells, const Rectangle& world) {
  if (cells == cells_) return;
  cells_ = cells;
  area_ = {};
  for (const Rectangle& run : cells) area_ = area_.joined_with(run.grown(reach).clipped_to(world));
  ways_.assign(static_cast<std::size_t>(area_.width()) * area_.height(), {});
  reached_.clear();
  for (const Rectangle& run : cells) {
    for (int x = run.left; x < run.right; ++x) ways_[index_of(reached_.emplace_back(Point{x, run.top}))] = {0, 0};
  }
  for (std::size_t next = 0; next < reached_.size(); ++next) {
    const Point from = reached_[next];
    const Way known = ways_[index_of(from)];
    for (const Point step : kSideSteps) {
      const Point place = from + step;
      const Point way = Point{known.across, known.down} - step;
      if (!area_.contains(place.x, place.y) || ways_[index_of(place)].across != kUnreached) continue;
      if (square_of(way) > reach * reach) continue;
      ways_[index_of(place)] = {static_cast<std::int16_t>(way.x), static_cast<std::int16_t>(way.y)};
      reached_.push_back(place);
    }
  }
}

// One step nearer, straight there if it can.
bool Magnet::hop(const Workplace& place, Point& cell) const {
  const auto [across, down] = way_from(cell).value_or(Point{});
  const Point level{sign_of(across), 0};
  const Point upright{0, sign_of(down)};
  const bool steep = std::abs(down) >= std::abs(across);
  const bool slants = 2 * std::min(std::abs(across), std::abs(down)) > std::max(std::abs(across), std::abs(down));
  const Point nearest = steep ? upright : level;
  for (const Point step : {slants ? level + upright : nearest, nearest, steep ? level : upright}) {
    if (step == Point{} || !place.displaces(cell, cell + step) || place.walled(cell, step)) continue;
    place.swap(cell, cell + step);
    cell = cell + step;
    return true;
  }
  return false;
}

void Magnet::attract_cells(const Workplace& place) const {
  std::array<bool, 256> attracted{};
  for (int id = 0; id < place.materials.count(); ++id) {
    const Behaviour& behaviour = place.materials[static_cast<MaterialId>(id)];
    attracted[id] = behaviour.phase != 0 && (behaviour.tags & tag) != 0;
  }
  for (Point cell : reached_) {
    if (!attracted[place.grid.material_row(cell.y)[cell.x]]) continue;
    const bool close = 4 * square_of(way_from(cell).value_or(Point{})) <= reach * reach;
    for (int hops = close ? 3 : 2; hops > 0 && hop(place, cell);) --hops;
  }
}

}  // namespace talus::circuits
