#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

#include "engine/grid/cell_fields.hpp"
#include "engine/grid/plane_allocator.hpp"
#include "engine/grid/rectangle.hpp"
#include "platform/invariant.hpp"

namespace talus {

class Hasher;

// The cells of a world, as a plane for each byte of each of kCellFields.
//
// Every row starts on a 64-byte boundary. A border of kOutsideWorld, kBorderColumns wide and kBorderRows high,
// surrounds the world and may be read, so that neither the rule nor a vector load needs a bounds check.
class Grid {
 public:
  static constexpr int kBorderColumns = 64;
  static constexpr int kBorderRows = 2;
  static constexpr int kPlanes = plane_of("");
  static constexpr int kHeatPlane = plane_of("heat");          // the first of its two
  static constexpr int kVelocityPlane = plane_of("velocity");  // two for x, and two for y
  static constexpr int kStirPlane = plane_of("stir");
  static constexpr int kLidPlane = plane_of("lid");
  static constexpr int kDoorPlane = plane_of("door");
  static constexpr int kTintPlane = plane_of("tint");  // red, green and blue
  static_assert(kPlanes < 32, "a PlaneSet has a bit for each");

  // All Air. Throws std::invalid_argument, before allocating, unless both sides are from 1 to kMaxSide.
  Grid(int width, int height);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Rectangle bounds() const { return {0, 0, width_, height_}; }
  [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }       // bytes from a cell to the one below it
  [[nodiscard]] std::ptrdiff_t plane_stride() const { return plane_; }  // and to itself in the next plane
  [[nodiscard]] std::size_t bytes() const { return bytes_.size(); }

  // These are forced inline: in a large source file GCC runs out of its budget for inlining, and calls them.
  [[nodiscard, gnu::always_inline]] const std::uint8_t* row(int plane, int y) const {
    return bytes_.data() + offset(plane, y);
  }
  [[nodiscard, gnu::always_inline]] std::uint8_t* row(int plane, int y) {
    if (has_plane(kMotionPlanes, plane)) expect_motion();
    if (has_plane(kTintPlanes, plane)) expect_tint();
    return bytes_.data() + offset(plane, y);
  }

  [[nodiscard, gnu::always_inline]] const MaterialId* material_row(int y) const { return row(0, y); }
  [[nodiscard, gnu::always_inline]] const std::uint8_t* life_row(int y) const { return row(1, y); }
  [[nodiscard, gnu::always_inline]] const std::uint8_t* grain_row(int y) const { return row(2, y); }
  [[nodiscard, gnu::always_inline]] MaterialId* material_row(int y) { return row(0, y); }
  [[nodiscard, gnu::always_inline]] std::uint8_t* life_row(int y) { return row(1, y); }
  [[nodiscard, gnu::always_inline]] std::uint8_t* grain_row(int y) { return row(2, y); }

  [[nodiscard, gnu::always_inline]] Cell at(int x, int y) const {
    TALUS_ASSERT(x >= -kBorderColumns && x < stride_);
    Cell cell;
    read<kEverPlanes>(cell, material_row(y) + x, plane_, EachField{});
    if (has_motion_) read<kMotionPlanes>(cell, material_row(y) + x, plane_, EachField{});
    if (has_tint_) read<kTintPlanes>(cell, material_row(y) + x, plane_, EachField{});
    return cell;
  }
  [[nodiscard, gnu::always_inline]] std::int16_t heat(int x, int y) const { return at(x, y).heat; }
  [[nodiscard]] MaterialId door(int x, int y) const { return row(kDoorPlane, y)[x]; }  // that is open there, or kAir
  [[gnu::always_inline]] void set(int x, int y, Cell cell) {
    TALUS_ASSERT(x >= -1 && x <= width_ && y >= -1 && y <= height_);
    write<kEverPlanes>(cell, material_row(y) + x, plane_, EachField{});
    if (has_tint_ || cell.tinted()) [[unlikely]] {
      expect_tint();
      write<kTintPlanes>(cell, material_row(y) + x, plane_, EachField{});
    }
    if (!has_motion_) {
      if (cell.stir == 0 && cell.velocity == Velocity{}) return;
      has_motion_ = true;
    }
    write<kMotionPlanes>(cell, material_row(y) + x, plane_, EachField{});
  }
  [[gnu::always_inline]] void set_heat(int x, int y, std::int16_t heat) {
    TALUS_ASSERT(bounds().contains(x, y));
    write<kHeatPlanes>(Cell{.heat = heat}, material_row(y) + x, plane_, EachField{});
  }
  // The velocity and the stir alone. The grid must have motion.
  [[gnu::always_inline]] void set_motion(int x, int y, Cell cell) {
    TALUS_ASSERT(bounds().contains(x, y) && has_motion_);
    write<kMotionPlanes>(cell, material_row(y) + x, plane_, EachField{});
  }

  // Until something may have written to the planes of motion, nothing touches them, so a world without it pays
  // nothing. Call expect_motion() before threads start to write to them.
  void expect_motion() {
    if (!has_motion_) has_motion_ = true;
  }
  [[nodiscard]] bool has_motion() const { return has_motion_; }

  // Likewise for the planes of tint.
  void expect_tint() {
    if (!has_tint_) has_tint_ = true;
  }
  [[nodiscard]] bool has_tint() const { return has_tint_; }

  // Of those two, the planes that nothing has touched.
  [[nodiscard]] PlaneSet idle_planes() const {
    return (has_motion_ ? 0 : kMotionPlanes) | (has_tint_ ? 0 : kTintPlanes);
  }

  // For the rest, the area must lie within the world.
  void fill(const Rectangle& area, Cell cell);
  void clear();  // the fields that stay in place too

  // The planes in `known`, and those of each other field that is not 0 all over the area.
  [[nodiscard]] PlaneSet planes_in_use(const Rectangle& area, PlaneSet known = kRequiredPlanes) const;
  [[nodiscard]] bool at_room_temperature(const Rectangle& area) const { return !any_in(kHeatPlanes, area); }

  void add_to(Hasher& hasher) const;

 private:
  using EachField = std::make_index_sequence<kCellFields.size()>;
  static constexpr PlaneSet kEverPlanes = ~(kMotionPlanes | kTintPlanes);

  [[nodiscard]] bool any_in(PlaneSet planes, const Rectangle& area) const;

  [[nodiscard, gnu::always_inline]] std::ptrdiff_t offset(int plane, int y) const {
    TALUS_ASSERT(plane >= 0 && plane < kPlanes && y >= -kBorderRows && y < height_ + kBorderRows);
    return plane * plane_ + (y + kBorderRows) * stride_ + kBorderColumns;
  }

  // A field's bytes lie `apart` from each other. All this compiles to one load or store for each.
  template <PlaneSet kAmong, int kPlane, int kWidth, int kOffset>
  [[gnu::always_inline]] static void read_field(Cell& cell, const std::uint8_t* first, std::ptrdiff_t apart) {
    if constexpr (kOffset != kStaysInPlace && has_plane(kAmong, kPlane)) {
      std::uint32_t bits = first[kPlane * apart];
      for (int byte = 1; byte < kWidth; ++byte) bits |= std::uint32_t{first[(kPlane + byte) * apart]} << 8 * byte;
      std::memcpy(reinterpret_cast<char*>(&cell) + kOffset, &bits, kWidth);
    }
  }
  template <PlaneSet kAmong, int kPlane, int kWidth, int kOffset>
  [[gnu::always_inline]] static void write_field(const Cell& cell, std::uint8_t* first, std::ptrdiff_t apart) {
    if constexpr (kOffset != kStaysInPlace && has_plane(kAmong, kPlane)) {
      std::uint32_t bits = 0;
      std::memcpy(&bits, reinterpret_cast<const char*>(&cell) + kOffset, kWidth);
      for (int byte = 0; byte < kWidth; ++byte) first[(kPlane + byte) * apart] = bits >> 8 * byte & 0xff;
    }
  }
  template <PlaneSet kAmong, std::size_t... k>
  [[gnu::always_inline]] static void read(Cell& cell, const std::uint8_t* first, std::ptrdiff_t apart,
                                          std::index_sequence<k...>) {
    (read_field<kAmong, plane_of(kCellFields[k].name), kCellFields[k].width, kCellFields[k].offset>(cell, first, apart),
     ...);
  }
  template <PlaneSet kAmong, std::size_t... k>
  [[gnu::always_inline]] static void write(Cell cell, std::uint8_t* first, std::ptrdiff_t apart,
                                           std::index_sequence<k...>) {
    (write_field<kAmong, plane_of(kCellFields[k].name), kCellFields[k].width, kCellFields[k].offset>(cell, first,
                                                                                                     apart),
     ...);
  }

  int width_;
  int height_;
  std::ptrdiff_t stride_;
  std::ptrdiff_t plane_;
  std::vector<std::uint8_t, PlaneAllocator<std::uint8_t>> bytes_;
  bool has_motion_ = false;
  bool has_tint_ = false;
};

}  // namespace talus
