#pragma once

#include "engine/circuits/events.hpp"
#include "engine/materials/agent_table.hpp"
#include "engine/particles/items.hpp"

namespace talus::circuits {

// What a part plays, given the box around its cells.
[[nodiscard]] inline NoteEvent note_of(const MaterialTable& materials, MaterialId material, const Rectangle& box,
                                       int world_height) {
  const Wiring& wiring = materials.agents().wiring(material);
  const int height = 2 * world_height - box.top - box.bottom;  // of its middle, in half cells
  const auto among = [&](int count) { return height * count / (2 * world_height); };
  return {Vector2{static_cast<float>(box.left + box.right), static_cast<float>(box.top + box.bottom)} * 0.5F, material,
          wiring.degree >= 0 ? wiring.degree : among(kHighestNote + 1),
          wiring.key_count > 0 ? wiring.keys[among(wiring.key_count)] : -1};
}

}  // namespace talus::circuits
