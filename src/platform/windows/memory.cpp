#include "platform/memory.hpp"

#include "platform/windows/win32.hpp"

namespace talus {

// What is left of the memory and the page file together. Windows refuses an allocation beyond it.
std::uint64_t system_free_memory() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  return ::GlobalMemoryStatusEx(&status) != FALSE ? status.ullAvailPageFile : kUnknownMemory;
}

std::size_t heap_bytes() { return 0; }

void prefer_huge_pages(void* /*block*/, std::size_t /*bytes*/) {}  // they need a privilege that users lack

}  // namespace talus
