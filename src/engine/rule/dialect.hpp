// The words that the files of shared/ use for cells and materials. shaders/common.glsl defines them for GLSL.
#pragma once

#include <algorithm>
#include <bit>

#include "engine/rule/rule.hpp"
#include "platform/invariant.hpp"

namespace talus::shared {

using std::countr_zero, std::max, std::min, std::popcount;
using TickRef = const Tick&;
using BehaviourRef = const Behaviour&;

inline BehaviourRef behaviour_of(TickRef tick, uint material) { return tick.materials[material]; }

// Each file has a Cell of its own, with only the fields that it needs.
inline bool changed(const auto& cell) { return (cell.grain & kChanged) != 0; }
inline bool airborne(const auto& cell) { return (cell.grain & kAirborne) != 0; }

}  // namespace talus::shared
