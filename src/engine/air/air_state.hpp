// A world's air, on blocks of 4 x 4 cells. docs/air.md explains it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/grid/bitmap.hpp"
#include "engine/grid/chunks.hpp"
#include "engine/grid/float_planes.hpp"
#include "engine/limits.hpp"
#include "engine/particles/vector2.hpp"

namespace talus {

// A tile is the blocks of one chunk.
struct AirState {
  static constexpr int kBlock = 4;
  static constexpr int kTileWidth = kChunkWidth / kBlock;
  static constexpr int kTileHeight = kChunkHeight / kBlock;
  static constexpr float kSpeedUnit = kBlock * kTicksPerSecond;  // a block a tick, in cells a second

  enum Plane : std::uint8_t {
    kPressure,  // in atmospheres above the sky's
    kAcross,    // through the block's left face, in blocks a tick
    kDown,      // and through its top
    kWarmth,    // in degrees above room temperature
    kSpent,     // the share that flames have used
    kPlanes
  };

  // A blank tile is all zeros. One that is asleep has pressure, and nothing else.
  enum class Tile : std::uint8_t { kBlank, kAsleep, kAwake };

  // How the cells were when the air last saw them. It counts only in a tile that is not blank.
  struct Seen {
    std::array<std::uint16_t, kTileWidth * kTileHeight>
        rooms{};               // each block's air, row by row, with a bit for each cell
    std::uint32_t border = 0;  // a hash of its openings to the tiles around

    bool operator==(const Seen&) const = default;
  };

  // Air that a liquid shuts in, as it last was.
  struct Pocket {
    Point top;  // its first cell
    int volume = 0;

    bool operator==(const Pocket&) const = default;
  };

  AirState() = default;  // of no size: still everywhere
  explicit AirState(const Rectangle& world);

  [[nodiscard]] std::size_t index_of(int column, int row) const {
    return static_cast<std::size_t>(row) * columns + column;
  }
  [[nodiscard]] bool blank(int column, int row) const {
    return tiles.empty() || tiles[index_of(column, row)] == Tile::kBlank;
  }

  int columns = 0;
  int rows = 0;
  FloatPlanes planes{kPlanes, 0, 0};
  std::vector<Tile> tiles;
  std::vector<Seen, PlaneAllocator<Seen>> seen;
  std::vector<Span> lids;  // the cells in which the field "lid" is set
  std::vector<Pocket> pockets;
};

// The air of the block that holds a cell of the world. A block of solid has still air, at room temperature.
struct AirSample {
  Vector2 wind;        // in cells a second
  float pressure = 0;  // in atmospheres above the sky's
  float degrees = 20;
  float spent = 0;
};
[[nodiscard]] AirSample air_at(const AirState& air, int x, int y);

inline constexpr std::uint64_t kMostPackedAirBytes = std::uint64_t{1} << 31;

// Only the tiles that are not blank. The others throw std::invalid_argument, with the cause.
[[nodiscard]] std::string pack(const AirState& air);
[[nodiscard]] AirState unpack_air(std::string_view bytes, const Rectangle& world);
void unpack_air_over(AirState& air, std::string_view bytes);  // at the cost of the tiles that either has
void check_air(const AirState& air, const Rectangle& world);

}  // namespace talus
