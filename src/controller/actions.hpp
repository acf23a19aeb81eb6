// The one table of what a player can ask for. Keys, buttons and their tooltips all come from it.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace talus {

enum class Action : std::uint8_t { kTogglePause, kClear, kReset, kReloadMaterials };

struct Key {
  char32_t character = 0;  // a letter is in lower case
  bool control = false;

  bool operator==(const Key&) const = default;
};

struct ActionInfo {
  Action action;
  Key key;
  const char* label;
  const char* help;
};

[[nodiscard]] std::span<const ActionInfo> actions();

// As a player would write it: "Space", "Ctrl+R".
[[nodiscard]] std::string to_string(Key key);

}  // namespace talus
