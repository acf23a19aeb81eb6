#pragma once

#include <cstdint>

namespace talus {

struct Color {
  std::uint8_t red = 255;
  std::uint8_t green = 0;
  std::uint8_t blue = 255;

  bool operator==(const Color&) const = default;
};

}  // namespace talus
