#include "engine/grid/grid.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <new>
#include <numeric>
#include <stdexcept>
#include <string>

#include "engine/hasher.hpp"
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
  std::fill_n(material_row(-kBorderRows) - kBorderColumns, plane_, kOutsideWorld);
  for (int y = 0; y < height; ++y) std::fill_n(material_row(y), width, kAir);
}

void Grid::fill(const Rectangle& area, Cell cell) {
  TALUS_ASSERT(area.clipped_to(bounds()) == area);
  std::array<std::uint8_t, kPlanes> bytes{};
  write<kTravellingPlanes>(cell, bytes.data(), 1, EachField{});
  has_motion_ = has_motion_ || cell.stir != 0 || cell.velocity != Velocity{};
  has_tint_ = has_tint_ || cell.tinted();
  for_each_plane(kTravellingPlanes & ~idle_planes(), [&](int plane) {
    for (int y = area.top; y < area.bottom; ++y) std::fill_n(row(plane, y) + area.left, area.width(), bytes[plane]);
  });
}

void Grid::clear() {
  for_each_plane(planes_in_use(bounds()), [&](int plane) {
    for (int y = 0; y < height_; ++y) std::fill_n(row(plane, y), width_, 0);
  });
}

bool Grid::any_in(PlaneSet planes, const Rectangle& area) const {
  TALUS_ASSERT(area.clipped_to(bounds()) == area);
  std::uint8_t any = 0;
  for (int y = area.top; y < area.bottom && any == 0; ++y) {
    for_each_plane(planes, [&](int plane) {
      any = std::accumulate(row(plane, y) + area.left, row(plane, y) + area.right, any, std::bit_or<>());
    });
  }
  return any != 0;
}

PlaneSet Grid::planes_in_use(const Rectangle& area, PlaneSet known) const {
  const PlaneSet idle = idle_planes();
  int first = 0;
  for (const CellField& field : kCellFields) {
    const PlaneSet planes = ((1U << field.width) - 1) << first;
    if (((known | idle) & planes) == 0 && any_in(planes, area)) known |= planes;
    first += field.width;
  }
  return known;
}

// A later field counts only once it is in use, and then by its name too.
void Grid::add_to(Hasher& hasher) const {
  constexpr PlaneSet kAlways = kRequiredPlanes | kHeatPlanes;
  const PlaneSet planes = planes_in_use(bounds(), kAlways);
  for (const CellField& field : kCellFields) {
    if ((planes_of(field) & planes & ~kAlways) != 0) hasher.add_bytes(field.name);
  }
  for (int y = 0; y < height_; ++y) {
    for_each_plane(planes, [&](int plane) { hasher.add_bytes(row(plane, y), width_); });
  }
}

}  // namespace talus
