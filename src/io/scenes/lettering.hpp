// Text in a scene, as the lines that draw its letters.
#pragma once

#include <vector>

#include "io/scenes/scene.hpp"
#include "io/text/json_reader.hpp"

namespace talus {

// From a shape's "text", "at", "height" and "radius". A letter that the font lacks is left blank, with a warning.
[[nodiscard]] std::vector<Figure> read_lettering(JsonObject& fields, Place extent);

}  // namespace talus
