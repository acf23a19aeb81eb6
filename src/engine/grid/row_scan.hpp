// For scans that pass over a row's cells eight at a time. A grid's border lets them read beyond the row.
#pragma once

#include <cstdint>
#include <cstring>

namespace talus {

inline constexpr int kScanCells = sizeof(std::uint64_t);

inline std::uint64_t eight_at(const std::uint8_t* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

inline bool eight_alike(const std::uint8_t* bytes) {
  return eight_at(bytes) == *bytes * std::uint64_t{0x0101010101010101};
}

}  // namespace talus
