#include "platform/user_folders.hpp"

#include <fstream>
#include <string_view>

#include "platform/environment.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

// The variable's value, or else `within_home` under $HOME. The XDG specification has a relative value ignored.
fs::path folder_from_environment(const char* variable, const char* within_home = nullptr) {
  if (fs::path value = environment_variable(variable); value.is_absolute()) return value;
  const fs::path home = within_home != nullptr ? user_home_folder() : "";
  return home.empty() ? home : home / within_home;
}

}  // namespace

fs::path user_home_folder() { return folder_from_environment("HOME"); }

fs::path user_config_folder() { return folder_from_environment("XDG_CONFIG_HOME", ".config"); }

fs::path user_state_folder() { return folder_from_environment("XDG_STATE_HOME", ".local/state"); }

fs::path user_pictures_folder() {
  constexpr std::string_view kStart = "XDG_PICTURES_DIR=\"";
  constexpr std::string_view kHome = "$HOME";
  const fs::path home = user_home_folder();
  fs::path folder = home / "Pictures";
  std::ifstream file(user_config_folder() / "user-dirs.dirs");
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with(kStart)) continue;
    const std::string value = line.substr(kStart.size(), line.rfind('"') - kStart.size());
    folder = value.starts_with(kHome) ? home.string() + value.substr(kHome.size()) : value;
  }
  return folder.is_absolute() ? folder : fs::path();
}

std::vector<std::pair<std::string, fs::path>> user_places() {
  std::vector<std::pair<std::string, fs::path>> places;
  if (const fs::path home = user_home_folder(); !home.empty()) {
    places.emplace_back("Home", home);
    for (const char* name : {"Desktop", "Documents", "Downloads", "Pictures"}) places.emplace_back(name, home / name);
  }
  places.emplace_back("Computer", "/");
  return places;
}

}  // namespace talus
