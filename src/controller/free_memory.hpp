#pragma once

#include <cstdint>
#include <limits>

namespace talus {

inline constexpr std::uint64_t kUnknownMemory = std::numeric_limits<std::uint64_t>::max();

// The bytes that the system could still give this program, or kUnknownMemory where it does not say. Linux grants an
// allocation that it cannot honour and kills the program later, so it has to be asked first.
[[nodiscard]] std::uint64_t system_free_memory();

}  // namespace talus
