// Bytes written as %2F, as in an address.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace talus {

// Escapes each of the `special` characters, and % itself.
[[nodiscard]] inline std::string percent_encoded(std::string_view text, std::string_view special) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string escaped;
  for (const char character : text) {
    const auto byte = static_cast<std::uint8_t>(character);
    const bool plain = character != '%' && special.find(character) == std::string_view::npos;
    escaped += plain ? std::string(1, character) : std::string{'%', kDigits[byte / 16], kDigits[byte % 16]};
  }
  return escaped;
}

// A % that begins no escape stays.
[[nodiscard]] inline std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::uint8_t byte = text[at];
    if (byte == '%' && at + 2 < text.size()) {
      const char* digits = text.data() + at + 1;
      std::uint8_t escaped = 0;
      if (std::from_chars(digits, digits + 2, escaped, 16).ptr == digits + 2) {
        byte = escaped;
        at += 2;
      }
    }
    plain += static_cast<char>(byte);
  }
  return plain;
}

}  // namespace talus
