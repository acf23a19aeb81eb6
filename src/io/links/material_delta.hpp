// A world's materials, as what they add to a dictionary: one of the sets that Talus has shipped, kept in data/links.
#pragma once

#include <string>
#include <string_view>

namespace talus::links {

// Against the dictionary whose name comes last. Any text comes back whole; the less it shares, the longer this is.
[[nodiscard]] std::string material_delta(std::string_view snapshot);
// Throws std::invalid_argument.
[[nodiscard]] std::string snapshot_from(std::string_view delta);

}  // namespace talus::links
