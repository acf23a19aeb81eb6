#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace talus {

// The lines of a sign, from any bytes: each is tidy, and there is no blank one at either end.
[[nodiscard]] std::vector<std::string> sign_lines(std::string_view text);

// Those lines as one text.
[[nodiscard]] std::string sign_text(std::string_view text);

// The characters of one, with its accents joined to their letters and without those that are not seen.
[[nodiscard]] std::u32string drawn_characters(std::string_view line);

}  // namespace talus
