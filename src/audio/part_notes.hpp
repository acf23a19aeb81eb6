// What the parts of machines sound like.
#pragma once

#include <cstdint>

#include "audio/sound.hpp"
#include "engine/circuits/events.hpp"
#include "engine/materials/machine_fields.hpp"
#include "engine/particles/settings.hpp"

namespace talus {

// The note of an event in the given tick, in the middle of the stereo field. A drum on the percussion channel sounds
// like its General MIDI key. With a tempo, the note lies on the last step of the grid, and is accented on a beat.
[[nodiscard]] Note note_of(const NoteEvent& event, const PartNote& part, const ParticleSettings& settings,
                           std::uint64_t tick);

}  // namespace talus
