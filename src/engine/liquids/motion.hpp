// The constants of liquids with inertia, and how anything else sets one moving. docs/liquids.md explains the method.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/grid/grid.hpp"
#include "engine/limits.hpp"
#include "engine/materials/material_table.hpp"

namespace talus::liquids {

inline constexpr int kGravity = 600;  // in cells a second squared

// The flow is worked out on blocks of cells, once in this many ticks. Cells move along rows and columns by turns.
inline constexpr int kBlock = 4;
inline constexpr int kSolvePeriod = 4;
inline constexpr int kMovePeriod = 2;

// From cells a second to the units of a Velocity, and back.
constexpr int velocity_of(int speed) { return speed * kVelocityUnit / kTicksPerSecond; }
constexpr float speed_of(int velocity) { return static_cast<float>(velocity) * kTicksPerSecond / kVelocityUnit; }

inline constexpr int kLongestStep = 8;  // in cells
inline constexpr int kTopSpeed = kLongestStep * kTicksPerSecond / kMovePeriod;
inline constexpr int kFastest = velocity_of(kTopSpeed) - 1;
inline constexpr float kGravityStep = static_cast<float>(velocity_of(kGravity)) * kSolvePeriod / kTicksPerSecond;

constexpr std::int16_t limited(int velocity) {
  return static_cast<std::int16_t>(std::clamp(velocity, -kFastest, kFastest));
}

// Calm rises by one in kCalmPeriod ticks, but no higher than a cell's speed allows. Past kCalmest the liquid lands.
inline constexpr int kLiveliest = 1;
inline constexpr int kCalmest = kCalmMask;
inline constexpr int kCalmPeriod = 128;
inline constexpr int kSlow = velocity_of(12);
inline constexpr int kJitter = velocity_of(30);     // at a surface, so much more speed is still slow
inline constexpr int kMostBorne = velocity_of(60);  // the speed of a cell that is kBorne
inline constexpr int kCalmToBear = 6;  // in a livelier region only the ground bears, since a wave would pass

constexpr int calm_at(int speed) {
  const int lost = speed > kSlow ? (speed - kSlow) >> 4 : 0;
  return lost < kCalmest - kLiveliest ? kCalmest - lost : kLiveliest;
}

inline constexpr int kThick = 75;  // a liquid of no more mobility hangs together, and does not foam

inline constexpr int kFoamPeriod = 24;  // the ticks in which foam fades by one step

// Liquid that is mixed with air whitens by its speed.
constexpr int foam_at(int speed) {
  const int foam = speed > velocity_of(60) ? (speed - velocity_of(60)) >> 7 : 0;
  return foam < kMostFoam ? foam : kMostFoam;
}

// What held a cell up may not be there where it has gone.
[[nodiscard]] inline Cell shifted(Cell cell) {
  if (cell.stir != 0) cell.stir = (cell.stir & ~kBorne) | kShifted;
  return cell;
}

[[nodiscard]] inline Cell stopped(Cell cell) {
  cell.velocity = {};
  cell.stir = 0;
  return cell;
}

// The cell with this velocity, if it is of a liquid with inertia.
[[nodiscard]] inline Cell launched(const MaterialTable& materials, Cell cell, int across, int down) {
  if (!materials[cell.material].inertia) return cell;
  cell.velocity = {limited(across), limited(down)};
  cell.grain |= kAirborne;
  cell.stir = static_cast<std::uint8_t>(cell.foam() << kFoamShift | kLiveliest);
  return cell;
}

// The same for a cell where it lies, which must be of such a liquid.
inline void launch(Grid& grid, int x, int y, int across, int down) {
  grid.expect_motion();
  grid.grain_row(y)[x] |= kAirborne;
  const auto stir =
      static_cast<std::uint8_t>((grid.row(Grid::kStirPlane, y)[x] & kMostFoam << kFoamShift) | kLiveliest);
  grid.set_motion(x, y, {.velocity = {limited(across), limited(down)}, .stir = stir});
}

[[nodiscard]] inline Velocity velocity_at(const Grid& grid, int x, int y) {
  const auto part = [&](int plane) {
    return static_cast<std::int16_t>(grid.row(plane, y)[x] | grid.row(plane + 1, y)[x] << 8);
  };
  return grid.has_motion() ? Velocity{part(Grid::kVelocityPlane), part(Grid::kVelocityPlane + 2)} : Velocity{};
}

// Takes a cell's velocity `share` 256ths of the way to this one. Returns false if it is not of a liquid with inertia.
inline bool drag_along(Grid& grid, const MaterialTable& materials, int x, int y, int across, int down,
                       int share = 256) {
  if (!materials[grid.material_row(y)[x]].inertia) return false;
  const Velocity old = velocity_at(grid, x, y);
  const auto nearer = [share](int from, int to) { return from + (limited(to) - from) * share / 256; };
  launch(grid, x, y, nearer(old.x, across), nearer(old.y, down));
  return true;
}

// The same for each cell of an area within the world. Returns whether it holds any such liquid.
inline bool drag_within(Grid& grid, const MaterialTable& materials, const Rectangle& area, int across, int down,
                        int share = 256) {
  bool any = false;
  for (int y = area.top; y < area.bottom; ++y) {
    const MaterialId* row = grid.material_row(y);
    for (int x = area.left; x < area.right; ++x) {
      if (materials[row[x]].inertia) any |= drag_along(grid, materials, x, y, across, down, share);
    }
  }
  return any;
}

}  // namespace talus::liquids
