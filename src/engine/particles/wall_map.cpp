#include "engine/particles/wall_map.hpp"

#include <numeric>
#include <utility>

namespace talus::physics {

WallMap::WallMap(const std::vector<Wall>& walls, const Rectangle& bounds) {
  if (walls.empty()) return;
  bounds_ = bounds;
  while (std::max(bounds.right, bounds.bottom) >> shift_ > 256) ++shift_;
  columns_ = ((bounds.right - 1) >> shift_) + 1;
  const Rectangle tiles{0, 0, columns_, ((bounds.bottom - 1) >> shift_) + 1};
  const float scale = 1.0F / static_cast<float>(1 << shift_);

  std::vector<std::pair<int, Piece>> filed;
  starts_.resize(static_cast<std::size_t>(columns_) * tiles.bottom + 2);
  for (std::uint32_t wall = 0; wall < walls.size(); ++wall) {
    const std::vector<Vector2>& points = walls[wall].points;
    for (std::size_t index = 1; index < points.size(); ++index) {
      trace({points[index - 1] * scale, points[index] * scale}, tiles, [&](int column, int row) {
        filed.push_back({row * columns_ + column, {{points[index - 1], points[index]}, wall}});
        ++starts_[filed.back().first + 2];
        return true;
      });
    }
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  pieces_.resize(filed.size());
  for (const auto& [tile, piece] : filed) pieces_[starts_[tile + 1]++] = piece;
}

bool WallMap::between(Vector2 from, Vector2 to) const {
  bool found = false;
  for_each_near(cells_around(from, to, 0.5F), [&](const Piece& piece) {
    found = found || piece.segment.blocks({from, to});
  });
  return found;
}

bool WallMap::touches(Vector2 center, float radius) const {
  bool found = false;
  for_each_near(cells_around(center, center, radius), [&](const Piece& piece) {
    found = found || square(center - piece.segment.nearest_to(center)) < square(radius);
  });
  return found;
}

}  // namespace talus::physics
