#pragma once

#include "engine/grid/cell.hpp"
#include "engine/materials/color.hpp"

namespace talus {

// All zeros is no tint, so black gets a trace of blue.
[[nodiscard]] constexpr Tint tint_of(Color color) {
  const Tint tint{color.red, color.green, color.blue};
  return tint == Tint{} ? Tint{0, 0, 1} : tint;
}

[[nodiscard]] constexpr Color color_of_tint(Tint tint) { return {tint[0], tint[1], tint[2]}; }

}  // namespace talus
