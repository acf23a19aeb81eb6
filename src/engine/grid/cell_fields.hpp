// What each place in a world holds. Whatever moves, copies, clears, hashes, saves or sends cells loops over this table.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/grid/cell.hpp"

namespace talus {

inline constexpr int kStaysInPlace = -1;
inline constexpr std::string_view kGridSection = "GRID";

// Every field's default is 0, so one counts from its usual value, as heat does from room temperature.
struct CellField {
  std::string_view name;
  int width;                 // in bytes, at most 4; each is a plane of a Grid, the lowest first
  int offset;                // of the member of Cell that it travels in, or kStaysInPlace
  std::string_view section;  // of a .talus file

  [[nodiscard]] constexpr bool travels() const { return offset != kStaysInPlace; }

  // A field with a section of its own is not moved, kept or saved while it is 0 everywhere.
  [[nodiscard]] constexpr bool optional() const { return section != kGridSection; }
};

// A new field goes at the end, and is optional. It then changes no hash and no file until some cell has it.
inline constexpr std::array kCellFields{
    CellField{"material", sizeof(Cell::material), offsetof(Cell, material), kGridSection},
    CellField{"life", sizeof(Cell::life), offsetof(Cell, life), kGridSection},
    CellField{"grain", sizeof(Cell::grain), offsetof(Cell, grain), kGridSection},
    CellField{"heat", sizeof(Cell::heat), offsetof(Cell, heat), "HEAT"},
    CellField{"velocity", sizeof(Cell::velocity), offsetof(Cell, velocity), "FLOW"},
    CellField{"stir", sizeof(Cell::stir), offsetof(Cell, stir), "STIR"},
    CellField{"lid", 1, kStaysInPlace, "LIDS"},   // not 0 where trapped air holds a liquid back: see air/pockets.hpp
    CellField{"door", 1, kStaysInPlace, "DOOR"},  // the material that has made way here: see circuits/doors.hpp
    CellField{"tint", sizeof(Cell::tint), offsetof(Cell, tint), "TINT"},
};

// A field's first plane; for no field's name, the count of planes.
constexpr int plane_of(std::string_view name) {
  int plane = 0;
  for (const CellField& field : kCellFields) {
    if (field.name == name) break;
    plane += field.width;
  }
  return plane;
}

// A bit for each plane.
using PlaneSet = std::uint32_t;

constexpr bool has_plane(PlaneSet planes, int plane) { return (planes >> plane & 1) != 0; }
constexpr PlaneSet planes_of(const CellField& field) { return ((1U << field.width) - 1) << plane_of(field.name); }

template <typename Test>
constexpr PlaneSet planes_where(const Test& test) {
  PlaneSet planes = 0;
  for (const CellField& field : kCellFields) planes |= test(field) ? planes_of(field) : 0;
  return planes;
}

inline constexpr PlaneSet kRequiredPlanes = planes_where([](const CellField& field) { return !field.optional(); });
inline constexpr PlaneSet kTravellingPlanes = planes_where([](const CellField& field) { return field.travels(); });
inline constexpr PlaneSet kHeatPlanes = planes_where([](const CellField& field) { return field.name == "heat"; });
inline constexpr PlaneSet kMotionPlanes =
    planes_where([](const CellField& field) { return field.name == "velocity" || field.name == "stir"; });
inline constexpr PlaneSet kTintPlanes = planes_where([](const CellField& field) { return field.name == "tint"; });
inline constexpr int kFirstOptionalPlane = std::countr_one(kRequiredPlanes);
static_assert(kRequiredPlanes == 0b111, "stored worlds have just these planes in their GRID");

// Calls visit(plane) for each, in order.
template <typename Visit>
void for_each_plane(PlaneSet planes, const Visit& visit) {
  for (; planes != 0; planes &= planes - 1) visit(std::countr_zero(planes));
}

}  // namespace talus
