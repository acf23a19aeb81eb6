#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

namespace talus {

inline constexpr std::uint64_t kUnknownMemory = std::numeric_limits<std::uint64_t>::max();

// The bytes that the system could still give this program, or kUnknownMemory where it does not say. Linux grants an
// allocation that it cannot honour and kills the program later, so it has to be asked first.
[[nodiscard]] std::uint64_t system_free_memory();

// The bytes that this program has allocated and not freed, or 0 where the allocator does not tell.
[[nodiscard]] std::size_t heap_bytes();

inline constexpr std::size_t kHugePage = std::size_t{2} << 20;

// Asks for a block that starts on a multiple of kHugePage to be kept in pages of that size. It is only a hint.
void prefer_huge_pages(void* block, std::size_t bytes);

}  // namespace talus
