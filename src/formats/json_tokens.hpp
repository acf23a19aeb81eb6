// JSON one token at a time, for files that may be too large to hold as a tree.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

namespace talus {

// A file up to this size is parsed by JsonDocument. A larger one takes no trailing commas, and in UTF-8 is streamed.
inline constexpr std::size_t kLargestJsonTree = std::size_t{1} << 20;

struct JsonToken {
  enum class Type : std::uint8_t { kObject, kList, kEnd, kKey, kString, kNumber, kLiteral };

  Type type = Type::kLiteral;
  int depth = 0;  // how many lists and objects enclose it; a kEnd has the depth of what it closes
  double number = 0;
  std::string_view text;  // of a key, a string, or true, false or null; valid during the visit only

  [[nodiscard]] bool is_whole(double least, double most) const;
  [[nodiscard]] std::string describe() const;  // for a message: 12.5, the text "12", a list
};

// Visits the tokens from the start of `input`, which must be able to seek, until `visit` returns false. Throws Refused,
// with the line and the column, for what is not JSON.
void walk_json(std::istream& input, const std::string& file, const std::function<bool(const JsonToken&)>& visit);

}  // namespace talus
