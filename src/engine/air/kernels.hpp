// The air's loops over cells and blocks, which are compiled once plainly and once for each vector target.
#pragma once

#include <array>
#include <string>

#include "engine/air/constants.hpp"
#include "engine/grid/grid.hpp"
#include "engine/rule/dice.hpp"

namespace talus::air {

// What a material is to the air, as bits.
inline constexpr std::uint8_t kOpen = 1;    // Air or a gas
inline constexpr std::uint8_t kPowder = 2;  // open while it is airborne
inline constexpr std::uint8_t kLiquid = 4;  // with inertia
inline constexpr std::uint8_t kLight = 8;   // it has drag
inline constexpr std::uint8_t kConducts = 16;

struct Kinds {
  alignas(64) std::array<std::uint8_t, 256> bits{};
  int count = 0;
};

// One row of one chunk, with the leftmost cell in the lowest bit.
struct Word {
  std::uint64_t open;
  std::uint64_t room;  // open, and in the patch that is its block's air
  std::uint64_t liquid;
  std::uint64_t light;
  std::uint64_t conducts;
  std::uint64_t hot;  // it conducts, and is more than 32 degrees from room temperature
};

// The planes that a step needs besides the state's. All but the openings are 0 outside the tiles in hand.
enum Spare : std::uint8_t {
  kLeftOpening,  // the share of a face that is open
  kTopOpening,
  kSurge,  // what the pressure counts as more than it is
  kNextAcross,
  kNextDown,
  kNextWarmth,
  kNextSpent,
  kSpares
};

// What a tile holds after a step.
inline constexpr int kStirs = 1;
inline constexpr int kPresses = 2;
inline constexpr int kStrains = 4;  // a pressure is beyond `strain`
inline constexpr int kWarms = 8;

// Tiles side by side.
struct Run {
  Tile first;
  int count = 0;

  [[nodiscard]] std::ptrdiff_t blocks() const { return std::ptrdiff_t{count} * kTileWidth; }
};

// What decides how far the wind would carry each cell in one tick.
struct Gust {
  const Grid& grid;
  const FloatPlanes& air;
  const Kinds& drags;
  Dice dice;
  int exit;  // from this block on, a cell has the wind of its near face
};

inline constexpr int kTileCells = kChunkWidth * kChunkHeight;

struct Steps {
  alignas(64) std::array<std::uint8_t, kTileCells> lengths;      // only those of cells that go
  std::array<std::array<std::uint64_t, kChunkHeight>, 2> going;  // backwards, and forwards
};

struct Kernels {
  // Fills in all of each Word but its room.
  void (*survey)(const Grid& grid, const Kinds& kinds, bool warm, Tile tile, Word* words);

  void (*find_steps)(const Gust& gust, Tile tile, const Word* words, Steps& steps);

  // advect() writes the next planes, and adopt() copies them into the state.
  void (*advect)(FloatPlanes& state, FloatPlanes& spare, Run run);
  void (*adopt)(FloatPlanes& state, FloatPlanes& spare, Run run);
  void (*compress)(FloatPlanes& state, FloatPlanes& spare, Run run);
  void (*accelerate)(FloatPlanes& state, FloatPlanes& spare, Run run, Vector2 push);
  int (*review)(FloatPlanes& state, FloatPlanes& spare, Tile tile, float strain);
};

#define TALUS_AIR_LOOPS survey, find_steps, advect, adopt, compress, accelerate, review

[[nodiscard]] Kernels plain_kernels();

// The target is one of vector_targets(), or empty for the best. One without vectors has the plain kernels.
[[nodiscard]] Kernels vector_kernels(const std::string& target);

}  // namespace talus::air
