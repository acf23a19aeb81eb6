// The props of data/props.json: parts that every scene has without defining them.
#pragma once

#include <cstddef>

#include "io/scenes/figure_reader.hpp"

namespace talus {

inline constexpr const char* kPropsFile = "props.json";
inline constexpr Place kPropExtent{kDefaultWidth, kDefaultHeight};  // that they are drawn for

[[nodiscard]] const NameIndex& prop_names();
// As in a scene's "parts".
[[nodiscard]] Json prop_definition(std::size_t index);

// Whatever a scene's units, a prop of size 1 is as many cells high in a world of the default height.
[[nodiscard]] FigurePlacement prop_placement(FigurePlacement placement, Place extent);

}  // namespace talus
