// The look of hinges, ropes and the hand's line, as the marks of particle_look.hpp.
#pragma once

#include <vector>

#include "engine/bodies/body_state.hpp"
#include "render/cpu/particle_look.hpp"

namespace talus {

// The corners of a rope of this length between two places: those two if it is taut, or else a curve that hangs down.
[[nodiscard]] std::vector<Vector2> rope_path(const Link& link, float length);

// `size` is that of ornaments: 1 in a world of the usual size.
void add_joint_marks(const BodyState& state, float size, std::vector<Mark>& marks);

}  // namespace talus
