#pragma once

#include "engine/world/world_state.hpp"

namespace talus {

struct ResizedWorld {
  WorldState state;
  BodyRecipe bodies;  // to be applied to it: those that the new edges have cut lie in it as fixed cells
};

// The world whose bounds are `frame`, which is given in the old one's cells and may reach beyond it. All that lies in
// the frame is kept, but for the air's wind, warmth and pressure. Throws as Grid does.
[[nodiscard]] ResizedWorld resized(const WorldState& state, const Rectangle& frame);

}  // namespace talus
