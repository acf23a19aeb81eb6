// Which materials count as parts of a machine, for those who show or choose materials.
#pragma once

#include "engine/materials/material.hpp"

namespace talus {

[[nodiscard]] inline bool is_lamp(const Electric& electric) {
  constexpr int kLeastLampEmission = 200;
  return electric.role == ElectricRole::kConductor && electric.emission >= kLeastLampEmission;
}

// Not a metal or a brine that merely conducts.
[[nodiscard]] inline bool is_machine_part(const Material& material) {
  const Electric& electric = material.electric;
  if (material.passes.what != 0 || material.clones > 0) return true;
  if (electric.role != ElectricRole::kConductor) return electric.role != ElectricRole::kNone;
  return is_lamp(electric) || electric.drives || electric.opens || electric.temperature || !electric.attracts.empty() ||
         electric.note.voice != NoteVoice::kNone;
}

}  // namespace talus
