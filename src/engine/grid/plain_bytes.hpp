// What the reference's loops do with a chunk's row of 64 bytes. vector_bytes.h does the same with vectors.
#pragma once

#include <array>
#include <cstdint>

#include "engine/grid/chunks.hpp"

namespace talus::plain_bytes {

inline void look_up(const std::array<std::uint8_t, 256>& table, int /*count*/, const std::uint8_t* materials,
                    std::uint8_t* found) {
  for (int x = 0; x < kChunkWidth; ++x) found[x] = table[materials[x]];
}

// Each bit as a byte of 0 or 255.
inline void spread_bits(std::uint64_t bits, std::uint8_t* bytes) {
  for (int x = 0; x < kChunkWidth; ++x) bytes[x] = (bits >> x & 1) != 0 ? 255 : 0;
}

inline std::uint64_t bits_having(const std::uint8_t* bytes, std::uint8_t flags) {
  std::uint64_t bits = 0;
  for (int x = 0; x < kChunkWidth; ++x) bits |= static_cast<std::uint64_t>((bytes[x] & flags) != 0) << x;
  return bits;
}

inline std::uint64_t bits_differing(const std::uint8_t* first, const std::uint8_t* second) {
  std::uint64_t bits = 0;
  for (int x = 0; x < kChunkWidth; ++x) bits |= static_cast<std::uint64_t>(first[x] != second[x]) << x;
  return bits;
}

}  // namespace talus::plain_bytes
