#pragma once

#include <string_view>

namespace talus {

// The bytes of the font that the build found, or none.
[[nodiscard]] std::string_view interface_font();

}  // namespace talus
