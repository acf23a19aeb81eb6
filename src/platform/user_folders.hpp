// Folders that the environment names. None need exist, and each is empty if it is not known.
#pragma once

#include <cstdlib>
#include <filesystem>

namespace talus {

// The variable's value, or else `within_home` under $HOME. The XDG specification has a relative value ignored.
[[nodiscard]] inline std::filesystem::path folder_from_environment(const char* variable,
                                                                   const char* within_home = nullptr) {
  const char* value = std::getenv(variable);
  if (value != nullptr && std::filesystem::path(value).is_absolute()) return value;
  const std::filesystem::path home = within_home != nullptr ? folder_from_environment("HOME") : "";
  return home.empty() ? home : home / within_home;
}

// That of all programs, such as ~/.config.
[[nodiscard]] inline std::filesystem::path user_config_folder() {
  return folder_from_environment("XDG_CONFIG_HOME", ".config");
}

}  // namespace talus
