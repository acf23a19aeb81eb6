#include "controller/actions.hpp"

#include <array>
#include <cctype>

namespace talus {

std::span<const ActionInfo> actions() {
  static constexpr std::array<ActionInfo, 4> kActions{{
      {Action::kTogglePause, {' '}, "Pause", "Stop or restart time. You can paint while it is stopped."},
      {Action::kClear, {'c'}, "Clear", "Empty the world."},
      {Action::kReset, {'r'}, "Reset", "Go back to the world as it was opened."},
      {Action::kReloadMaterials, {'r', true}, "Reload materials", "Read the material files again, and keep the world."},
  }};
  return kActions;
}

std::string to_string(Key key) {
  const std::string name =
      key.character == ' ' ? "Space" : std::string(1, static_cast<char>(std::toupper(static_cast<int>(key.character))));
  return key.control ? "Ctrl+" + name : name;
}

}  // namespace talus
