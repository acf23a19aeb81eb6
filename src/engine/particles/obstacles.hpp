#pragma once

#include <cstdint>
#include <vector>

#include "engine/grid/chunk_set.hpp"
#include "engine/particles/arena.hpp"
#include "engine/particles/wall_map.hpp"

namespace talus::physics {

// Where the walls are, and which tiles of the grid hold anything but air. Most particles are near neither.
class Obstacles {
 public:
  explicit Obstacles(const Rectangle& bounds);

  void notice(const Rectangle& cells) { stale_.add(cells); }
  void notice(const ChunkSet& chunks) { stale_.add_all(chunks); }
  void notice_walls() { walls_stale_ = true; }

  // Catches up with what it has noticed. Returns whether any cell may have changed.
  bool refresh(const Arena& arena);

  [[nodiscard]] const WallMap& walls() const { return walls_; }
  [[nodiscard]] bool any() const { return filled_tiles_ > 0; }

  // What the tiles under some cells hold.
  static constexpr std::uint8_t kWalls = 1;
  static constexpr std::uint8_t kCells = 2;
  [[nodiscard]] std::uint8_t near(const Rectangle& cells) const {
    const Rectangle inside = cells.clipped_to(bounds_);
    if (inside.empty()) return 0;
    std::uint8_t found = 0;
    for (int row = inside.top >> kShift; row <= (inside.bottom - 1) >> kShift; ++row) {
      for (int column = inside.left >> kShift; column <= (inside.right - 1) >> kShift; ++column) {
        found |= tiles_[row * columns_ + column];
      }
    }
    return found;
  }

 private:
  static constexpr int kShift = 4;

  Rectangle bounds_;
  int columns_;
  std::vector<std::uint8_t> tiles_;
  int filled_tiles_ = 0;
  ChunkSet stale_;
  WallMap walls_;
  bool walls_stale_ = true;
};

}  // namespace talus::physics
