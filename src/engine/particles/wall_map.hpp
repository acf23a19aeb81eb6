#pragma once

#include <cstdint>
#include <vector>

#include "engine/particles/geometry.hpp"
#include "engine/particles/items.hpp"

namespace talus::physics {

// Calls visit(x, y) for each cell under a wall, some of them more than once.
template <typename Visit>
void for_each_wall_cell(const Wall& wall, const Rectangle& bounds, const Visit& visit) {
  for (std::size_t index = 1; index < wall.points.size(); ++index) {
    trace({wall.points[index - 1], wall.points[index]}, bounds, [&](int x, int y) {
      visit(x, y);
      return true;
    });
  }
}

// The walls' segments, filed by the square tiles that they pass through.
class WallMap {
 public:
  struct Piece {
    Segment segment;
    std::uint32_t wall = 0;  // its index
  };

  WallMap() = default;
  WallMap(const std::vector<Wall>& walls, const Rectangle& bounds);

  [[nodiscard]] bool empty() const { return pieces_.empty(); }

  // Calls visit(piece) for every piece that enters the cells, and some that do not; for some more than once.
  template <typename Visit>
  void for_each_near(const Rectangle& cells, const Visit& visit) const {
    const Rectangle inside = cells.clipped_to(bounds_);
    if (inside.empty()) return;
    for (int row = inside.top >> shift_; row <= (inside.bottom - 1) >> shift_; ++row) {
      const std::uint32_t* starts = &starts_[static_cast<std::size_t>(row) * columns_];
      const std::uint32_t end = starts[((inside.right - 1) >> shift_) + 1];
      for (std::uint32_t at = starts[inside.left >> shift_]; at < end; ++at) visit(pieces_[at]);
    }
  }

  // Whether any wall, filter or not, lies between two places.
  [[nodiscard]] bool between(Vector2 from, Vector2 to) const;
  [[nodiscard]] bool touches(Vector2 center, float radius) const;

 private:
  Rectangle bounds_;  // empty without walls
  int shift_ = 4;
  int columns_ = 0;
  std::vector<std::uint32_t> starts_;  // of each tile's pieces
  std::vector<Piece> pieces_;
};

}  // namespace talus::physics
