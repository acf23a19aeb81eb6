// Comparisons between sets of materials, and changes that move the player's from one to another.
#pragma once

#include <string>
#include <vector>

#include "io/materials/material_references.hpp"
#include "io/materials/overlay.hpp"

namespace talus {

[[nodiscard]] bool has_same(const std::vector<Material>& materials, const Material& material);

// The custom materials of `before` that `now` lacks, or defines otherwise.
[[nodiscard]] std::vector<Material> missing_from(const MaterialSet& now, const MaterialSet& before);
// The set, with no custom materials but these and those that they need, and only the tags that they use.
[[nodiscard]] MaterialSet with_only(MaterialSet set, std::vector<std::string> names);

// Adds it, or defines its name anew, as an overlay would. It checks neither the limit nor references.
void put_material(MaterialSet& set, Material material);

// `core` with the overlay of `mine`, value for value. It is fit only for comparing and writing.
[[nodiscard]] MaterialSet with_overlay_of(MaterialSet core, const MaterialSet& mine);

}  // namespace talus
