// How a material's values are checked as it is compiled. All throw std::invalid_argument.
#pragma once

#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace talus {

inline void require(bool condition, const char* problem) {
  if (!condition) throw std::invalid_argument(problem);
}

inline int in_range(int value, int least, int most, const char* field) {
  if (value < least || value > most) throw std::invalid_argument(std::string(field) + " is out of range");
  return value;
}

inline std::uint8_t percentage(std::uint8_t value) {
  require(value <= 100, "a chance or an intensity is above 100");
  return value;
}

inline constexpr std::uint64_t kMillion = 1'000'000;

// Of a percent.
inline std::uint32_t millionths(double chance) {
  require(chance >= 0 && chance <= 100, "a chance is not from 0 to 100");
  return static_cast<std::uint32_t>(std::llround(chance * kMillion));
}

}  // namespace talus
