#include "engine/particles/terrain.hpp"

namespace talus::physics {

bool shielded(const Arena& arena, Vector2 center, Vector2 place) {
  const Segment line{confined(center, 0.25F, arena.size()), confined(place, 0.25F, arena.size())};
  const MaterialId around = arena.grid.material_row(static_cast<int>(line.from.y))[static_cast<int>(line.from.x)];
  bool outside = false;
  return !trace(line, arena.grid.bounds(), [&](int x, int y) {
    const MaterialId material = arena.grid.material_row(y)[x];
    outside = outside || material != around;
    return !outside || !arena.materials[material].fixed() || arena.materials[material].blast > 0;
  });
}

std::optional<Terrain::Touch> Terrain::touch(Vector2 center, float radius) const {
  const Rectangle cells = cells_around(center, center, radius).clipped_to(grid_.bounds());
  const auto offset = [](float at, int cell) {
    return at - std::clamp(at, static_cast<float>(cell), static_cast<float>(cell + 1));
  };
  float least = square(radius);
  std::optional<Touch> deepest;
  for (int y = cells.top; y < cells.bottom; ++y) {
    const MaterialId* row = grid_.material_row(y);
    for (int x = cells.left; x < cells.right; ++x) {
      if (row[x] == kAir || !solid(x, y)) continue;
      const Vector2 away{offset(center.x, x), offset(center.y, y)};
      if (square(away) >= least) continue;
      least = square(away);
      deepest = Touch{0, away, x, y};
    }
  }
  if (deepest) {
    deepest->depth = radius - std::sqrt(least);
    deepest->normal = unit_or(deepest->normal, {});
  }
  return deepest;
}

// A thin wall has as much room behind it as before it, and so no slope to find: there the cell's own normal stands.
Vector2 Terrain::surface_normal(const Touch& touch) const {
  constexpr int kReach = 3;
  const Rectangle bounds = grid_.bounds();
  int across = 0;
  int down = 0;
  for (int y = -kReach; y <= kReach; ++y) {
    for (int x = -kReach; x <= kReach; ++x) {
      if (x * x + y * y > kReach * kReach + 1) continue;
      if (!solid(std::clamp(touch.x + x, 0, bounds.right - 1), std::clamp(touch.y + y, 0, bounds.bottom - 1))) continue;
      across -= x;
      down -= y;
    }
  }
  if (across * across + down * down < 64) return touch.normal;
  const Vector2 normal = unit_or({static_cast<float>(across), static_cast<float>(down)}, {});
  return dot(normal, touch.normal) > 0.5F ? normal : touch.normal;
}

std::optional<Vector2> Terrain::way_out(Vector2 from, Vector2 to, float radius) const {
  constexpr float kSlack = 0.05F;
  const Vector2 size{static_cast<float>(grid_.width()), static_cast<float>(grid_.height())};
  const auto depth_of = [](const std::optional<Touch>& found) { return found ? found->depth : 0; };
  const float asked = length(to - from);
  std::optional<Touch> left = touch(to, radius);
  for (int push = 0; left && push < 3 && (push == 0 || left->depth > kSlack); ++push) {
    to = confined(to + left->normal * left->depth, radius, size);
    left = touch(to, radius);
  }
  if (depth_of(left) > kSlack) {
    // In too narrow a slot, it would leap from one side to the other for ever.
    const float gained = depth_of(touch(from, radius)) - depth_of(left);
    if (gained < 0 || (gained < kSlack && length(to - from) > asked + kSlack)) return std::nullopt;
  }
  return between(from, to) ? std::nullopt : std::optional(to);
}

bool Terrain::between(Vector2 from, Vector2 to) const {
  return !trace({from, to}, grid_.bounds(), [this](int x, int y) { return !solid(x, y); });
}

}  // namespace talus::physics
