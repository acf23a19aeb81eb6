#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/grid/cell.hpp"
#include "engine/grid/plane_allocator.hpp"
#include "engine/grid/rectangle.hpp"

namespace talus {

// The cells of a world, as five planes of bytes: material, life, grain, and the low and the high byte of heat.
//
// Every row starts on a 64-byte boundary. A border of kEdge cells, kBorderColumns wide and kBorderRows high,
// surrounds the world and may be read, so that neither the rule nor a vector load needs a bounds check.
class Grid {
 public:
  static constexpr int kBorderColumns = 64;
  static constexpr int kBorderRows = 2;
  static constexpr int kPlanes = 5;
  static constexpr int kHeatPlane = 3;  // the first of its two

  // All Air. Throws std::invalid_argument, before allocating, unless both sides are from 1 to kMaxSide.
  Grid(int width, int height);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Rectangle bounds() const { return {0, 0, width_, height_}; }
  [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }  // bytes from a cell to the one below it
  [[nodiscard]] std::size_t bytes() const { return bytes_.size(); }

  // These are forced inline: in a large source file GCC runs out of its budget for inlining, and calls them.
  [[nodiscard, gnu::always_inline]] const std::uint8_t* row(int plane, int y) const {
    return bytes_.data() + offset(plane, y);
  }
  [[nodiscard, gnu::always_inline]] std::uint8_t* row(int plane, int y) { return bytes_.data() + offset(plane, y); }

  [[nodiscard, gnu::always_inline]] const MaterialId* material_row(int y) const { return row(0, y); }
  [[nodiscard, gnu::always_inline]] const std::uint8_t* life_row(int y) const { return row(1, y); }
  [[nodiscard, gnu::always_inline]] const std::uint8_t* grain_row(int y) const { return row(2, y); }
  [[nodiscard, gnu::always_inline]] MaterialId* material_row(int y) { return row(0, y); }
  [[nodiscard, gnu::always_inline]] std::uint8_t* life_row(int y) { return row(1, y); }
  [[nodiscard, gnu::always_inline]] std::uint8_t* grain_row(int y) { return row(2, y); }

  [[nodiscard, gnu::always_inline]] std::int16_t heat(int x, int y) const {
    return static_cast<std::int16_t>(row(kHeatPlane, y)[x] | row(kHeatPlane + 1, y)[x] << 8);
  }
  [[nodiscard, gnu::always_inline]] Cell at(int x, int y) const {
    return {material_row(y)[x], life_row(y)[x], grain_row(y)[x], heat(x, y)};
  }

  // Whether every cell of an area within the world has a heat of 0.
  [[nodiscard]] bool at_room_temperature(const Rectangle& area) const;

  [[gnu::always_inline]] void set(int x, int y, Cell cell) {
    const std::ptrdiff_t plane = plane_;
    std::uint8_t* first = material_row(y) + x;
    first[0] = cell.material;
    first[plane] = cell.life;
    first[2 * plane] = cell.grain;
    first[3 * plane] = static_cast<std::uint8_t>(cell.heat);
    first[4 * plane] = static_cast<std::uint8_t>(cell.heat >> 8);
  }

  // The area must lie within the world.
  void fill(const Rectangle& area, Cell cell);

 private:
  [[nodiscard, gnu::always_inline]] std::ptrdiff_t offset(int plane, int y) const {
    return plane * plane_ + (y + kBorderRows) * stride_ + kBorderColumns;
  }

  int width_;
  int height_;
  std::ptrdiff_t stride_;
  std::ptrdiff_t plane_;
  std::vector<std::uint8_t, PlaneAllocator<std::uint8_t>> bytes_;
};

}  // namespace talus
