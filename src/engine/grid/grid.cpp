#include "engine/grid/grid.hpp"

#include <algorithm>
#include <limits>
#include <new>
#include <stdexcept>
#include <string>

#include "engine/limits.hpp"

namespace talus {
namespace {

int checked_side(int cells, const char* name) {
  if (cells < 1 || cells > kMaxSide) {
    throw std::invalid_argument(std::string("a world's ") + name + " must be from 1 to the limit of " +
                                std::to_string(kMaxSide) + ", not " + std::to_string(cells));
  }
  return cells;
}

// Where an address has 32 bits, the largest worlds have more bytes than it can count.
std::size_t bytes_of_planes(std::ptrdiff_t plane) {
  if (plane > std::numeric_limits<std::ptrdiff_t>::max() / Grid::kPlanes) throw std::bad_alloc();
  return static_cast<std::size_t>(Grid::kPlanes * plane);
}

}  // namespace

// One row's right border is the next row's left border.
Grid::Grid(int width, int height)
    : width_(checked_side(width, "width")),
      height_(checked_side(height, "height")),
      stride_((width + 63) / 64 * 64 + kBorderColumns),
      plane_((height + 2 * kBorderRows) * stride_ + kBorderColumns),
      bytes_(bytes_of_planes(plane_)) {
  std::fill_n(material_row(-kBorderRows) - kBorderColumns, plane_, kEdge);
  for (int y = 0; y < height; ++y) std::fill_n(material_row(y), width, kAir);
}

void Grid::fill(const Rectangle& area, Cell cell) {
  for (int y = area.top; y < area.bottom; ++y) {
    std::fill_n(material_row(y) + area.left, area.width(), cell.material);
    std::fill_n(life_row(y) + area.left, area.width(), cell.life);
    std::fill_n(grain_row(y) + area.left, area.width(), cell.grain);
    std::fill_n(row(kHeatPlane, y) + area.left, area.width(), static_cast<std::uint8_t>(cell.heat));
    std::fill_n(row(kHeatPlane + 1, y) + area.left, area.width(), static_cast<std::uint8_t>(cell.heat >> 8));
  }
}

bool Grid::at_room_temperature(const Rectangle& area) const {
  std::uint8_t any = 0;
  for (int y = area.top; y < area.bottom && any == 0; ++y) {
    const std::uint8_t* low = row(kHeatPlane, y);
    const std::uint8_t* high = row(kHeatPlane + 1, y);
    for (int x = area.left; x < area.right; ++x) any |= low[x] | high[x];
  }
  return any == 0;
}

}  // namespace talus
