// The user's own folders. None need exist, and each is empty if it is not known.
#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace talus {

[[nodiscard]] std::filesystem::path user_home_folder();

// For all programs' settings: ~/.config, or AppData\Roaming. XDG_CONFIG_HOME overrides it on every system.
[[nodiscard]] std::filesystem::path user_config_folder();

// For what they keep on this machine: ~/.local/state, or AppData\Local. Likewise XDG_STATE_HOME.
[[nodiscard]] std::filesystem::path user_state_folder();

[[nodiscard]] std::filesystem::path user_pictures_folder();

// Where one starts to look for a file, by name: the home, its usual folders, and each root.
[[nodiscard]] std::vector<std::pair<std::string, std::filesystem::path>> user_places();

}  // namespace talus
