// What bodies sound like when they strike, plunge and break.
#pragma once

#include <vector>

#include "audio/sound.hpp"
#include "engine/bodies/events.hpp"
#include "engine/materials/material_table.hpp"

namespace talus {

inline constexpr int kPercussionChannel = 10;  // General MIDI's, on which each key is an instrument

// Its voice follows from the materials' fields, its pitch from its mass, and its gain from its speed and mass.
[[nodiscard]] Note note_of(const BodyImpact& impact, const MaterialTable& materials, int world_width);

// Picks the impacts that are heard, so that a pile which collapses is a clatter and not a buzz.
class BodySounds {
 public:
  static constexpr int kMostInASecond = 10;  // of each kind, after a first few
  static constexpr int kFirstFew = 4;

  // Call it once for each tick.
  void hear(const std::vector<BodyImpact>& impacts, const MaterialTable& materials, int world_width,
            std::vector<Note>& notes);

 private:
  // A sound passes if it stands out from the last one, which fades, and if there have not been too many.
  struct Gate {
    float mask = 0;
    float allowance = kFirstFew;
    int closed_ticks = 0;

    void pass_tick();
    bool admit(Sound& sound);  // which is softer in a crowd
  };

  Gate blows_;
  Gate plunges_;
  Gate breaks_;
};

}  // namespace talus
