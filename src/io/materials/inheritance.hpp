// What `like`, `amend` and `without` do to a material's values.
#pragma once

#include <string>
#include <string_view>

#include "engine/materials/material.hpp"
#include "io/text/text.hpp"

namespace talus {

// What a material that is like `model` starts from: all but the words and flags that identify the model. Where the
// model names itself, this names itself.
[[nodiscard]] Material likeness_of(Material model, const std::string& name);

// `color`, changed by as much as `from` has changed into `to`.
[[nodiscard]] Color moved_along(Color color, Color from, Color to);

// Puts the field at a path such as "heat.above" or "tags.wet" back to its default. Returns what is wrong with the path.
[[nodiscard]] std::string reset_field(Material& material, std::string_view path, const NameIndex& tags);

// The changes that made `amended` of `original`, made to `base` instead.
[[nodiscard]] Material amended_alike(const Material& original, const Material& amended, Material base);

}  // namespace talus
