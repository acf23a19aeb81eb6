#include "engine/circuits/magnets.hpp"

#include <cstdlib>
#include <utility>
#include <vector>

#include "engine/agents/workplace.hpp"

namespace talus::circuits {
namespace {

int sign_of(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

// One step nearer, straight there if it can.
bool hop_towards(const Workplace& place, const Magnet& magnet, Point& cell) {
  const auto [across, down] = magnet.way_from(cell);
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

}  // namespace

void attract_cells(const Workplace& place, const Magnet& magnet) {
  std::array<bool, 256> attracted{};
  for (int id = 0; id < place.materials.count(); ++id) {
    const Behaviour& behaviour = place.materials[static_cast<MaterialId>(id)];
    attracted[id] = behaviour.phase != 0 && (behaviour.tags & magnet.tag) != 0;
  }
  const std::int64_t farthest = std::int64_t{magnet.reach} * magnet.reach;
  const Rectangle area = magnet.box.grown(magnet.reach).clipped_to(place.grid.bounds());
  std::vector<std::pair<std::int64_t, Point>> cells;  // with the square of the distance
  for (int y = area.top; y < area.bottom; ++y) {
    const MaterialId* row = place.grid.material_row(y);
    for (int x = area.left; x < area.right; ++x) {
      if (!attracted[row[x]]) continue;
      const Point way = magnet.box.contains(x, y) ? Point{} : magnet.way_from({x, y});
      const std::int64_t distance = std::int64_t{way.x} * way.x + std::int64_t{way.y} * way.y;
      if (distance <= farthest) cells.emplace_back(distance, Point{x, y});
    }
  }
  std::stable_sort(cells.begin(), cells.end(),
                   [](const auto& one, const auto& other) { return one.first < other.first; });
  for (auto [distance, cell] : cells) {
    for (int hops = 4 * distance <= farthest ? 3 : 2; hops > 0 && hop_towards(place, magnet, cell);) --hops;
  }
}

}  // namespace talus::circuits
