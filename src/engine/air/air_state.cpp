#include "engine/air/air_state.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "engine/air/constants.hpp"
#include "engine/archive.hpp"
#include "engine/grid/cell.hpp"
#include "engine/state_box_members.hpp"

namespace talus {
namespace {

constexpr int kTileBlocks = AirState::kTileWidth * AirState::kTileHeight;

struct AirMembers {
  static constexpr const char* kCutShort = "the air is cut short";

  template <typename Archive, typename Value>
  static void visit(Archive& archive, Value& it) {
    if constexpr (kIs<Value, Span>) {
      archive(it.column, it.y, it.cells);
    } else if constexpr (kIs<Value, AirState::Pocket>) {
      archive(it.top.x, it.top.y, it.volume);
    } else {
      for (auto& room : it.rooms) archive(room);
      archive(it.border);
    }
  }
};

template <typename Air>
auto& value_in(Air& air, int plane, air::Tile tile, int block) {
  return *air.planes.at(plane, tile.left() + block % AirState::kTileWidth, tile.top() + block / AirState::kTileWidth);
}

// A plane of a tile is a count of bytes, and then so many of each value's steps, with its sign lowest: all the first
// bytes, then all the second.
void pack_plane(const AirState& air, int plane, air::Tile tile, std::string& bytes) {
  std::array<std::uint32_t, kTileBlocks> codes{};
  std::uint32_t all = 0;
  for (int block = 0; block < kTileBlocks; ++block) {
    const auto steps = static_cast<std::int32_t>(value_in(air, plane, tile, block) * (1 / air::kSteps[plane]));
    all |= codes[block] = static_cast<std::uint32_t>(steps) << 1 ^ static_cast<std::uint32_t>(steps >> 31);
  }
  const int width = (32 - std::countl_zero(all) + 7) / 8;
  bytes += static_cast<char>(width);
  for (int byte = 0; byte < width; ++byte) {
    std::array<char, kTileBlocks> layer{};
    for (int block = 0; block < kTileBlocks; ++block) layer[block] = static_cast<char>(codes[block] >> 8 * byte);
    bytes.append(layer.data(), layer.size());
  }
}

void unpack_plane(Unpacker<AirMembers>& unpacker, AirState& air, int plane, air::Tile tile) {
  std::uint8_t width = 0;
  unpacker(width);
  if (width > 4) throw std::invalid_argument("the air has numbers of an unknown size");
  std::array<std::uint32_t, kTileBlocks> codes{};
  for (int byte = 0; byte < width; ++byte) {
    for (std::uint32_t& code : codes) {
      std::uint8_t part = 0;
      unpacker(part);
      code |= std::uint32_t{part} << 8 * byte;
    }
  }
  for (int block = 0; block < kTileBlocks; ++block) {
    const auto steps = static_cast<std::int32_t>(codes[block] >> 1 ^ (0U - (codes[block] & 1)));
    value_in(air, plane, tile, block) = static_cast<float>(steps) * air::kSteps[plane];
  }
}

void check_tile(const AirState& air, air::Tile tile) {
  constexpr std::array<std::pair<float, float>, AirState::kPlanes> kRanges{{{air::kLeastPressure, kMostPressure},
                                                                            {-air::kFastest, air::kFastest},
                                                                            {-air::kFastest, air::kFastest},
                                                                            {kColdest - kRoomTemperature, kHottest},
                                                                            {0, 1}}};
  const bool awake = air.tiles[air.index_of(tile.column, tile.row)] == AirState::Tile::kAwake;
  for (int plane = 0; plane < AirState::kPlanes; ++plane) {
    for (int block = 0; block < kTileBlocks; ++block) {
      const float value = value_in(air, plane, tile, block);
      const bool may_be_set = awake || plane == AirState::kPressure;
      if (may_be_set ? value >= kRanges[plane].first && value <= kRanges[plane].second : value == 0) continue;
      throw std::invalid_argument("the air near " + std::to_string(tile.column * kChunkWidth) + ", " +
                                  std::to_string(tile.row * kChunkHeight) + " has a value out of range");
    }
  }
}

template <typename Visit>
void for_each_kept_tile(const AirState& air, const Visit& visit) {
  for (int row = 0; row < air.rows; ++row) {
    for (int column = 0; column < air.columns; ++column) {
      if (!air.blank(column, row)) visit(air::Tile{column, row});
    }
  }
}

}  // namespace

AirState::AirState(const Rectangle& world)
    : columns(chunk_columns(world.right)),
      rows(chunk_rows(world.bottom)),
      planes(kPlanes, columns * kTileWidth, rows * kTileHeight),
      tiles(index_of(0, rows)),
      seen(tiles.size()) {}

AirSample air_at(const AirState& air, int x, int y) {
  if (air.tiles.empty()) return {};
  const auto at = [&](int plane) { return *air.planes.at(plane, x / AirState::kBlock, y / AirState::kBlock); };
  return {air::wind_in_block(air, x, y), std::max(at(AirState::kPressure), -1.0F),
          kRoomTemperature + at(AirState::kWarmth), at(AirState::kSpent)};
}

std::string pack(const AirState& air) {
  Packer<AirMembers> packer;
  packer(air.lids, air.pockets);
  for_each_kept_tile(air, [&](air::Tile tile) {
    const std::size_t index = air.index_of(tile.column, tile.row);
    packer(static_cast<std::uint32_t>(index), air.tiles[index] == AirState::Tile::kAwake, air.seen[index]);
    for (int plane = 0; plane < AirState::kPlanes; ++plane) pack_plane(air, plane, tile, packer.bytes);
  });
  return std::move(packer.bytes);
}

AirState unpack_air(std::string_view bytes, const Rectangle& world) {
  AirState air(world);
  unpack_air_over(air, bytes);
  return air;
}

void unpack_air_over(AirState& air, std::string_view bytes) {
  for_each_kept_tile(air, [&](air::Tile tile) {
    air.tiles[air.index_of(tile.column, tile.row)] = AirState::Tile::kBlank;
    for (int plane = 0; plane < AirState::kPlanes; ++plane) {
      for (int y = 0; y < AirState::kTileHeight; ++y)
        std::fill_n(air.planes.at(plane, tile.left(), tile.top() + y), AirState::kTileWidth, 0.0F);
    }
  });
  air.lids.clear();
  air.pockets.clear();
  Unpacker<AirMembers> unpacker(bytes);
  unpacker(air.lids, air.pockets);
  for (std::uint32_t least = 0; !unpacker.finished();) {
    std::uint32_t index = 0;
    bool awake = false;
    unpacker(index, awake);
    if (index < least || index >= air.tiles.size()) throw std::invalid_argument("the air has a tile out of place");
    least = index + 1;
    air.tiles[index] = awake ? AirState::Tile::kAwake : AirState::Tile::kAsleep;
    unpacker(air.seen[index]);
    const air::Tile tile{static_cast<int>(index) % air.columns, static_cast<int>(index) / air.columns};
    for (int plane = 0; plane < AirState::kPlanes; ++plane) unpack_plane(unpacker, air, plane, tile);
  }
}

void check_air(const AirState& air, const Rectangle& world) {
  if (air.tiles.empty() && air.lids.empty()) return;
  if (air.columns != chunk_columns(world.right) || air.rows != chunk_rows(world.bottom)) {
    throw std::invalid_argument("the air is not of the world's size");
  }
  for_each_kept_tile(air, [&](air::Tile tile) { check_tile(air, tile); });
  for (const auto& [column, y, cells] : air.lids) {
    if (column < 0 || column >= air.columns || cells == 0 ||
        !world.contains(column * 64 + 63 - std::countl_zero(cells), y)) {
      throw std::invalid_argument("the air is trapped outside the world");
    }
  }
}

template class StateBox<AirState>;

}  // namespace talus
