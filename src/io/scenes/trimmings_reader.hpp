// Reads a scene's tints, signs and edges.
#pragma once

#include <vector>

#include "io/scenes/scene.hpp"
#include "io/text/json_reader.hpp"

namespace talus {

// No tint if the field is left out.
[[nodiscard]] Tint read_tint(const JsonField& field);

[[nodiscard]] std::vector<SceneSign> read_signs(const JsonField& list, Place extent);

// From one word for all four, or an object with a word for some.
[[nodiscard]] Edges read_edges(const JsonField& field);

}  // namespace talus
