#include "engine/particles/lodgings.hpp"

#include <deque>

namespace talus::physics {
namespace {

constexpr std::uint8_t kFoundLoose = 1;
constexpr std::uint8_t kFoundFixed = 2;
constexpr std::uint8_t kSearched = 4;  // and not only looked at, as a wall is

// 0 for Air.
std::uint8_t mark_for(const Arena& arena, int x, int y) {
  const MaterialId material = arena.grid.material_row(y)[x];
  if (material == kAir) return 0;
  return arena.materials[material].fixed() ? kFoundFixed : kFoundLoose;
}

std::size_t index_in(const Grid& grid, int x, int y) { return static_cast<std::size_t>(y) * grid.width() + x; }

}  // namespace

void Lodgings::forget() {
  marks_ = std::vector<std::uint8_t>();
  searched_ = {};
  stale_.clear();
}

void Lodgings::forget_if_changed(const Arena& arena) {
  if (searched_.empty()) return;
  arena.need(searched_);
  bool changed = false;
  stale_.for_each([&](int column, int row) {
    const Rectangle cells = chunk_cells(column, row, arena.grid.bounds()).clipped_to(searched_);
    for (int y = cells.top; y < cells.bottom && !changed; ++y) {
      for (int x = cells.left; x < cells.right; ++x) {
        const int found = marks_[index_in(arena.grid, x, y)] & ~kSearched;
        changed |= found != 0 && found != mark_for(arena, x, y);
      }
    }
  });
  stale_.clear();
  if (changed) forget();
}

// The way leads through loose cells, or for a start among fixed ones, through those.
std::optional<Point> Lodgings::nearest_air(const Arena& arena, Point start) {
  const Grid& grid = arena.grid;
  marks_.resize(index_in(grid, 0, grid.height()));
  if ((marks_[index_in(grid, start.x, start.y)] & kSearched) != 0) return std::nullopt;
  arena.need(grid.bounds());
  const std::uint8_t way = mark_for(arena, start.x, start.y);
  for (std::deque<Point> next{start}; !next.empty(); next.pop_front()) {
    const auto [x, y] = next.front();
    const std::uint8_t found = mark_for(arena, x, y);
    if (found == 0) return next.front();
    std::uint8_t& mark = marks_[index_in(grid, x, y)];
    if ((mark & kSearched) != 0) continue;
    mark = found == way ? found | kSearched : found;
    searched_ = searched_.joined_with({x, y, x + 1, y + 1});
    if (found != way) continue;
    for (const Point beside : {Point{x, y - 1}, Point{x - 1, y}, Point{x + 1, y}, Point{x, y + 1}}) {
      if (grid.bounds().contains(beside.x, beside.y)) next.push_back(beside);
    }
  }
  return std::nullopt;
}

bool Lodgings::release_one(const Arena& arena) {
  forget_if_changed(arena);
  std::vector<FlyingGrain>& grains = arena.state.grains;
  bool any = false;
  for (auto grain = grains.begin(); grain != grains.end(); ++grain) {
    if (!lodged(*grain)) continue;
    any = true;
    const Point place{static_cast<int>(grain->position.x), static_cast<int>(grain->position.y)};
    const std::optional<Point> air = nearest_air(arena, place);
    if (!air) continue;
    forget();
    Cell cell = grain->cell;
    if (!arena.materials[cell.material].falls) cell.grain &= kShadeMask;
    arena.write(*air, cell);
    grains.erase(grain);
    return true;
  }
  if (!any && !marks_.empty()) forget();
  return false;
}

}  // namespace talus::physics
