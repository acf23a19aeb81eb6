#include "engine/particles/shadows.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "engine/particles/terrain.hpp"

namespace talus::physics {
namespace {

bool shields(const Behaviour& behaviour) { return behaviour.fixed() && behaviour.blast == 0; }

}  // namespace

Shadows::Shadows(const Arena& arena, Vector2 center, float reach)
    : arena_(arena),
      center_(center),
      middle_{static_cast<int>(center.x), static_cast<int>(center.y)},
      cells_(cells_around(center, center, reach).clipped_to(arena.grid.bounds())) {}

// After n steps, a line that goes a share t of its way down has gone t * n down, rounded. Only a shield that faces the
// centre can be the first that a line meets.
void Shadows::survey(Point way, Quadrant& quadrant) {
  if (materials_ == nullptr) {
    arena_.need(cells_);
    materials_ = arena_.grid.material_row(middle_.y) + middle_.x;
    for (int id = 0; id < 256; ++id) shields_[id] = shields(arena_.materials[static_cast<MaterialId>(id)]);
  }
  auto& clear = quadrant.clear;
  clear.fill(std::numeric_limits<int>::max());
  const int width = way.x > 0 ? cells_.right - middle_.x : middle_.x - cells_.left + 1;
  const int height = way.y > 0 ? cells_.bottom - middle_.y : middle_.y - cells_.top + 1;
  for (int down = 0; down < height; ++down) {
    const MaterialId* row = materials_ + down * way.y * arena_.grid.stride();
    const MaterialId* nearer = down > 0 ? row - way.y * arena_.grid.stride() : row;
    for (int across = 0; across < width; ++across) {
      const int x = across * way.x;
      if (!shields_[row[x]] || (shields_[nearer[x]] && (across == 0 || shields_[row[x - way.x]]))) continue;
      const int steps = across + down;
      const int last = std::min((2 * down + 1) * kDirections / (2 * steps), kDirections);
      for (int direction = std::max(2 * down - 1, 0) * kDirections / (2 * steps); direction <= last; ++direction) {
        clear[direction] = std::min(clear[direction], steps);
      }
    }
  }
}

// There is no survey from off the middle of a cell, nor from within a shield.
bool Shadows::hide_by_tracing(int x, int y, Quadrant& quadrant) {
  if (quadrant.patience > 1) {
    --quadrant.patience;
  } else if (cells_.contains(middle_.x, middle_.y) && center_ == center_of(middle_.x, middle_.y) &&
             !shields(arena_.materials[arena_.grid.material_row(middle_.y)[middle_.x]])) {
    quadrant.patience = 0;
    survey({x >= middle_.x ? 1 : -1, y >= middle_.y ? 1 : -1}, quadrant);
  }
  return shielded(arena_, center_, center_of(x, y));
}

bool Shadows::hide(int x, int y) {
  TALUS_ASSERT(cells_.contains(x, y));
  Quadrant& quadrant = quadrants_[(x >= middle_.x ? 1 : 0) + (y >= middle_.y ? 2 : 0)];
  if (quadrant.patience > 0) return hide_by_tracing(x, y, quadrant);

  const int down = std::abs(y - middle_.y);
  const int length = std::abs(x - middle_.x) + down;
  if (length == 0) return false;
  for (int steps = quadrant.clear[down * kDirections / length]; steps <= length; ++steps) {
    const auto rows = static_cast<int>((std::uint64_t{2} * down * steps + length) / (std::uint64_t{2} * length));
    const int columns = steps - rows;
    const std::ptrdiff_t offset = (y >= middle_.y ? rows : -rows) * arena_.grid.stride();
    if (shields_[materials_[offset + (x >= middle_.x ? columns : -columns)]]) return true;
  }
  return false;
}

}  // namespace talus::physics
