// Reads one entry of a material file. material_set_reader.cpp deals with names, limits and the file as a whole.
#pragma once

#include <optional>

#include "engine/materials/material.hpp"
#include "io/text/json_reader.hpp"

namespace talus {

struct MaterialContext {
  NameIndex materials;
  NameIndex tags;
  bool verbatim = false;  // for a snapshot: keep text as it is, and allow all that the engine allows
};

// Lays the entry's fields over `start`, whose name stays if it has one. Nothing, if the material is rejected. `entry`
// reports its errors to `log`, as Severity::kRejectMaterial.
[[nodiscard]] std::optional<Material> read_material(const JsonField& entry, const MaterialContext& context,
                                                    const ProblemLog& log, Material start = {});

}  // namespace talus
