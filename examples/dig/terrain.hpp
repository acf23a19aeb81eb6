// The land as it is before anyone comes. Places are in cells of the endless land, whose surface lies in tile row 0.
#pragma once

#include <array>
#include <cstdint>
#include <talus/talus.hpp>

namespace dig {

inline constexpr int kTile = 128;
inline constexpr int kStartX = 30;

// Each gem lies in the middle of one of these tiles.
inline constexpr std::array<TalusPoint, 6> kGemTiles{{{2, 1}, {4, 3}, {1, 4}, {-1, 6}, {2, 8}, {0, 10}}};
constexpr TalusPoint gem_place(std::size_t index) {
  return {kGemTiles[index].x * kTile + kTile / 2, kGemTiles[index].y * kTile + kTile / 2 + 20};
}

// The shipped materials, and the game's own.
[[nodiscard]] talus::Materials game_materials();

// The first row of ground.
[[nodiscard]] int surface_at(int x, std::uint32_t seed);

// The rock, caves and lakes of a tile, as a region.
[[nodiscard]] talus::World make_ground(const talus::Materials& materials, TalusPoint tile, std::uint32_t seed);

// The material that lines a hollow at this depth.
[[nodiscard]] int rock_at(const talus::MaterialsRef& materials, int y);

}  // namespace dig
