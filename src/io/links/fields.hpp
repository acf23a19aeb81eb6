// The fields of a link's bytes. A number has four bytes, and a text has its size before it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "platform/byte_order.hpp"

namespace talus::links {

[[nodiscard]] inline std::string number_field(std::size_t number) { return to_little_endian(number, 4); }
[[nodiscard]] inline std::string text_field(std::string_view text) { return number_field(text.size()).append(text); }

// Throws std::invalid_argument past the end.
struct FieldReader {
  std::string_view rest;

  std::string_view bytes(std::uint64_t size) {
    if (size > rest.size()) throw std::invalid_argument("the link is cut short; ask for it again, or for the file");
    const std::string_view taken = rest.substr(0, size);
    rest.remove_prefix(size);
    return taken;
  }
  int byte() { return static_cast<int>(from_little_endian(bytes(1))); }
  std::uint32_t number() { return static_cast<std::uint32_t>(from_little_endian(bytes(4))); }
  std::string_view text() { return bytes(number()); }
};

}  // namespace talus::links
