#pragma once

#include <cstdint>
#include <vector>

#include "engine/grid/chunk_set.hpp"
#include "engine/grid/grid.hpp"
#include "engine/rule/rule.hpp"

namespace talus::tuned {

// The rows, top <= y < bottom, that one thread writes. It begins and ends with a chunk row, or with the world.
struct Band {
  int top = 0;
  int bottom = 0;
};

// One row in all of its planes, which are evenly spaced.
struct RowView {
  const std::uint8_t* material;
  std::ptrdiff_t apart;

  [[nodiscard]] const std::uint8_t* operator[](int plane) const { return material + plane * apart; }
};

inline constexpr int kLifePlane = plane_of("life");
inline constexpr int kGrainPlane = plane_of("grain");

// A band's copy of the rows around it. What moves in a band depends on those rows as they stood when the phase began,
// so each band works out their moves again for itself while their owner overwrites them.
class Halo {
 public:
  // The rows beyond the band whose moves matter to it: two turns of swaps and a neighbour, and below that a whole
  // stack.
  static constexpr int kAbove = 4;
  static constexpr int kBelow = kStack + 4;

  void surround(const Grid& grid, Band band);

  // Copies those of the rows that another band owns, as far as the awake chunks can read them. Each owner calls it
  // before any band moves: had another core read its rows, it would wait for every line of them to come back.
  void capture(const Grid& grid, Band owner, const ChunkSet& awake, PlaneSet planes);

  [[nodiscard]] Band band() const { return band_; }

  // The grid's own row, or the copy if another band owns it. Only the two rows that touch the band have more than
  // material and grain.
  [[nodiscard]] RowView row(const Grid& grid, int y) const {
    if (!borrowed(grid, y)) return {grid.material_row(y), grid.plane_stride()};
    return {bytes_.data() + offset(grid, y), grid.stride()};
  }

 private:
  [[nodiscard]] bool borrowed(const Grid& grid, int y) const {
    return (y < band_.top && y >= 0) || (y >= band_.bottom && y < grid.height());
  }
  [[nodiscard]] std::ptrdiff_t offset(const Grid& grid, int y) const {
    TALUS_ASSERT(y >= band_.top - kAbove - 1 && y <= band_.bottom + kBelow);
    const int slot = y < band_.top ? band_.top - 1 - y : kAbove + 1 + y - band_.bottom;
    return slot * Grid::kPlanes * grid.stride() + Grid::kBorderColumns;
  }

  Band band_;
  std::vector<std::uint8_t, PlaneAllocator<std::uint8_t>> bytes_;
};

}  // namespace talus::tuned
