#pragma once

#include <cstdint>
#include <string_view>

namespace talus {

enum class Weight : std::uint8_t { kRegular, kBold };

// The bytes of the font that the build found, or none.
[[nodiscard]] std::string_view interface_font(Weight weight);

}  // namespace talus
