// What is remembered from one run to the next. docs/saving.md describes the file.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/problem.hpp"

namespace talus {

inline constexpr const char* kSettingsFile = "settings.json";  // in the config folder

// Whatever is empty, 0 or missing from a map has never been chosen.
struct Settings {
  std::string theme;
  std::vector<std::string> hotbar;                       // materials' names, from the key 1
  std::map<std::string, bool> toggles;                   // such as "bloom"
  std::map<std::string, std::filesystem::path> folders;  // where each kind of file dialog was last
  int bloom_percent = 100;
  int volume_percent = 100;
  int window_width = 0;
  int window_height = 0;
  bool maximized = false;
  std::string page{};  // the address that the window's links start with

  bool operator==(const Settings&) const = default;
};

// From a file's bytes: whatever can be read, and warnings. Throws Refused if they are not JSON.
[[nodiscard]] Settings read_settings(std::string_view bytes, const std::string& file, Problems& problems);

// A missing file gives the defaults. A damaged one gives whatever can be read, and warnings.
[[nodiscard]] Settings load_settings(const std::filesystem::path& path, Problems& problems);

// Writes what differs between `before` and `after` into the file as it is now, so that the changes of other windows
// stay. A file that holds anything which would not be written back is first copied; it returns where to, or an empty
// path. Makes the folder if need be, and throws std::runtime_error.
std::filesystem::path change_settings(const std::filesystem::path& path, const Settings& before, const Settings& after);

}  // namespace talus
