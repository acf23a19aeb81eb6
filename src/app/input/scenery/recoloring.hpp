#pragma once

#include <cstdint>

#include "engine/materials/color.hpp"

namespace talus {

// The settings of the brush that tints cells.
struct Recoloring {
  enum class Job : std::uint8_t { kTint, kRemove, kPick };

  Color color{214, 69, 65};
  Job job = Job::kTint;
  bool one_material = false;  // only the first that a stroke touches
};

}  // namespace talus
