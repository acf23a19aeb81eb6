#pragma once

#include <array>
#include <cstdint>

namespace talus {

using MaterialId = std::uint8_t;

inline constexpr MaterialId kAir = 0;

// No material has this id. It is fixed, and inert to everything.
inline constexpr MaterialId kNoMaterial = 255;

// What it stands for. The byte is the same, so only a cell's place tells these apart.
inline constexpr MaterialId kOutsideWorld = kNoMaterial;  // the border of a grid
inline constexpr MaterialId kInBlock = kNoMaterial;       // see Fixtures::block
inline constexpr MaterialId kInActor = kNoMaterial;       // see Actor
inline constexpr MaterialId kUnderWall = kNoMaterial;     // see Wall

constexpr bool is_matter(MaterialId id) { return id != kAir && id != kNoMaterial; }

// The bits of Cell::grain.
inline constexpr std::uint8_t kShadeMask = 0x3f;  // which of 64 evenly likely shades the cell is drawn in
inline constexpr std::uint8_t kChanged = 0x40;    // transformed or flowed in this tick; clear between ticks
inline constexpr std::uint8_t kAirborne = 0x80;   // not yet at rest on something; only for materials that fall or rise

// A part of a machine, and what is alive, keeps its state in bits of its shade: see Behaviour::shades.
inline constexpr std::uint8_t kLive = 0x01;     // current reaches it, or comes from it
inline constexpr std::uint8_t kMemory = 0x06;   // see circuits/memory.hpp
inline constexpr std::uint8_t kClosed = 0x02;   // of a switch
inline constexpr std::uint8_t kNoteDue = 0x08;  // it plays at the next step of the beat

// Temperatures are in degrees Celsius. A cell's heat counts eighths of a degree from room temperature.
inline constexpr int kRoomTemperature = 20;
inline constexpr int kColdest = -273;
inline constexpr int kHottest = 3000;
inline constexpr int kHeatPerDegree = 8;

constexpr int heat_at(int degrees) { return (degrees - kRoomTemperature) * kHeatPerDegree; }
constexpr double degrees_of(int heat) { return kRoomTemperature + static_cast<double>(heat) / kHeatPerDegree; }

// In kVelocityUnit parts of a cell a tick. y grows downwards.
struct Velocity {
  std::int16_t x = 0;
  std::int16_t y = 0;

  bool operator==(const Velocity&) const = default;
};
inline constexpr int kVelocityUnit = 1024;

// The bits of Cell::stir, which is 0 unless the cell moves with a liquid that has inertia.
inline constexpr std::uint8_t kCalmMask = 0x07;  // from 1 up: how long the liquid around has been slow
inline constexpr std::uint8_t kShifted = 0x08;   // it has changed its place since its velocity was last worked out
inline constexpr std::uint8_t kBorne = 0x10;     // slow, and held up by what lies beneath
inline constexpr int kFoamShift = 5;             // the bits from here up say how white it is
inline constexpr int kMostFoam = 7;

// The red, green and blue in which a cell is drawn, in place of its material's. All zeros is no tint.
using Tint = std::array<std::uint8_t, 3>;

// The fields that travel: each member has a row in kCellFields. Between ticks an Air cell is all zeros.
struct Cell {
  MaterialId material = kAir;
  std::uint8_t life = 0;
  std::uint8_t grain = 0;
  std::int16_t heat = 0;  // with any latent heat that it has taken in or given up: see Thermal::felt()
  Velocity velocity{};
  std::uint8_t stir = 0;
  Tint tint{};

  [[nodiscard]] bool changed() const { return (grain & kChanged) != 0; }
  [[nodiscard]] bool airborne() const { return (grain & kAirborne) != 0; }
  [[nodiscard]] bool tinted() const { return (tint[0] | tint[1] | tint[2]) != 0; }
  [[nodiscard]] int foam() const { return stir >> kFoamShift; }
  [[nodiscard]] int shade() const { return grain & kShadeMask; }

  bool operator==(const Cell&) const = default;
};

}  // namespace talus
