// Reads the geometry of a scene file. A figure may reach one extent beyond each edge.
#pragma once

#include "io/scenes/scene.hpp"
#include "io/text/json_reader.hpp"

namespace talus {

[[nodiscard]] Place read_pair(const JsonField& field, Place least, Place most);

[[nodiscard]] std::vector<Place> read_places(const JsonField& field, FigureKind kind, Place extent);

// From whichever of "rectangle", "disc", "line" and "polygon" the object has, and the options of that kind.
[[nodiscard]] Figure read_figure(JsonObject& fields, Place extent);

// From two opposite corners.
[[nodiscard]] Figure read_rectangle(const JsonField& field, Place extent);

// A figure of a part, put where [x, y, size, degrees] says. A negative size mirrors it, before it is turned.
struct FigurePlacement {
  Place origin;
  double size = 1;
  double degrees = 0;  // clockwise
};
[[nodiscard]] FigurePlacement read_placement(const JsonField& field, Place extent);
[[nodiscard]] Place turned(Place way, double degrees);
[[nodiscard]] Place placed(Place place, const FigurePlacement& placement);
[[nodiscard]] Figure placed(Figure figure, const FigurePlacement& placement);

}  // namespace talus
