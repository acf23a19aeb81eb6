#pragma once

#include <map>
#include <string>

namespace host {

// For each name of the release: its type, and its offset, size or value.
using Facts = std::map<std::string, std::string>;

[[nodiscard]] Facts released_facts();
[[nodiscard]] Facts current_facts();

}  // namespace host
