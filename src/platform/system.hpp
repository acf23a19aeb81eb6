#pragma once

#include <ctime>
#include <string>

namespace talus {

#ifdef __linux__
inline constexpr bool kIsLinux = true;
#else
inline constexpr bool kIsLinux = false;
#endif

// No other running program has the same.
[[nodiscard]] long process_number();

[[nodiscard]] bool errors_go_to_terminal();

// As std::strftime writes it, in the user's time zone. Any thread may ask.
[[nodiscard]] std::string local_time(std::time_t time, const char* format);

}  // namespace talus
