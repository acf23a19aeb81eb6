#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/grid/grid.hpp"
#include "engine/materials/material_table.hpp"

namespace talus::tuned {

using ByteTable = std::array<std::uint8_t, 256>;

// The bits of ByteTables::any_traits.
inline constexpr std::uint8_t kRises = 4;    // falls upwards
inline constexpr std::uint8_t kClimbs = 16;  // cascades upwards
inline constexpr std::uint8_t kAnchors = 32;
inline constexpr std::uint8_t kFlows = 64;
inline constexpr std::uint8_t kHeaps = 128;

// All that has ever been put in a world.
struct Stock {
  MaterialBits present;
  MaterialBits tinted;
  PlaneSet planes = kRequiredPlanes;  // but for the tint's

  void meet(const Grid& grid, const Rectangle& cells);
};

// What can happen in a world, by material id. Zero always describes kNoMaterial.
//
// The tables cover only what the world holds and what that can turn into, so that chemistry which cannot happen there
// costs nothing.
struct ByteTables {
  ByteTables() = default;
  ByteTables(const MaterialTable& materials, const Stock& stock);

  [[nodiscard]] bool cover(const Stock& stock) const {
    return (stock.present & ~covered).none() && (stock.tinted & ~tinted).none() && (stock.planes & ~planes) == 0;
  }

  // A cell can react with a neighbour only if what it seeks and what the neighbour offers share a bit. With more than
  // eight kinds of target the bits are shared, which costs time but never changes a result.
  ByteTable seeks{};
  ByteTable offers{};

  // By a cell's material, below `count`, and its neighbour's: a first try that rolls this percentage or more changes
  // nothing.
  std::vector<ByteTable> reaction_bound;
  ByteTable picky{};  // 1 if that is not all: see meets_conditions()

  // False while no cell has any heat, and none can come to have some. The heat planes then stay untouched.
  bool warm = false;

  PlaneSet planes = 0;  // that are in use, or can come to be
  MaterialBits covered;
  MaterialBits tinted;  // only if one of these can move are the planes of tint among those
  int count = 1;        // no covered material has this id or a higher one
  std::uint8_t any_traits = 0;
  bool any_pools = false;
  bool any_inertia = false;
  bool any_stickiness = false;
  bool any_ageing = false;
  bool any_reactions = false;
  bool any_feel_heat = false;  // of those
  Agency agency = 0;
};

}  // namespace talus::tuned
