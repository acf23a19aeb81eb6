#pragma once

#include <array>
#include <string>

#include "io/text/hex_color.hpp"
#include "io/text/json_reader.hpp"

namespace talus {

// From "#rrggbb", "#rgb" or [red, green, blue]. What cannot be read stays as it was.
inline void read_color(const JsonField& field, Color& color) {
  if (const std::optional<Color> written = hex_color(tidy(field.value().string()))) {
    color = *written;
    return;
  }
  if (!field.expect(JsonType::kArray, R"(a colour such as "#506030" or [80, 96, 48])")) return;
  const std::array channels{&color.red, &color.green, &color.blue};
  if (field.value().size() != channels.size()) {
    field.fail("expected the three numbers [red, green, blue], not " + std::to_string(field.value().size()));
    return;
  }
  std::size_t next = 0;
  field.for_each_item([&](const JsonField& item) {
    std::uint8_t& channel = *channels.at(next++);
    channel = static_cast<std::uint8_t>(item.integer(0, 255).value_or(channel));
  });
}

}  // namespace talus
