// The outer layer of a link: its two parts as text that an address can hold.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace talus::links {

inline constexpr std::size_t kLargestOutline = std::size_t{64} << 20;

struct LinkParts {
  std::string outline;  // all but the planes
  std::string planes;   // as the BitCoder wrote them
};

[[nodiscard]] std::uint32_t checksum_of(std::string_view bytes);

[[nodiscard]] std::string text_of(const LinkParts& parts);
// Spaces and line breaks do not count, nor does what follows the end. Throws std::invalid_argument or TooLarge.
[[nodiscard]] LinkParts parts_of(std::string_view text);

}  // namespace talus::links
