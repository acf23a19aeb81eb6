// Which materials count as parts of a machine, for those who show or choose materials.
#pragma once

#include "engine/materials/material.hpp"

namespace talus {

// Whether it does more with current than to shine.
[[nodiscard]] inline bool is_load(const Electric& electric) {
  return electric.drives || electric.opens || electric.temperature || !electric.attracts.empty() ||
         electric.note.voice != NoteVoice::kNone;
}

[[nodiscard]] inline bool is_lamp(const Electric& electric) {
  constexpr int kLeastLampEmission = 200;
  return electric.role == ElectricRole::kConductor && electric.emission >= kLeastLampEmission && !is_load(electric);
}

// Not a metal or a brine that merely conducts.
[[nodiscard]] inline bool is_machine_part(const Material& material) {
  const Electric& electric = material.electric;
  if (material.passes.what != 0 || material.clones > 0) return true;
  if (electric.role != ElectricRole::kConductor) return electric.role != ElectricRole::kNone;
  return is_lamp(electric) || is_load(electric);
}

}  // namespace talus
