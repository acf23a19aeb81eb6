// What happened in the circuits in one tick.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/grid/cell.hpp"
#include "engine/particles/vector2.hpp"

namespace talus {

// A part has played the `electric.note` of its material.
struct NoteEvent {
  Vector2 position;  // the middle of the part
  MaterialId material = kAir;
  int degree = 0;     // of the world's scale
  int midi_key = -1;  // or -1 for the degree's
};

struct CircuitEvents {
  static constexpr int kMostNotes = 16;

  std::uint64_t tick = 0;          // in which they happened: the world's tick before the step
  std::vector<NoteEvent> notes{};  // from the top left; no two are alike but for their position
};

}  // namespace talus
