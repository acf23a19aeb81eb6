// Sweeping a box through the cells.
#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "bindings/c/handles.hpp"

namespace talus::c_api {
namespace {

// The box along one axis. Times are shares of its way.
struct Slide {
  double start = 0;
  double length = 0;
  double way = 0;

  // It overlaps a cell from the first of these times to the second.
  [[nodiscard]] std::pair<double, double> times_over(int cell) const {
    constexpr double kAlways = std::numeric_limits<double>::infinity();
    if (way == 0) return {start < cell + 1 && start + length > cell ? -kAlways : kAlways, kAlways};
    const double one = (cell - start - length) / way;
    const double other = (cell + 1 - start) / way;
    return {std::min(one, other), std::max(one, other)};
  }

  // Where it is as it meets a cell. A float that was rounded into the cell's face would leave the box stuck there.
  [[nodiscard]] float place_at(double time, int cell, float normal) const {
    if (normal == 0) return static_cast<float>(start + way * time);
    if (way < 0) return static_cast<float>(cell + 1);
    const auto place = static_cast<float>(cell - length);
    return place + length > cell ? std::nextafter(place, -std::numeric_limits<float>::infinity()) : place;
  }

  // Of so many cells, the first and the end of those that it may reach between two times.
  [[nodiscard]] std::pair<int, int> cells_between(double first, double last, int count) const {
    const auto within = [count](double place) { return static_cast<int>(std::clamp<double>(place, 0, count)); };
    return {within(start + std::min(way * first, way * last) - 1),
            within(start + length + std::max(way * first, way * last) + 1)};
  }
};

std::optional<TalusHit> first_met(const Grid& grid, const Slide& across, const Slide& down, const TalusFilter& filter) {
  std::optional<TalusHit> first;
  double best = 1;
  const auto [top, bottom] = down.cells_between(0, 1, grid.height());
  for (int row = 0; row < bottom - top; ++row) {
    const int y = down.way < 0 ? bottom - 1 - row : top + row;
    const auto [arrives, leaves] = down.times_over(y);
    if (arrives >= best || leaves <= 0) continue;
    const auto [left, right] = across.cells_between(std::max(arrives, 0.0), std::min(leaves, best), grid.width());
    for (int x = left; x < right; ++x) {
      const MaterialId material = grid.material_row(y)[x];
      if (!talus_filter_has(&filter, material)) continue;
      const auto [enters, passes] = across.times_over(x);
      const double time = std::max({arrives, enters, 0.0});
      if (time >= std::min({best, leaves, passes})) continue;
      best = time;
      const auto facing = [](const Slide& slide) { return slide.way > 0 ? -1.0F : 1.0F; };
      const TalusVector normal = std::max(arrives, enters) < 0 ? TalusVector{0, 0}
                                 : enters > arrives            ? TalusVector{facing(across), 0}
                                                               : TalusVector{0, facing(down)};
      first = {{x, y},
               {across.place_at(time, x, normal.x), down.place_at(time, y, normal.y)},
               normal,
               static_cast<float>(time),
               material};
    }
  }
  return first;
}

}  // namespace
}  // namespace talus::c_api

bool talus_world_sweep_box(const TalusWorld* world, TalusVector corner, TalusVector extent, TalusVector way,
                           const TalusFilter* filter, TalusHit* hit) {
  const talus::StandardArithmetic arithmetic;
  if (!std::isfinite(double{corner.x} + corner.y + extent.x + extent.y + way.x + way.y) || extent.x <= 0 ||
      extent.y <= 0)
    return false;
  const std::optional<TalusHit> first = talus::c_api::first_met(
      world->engine.grid(), {corner.x, extent.x, way.x}, {corner.y, extent.y, way.y},
      filter != nullptr ? *filter
                        : talus_materials_of_phases(&world->materials, TALUS_PHASE_POWDER | TALUS_PHASE_SOLID));
  if (first && hit != nullptr) *hit = *first;
  return first.has_value();
}
