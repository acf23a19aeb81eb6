// How each creature of a world stands and moves, from its cell, the cells around it and the time.
#pragma once

#include <span>
#include <vector>

#include "render/cpu/framing.hpp"
#include "render/cpu/particle_look.hpp"

namespace talus {

// No figure reaches further from its cell.
inline constexpr int kFigureReach = kLargestCreature + 2;

// Those of `creatures`, which are their cells, that reach the placement's canvas. `moment` is in ticks.
void add_creature_marks(const WorldState& state, std::span<const Point> creatures, const Palette& palette,
                        const Placement& placement, double moment, std::vector<Mark>& marks);

}  // namespace talus
