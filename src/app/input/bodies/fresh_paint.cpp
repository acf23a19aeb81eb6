#include "app/input/bodies/fresh_paint.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace talus {

void FreshPaint::paint(History& history, const Paint& paint) {
  note(history.world(), paint.shape, paint.material, [&](Point /*cell*/, MaterialId old) {
    return paint.over == PaintOver::kEverything ? old != kNoMaterial : old == kAir;
  });
  history.apply(paint);
}

void FreshPaint::fill(History& history, const Fill& fill) {
  const Grid& grid = history.world().grid();
  const auto width = static_cast<std::size_t>(grid.width());
  std::vector<MaterialId> before(width * grid.height());
  for (int y = 0; y < grid.height(); ++y) std::copy_n(grid.material_row(y), width, &before[width * y]);
  history.apply(fill);
  note(history.world(), history.world().bounds(), fill.material,
       [&](Point cell, MaterialId now) { return now != before[width * cell.y + cell.x]; });
}

void FreshPaint::loosen(const Workbench& bench) {
  if (!runs_.empty()) bench.free(std::exchange(runs_, {}));
}

void FreshPaint::note(const World& world, const Shape& shape, MaterialId material,
                      const std::function<bool(Point, MaterialId)>& is_fresh) {
  if (!is_solid_matter(world.materials(), material)) return;
  for_each_span(shape, world.bounds(), [&](int y, int left, int right) {
    const MaterialId* row = world.state_within({left, y, right, y + 1}).grid.material_row(y);
    for (int x = left; x < right; ++x) {
      const int first = x;
      while (x < right && is_fresh({x, y}, row[x])) ++x;
      if (x > first) runs_.emplace_back(Rectangle{first, y, x, y + 1});
    }
  });
}

}  // namespace talus
