// Reads a parsed material file into a set. Each function throws Refused if the file as a whole is unusable.
#pragma once

#include "io/materials/material_file.hpp"
#include "io/text/json.hpp"

namespace talus {

[[nodiscard]] LoadedMaterials read_core_set(Json root, const std::string& file, const Includer& includer);
[[nodiscard]] LoadedMaterials read_overlaid_set(MaterialSet base, Json root, const std::string& file);
[[nodiscard]] MaterialSet read_snapshot_set(Json root, const std::string& file);

}  // namespace talus
