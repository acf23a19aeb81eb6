// The Flip command.
#include "engine/circuits/memory.hpp"
#include "engine/grid/material_flood.hpp"
#include "engine/world/edits.hpp"

namespace talus {

void perform(const Flip& flip, WorldState& state, const ChangeListener& changed) {
  Grid& grid = state.grid;
  if (!grid.bounds().contains(flip.at.x, flip.at.y)) return;
  const Cell cell = grid.at(flip.at.x, flip.at.y);
  const ElectricRole role = (*state.materials)[cell.material].role;
  if (role != ElectricRole::kSwitch && role != ElectricRole::kTouchSensor) return;

  const Bitmap part(cells_joined_to(grid, flip.at));
  std::uint8_t held = 0;
  part.for_each([&](int x, int y) { held |= grid.grain_row(y)[x]; });
  const std::uint8_t memory = role == ElectricRole::kSwitch ? ~held & kClosed : circuits::kFreshPress;
  part.for_each([&](int x, int y) { grid.grain_row(y)[x] = (grid.grain_row(y)[x] & ~kMemory) | memory; });
  changed(part.box);
}

}  // namespace talus
