#include "engine/circuits/drive.hpp"

#include <array>
#include <limits>

namespace talus::circuits {

Drive drive_in(const Grid& grid, const MaterialTable& materials, const Rectangle& area, bool round) {
  std::array<bool, 256> drives{};
  for (int id = 0; id < materials.count(); ++id) {
    drives[id] = (materials[static_cast<MaterialId>(id)].agency & kDrives) != 0;
  }
  // Distances are squared, and in half cells.
  std::int64_t nearest = round ? std::int64_t{area.width()} * area.width() : std::numeric_limits<std::int64_t>::max();
  Drive drive = Drive::kUnwired;
  const Rectangle inside = area.clipped_to(grid.bounds());
  for (int y = inside.top; y < inside.bottom; ++y) {
    const MaterialId* row = grid.material_row(y);
    for (int x = inside.left; x < inside.right; ++x) {
      if (!drives[row[x]]) continue;
      const std::int64_t across = 2 * x + 1 - area.left - area.right;
      const std::int64_t down = 2 * y + 1 - area.top - area.bottom;
      if (across * across + down * down >= nearest) continue;
      nearest = across * across + down * down;
      drive = (grid.grain_row(y)[x] & kLive) != 0 ? Drive::kLive : Drive::kDead;
    }
  }
  return drive;
}

bool is_cut_off(const Fan& fan, const Grid& grid, const MaterialTable& materials,
                const std::function<void(const Rectangle&)>& fetch) {
  const Rectangle area = fan.area.grown(2);
  if (fetch) fetch(area);
  return drive_in(grid, materials, area, false) == Drive::kDead;
}

}  // namespace talus::circuits
