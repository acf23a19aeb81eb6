#include "app/session/stamps/stamp_file.hpp"

#include <utility>
#include <vector>

#include "app/session/materials/material_carrier.hpp"

namespace talus {
namespace {

std::vector<bool> materials_used_by(const Piece& piece) {
  std::vector<bool> used(256);
  for (const Cell& cell : piece.clipping->cells) {
    used[cell.material] = true;
    if ((*piece.clipping->materials)[cell.material].clones) used[cell.life] = true;
  }
  for (const Spawner& spawner : piece.fixtures.spawners) used[spawner.material] = true;
  return used;
}

}  // namespace

World world_of(const Piece& piece) {
  World world({piece.clipping->materials, Grid(piece.clipping->width, piece.clipping->height)});
  for (const Command& command : commands_to_place(world, piece, {})) world.apply(command);
  return world;
}

std::shared_ptr<const MaterialTable> with_materials_of(const Piece& piece, const MaterialTable& table,
                                                       Problems& problems) {
  const MaterialSet& own = piece.clipping->materials->set();
  const std::vector<bool> used = materials_used_by(piece);
  const std::vector<Material> none;
  const MaterialMerge merge{own, table.set(), none, "", problems};
  MaterialSet next = table.set();
  MaterialCarrier carrier(merge, own, next);
  for (std::size_t id = 1; id < own.materials.size(); ++id) {
    if (used[id] && carrier.rival_of(own.materials[id]) == nullptr) carrier.bring(own.materials[id]);
  }
  if (next == table.set()) return nullptr;
  carrier.finish(table.set().materials.size());
  return std::make_shared<const MaterialTable>(std::move(next));
}

}  // namespace talus
