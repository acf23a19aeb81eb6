// SDL's keys, as the controller and Dear ImGui name them.
#pragma once

#include <imgui.h>

#include <optional>

#include "controller/input.hpp"

struct SDL_Keysym;

namespace talus {

[[nodiscard]] Key key_of(const SDL_Keysym& key);

// The key's meaning in a text field or a dialog, if it has one.
[[nodiscard]] std::optional<ImGuiKey> editing_key_of(const SDL_Keysym& key);

}  // namespace talus
