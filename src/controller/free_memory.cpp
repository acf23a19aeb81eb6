#include "controller/free_memory.hpp"

#include <algorithm>
#include <fstream>
#include <string>
#include <string_view>

namespace talus {
namespace {

// The number that follows a word in one of the kernel's reports, or that begins it if the word is empty.
std::uint64_t reported(const char* path, std::string_view word, std::uint64_t unit = 1) {
  std::ifstream report(path);
  std::string read;
  while (read != word && report >> read) {
  }
  std::uint64_t number = 0;
  return report >> number ? number * unit : kUnknownMemory;
}

}  // namespace

std::uint64_t system_free_memory() {
  const std::uint64_t machine = reported("/proc/meminfo", "MemAvailable:", 1024);
  // A container may have a lower limit of its own.
  const std::uint64_t limit = reported("/sys/fs/cgroup/memory.max", "");
  const std::uint64_t used = reported("/sys/fs/cgroup/memory.stat", "anon");
  if (limit == kUnknownMemory || used == kUnknownMemory) return machine;
  return std::min(machine, limit - std::min(limit, used));
}

}  // namespace talus
