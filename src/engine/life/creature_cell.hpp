// What a creature keeps in the bits of its shade, above kLive.
#pragma once

#include <array>

#include "engine/grid/cell.hpp"
#include "engine/grid/shapes.hpp"

namespace talus::life {

inline constexpr std::uint8_t kHeadingBits = 0x0e;
inline constexpr std::uint8_t kCargoBits = 0x30;

// Clockwise from the right.
inline constexpr std::array<Point, 8> kHeadings{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

constexpr int heading_of(Cell creature) { return (creature.grain & kHeadingBits) >> 1; }

// 0, or from 1 which of its `digs` it has dug and carries.
constexpr int cargo_of(Cell creature) { return (creature.grain & kCargoBits) >> 4; }

}  // namespace talus::life
