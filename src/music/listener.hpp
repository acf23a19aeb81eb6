#pragma once

#include <cstdint>
#include <optional>

#include "engine/particles/events.hpp"
#include "music/cell_survey.hpp"
#include "music/sound.hpp"

namespace talus {

class World;

// Decides what each tick sounds like. It only reads the world, and takes no notice of mute.
class Listener {
 public:
  // Call it once after each tick. The sandbox's sounds are the ambience, blasts, and particles that strike cells.
  [[nodiscard]] Heard hear(const World& world, bool sandbox);

 private:
  void hear_pings(const World& world, const ParticleEvents& events, Heard& heard);
  void hear_sandbox(const World& world, const ParticleEvents& events, Heard& heard);

  std::optional<CollisionEvent> hardest_{};  // in this frame of two ticks
  float crowding_ = 0;                       // about how many pings still ring
  int ticks_until_blast_ = 0;
  int ticks_until_impact_ = 0;
  CellSurvey survey_;
  Ambience ambience_;
};

}  // namespace talus
