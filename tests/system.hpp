// What tests ask of the operating system, on any of them.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <random>
#include <string>

namespace talus {

#ifdef _WIN32
inline constexpr bool kIsWindows = true;
#else
inline constexpr bool kIsWindows = false;
#endif

// New and empty, among the temporary files. Its name needs more than ASCII.
inline std::filesystem::path make_test_folder() {
  std::random_device dice;
  while (true) {
    std::filesystem::path folder = std::filesystem::temp_directory_path() / ("talus-砂-" + std::to_string(dice()));
    if (std::filesystem::create_directory(folder)) return folder;
  }
}

// An empty path unsets it.
inline void set_variable(const std::filesystem::path& name, const std::filesystem::path& value) {
#ifdef _WIN32
  ::_wputenv_s(name.c_str(), value.c_str());
#else
  value.empty() ? ::unsetenv(name.c_str()) : ::setenv(name.c_str(), value.c_str(), 1);
#endif
}

// Windows has no such modes.
inline bool is_closed_to_others(const std::filesystem::path& folder) {
  return kIsWindows ? std::filesystem::is_directory(folder)
                    : std::filesystem::status(folder).permissions() == std::filesystem::perms::owner_all;
}

}  // namespace talus
