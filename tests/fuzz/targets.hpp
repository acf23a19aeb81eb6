// What libFuzzer is aimed at: each of the project's own parsers, and whatever first uses the result.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace talus::fuzz {

struct Target {
  const char* name;

  // Throws Refused for bytes that are no such file. Any other exception is a bug.
  void (*use)(std::string_view bytes);

  // Sound files to start from.
  std::vector<std::string> (*seeds)();
};

[[nodiscard]] std::span<const Target> targets();

// Throws std::invalid_argument, with the names that there are.
[[nodiscard]] const Target& target_named(std::string_view name);

// Whether the target takes the bytes, as against refusing them.
bool accepts(const Target& target, std::string_view bytes);

}  // namespace talus::fuzz
