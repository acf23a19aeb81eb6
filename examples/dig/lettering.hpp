#pragma once

#include <functional>
#include <string_view>

namespace dig {

inline constexpr int kLetterPitch = 4;

// Calls dot(x, y) for each pixel of a line of capitals and digits, each 3 by 5. Anything else is a space.
void for_each_dot(std::string_view text, const std::function<void(int, int)>& dot);

}  // namespace dig
