// The little figure that stands for a creature, as the marks of particle_look.hpp.
#pragma once

#include <vector>

#include "render/cpu/particle_look.hpp"

namespace talus {

struct CreatureFigure {
  Gait gait = Gait::kWalk;
  int size = 1;     // the creature's own; a small flier is an insect
  Vector2 middle;   // or for a walker, the ground under its middle
  Vector2 ahead;    // from tail to nose, and as long as the figure
  Vector2 up;       // towards its back, and as long
  float scale = 1;  // pixels along a unit of those. The fewer it covers, the plainer it is
  Color body;
  Color trim;  // of legs, fins and wings
  std::optional<Color> cargo{};
  float beat = 0;        // of its tail, wings or feelers, in turns
  float stride = 0;      // of a walker's legs, in turns
  bool perched = false;  // a flier folds its wings
};

// One so small has no shape, as plankton has none, unless it flies.
[[nodiscard]] constexpr bool is_speck(Gait gait, int size) { return gait != Gait::kFly && size <= 2; }

// In the material's colours, at the origin, facing right and one unit long.
[[nodiscard]] CreatureFigure figure_of(const Material& material);

void add_figure_marks(const CreatureFigure& figure, std::vector<Mark>& marks);

}  // namespace talus
