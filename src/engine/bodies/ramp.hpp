// A gentle slope of cells is a stair, on which a wheel would stand still. So for a wheel a ramp lies on each tread.
#pragma once

#include <optional>

#include "engine/bodies/terrain.hpp"

namespace talus::bodies {

struct Ramp {
  Vector2 top;  // the middle of the cell of the step that it leads up to
  Vector2 normal;
};

// That of the tread within a few cells beneath a place, if it has one there.
[[nodiscard]] std::optional<Ramp> ramp_under(Terrain& terrain, Vector2 place);

}  // namespace talus::bodies
