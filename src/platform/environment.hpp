#pragma once

#include <string>

namespace talus {

// In UTF-8, which std::getenv does not give everywhere. It is empty if the variable is not set.
[[nodiscard]] std::string environment_variable(const char* name);

}  // namespace talus
