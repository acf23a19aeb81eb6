#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/materials/color.hpp"

namespace talus {

// The colour that "#rrggbb" or "#rgb" gives.
[[nodiscard]] inline std::optional<Color> hex_color(std::string_view text) {
  if (!text.starts_with('#') || (text.size() != 7 && text.size() != 4)) return std::nullopt;
  std::uint32_t bits = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, bits, 16).ptr != end) return std::nullopt;
  const auto channel = [&](int place) {
    return static_cast<std::uint8_t>(text.size() == 7 ? bits >> (8 * place) : (bits >> (4 * place) & 15) * 17);
  };
  return Color{channel(2), channel(1), channel(0)};
}

}  // namespace talus
