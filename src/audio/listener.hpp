#pragma once

#include <cstdint>
#include <optional>

#include "audio/body_sounds.hpp"
#include "audio/cell_survey.hpp"
#include "audio/sound.hpp"
#include "engine/particles/events.hpp"

namespace talus {

class World;

// Decides what each tick sounds like. It only reads the world, and takes no notice of mute.
class Listener {
 public:
  // Call it once after each tick. The sandbox's sounds are the ambience, blasts, particles that strike cells, and
  // bodies. Of those only the bodies' are notes, and so wanted where nothing is `audible`.
  [[nodiscard]] Heard hear(const World& world, bool sandbox, bool audible = true);
  // In its place: all but the ambience, which alone needs a look at the cells.
  [[nodiscard]] Heard hear_struck(const World& world, bool sandbox, bool audible = true);

 private:
  // The more sounds of a kind there are, the softer each is, so a crowd shimmers and does not roar.
  struct Crowd {
    float ringing = 0;

    void thin();            // by a tick
    float join(float few);  // the newcomer's gain, which is 1 among so few
  };

  void hear_parts(const World& world, Heard& heard);
  void hear_pings(const World& world, const ParticleEvents& events, Heard& heard);
  void hear_sandbox(const World& world, const ParticleEvents& events, Heard& heard);

  std::optional<CollisionEvent> hardest_{};  // in this frame of two ticks
  Crowd chimes_;
  Crowd pings_;
  Crowd parts_;
  int ticks_until_blast_ = 0;
  int ticks_until_impact_ = 0;
  BodySounds bodies_;
  CellSurvey survey_;
  Ambience ambience_;
};

}  // namespace talus
