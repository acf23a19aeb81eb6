#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/materials/material_table.hpp"

namespace talus {

struct PaletteGroup {
  std::string heading;
  std::vector<MaterialId> materials;  // never empty
};

// All materials but Air, in the order in which the files name them and their groups. A search keeps those that have
// each of its words, in any letter case, and groups them by where: first in their name, then in their synonyms, and
// then in their group, description or tags.
[[nodiscard]] std::vector<PaletteGroup> palette_groups(const MaterialTable& materials, std::string_view search = {});

// What a search picks: the first that it finds.
[[nodiscard]] std::optional<MaterialId> best_match(const MaterialTable& table, const std::string& search);

inline constexpr const char* kNoMaterialFound = "No material has that in its name, synonyms, description or tags.";

}  // namespace talus
