// Painting a creature or a growing tip, of which each cell is a whole animal or tree.
#pragma once

#include <functional>
#include <optional>

#include "engine/history/history.hpp"

namespace talus {

// Puts a few, well apart from each other and from those that are there, within `box` where `inside` is true. The first
// goes to `aim`. Each takes the place of `replaced` if that is given, or else of Air or of what it lives or grows in.
void scatter(History& history, MaterialId material, Point aim, const Rectangle& box,
             const std::function<bool(Point)>& inside, std::optional<MaterialId> replaced = {});
void scatter(History& history, MaterialId material, const Shape& shape, std::optional<MaterialId> replaced = {});

}  // namespace talus
