// The game's materials, and the ground that is made of them.
#pragma once

#include <cstdint>
#include <talus/talus.hpp>
#include <vector>

namespace dig {

inline constexpr int kCaveWidth = 480;
inline constexpr int kCaveHeight = 900;

// Smooth, from 0 to 1, with features about one unit across.
[[nodiscard]] float noise(float x, float y, std::uint32_t seed);

// The row at which a column's ground first began.
[[nodiscard]] int surface_at(int x);

struct Cave {
  talus::World world;
  std::vector<TalusPoint> gems;  // from the top down
};

[[nodiscard]] Cave make_cave(std::uint32_t seed);

}  // namespace dig
