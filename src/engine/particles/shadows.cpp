#include "engine/particles/shadows.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "engine/particles/terrain.hpp"

namespace talus::physics {
namespace {

constexpr int kPatience = 64;

bool shields(const Behaviour& behaviour) { return behaviour.fixed() && behaviour.blast == 0; }

}  // namespace

Shadows::Shadows(const Arena& arena, Vector2 center, float reach)
    : arena_(arena),
      center_(center),
      middle_{static_cast<int>(center.x), static_cast<int>(center.y)},
      cells_(cells_around(center, center, reach).clipped_to(arena.grid.bounds())),
      patience_(cells_.contains(middle_.x, middle_.y) && center == center_of(middle_.x, middle_.y) ? kPatience : -1) {}

// After n steps, a line that goes a share t of its way down has gone t * n down, rounded. Only a shield that faces the
// centre can be the first that a line meets.
void Shadows::survey(Point way, Quadrant& clear) const {
  clear.fill(std::numeric_limits<int>::max());
  const int width = way.x > 0 ? cells_.right - middle_.x : middle_.x - cells_.left + 1;
  const int height = way.y > 0 ? cells_.bottom - middle_.y : middle_.y - cells_.top + 1;
  for (int down = 0; down < height; ++down) {
    const MaterialId* row = arena_.grid.material_row(middle_.y + down * way.y) + middle_.x;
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

bool Shadows::hide(int x, int y) {
  TALUS_ASSERT(cells_.contains(x, y));
  const MaterialId* const middle = patience_ < 0 ? nullptr : arena_.grid.material_row(middle_.y) + middle_.x;
  if (patience_ == 1 && shields(arena_.materials[*middle])) patience_ = -1;
  if (patience_ == 1) {
    arena_.need(cells_);
    for (int id = 0; id < 256; ++id) shields_[id] = shields(arena_.materials[static_cast<MaterialId>(id)]);
    for (int index = 0; index < 4; ++index) survey({index % 2 * 2 - 1, index / 2 * 2 - 1}, clear_[index]);
  }
  if (patience_ > 0) --patience_;
  if (patience_ != 0) return shielded(arena_, center_, center_of(x, y));

  const int down = std::abs(y - middle_.y);
  const int length = std::abs(x - middle_.x) + down;
  if (length == 0) return false;
  const Quadrant& clear = clear_[(x >= middle_.x ? 1 : 0) + (y >= middle_.y ? 2 : 0)];
  for (int steps = clear[down * kDirections / length]; steps <= length; ++steps) {
    const auto rows = static_cast<int>((std::uint64_t{2} * down * steps + length) / (std::uint64_t{2} * length));
    const int columns = steps - rows;
    const std::ptrdiff_t offset = (y >= middle_.y ? rows : -rows) * arena_.grid.stride();
    if (shields_[middle[offset + (x >= middle_.x ? columns : -columns)]]) return true;
  }
  return false;
}

}  // namespace talus::physics
